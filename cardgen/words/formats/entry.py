"""Words as they are found in a file, and the tidying that every one gets."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.errors import CardgenError
from cardgen.game.rules.board import MAX_WORD_LENGTH, is_word
from cardgen.locales.messages import Message
from cardgen.locales.wording import quoted

MAX_ENTRIES = 100_000
MAX_CELLS = 500_000

# Soft hyphens, zero-width spaces, direction marks and stray byte-order marks.
_INVISIBLE = "[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
# Joiners change the spelling inside a word, and do nothing at its start.
_JOINERS = "\u200c\u200d"
_LONGEST_TEXT = 1000


class Entry(NamedTuple):
    """A word, and its line or row in the file if it has one."""

    word: str
    line: int | None = None


@dataclass(frozen=True)
class Reading:
    """What a file holds, repeats included."""

    entries: list[Entry]
    notes: list[Message] = field(default_factory=list)
    title: str | None = None
    language: str | None = None


def visible(text: str) -> str:
    """The text without invisible characters, and with every kind of space a plain one."""
    return (
        text
        if text.isascii()
        else re.sub(r"[^\S\t\r\n\v\f\x85\u2028\u2029]", " ", re.sub(_INVISIBLE, "", text))
    )


def tidy(text: str) -> str:
    """The text in NFC, with plain single spaces and nothing invisible."""
    if not text.isascii():
        # Normalising takes quadratic time, and what is this long is no word anyway.
        text = unicodedata.normalize("NFC", visible(text).strip()[:_LONGEST_TEXT])
        # A final zero-width joiner is how older Malayalam spells some letters.
        text = " ".join(part.lstrip(_JOINERS).rstrip("\u200c") for part in text.split())
    return " ".join(text.split())


def check_word(word: str, place: str) -> None:
    """Refuse a word that no board can hold."""
    if len(word) > MAX_WORD_LENGTH:
        raise CardgenError(
            f"{place}: {quoted(word)} is longer than the limit of {MAX_WORD_LENGTH} characters.",
            "Shorten it. In a file, put one word on each line, and # before any other text.",
        )
    if not is_word(word):
        raise CardgenError(f"{place}: {quoted(word)} holds a control character.", "Type it again.")


def check_count(count: int, name: str) -> None:
    if count > MAX_ENTRIES:
        raise CardgenError(
            f"{name} has more than the limit of {MAX_ENTRIES:,} entries.",
            "Split it, or keep only the words that you want to play with.",
        )


def check_cells(count: int, name: str) -> None:
    if count > MAX_CELLS:
        raise CardgenError(
            f"{name} has more than the limit of {MAX_CELLS:,} cells.",
            "Keep only the rows and columns that you want to play with.",
        )
