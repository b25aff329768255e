"""The kit that a request asks for."""

import os

from cardgen.app.context import Context
from cardgen.app.making.supply import chosen_supply
from cardgen.app.request import Request
from cardgen.defaults import USUAL_BOX_CARDS, USUAL_COUNTS
from cardgen.errors import CardgenError, suggest
from cardgen.game import base32
from cardgen.game.dealing.supply import Supply
from cardgen.game.rules.variants import USUAL_CELL_COUNT, Rules
from cardgen.kits.kit import Kit, book_kit, box_kit, calibration_kit, deck_kit, game_kit, keys_kit
from cardgen.locales.messages import Message
from cardgen.locales.wording import counted

KINDS = ("game", "keys", "deck", "box", "book", "calibration", "reprint")
_SEED_LENGTH = 4


def dealt_kit(request: Request, context: Context, notes: list[Message]) -> Kit:
    """What is found in reading its lists is added to `notes`."""

    def supply(minimum: int = USUAL_CELL_COUNT, usable: int | None = None) -> Supply:
        return chosen_supply(request, context, notes, minimum=minimum, usable=usable)

    seed = _new_seed() if request.seed is None else request.seed
    rules, title = request.rules, request.title
    count = USUAL_COUNTS.get(request.kind, 1) if request.count is None else request.count
    match request.kind:
        case "game":
            words = supply(usable=USUAL_CELL_COUNT * count)
            rules_page = request.rules_page
            return game_kit(
                words, seed=seed, rules=rules, count=count, title=title, rules_page=rules_page
            )
        case "keys":
            return keys_kit(seed=seed, rules=rules, count=count, title=title)
        case "deck":
            words, back = supply(minimum=1, usable=request.count), request.back or "words"
            return deck_kit(words, seed=seed, count=request.count, back=back, title=title)
        case "box":
            if request.cards is not None and request.cards < USUAL_CELL_COUNT:
                raise CardgenError(
                    f"A box of {counted(request.cards, 'card')} cannot fill a board.",
                    Message("fix.more-cards", cards=USUAL_CELL_COUNT),
                )
            is_usual = request.cards is None and not (request.words or request.themes)
            return box_kit(
                supply(),
                seed=seed,
                rules=tuple(Rules) if rules == "both" else (rules,),
                keys=count,
                cards=USUAL_BOX_CARDS if is_usual else request.cards,
                back=request.back,
                title=title,
            )
        case "book":
            return book_kit(
                supply(usable=USUAL_CELL_COUNT * count),
                seed=seed,
                rules=rules,
                count=count,
                player=request.player,
                booklet=request.booklet,
                title=title,
            )
        case "calibration":
            return calibration_kit()
    raise CardgenError(f"Cannot make {request.kind!r}.", suggest(request.kind, KINDS))


def _new_seed() -> str:
    return base32.from_number(int.from_bytes(os.urandom(4)), _SEED_LENGTH).lower()
