"""Ways in which two spellings can be alike, short of one adding an affix to the other."""

import re
from difflib import SequenceMatcher
from functools import cache

from scripts.forms.affixes import PREFIXES

# Consonants that turn into one another within a family: duke, duchess; gild, gilt.
_SHIFTS = {"ph|v": "f", "(?<=.)ch|c(?!h)|q": "k", "z": "s", "dg": "g", "(?<=[ln])t": "d"}
# So many consonants in common count however the two words go on.
_LONG_ROOT = 3
_LONG_PREFIXES = [prefix for prefix in PREFIXES if len(prefix) > 2]


def look_alike(word: str, other: str) -> bool:
    """Whether they differ by about a letter in five, or by one letter after the first."""
    if len(word) == len(other) and word[0] == other[0] and sum(map(str.__ne__, word, other)) == 1:
        return True
    return len(other) > 4 and SequenceMatcher(None, word, other).ratio() >= 0.8


def keeps_consonants(word: str, base: str) -> bool:
    """Whether the word has its base's consonants, with at most an ending after them."""
    consonants, base_consonants = (re.sub("[aeiouy]", "", each) for each in (word, base))
    return len(base_consonants) > 1 and consonants.startswith(base_consonants)


def open_alike(word: str, other: str) -> bool:
    return _skeleton(word)[:1] == _skeleton(other)[:1]


def is_clipped(word: str, full: str) -> bool:
    """Whether the word could be a piece of the full one, respelled: bike, fridge, telly."""
    consonants = _skeleton(word)
    return len(full) > len(word) + 1 and len(consonants) > 1 and consonants in _skeleton(full)


def share_root(word: str, other: str) -> bool:
    """Whether they open with the same consonants, other than those of a prefix."""
    short, long = sorted((_skeleton(word), _skeleton(other)), key=len)
    if len(short) < 2 or not long.startswith(short[:_LONG_ROOT]):
        return False
    if len(short) < _LONG_ROOT and (len(long) > len(short) + 1 or word[0] != other[0]):
        return False
    return not any(word.startswith(start) and other.startswith(start) for start in _LONG_PREFIXES)


@cache
def _skeleton(word: str) -> str:
    """The consonants, each sound once, after an "a" if the word opens with a vowel."""
    for letters, sound in _SHIFTS.items():
        word = re.sub(letters, sound, word)
    consonants = re.sub("[aeiouy]|(?<=[aeiou])w", "", re.sub(r"(.)\1", r"\1", word))
    return "a" + consonants if word[0] in "aeiou" else consonants
