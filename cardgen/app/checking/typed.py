"""Keys and guesses as people type them."""

import re
from collections.abc import Sequence
from typing import NoReturn

from cardgen.app.checking.report import Finding
from cardgen.errors import CardgenError
from cardgen.game.rules.board import Game
from cardgen.game.rules.keys import Identity, Key
from cardgen.game.rules.variants import USUAL_CELL_COUNT, Rules
from cardgen.game.spelling import fold
from cardgen.locales.messages import Message
from cardgen.scan.pairing import different_games

# Also the selectors that may follow an emoji.
_BETWEEN_CELLS = re.compile(r"[\s/,;|\ufe0e\ufe0f]")
# N is neutral, I innocent, C civilian, T tan, Y yellow, W white, K black and D death.
_SIGNS = {
    Identity.AGENT: "G🟩🟢💚",
    Identity.RED: "R🟥🔴❤",
    Identity.BLUE: "🟦🔵💙",
    Identity.BYSTANDER: ".NICTYWO0-_·⬜⚪◻◽□🤍🟨🟡💛🟫🟤🤎🟧🟠",
    Identity.ASSASSIN: "XKD⬛⚫◼◾■🖤💀☠❌",
}
# Agent or assassin; black or bystander.
_AMBIGUOUS = {
    Rules.DUET: {"A": "GX", "B": "X."},
    Rules.CLASSIC: {"A": "X"},
}


def typed_key(*sides: str) -> Key:
    """Each side is typed as its player sees it, so side B runs from the last cell to the first."""
    if len(sides) not in (1, 2):
        raise CardgenError(
            Message("error.typed-sides", count=len(sides)),
            f"Type each side as {USUAL_CELL_COUNT} letters, in quotes if it holds spaces.",
        )
    # Phones and word processors turn three dots into an ellipsis.
    cells = [_BETWEEN_CELLS.sub("", side).replace("…", "...").upper() for side in sides]
    meanings = _meanings("".join(cells), Rules.DUET if len(sides) == 2 else Rules.CLASSIC)
    a, *b = (side.translate(str.maketrans(meanings)) for side in cells)
    if not b and Identity.AGENT in a:
        raise CardgenError(
            "A Duet key has two sides, and only their overlap shows whether it is valid.",
            "Type side B after side A.",
        )
    return Key(a, b[0][::-1] if b else None)


def _meanings(typed: str, rules: Rules) -> dict[str, str]:
    """Our letter for each sign. An ambiguous one is the first thing that no other sign is."""
    meanings = {
        sign: letter.value for letter, signs in _SIGNS.items() for sign in signs if sign in typed
    }
    for sign, letters in _AMBIGUOUS[rules].items():
        if sign in typed:
            meanings[sign] = next((it for it in letters if it not in meanings.values()), sign)
    return meanings


def guessed_cells(
    findings: Sequence[Finding], side: str | None, guesses: Sequence[str | int]
) -> tuple[int, ...]:
    """The cells that the guesses name."""
    if side not in ("a", "b"):
        raise CardgenError("A guess is judged by side a or side b.", Message("fix.name-the-side"))
    game, *others = different_games(finding.card for finding in findings)
    if others:
        files = {finding.file for finding in findings}
        source = findings[0].file if len(files) == 1 else None
        raise CardgenError(
            Message("error.several-games", file=source or "The input", count=len(others) + 1),
            "Give one game's code, or a photo of one card.",
        )
    if side not in game.key.sides:
        raise CardgenError("A classic key has one side.", Message("fix.side-a"))
    return tuple(game.find_cell(guess) or _refuse_guess(game, guess) for guess in map(str, guesses))


def _refuse_guess(game: Game, guess: str) -> NoReturn:
    from difflib import get_close_matches

    cells = f"a cell from 1 to {game.variant.cell_count}"
    if not game.words:
        raise CardgenError(f"This code has no words, and {guess!r} is no cell.", f"Name {cells}.")
    words = {fold(word, game.language): word for word in game.words}
    nearest = get_close_matches(fold(guess, game.language), words, n=1)
    raise CardgenError(
        f"{guess!r} is not on this board.",
        f"Did you mean {words[nearest[0]]}?"
        if nearest
        else f"Name {cells}, or a word, in quotes if it holds spaces.",
    )
