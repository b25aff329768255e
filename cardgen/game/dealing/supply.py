"""The words that a run is dealt from."""

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.game.dealing.subjects import PLAIN, Subject

# True of two words that should not share a board.
ClashTest = Callable[[str, str], object]


class Pile(NamedTuple):
    """Different words that are used up together, and their share of each board."""

    words: tuple[str, ...]
    weight: float = 1


@dataclass(frozen=True)
class Supply:
    """The words for a run. No word is in two piles, or in a pile and among the `forced`.

    `forced` words go on every board. `title` is that of the list, if the words are of one.
    `subjects` has the words that are shown with a gloss or as a picture.
    """

    piles: tuple[Pile, ...]
    forced: tuple[str, ...] = ()
    language: str | None = None
    clash: ClashTest = operator.eq
    title: str = ""
    subjects: Mapping[str, Subject] = field(default_factory=dict, hash=False, repr=False)
    script: str | None = None

    def subject(self, word: str) -> Subject:
        return self.subjects.get(word, PLAIN)

    def pictured(self, board: tuple[str, ...]) -> frozenset[int]:
        """The numbers of a board's cells that show a picture."""
        return frozenset(
            cell for cell, word in enumerate(board, 1) if self.subject(word).is_picture
        )

    @property
    def words(self) -> tuple[str, ...]:
        return (*self.forced, *(word for pile in self.piles for word in pile.words))
