"""Each kind of kit, dealt from a seed."""

from collections.abc import Sequence
from random import Random
from typing import Any

from cardgen.defaults import USUAL_COUNTS
from cardgen.errors import CardgenError, suggest
from cardgen.game.dealing.deal import deal_games, shuffled
from cardgen.game.dealing.supply import Supply
from cardgen.game.rules.keys import Role
from cardgen.game.rules.variants import GRIDS, USUAL_GRID, Rules, Variant, variant_of
from cardgen.kits.kit import Back, Kit, KitKind, check_text, choose
from cardgen.locales.messages import Message
from cardgen.locales.wording import counted


def game_kit(
    supply: Supply,
    *,
    seed: str,
    rules: str = "duet",
    count: int = 1,
    title: str = "",
    rules_page: bool = False,
    grid: str = USUAL_GRID,
    answers: bool = False,
) -> Kit:
    """Boards with their keys, and with `rules_page` one sheet of the full rules."""
    games = tuple(deal_games(chosen_variant(rules, grid), count, _random(seed), supply))
    return _dealt(
        KitKind.GAME, supply, seed, title, games=games, rules_page=rules_page, answers=answers
    )


def keys_kit(
    *,
    seed: str,
    rules: str = "duet",
    count: int = USUAL_COUNTS["keys"],
    title: str = "",
    grid: str = USUAL_GRID,
    answers: bool = False,
) -> Kit:
    """Plain keys, for a deck."""
    games = tuple(deal_games(chosen_variant(rules, grid), count, _random(seed)))
    return Kit(KitKind.KEYS, seed, title, games, answers=answers)


def deck_kit(
    supply: Supply, *, seed: str, count: int | None = None, back: str = "words", title: str = ""
) -> Kit:
    """Word cards for `count` words, or for all of them."""
    words = _deck_words(supply, count, _random(seed))
    return _dealt(KitKind.DECK, supply, seed, title, words=words, back=choose(Back, back))


def box_kit(
    supply: Supply,
    *,
    seed: str,
    rules: Sequence[str] = ("duet",),
    keys: int = USUAL_COUNTS["box"],
    cards: int | None = None,
    back: str | None = None,
    title: str = "",
    grid: str = USUAL_GRID,
    answers: bool = False,
) -> Kit:
    """A whole game for each of the `rules`, with one deck.

    By default the deck has every word, two to a card if that still makes enough cards for a board.
    """
    rng, cells = _random(seed), chosen_variant(Rules.DUET, grid).cell_count
    is_plentiful = len(supply.words) >= 2 * (cards or cells) - 1
    chosen = choose(Back, back) if back else Back.WORDS if is_plentiful else Back.PATTERN
    wanted = cards and min(cards * (2 if chosen is Back.WORDS else 1), len(supply.words))
    words = _deck_words(supply, wanted, rng)
    names = [rules] if isinstance(rules, str) else rules
    games = tuple(it for name in names for it in deal_games(chosen_variant(name, grid), keys, rng))
    kit = _dealt(
        KitKind.BOX, supply, seed, title, games=games, words=words, back=chosen, answers=answers
    )
    if len(kit.cards) < (needed := max(cells, cards or 0)):
        ways = [Message("way.add-words")]
        if len(words) >= needed:
            ways.append(Message("way.one-word-a-card"))
        if len(kit.cards) >= cells:
            ways.append(Message("way.fewer-cards", cards=len(kit.cards)))
        raise CardgenError(
            f"{counted(len(words), 'word')} make {counted(len(kit.cards), 'card')}, "
            f"and this box needs {needed}.",
            Message("fix.any-of", ways=ways),
        )
    return kit


def book_kit(
    supply: Supply,
    *,
    seed: str,
    rules: str = "duet",
    count: int = USUAL_COUNTS["book"],
    player: str | None = None,
    booklet: bool = False,
    title: str = "",
    grid: str = USUAL_GRID,
    answers: bool = False,
) -> Kit:
    """A book for each player, or for one: a or b in Duet, spymasters or guessers in classic."""
    games = deal_games(chosen_variant(rules, grid), count, _random(seed), supply)
    if games[0].rules is Rules.DUET:
        players = {"a": Role.A, "b": Role.B}
    else:
        players = {"spymasters": Role.SPYMASTER, "guessers": Role.TABLE}
    if player is not None and player not in players:
        raise CardgenError(f"A {rules} game has no player {player!r}.", suggest(player, players))
    readers = (players[player],) if player else tuple(players.values())
    return _dealt(
        KitKind.BOOK,
        supply,
        seed,
        title,
        games=tuple(games),
        readers=readers,
        booklet=booklet,
        in_order=True,
        answers=answers,
    )


def _dealt(kind: KitKind, supply: Supply, seed: str, title: str, **contents: Any) -> Kit:
    list_title = supply.title if kind in (KitKind.DECK, KitKind.BOX) else ""
    return Kit(
        kind,
        seed,
        title,
        language=supply.language,
        list_title=list_title,
        pool=supply.words,
        subjects=supply.subjects,
        **contents,
    )


def calibration_kit() -> Kit:
    """The sheet that measures a printer."""
    return Kit(KitKind.CALIBRATION, None)


def chosen_variant(rules: str, grid: str) -> Variant:
    if grid not in GRIDS:
        raise CardgenError(f"There is no grid {grid!r}.", f"Choose from: {', '.join(GRIDS)}.")
    return variant_of(choose(Rules, rules), grid)


def _random(seed: str) -> Random:
    check_text("seed", seed)
    return Random(seed)


def _deck_words(supply: Supply, count: int | None, rng: Random) -> tuple[str, ...]:
    available = len(supply.words)
    if count is not None and not max(1, len(supply.forced)) <= count <= available:
        raise CardgenError(
            f"Cannot print {count:,} of {counted(available, 'word')}.",
            f"Choose a count from {max(1, len(supply.forced))} to {available:,}.",
        )
    # Each pile's words take turns in step with its weight, so any count keeps the shares.
    turns = sorted(
        ((place + 0.5) / pile.weight, number, word)
        for number, pile in enumerate(supply.piles)
        for place, word in enumerate(shuffled(pile.words, rng))
    )
    words = [*supply.forced, *(word for *_, word in turns)]
    return tuple(shuffled(words[:count], rng))
