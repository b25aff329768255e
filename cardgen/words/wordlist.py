"""Word lists: bundled ones, users' files and standard input."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from cardgen.files import MEGABYTE, read_file
from cardgen.game.spelling import fold
from cardgen.resources import bundled
from cardgen.words.case import looks_turkish
from cardgen.words.encoding import decode_text
from cardgen.words.entry import check_word, tidy

MAX_FILE_SIZE = 5 * MEGABYTE


@dataclass(frozen=True)
class WordList:
    """Different words, in NFC and otherwise as typed. `notes` are sentences for the user."""

    name: str
    words: tuple[str, ...]
    title: str | None = None
    language: str | None = None
    notes: tuple[str, ...] = ()


def load_wordlist(
    source: str | Path,
    *,
    column: str | None = None,
    encoding: str | None = None,
    language: str | None = None,
    stdin: BinaryIO | None = None,
) -> WordList:
    """Read a bundled list by its name, a file, or `stdin` for "-"."""
    name = str(source)
    path = bundled("wordlists") / f"{name}.txt"
    if stdin and name == "-":
        data = stdin.read(MAX_FILE_SIZE)
    else:
        data = read_file(path if path.is_file() else Path(source), MAX_FILE_SIZE)
    text = decode_text(data, name, encoding)
    header = dict(re.findall(r"(?m)^# (title|language): (.*\S)", text))
    language = language or header.get("language")
    words = [word for word in map(tidy, text.splitlines()) if word and word[0] != "#"]
    different: dict[str, str] = {}
    for word, spelling in zip(words, spellings(words, language), strict=True):
        check_word(word, name)
        different.setdefault(spelling, word)
    return WordList(name, tuple(different.values()), header.get("title"), language)


def bundled_wordlists() -> list[WordList]:
    return [load_wordlist(path.stem) for path in sorted(bundled("wordlists").glob("*.txt"))]


def spellings(words: Sequence[str], language: str | None) -> list[str]:
    """For each word, what it shares with its repeats."""
    if language is None and looks_turkish(words):
        language = "tr"
    return [fold(word, language) for word in words]
