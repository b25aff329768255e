"""Dealing keys and boards."""

import operator
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, TypeVar

from cardgen.errors import CardgenError, counted
from cardgen.game.board import Game
from cardgen.game.keys import CELLS, CLASSIC_COUNTS, DUET_OVERLAP, Identity, Key, Rules

MAX_COUNT = 5000
# These bound the search on a list so full of clashes that no swap can help.
_SWAPS_TRIED = 10_000
_SWAPS_TRIED_A_BOARD = 50

Item = TypeVar("Item")
Clash = Callable[[str, str], object]


@dataclass(frozen=True)
class Pile:
    """Different words that are used up together, and their share of each board."""

    words: tuple[str, ...]
    weight: float = 1


@dataclass(frozen=True)
class Supply:
    """The words for a run. No word is in two piles, or in a pile and among the `forced`.

    `forced` words go on every board. `clash` is true of two words that should not share one.
    `title` is that of the list, if the words are of one.
    """

    piles: tuple[Pile, ...]
    forced: tuple[str, ...] = ()
    language: str | None = None
    clash: Clash = operator.eq
    title: str = ""

    @property
    def words(self) -> tuple[str, ...]:
        return (*self.forced, *(word for pile in self.piles for word in pile.words))


def shuffled(items: Iterable[Item], rng: Random) -> list[Item]:
    """Fisher-Yates on `random()`, the only method whose results Python promises to keep."""
    order = list(items)
    for last in range(len(order) - 1, 0, -1):
        other = int(rng.random() * (last + 1))
        order[last], order[other] = order[other], order[last]
    return order


def deal_key(rules: Rules, rng: Random) -> Key:
    """A valid key; every arrangement is as likely as any other."""
    if rules is Rules.CLASSIC:
        starting_team = Identity.RED if rng.random() < 0.5 else Identity.BLUE
        return Key("".join(shuffled(Counter(CLASSIC_COUNTS[starting_team]).elements(), rng)))
    pairs = shuffled(Counter(DUET_OVERLAP).elements(), rng)
    return Key("".join(pair[0] for pair in pairs), "".join(pair[1] for pair in pairs))


def deal_games(rules: Rules, count: int, rng: Random, supply: Supply | None = None) -> list[Game]:
    """Games that share no key and no id. With no supply of words they are plain keys."""
    if not 1 <= count <= MAX_COUNT:
        raise CardgenError(f"Cannot deal {count:,}.", f"Choose a count from 1 to {MAX_COUNT:,}.")
    boards = deal_boards(supply, count, rng) if supply else [None] * count
    games: dict[str, Game] = {}
    keys: set[Key] = set()
    while len(games) < count:
        game = Game(deal_key(rules, rng), boards[len(games)], supply.language if supply else None)
        if game.id not in games and game.key not in keys:
            games[game.id] = game
            keys.add(game.key)
    return list(games.values())


def deal_boards(supply: Supply, count: int, rng: Random) -> list[tuple[str, ...]]:
    """Boards of 25 different words. A word returns only once its pile is used up."""
    if len(supply.forced) > CELLS:
        raise CardgenError(
            f"A board has room for {CELLS} words, and {len(supply.forced)} must be on every one.",
            "Include fewer words, or use them as a list.",
        )
    if len(supply.words) < CELLS:
        raise CardgenError(
            f"There are {counted(len(supply.words), 'different word')}, and a board needs {CELLS}.",
            f"Add {CELLS - len(supply.words)} more.",
        )
    boards = [list(supply.forced) for _ in range(count)]
    shares = _shares(supply.piles, CELLS - len(supply.forced))
    budget = range(_SWAPS_TRIED + _SWAPS_TRIED_A_BOARD * count)
    # Large piles come last, as they have the most words to get out of a clash with.
    for pile, share in sorted(
        zip(supply.piles, shares, strict=True), key=lambda p: len(p[0].words)
    ):
        _part_clashes(_deal_pile(pile, share, boards, rng), supply.clash, budget)
    return [tuple(shuffled(board, rng)) for board in boards]


def _shares(piles: Sequence[Pile], cells: int) -> list[int]:
    """Hand out the cells by weight (Sainte-Laguë), but no more to a pile than it has words."""
    shares = [0] * len(piles)
    for _ in range(cells):
        open_piles = (at for at, pile in enumerate(piles) if shares[at] < len(pile.words))
        shares[max(open_piles, key=lambda at: piles[at].weight / (2 * shares[at] + 1))] += 1
    return shares


class _Place(NamedTuple):
    """Where a dealt word lies: on a board, or by itself if the run ended before its turn."""

    hand: list[str]
    at: int

    @property
    def word(self) -> str:
        return self.hand[self.at]

    def clashes(self, word: str, clash: Clash) -> int:
        """How many of its neighbours would clash with `word` if it lay here."""
        neighbours = self.hand[: self.at] + self.hand[self.at + 1 :]
        return sum(1 for neighbour in neighbours if clash(word, neighbour))


def _deal_pile(
    pile: Pile, share: int, boards: list[list[str]], rng: Random
) -> Iterator[list[_Place]]:
    """Add `share` words to each board. Yields each round through the pile before the next."""
    stock: list[str] = []
    places: list[_Place] = []
    for board in boards:
        for _ in range(share):
            if not stock:
                if places:
                    yield places
                # Words are drawn from the end, so those already on this board come last.
                stock = sorted(shuffled(pile.words, rng), key=lambda word: word not in board)
                places = []
            places.append(_Place(board, len(board)))
            board.append(stock.pop())
    yield [_Place([word], 0) for word in stock] + places


def _part_clashes(rounds: Iterable[list[_Place]], clash: Clash, budget: range) -> None:
    """Swap words within each round, so that none returns early.

    Once the pile has been used up, a word may also make way for a second copy of another.
    """
    swaps, substitutions = iter(budget), iter(budget)
    for number, places in enumerate(rounds):
        while sum(_improve(places, at, clash, swaps) for at in range(len(places))):
            pass
        for place in places if number else ():
            if place.clashes(place.word, clash):
                copies = [_Place([other.word], 0) for other in places]
                _improve([*copies, place], len(copies), clash, substitutions)


def _improve(places: list[_Place], at: int, clash: Clash, tries: Iterator[object]) -> bool:
    """Swap one word with the nearest other that lessens the clashes, if there is one."""
    place, word = places[at], places[at].word
    if not (here := place.clashes(word, clash)):
        return False
    earlier = (places[at - step] for step in range(1, len(places)))
    others = (other for other in earlier if other.word not in place.hand and word not in other.hand)
    for _, other in zip(tries, others, strict=False):
        after = place.clashes(other.word, clash) + other.clashes(word, clash)
        if after < here + other.clashes(other.word, clash):
            place.hand[place.at], other.hand[other.at] = other.word, word
            return True
    return False
