"""Parting words that clash, such as SNOW and SNOWMAN, once they have been dealt to one board."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import combinations, repeat, starmap
from typing import NamedTuple

from cardgen.game.dealing.supply import ClashTest

# These bound the search on a list so full of clashes that no swap can help.
_TRIES = 10_000
_TRIES_A_BOARD = 50
_REMEMBERED = 4096


class Place(NamedTuple):
    """Where a dealt word lies."""

    board: list[str]
    at: int

    @property
    def word(self) -> str:
        return self.board[self.at]

    @property
    def neighbours(self) -> tuple[str, ...]:
        return (*self.board[: self.at], *self.board[self.at + 1 :])


def spare(word: str) -> Place:
    """A word that is on no board, and so clashes with nothing."""
    return Place([word], 0)


class Swapper:
    """Swaps the words of one pile. Each of its two ways has its own allowance of tries."""

    def __init__(self, clash: ClashTest, board_count: int) -> None:
        # Each pass asks again about every word, and most boards have not changed.
        self._is_clear = lru_cache(_REMEMBERED)(partial(_is_clear, clash))
        self._count = lru_cache(_REMEMBERED)(partial(_count_clashes, clash))
        allowance = range(_TRIES + _TRIES_A_BOARD * board_count)
        self._swap_tries, self._replacement_tries = iter(allowance), iter(allowance)

    def swap_within(self, places: list[Place]) -> None:
        """Swap a round's words among themselves, so that none returns early, until none helps."""
        has_helped = True
        while has_helped:
            has_helped = False
            for at, place in enumerate(places):
                if self._has_clash(place):
                    nearest_first = (places[at - step] for step in range(1, len(places)))
                    has_helped |= self._swap(place, nearest_first, self._swap_tries)

    def replace_the_rest(self, places: list[Place]) -> None:
        """A word that still clashes makes way for a second copy of another of the round."""
        for place in places:
            if self._has_clash(place):
                copies = (spare(other.word) for other in reversed(places))
                self._swap(place, copies, self._replacement_tries)

    def _swap(self, place: Place, others: Iterator[Place], tries: Iterator[int]) -> bool:
        """Swap with the first of the others that leaves fewer clashes. True if there was one."""
        word = place.word
        here = self._clashes(word, place)
        # No board may get a word twice.
        allowed = (it for it in others if it.word not in place.board and word not in it.board)
        for _, other in zip(tries, allowed, strict=False):
            before = here + self._clashes(other.word, other)
            after = self._clashes(other.word, place) + self._clashes(word, other)
            if after < before:
                place.board[place.at], other.board[other.at] = other.word, word
                return True
        return False

    def _has_clash(self, place: Place) -> bool:
        """Most boards have none at all, which takes half as many tests to find."""
        return not self._is_clear(tuple(place.board)) and self._clashes(place.word, place) > 0

    def _clashes(self, word: str, place: Place) -> int:
        """How many neighbours a word would clash with, if it lay at this place."""
        return self._count(word, place.neighbours)


def _is_clear(clash: ClashTest, board: tuple[str, ...]) -> bool:
    return not any(starmap(clash, combinations(board, 2)))


def _count_clashes(clash: ClashTest, word: str, others: tuple[str, ...]) -> int:
    return sum(map(bool, map(clash, repeat(word), others)))
