"""The words that a run is dealt from."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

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
    """

    piles: tuple[Pile, ...]
    forced: tuple[str, ...] = ()
    language: str | None = None
    clash: ClashTest = operator.eq
    title: str = ""

    @property
    def words(self) -> tuple[str, ...]:
        return (*self.forced, *(word for pile in self.piles for word in pile.words))
