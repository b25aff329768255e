"""Word lists: bundled ones, users' files and standard input."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, ClassVar

from cardgen.errors import CardgenError
from cardgen.files.disk import MEGABYTE, read_file
from cardgen.game.rules.board import is_word
from cardgen.game.spelling import fold
from cardgen.locales.messages import Message
from cardgen.locales.tags import language_code, language_of_country, stated_language, unusual_script
from cardgen.locales.wording import quoted
from cardgen.words.formats.entry import Entry, check_word, tidy
from cardgen.words.lists.case import looks_turkish
from cardgen.words.lists.shelf import CORE, header_fields, list_path, list_paths, lists_in

if TYPE_CHECKING:
    from cardgen.words.formats.reading import Found, Reading

MAX_FILE_SIZE = 5 * MEGABYTE
STANDARD_INPUT = "standard input"
USUAL_LIST = CORE


@dataclass(frozen=True)
class WordList:
    """Different words, in NFC and otherwise as typed.

    `notes` tell the user how the list was read. `entries` are the words as the
    file has them, with their lines and their repeats. If the file has columns,
    `rows` has each word's whole row, as pairs of a heading or number and a cell.
    `script` is set only if it is not the language's usual one: Hant for Traditional Chinese.
    """

    name: str
    words: tuple[str, ...]
    title: str | None = None
    language: str | None = None
    notes: tuple[Message, ...] = ()
    entries: tuple[Entry, ...] = field(default=(), compare=False, repr=False)
    rows: Mapping[str, tuple[tuple[str, str], ...]] = field(
        default_factory=dict, compare=False, repr=False
    )
    script: str | None = None
    is_of_pictures: ClassVar[bool] = False

    def __post_init__(self) -> None:
        if isinstance(self.words, str):
            raise CardgenError(
                f"The words of {self.name} are one string.", "Give a tuple of words."
            )

    @property
    def tag(self) -> str | None:
        """The language with its script, such as de or zh-Hant."""
        return f"{self.language}-{self.script}" if self.language and self.script else self.language


def load_wordlist(
    source: str | Path,
    *,
    column: str | None = None,
    encoding: str | None = None,
    language: str | None = None,
    stdin: BinaryIO | None = None,
    separator: str | None = None,
    gloss: str | None = None,
) -> WordList:
    """Read a bundled list by its name, a file, or `stdin` for "-". A Path is always a file.

    `language` overrules a file's own. A bundled list needs no option, and heeds none.
    The column that `gloss` names is not taken for the words, and has that name in the `rows` too.
    """
    if language:
        _check_language(language)
    if separator == "":
        raise CardgenError("The separator is empty.", Message("fix.empty-separator"))
    if path := _bundled_path(source):
        return _load_bundled(path, is_shadowed=Path(source).is_file())

    from cardgen.words.formats.reader import read_bytes
    from cardgen.words.formats.reading import Reading

    name = STANDARD_INPUT if source == "-" else str(source)
    data = read_standard_input(stdin) if source == "-" else _read_source(source)
    reading = Reading(name, column, separator, gloss)
    try:
        found = read_bytes(data, Path(source).suffix.lower(), reading, encoding)
    except CardgenError as error:
        # The samples in a refusal are garbled too if the code page is wrong.
        error.messages = tuple(it for it in reading.notes if it.id == "note.guessed-encoding")
        raise
    return _as_wordlist(found, reading, language)


def bundled_wordlists(language: str | None = None) -> list[WordList]:
    """The core lists, the themed ones, then the things: all, or those of one language."""
    paths = list_paths()
    return [_load_bundled(paths[name]) for name in (_names_in(language) if language else paths)]


def usual_list(language: str | None) -> str:
    """The bundled list for a game in a language: its core list, or else its things."""
    return _names_in(language)[0] if language else USUAL_LIST


def source_path(source: str | Path) -> Path | None:
    """The file behind a list, if there is one."""
    return None if source == "-" else _bundled_path(source) or Path(source)


def spellings(words: Sequence[str], language: str | None) -> list[str]:
    """For each word, what it shares with its repeats."""
    if language is None and looks_turkish(words):
        language = "tr"
    return [fold(word, language) for word in words]


def _check_language(language: str) -> None:
    if not language_code(language):
        raise CardgenError(
            f"{quoted(language)} is not a language.", "Give a code such as en, de or tr."
        )


def _names_in(language: str) -> list[str]:
    _check_language(language)
    if names := lists_in(language):
        return names
    meant = language_of_country(language)
    raise CardgenError(
        f"There is no bundled list in the language {quoted(language)}.",
        f"Did you mean {meant}?" if meant and lists_in(meant) else Message("fix.own-list"),
    )


def _bundled_path(source: str | Path) -> Path | None:
    return list_path(source.lower()) if isinstance(source, str) else None


def _load_bundled(path: Path, *, is_shadowed: bool = False) -> WordList:
    """Our own files are known to be clean, so every game is spared the general reader."""
    # Among the things, a word follows its emoji, and a blank line ends the list.
    lines = path.read_text(encoding="utf-8").partition("\n\n")[0].splitlines()
    entries = tuple(
        Entry(line.rpartition("\t")[2], at) for at, line in enumerate(lines, 1) if line[0] != "#"
    )
    fields = header_fields(lines)
    language, _, script = fields["language"].partition("-")
    name, words = path.stem, tuple(entry.word for entry in entries)
    shadow = Message("note.bundled-list", name=name, path=f"{os.curdir}{os.sep}{name}")
    notes = (shadow,) if is_shadowed else ()
    return WordList(name, words, fields["title"], language, notes, entries, script=script or None)


def read_standard_input(stdin: BinaryIO | None) -> bytes:
    if stdin is None:
        raise CardgenError("There is no standard input to read.", "Name a file instead of -.")
    data = stdin.read(MAX_FILE_SIZE + 1)
    if len(data) > MAX_FILE_SIZE:
        raise CardgenError(
            f"Standard input is larger than the limit of {MAX_FILE_SIZE // MEGABYTE} MB.",
            "Send fewer words.",
        )
    return data


def _read_source(source: str | Path) -> bytes:
    if isinstance(source, str) and not os.path.lexists(source) and Path(source).name == source:
        from difflib import get_close_matches

        nearest = get_close_matches(source.lower(), [*list_paths(), *_files_here()], n=1)
        raise CardgenError(
            f"There is no file or bundled list called {source}.",
            f"Did you mean {nearest[0]}?" if nearest else Message("fix.see-lists"),
        )
    return read_file(Path(source), MAX_FILE_SIZE)


def _files_here() -> list[str]:
    return [path.name for kind in ("txt", "csv", "xlsx") for path in Path().glob(f"*.{kind}")]


def _as_wordlist(found: Sequence["Found"], reading: "Reading", language: str | None) -> WordList:
    name, entries = reading.name, tuple(entry for entry, _ in found)
    if not entries:
        error = CardgenError(f"{name} has no words.", "Put one word on each line.")
        error.messages = tuple(reading.notes)
        raise error
    too_long = Message("fix.long-line")
    for entry in entries:
        check_word(entry.word, f"{name}, line {entry.line}", too_long)
    stated = language or reading.language
    language = language_code(language) if language else stated_language(stated or "")
    script = unusual_script(stated) if stated and language else None
    if stated and not language:
        reading.notes.append(Message("note.ignored-language", name=name, language=stated))
    different: dict[str, Found] = {}
    pairs = zip(found, spellings([entry.word for entry in entries], language), strict=True)
    repeats = [it[0].word for it, spelling in pairs if different.setdefault(spelling, it) is not it]
    reading.note("dropped-repeats", repeats)
    words = tuple(entry.word for entry, _ in different.values())
    rows = {entry.word: row for entry, row in different.values() if len(row) > 1}
    title = "".join(filter(is_word, tidy(reading.title or ""))) or None
    # Each part of a list in several parts may have the same to tell.
    notes = tuple(dict.fromkeys(reading.notes))
    return WordList(name, words, title, language, notes, entries, rows, script)
