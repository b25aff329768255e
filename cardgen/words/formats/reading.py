"""What the readers of all formats share: the file's notes, its limits, and what "plainly" means."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from cardgen.errors import CardgenError
from cardgen.locales.messages import Message
from cardgen.words.formats.entry import Entry

MAX_ENTRIES = 100_000
MAX_CELLS = 500_000

Row = list[Entry]
# A word, and its whole row as pairs of a heading and a cell.
Found = tuple[Entry, tuple[tuple[str, str], ...]]


@dataclass
class Reading:
    """One file that is being read: what the user asked for, and what there is to tell them."""

    name: str
    column: str | None = None
    separator: str | None = None
    # The column of the glosses, which is therefore not that of the words.
    gloss: str | None = None
    # The sheet or list that is being read, as in "Week 1!", where the file has several.
    within: str = ""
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


def check_size(name: str, *, entries: int = 0, cells: int = 0) -> None:
    if entries > MAX_ENTRIES or cells > MAX_CELLS:
        limit = f"{MAX_CELLS:,} cells" if cells else f"{MAX_ENTRIES:,} entries"
        fix = "Keep only the rows and columns that you want to play with."
        raise CardgenError(f"{name} has more than the limit of {limit}.", fix)
