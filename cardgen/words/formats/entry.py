"""Words as they are found in a file, and the tidying that every one gets."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.errors import CardgenError
from cardgen.game.rules.board import MAX_WORD_LENGTH, is_word
from cardgen.locales.messages import Message
from cardgen.locales.wording import quoted

MAX_ENTRIES = 100_000
MAX_CELLS = 500_000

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


Row = list[Entry]
# A word, and its whole row as pairs of a heading and a cell.
Found = tuple[Entry, tuple[tuple[str, str], ...]]


@dataclass
class Reading:
    """One file that is being read: what the user asked for, and what there is to tell them."""

    name: str
    column: str | None = None
    separator: str | None = None
    title: str | None = None
    language: str | None = None
    notes: list[Message] = field(default_factory=list)

    def note(self, what: str, examples: Sequence[str], **details: object) -> None:
        """Say what was done to these `examples`, if there are any."""
        if examples:
            details |= {"name": self.name, "examples": list(examples), "count": len(examples)}
            self.notes.append(Message(f"note.{what}", **details))

    def changed(self, what: str, entries: Sequence[Entry], words: Sequence[str]) -> list[Entry]:
        """The entries with these `words` in place of their own, and a note if any differs."""
        pairs = list(zip(entries, words, strict=True))
        for before, after in [(old.word, new) for old, new in pairs if old.word != new][:1]:
            self.note(what, [before], after=after)
        return [Entry(word, entry.line) for entry, word in pairs]


def nearly_all(count: int, total: int) -> bool:
    """What it takes to be plainly the shape of a whole list, which may have a title or a slip."""
    return count >= 0.8 * total > 0


def texts(entries: Sequence[Entry]) -> list[str]:
    return [entry.word for entry in entries if entry.word]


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


def check_size(name: str, *, entries: int = 0, cells: int = 0) -> None:
    if entries > MAX_ENTRIES or cells > MAX_CELLS:
        limit = f"{MAX_CELLS:,} cells" if cells else f"{MAX_ENTRIES:,} entries"
        fix = "Keep only the rows and columns that you want to play with."
        raise CardgenError(f"{name} has more than the limit of {limit}.", fix)
