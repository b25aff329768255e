"""Dealing keys and boards."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import TypeVar

from cardgen.errors import CardgenError
from cardgen.game.dealing.supply import Pile, Supply
from cardgen.game.dealing.swaps import Place, Swapper, spare
from cardgen.game.rules.board import Game
from cardgen.game.rules.keys import Identity, Key
from cardgen.game.rules.variants import Rules, Variant
from cardgen.locales.wording import counted

MAX_COUNT = 5000

Item = TypeVar("Item")


def shuffled(items: Iterable[Item], rng: Random) -> list[Item]:
    """Fisher-Yates on `random()`, the only method whose results Python promises to keep."""
    order = list(items)
    for last in range(len(order) - 1, 0, -1):
        other = int(rng.random() * (last + 1))
        order[last], order[other] = order[other], order[last]
    return order


def deal_key(variant: Variant, rng: Random) -> Key:
    """A valid key; every arrangement is as likely as any other."""
    table = variant.table
    if variant.rules is Rules.CLASSIC:
        table = variant.side_counts(Identity.RED if rng.random() < 0.5 else Identity.BLUE)
    cells = shuffled(Counter(table).elements(), rng)
    return Key(*map("".join, zip(*cells, strict=True)), variant=variant)


def deal_games(
    variant: Variant, count: int, rng: Random, supply: Supply | None = None
) -> list[Game]:
    """Games that share no key and no id. With no supply of words they are plain keys."""
    if not 1 <= count <= MAX_COUNT:
        raise CardgenError(f"Cannot deal {count:,}.", f"Choose a count from 1 to {MAX_COUNT:,}.")
    boards = deal_boards(supply, variant.cell_count, count, rng) if supply else []
    games: dict[str, Game] = {}
    keys: set[Key] = set()
    while len(games) < count:
        key = deal_key(variant, rng)
        if supply:
            board = boards[len(games)]
            game = Game(
                key, board, supply.language, script=supply.script, pictures=supply.pictured(board)
            )
        else:
            game = Game(key)
        if game.id not in games and game.key not in keys:
            games[game.id] = game
            keys.add(game.key)
    return list(games.values())


def deal_boards(supply: Supply, size: int, count: int, rng: Random) -> list[tuple[str, ...]]:
    """Boards of `size` different words. A word returns only once its pile is used up."""
    if len(supply.forced) > size:
        raise CardgenError(
            f"A board has room for {size} words, and {len(supply.forced)} must be on every one.",
            "Include fewer words, or use them as a list.",
        )
    if len(supply.words) < size:
        raise CardgenError(
            f"There are {counted(len(supply.words), 'different word')}, and a board needs {size}.",
            f"Add {size - len(supply.words)} more.",
        )
    boards = [list(supply.forced) for _ in range(count)]
    shares = zip(supply.piles, _shares(supply.piles, size - len(supply.forced)), strict=True)
    # Large piles come last, as they have the most words to get out of a clash with.
    for pile, share in sorted(shares, key=lambda pair: len(pair[0].words)):
        swapper = Swapper(supply.clash, count)
        for number, places in enumerate(_rounds(pile, share, boards, rng)):
            swapper.swap_within(places)
            # From the second round on every word has had its turn, so one may be used twice.
            if number:
                swapper.replace_the_rest(places)
    return [tuple(shuffled(board, rng)) for board in boards]


def _shares(piles: Sequence[Pile], cells: int) -> list[int]:
    """Hand out the cells by weight (Sainte-Laguë), but no more to a pile than it has words."""
    shares = [0] * len(piles)
    for _ in range(cells):
        open_piles = (at for at, pile in enumerate(piles) if shares[at] < len(pile.words))
        shares[max(open_piles, key=lambda at: piles[at].weight / (2 * shares[at] + 1))] += 1
    return shares


def _rounds(pile: Pile, share: int, boards: list[list[str]], rng: Random) -> Iterator[list[Place]]:
    """Add `share` words to each board. A round is one pass through the shuffled pile.

    Yields where a round's words lie, before the next is dealt. The last has its spare words too.
    """
    stock: list[str] = []
    places: list[Place] = []
    for board in boards:
        for _ in range(share):
            if not stock:
                if places:
                    yield places
                # Words are drawn from the end, so those already on this board come last.
                stock = sorted(shuffled(pile.words, rng), key=lambda word: word not in board)
                places = []
            places.append(Place(board, len(board)))
            board.append(stock.pop())
    yield [*map(spare, stock), *places]
