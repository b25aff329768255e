"""Words as they are found in a file, and the tidying that every one gets."""

import re
import unicodedata
from typing import NamedTuple

from cardgen.errors import CardgenError
from cardgen.game.rules.board import MAX_WORD_LENGTH, is_word
from cardgen.locales.wording import quoted

_ZERO_WIDTH_SPACE = "[\u200b\u2060\ufeff]"
# Those, and soft hyphens and direction marks.
_INVISIBLE = "[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
# Joiners change the spelling inside a word, and do nothing at its start.
_JOINERS = "\u200c\u200d"
_LONGEST_TEXT = 1000


class Entry(NamedTuple):
    """A word, and its line or row in the file if it has one."""

    word: str
    line: int | None = None


def plain_spaces(text: str) -> str:
    """The text with every kind of space a plain one, and every kind of line break a newline."""
    lines = re.sub(_ZERO_WIDTH_SPACE, "", text).replace("\r\r\n", "\n").splitlines()
    return re.sub(r"[^\S\t\n]", " ", "\n".join(lines))


def spaced(text: str) -> str:
    """The text on one line, with single spaces."""
    return " ".join((text if text.isascii() else re.sub(_ZERO_WIDTH_SPACE, "", text)).split())


def visible(text: str) -> str:
    return re.sub(_INVISIBLE, "", text)


def tidy(text: str) -> str:
    """The text in NFC, with plain single spaces and nothing invisible."""
    if not text.isascii():
        # Normalising takes quadratic time, and what is this long is no word anyway.
        text = unicodedata.normalize("NFC", visible(text).strip()[:_LONGEST_TEXT])
        # A final zero-width joiner is how older Malayalam spells some letters.
        text = " ".join(part.lstrip(_JOINERS).rstrip("\u200c") for part in text.split())
    return spaced(text)


def check_word(word: str, place: str, fix: str = "Shorten it.") -> None:
    """Refuse a word that no board can hold. `fix` is for one that is too long."""
    if len(word) > MAX_WORD_LENGTH:
        limit = f"the limit of {MAX_WORD_LENGTH} characters"
        raise CardgenError(f"{place}: {quoted(word)} is longer than {limit}.", fix)
    if not is_word(word):
        raise CardgenError(f"{place}: {quoted(word)} holds a control character.", "Type it again.")
