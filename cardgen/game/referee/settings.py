"""A game's options: which it may have, and how a `set` move names them."""

import re
from dataclasses import replace
from typing import Any

from cardgen.errors import CardgenError
from cardgen.game.referee.moves import IllegalMoveError
from cardgen.game.referee.state import Options
from cardgen.game.rules.board import Game
from cardgen.game.rules.keys import Key
from cardgen.game.rules.variants import MOST_TOKENS, SPARE_TOKENS, Rules
from cardgen.locales.wording import counted

_SETTING = re.compile(
    "(tokens|mistakes|rotation) [0-9]{1,3}|mistakes any|(strict-count|loose-turns|one-team) o(n|ff)"
)
_WORDED_VALUES = {"on": True, "off": False, "any": None}


def rotations(game: Game) -> list[int]:
    """The degrees by which a key may be turned. Only a square classic one stands on its side."""
    if game.has_board:
        return [0]
    is_square = game.variant.columns == game.variant.rows
    return [0, 90, 180, 270] if is_square and game.rules is Rules.CLASSIC else [0, 180]


def standing_key(game: Game, rotation: int) -> Key:
    """The key as it reads once the card is turned clockwise."""
    sides = (_turned(side, game.variant.columns, rotation) for side in game.key.sides.values())
    return Key(*sides, variant=game.variant)


def check_options(game: Game, options: Options) -> None:
    if options.tokens not in range(1, MOST_TOKENS + 1):
        usual = game.variant.tokens
        easier = (str(usual + spare) for spare in range(1, SPARE_TOKENS + 1))
        raise CardgenError(
            f"Cannot play with {counted(options.tokens, 'token')}.",
            f"The bank holds {usual}, or {' or '.join(easier)} for an easier game; "
            f"a mission sets 1 to {MOST_TOKENS}.",
        )
    if options.mistakes not in (None, *range(options.tokens + 1)):
        raise CardgenError(
            f"Cannot allow {options.mistakes} mistakes with {counted(options.tokens, 'token')}.",
            f"Allow from 0 to {options.tokens}.",
        )
    if game.has_board and options.rotation:
        raise CardgenError(
            "This key belongs to a board, so it cannot be turned.", "Turn only a plain key."
        )
    if options.rotation not in rotations(game):
        raise CardgenError(
            f"A {game.rules} key cannot be turned by {options.rotation} degrees.",
            f"Choose from: {', '.join(map(str, rotations(game)))}.",
        )


def with_settings(game: Game, options: Options, text: str) -> Options:
    """The options, changed by text such as `tokens 10 strict-count on`."""
    refusal = IllegalMoveError("bad-setting", most=MOST_TOKENS)
    changes: dict[str, Any] = {}
    for setting in re.findall("[^ ]+ ?[^ ]*", text) or [""]:
        if not _SETTING.fullmatch(setting):
            raise refusal
        name, value = setting.split()
        changes[name.replace("-", "_")] = int(value) if value.isdigit() else _WORDED_VALUES[value]
    options = replace(options, **changes)
    try:
        check_options(game, options)
    except CardgenError:
        raise refusal from None
    return options


def _turned(side: str, columns: int, rotation: int) -> str:
    for _ in range(0, rotation, 90):
        side = "".join(side[column::columns][::-1] for column in range(columns))
        columns = len(side) // columns
    return side
