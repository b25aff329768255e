"""How English words are built.

Each line of the data is a word and its links: `mice =mouse` is a form, `snowman +snow +man` a
compound, and a `?` marks a link that may be chance, as in `drawer ?=draw`. Regular inflections
are left out, since `ENDINGS` undoes them.
"""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from cardgen.game.spelling import bare

FORMS_FILE = Path(__file__).with_name("forms-en.txt")

# What a regular inflection ends in, and what its base ends in instead.
ENDINGS = (
    ("'s", ""),
    ("s", ""),
    ("es", ""),
    ("ies", "y"),
    ("ied", "y"),
    ("ier", "y"),
    ("iest", "y"),
    ("men", "man"),
    *((ending, base) for ending in ("ed", "ing", "er", "est") for base in ("", "e")),
)
SHORTEST_PART = 3
# No dictionary word is longer, so longer text is not searched for words.
_LONGEST_GUESS = 40
_DOUBLED = re.compile(r"(.*([b-df-hj-np-tv-z]))\2(?:ed|ing|er|est)")
# Letters and digits of any script, with apostrophes inside, and the tail of C++ or C#.
_LETTERS = r"[^ -/:-@\[-`{-~¡¿«»\u2010-\u2027、。！？]+"
_TOKEN = re.compile(f"{_LETTERS}(?:'{_LETTERS})*(?:[+#]{{1,2}}$)?")
# Two phrases that share only one of these have little in common.
_FILLERS = re.compile(".|an|and|anti|at|by|co|de|ex|for|in|non|of|on|or|re|the|to")


class Link(NamedTuple):
    """Leads from a word to one that it is a form of, or to one of its parts."""

    base: str
    is_part: bool
    is_sure: bool

    @staticmethod
    def parse(text: str) -> "Link":
        return Link(text.lstrip("?=+"), is_part="+" in text, is_sure="?" not in text)


class Makeup(NamedTuple):
    """The words that a word is a form of, itself included, and those it is compounded from.

    Each maps to whether that is certain. `is_known` is false for names and coinages.
    """

    stems: dict[str, bool]
    parts: dict[str, bool]
    is_known: bool


def is_english(language: str | None) -> bool:
    return language in ("en", "eng")


def tokens(text: str) -> list[str]:
    """The runs of letters between spaces, hyphens and other punctuation."""
    return _TOKEN.findall(text)


def is_listed(word: str) -> bool:
    """Whether the dictionary has this bare word, or the word that it inflects."""
    return _links(word) is not None


def uninflected(word: str) -> list[str]:
    """Every spelling that this could be a regular inflection of, be it a word or not."""
    bases = [word.removesuffix(ending) + base for ending, base in ENDINGS if word.endswith(ending)]
    if doubled := _DOUBLED.fullmatch(word):
        bases.append(doubled[1])
    return [base for base in bases if len(base) >= SHORTEST_PART]


@lru_cache(maxsize=1 << 14)
def makeup(text: str) -> Makeup:
    """What a word or a phrase is built from. A phrase is a compound of its words."""
    words = tokens(bare(text))
    stems: dict[str, bool] = {}
    parts: dict[str, bool] = {}
    if words:
        _trace(words[-1], True, stems, parts)
    if len(words) > 1:
        opening = "".join(words[:-1])
        stems = {opening + stem: is_sure for stem, is_sure in stems.items()}
        for word in words:
            _trace(word, not _FILLERS.fullmatch(word), parts, parts)
    return Makeup(stems, parts, all(is_listed(word) or _FILLERS.fullmatch(word) for word in words))


def _trace(word: str, is_sure: bool, found: dict[str, bool], parts: dict[str, bool]) -> None:
    """Add the word and all that it comes from. One guess is never built on another."""
    if word in found and (found[word] or not is_sure):
        return
    found[word] = is_sure
    links = _links(word)
    for link in _guessed_parts(word) if links is None else links:
        if is_sure or link.is_sure:
            _trace(link.base, is_sure and link.is_sure, parts if link.is_part else found, parts)


def _links(word: str) -> list[Link] | None:
    entry = _entry(word)
    if entry is not None:
        return [Link.parse(link) for link in entry.split()]
    bases = [base for base in uninflected(word) if _entry(base) is not None]
    return [Link(base, False, len(bases) == 1) for base in bases] or None


def _guessed_parts(word: str) -> list[Link]:
    """Both halves of each way to cut an unknown word into two known ones."""
    if len(word) > _LONGEST_GUESS or not word.isascii():
        return []
    cuts = range(SHORTEST_PART, len(word) - SHORTEST_PART + 1)
    halves = ((word[:cut], word[cut:]) for cut in cuts)
    return [Link(half, True, False) for two in halves if all(map(is_listed, two)) for half in two]


@lru_cache(maxsize=1 << 14)
def _entry(word: str) -> str | None:
    """The links on the word's line. Bisecting the bytes spares every run a parse of the file."""
    if not word.isascii() or not word[:1].isalpha():
        return None
    lines, wanted = _lines(), word.encode()
    low, high = 0, len(lines)
    while low < high:
        start = lines.rfind(b"\n", 0, (low + high) // 2) + 1
        end = lines.index(b"\n", start)
        headword, _, links = lines[start:end].partition(b" ")
        if headword == wanted:
            return links.decode()
        if headword < wanted:
            low = end + 1
        else:
            high = start
    return None


@cache
def _lines() -> bytes:
    return FORMS_FILE.read_bytes()
