"""The names that cardgen knows, without their words. `lists/README.md` gives the file format."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from cardgen.words.themes.lexicon import ARTICLES, comma_parted, theme_words, without_comments

LISTS = Path(__file__).with_name("lists")

_SECTION = re.compile(r"^\[(.+)\](.*)\n([^[]*)", re.MULTILINE)
_NO_LIST = "no list"


@dataclass(frozen=True)
class Name:
    """What one spelling, such as LOTR, stands for."""

    title: str
    kind: str
    """Book, film, game, show, place or festival. Its words are in the file of that kind."""
    is_ordinary: bool
    """Whether the spelling is ordinary English too, as Frozen is."""
    nearest: tuple[str, ...]
    """The themes to offer instead, if it has no list."""

    @property
    def has_list(self) -> bool:
        return self.kind != _NO_LIST


def find_name(phrase: str) -> Name | None:
    """The name that a phrase spells, whatever its case, accents, spaces and articles."""
    directory, key = name_directory(), name_key(phrase)
    if key in directory:
        return directory[key]
    # "Harry Potter's world" has lost its apostrophe by now. A single word is likelier a plural.
    owner = directory.get(key.removesuffix("s")) if " " in phrase else None
    return owner if owner and owner.has_list and not owner.is_ordinary else None


def name_key(phrase: str) -> str:
    return "".join(word for word in theme_words(phrase) if word not in ARTICLES)


@cache
def name_directory() -> dict[str, Name]:
    """Each spelling's `name_key`, with what it stands for."""
    directory = {}
    for kind, nearest, lines in _SECTION.findall(without_comments(LISTS / "names.txt")):
        themes = comma_parted(nearest)
        for line in lines.strip().splitlines():
            spellings = line.split(" | ")
            title = spellings[0].removesuffix("*")
            for spelling in spellings:
                directory[name_key(spelling)] = Name(title, kind, spelling.endswith("*"), themes)
    return directory
