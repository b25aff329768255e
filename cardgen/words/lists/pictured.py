"""Pictures to deal, as a list of their words: an emoji, or a file's stem."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from random import Random

from cardgen.art.sets import are_twins, picture_sets
from cardgen.errors import CardgenError, suggest
from cardgen.game.dealing.deal import shuffled
from cardgen.game.rules.board import MAX_WORD_LENGTH, is_word
from cardgen.game.spelling import fold
from cardgen.locales.messages import Message
from cardgen.words.formats.entry import tidy
from cardgen.words.lists.things import picture_names
from cardgen.words.lists.wordlist import WordList

# What a system or a camera leaves beside the photos.
_CLUTTER = re.compile(r"(?i)\..*|thumbs\.db|desktop\.ini|.*\.(aae|xmp)")


@dataclass(frozen=True)
class PictureList(WordList):
    """`names` has what else each picture may be called. A folder's pictures have `files`."""

    names: Mapping[str, Sequence[str]] = field(default_factory=dict, compare=False, repr=False)
    files: Mapping[str, Path] = field(default_factory=dict, compare=False, repr=False)

    is_of_pictures = True

    def captions(self) -> Mapping[str, str]:
        if self.files:
            return {word: _caption(word) for word in self.words}
        return picture_names(self.tag or "en")


def _caption(stem: str) -> str:
    """Without emoji, which few fonts have."""
    import regex

    return " ".join(regex.sub(r"_|\p{So}[\p{So}\p{Sk}\u200d\ufe0f]*", " ", stem).split())


def is_picture_set(source: str) -> bool:
    return source.lower() in picture_sets()


def set_pictures(name: str, language: str | None) -> PictureList:
    """A bundled set. Its pictures answer to their names in English and in the language."""
    words, catalogues = picture_sets()[name.lower()], [picture_names("en")]
    with suppress(CardgenError):
        catalogues.append(picture_names(language or "en"))
    names = {word: [it[word] for it in catalogues] for word in words}
    shadow = Message("note.bundled-set", name=name, path=f"{os.curdir}{os.sep}{name}")
    return PictureList(name, words, notes=(shadow,) if Path(name).is_dir() else (), names=names)


def folder_files(source: str) -> list[Path]:
    """Those of a folder and of the folders in it, in the same order on every computer."""
    folder = Path(source)
    if not os.path.isdir(folder):  # noqa: PTH112
        if os.path.lexists(folder):
            raise CardgenError(f"{source} is not a folder.", "Name the folder that holds it.")
        raise CardgenError(
            f"There is no folder or set of pictures called {source}.",
            suggest(source, picture_sets()),
        )
    files = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not _CLUTTER.fullmatch(name)]
        files += [Path(parent, name) for name in names if not _CLUTTER.fullmatch(name)]
    return sorted(files, key=lambda path: [tidy(part) for part in path.parts])


def folder_pictures(name: str, files: Iterable[Path], taken: set[str]) -> PictureList:
    """A stem that another picture has `taken` gets a number."""
    named = {}
    for path in files:
        stem = tidy("".join(filter(is_word, path.stem))) or "photo"
        endings = (f" {number}" if number > 1 else "" for number in count(1))
        words = (stem[: MAX_WORD_LENGTH - len(ending)].strip() + ending for ending in endings)
        word = next(word for word in words if fold(word) not in taken)
        taken.add(fold(word))
        named[word] = path
    names = {
        word: (path.name, str(path), path.as_posix(), word.replace("_", " "))
        for word, path in named.items()
    }
    return PictureList(name, tuple(named), names=names, files=named)


def without_twins(pictures: PictureList, kept: list[str], rng: Random) -> PictureList:
    """`kept` has the pictures that the run has already, and gains this list's."""
    if pictures.files:
        return pictures
    for word in shuffled(pictures.words, rng):
        if not any(are_twins(word, other) for other in kept):
            kept.append(word)
    return replace(pictures, words=tuple(word for word in pictures.words if word in kept))
