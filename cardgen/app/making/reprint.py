"""Finding what a reprint is of: a manifest, a code, or a photo of one."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardgen.app.request import PHOTO_SUFFIXES, Request
from cardgen.app.settings.order import changed_printing, chosen_printing
from cardgen.errors import CardgenError
from cardgen.game.codes.code import CodeError, decode
from cardgen.game.rules.board import ID_LENGTH
from cardgen.kits.kit import Kit
from cardgen.kits.lost import one_game, piece_kit
from cardgen.kits.manifest import load_manifest
from cardgen.kits.plan import Printing
from cardgen.locales.messages import Message
from cardgen.scan.pairing import different_games


class Reprint(NamedTuple):
    """`stem` is what its files are called unless the request names them."""

    kit: Kit
    printing: Printing
    stem: str


def reprinted(request: Request) -> Reprint:
    source = request.source
    if source is None:
        raise CardgenError("A reprint needs a source.", "Give a manifest, a code or a photo.")
    is_address = "#" in source and not os.path.lexists(source)
    is_run = Path(source).suffix.lower() in (".json", ".pdf")
    if not is_address and source.lower().endswith(PHOTO_SUFFIXES):
        source = _code_in(source)
    elif not is_address and (is_run or os.path.lexists(source)):
        return _from_manifest(Path(source), request)
    if request.game or len(source) <= ID_LENGTH:
        raise CardgenError(
            "A game's number or id means something only with its manifest.",
            Message("fix.manifest-and-game", game=request.game or source),
        )
    kit = piece_kit(source, request.piece)
    return Reprint(kit, chosen_printing(request), _piece_name(kit))


def _from_manifest(path: Path, request: Request) -> Reprint:
    is_pdf = path.suffix.lower() == ".pdf"
    kit, printing = load_manifest(path.with_suffix(".json") if is_pdf else path)
    printing = changed_printing(printing, request)
    if not (request.game or request.piece):
        return Reprint(kit, printing, f"{path.stem}-reprint")
    if not request.game and len(kit.games) != 1:
        raise CardgenError(f"Which game's {request.piece} is it?", Message("fix.name-the-game"))
    kit = one_game(kit, request.game or kit.games[0].id, request.piece)
    return Reprint(kit, printing, _piece_name(kit))


def _piece_name(kit: Kit) -> str:
    return f"{kit.kind.removesuffix('s')}-{kit.games[0].id}"


def _code_in(photo: str) -> str:
    from cardgen.scan.files import scan_file

    texts = [sighting.text for sighting in scan_file(photo).sightings]
    cards = {}
    for text in texts:
        with suppress(CodeError):
            cards[text] = decode(text)
    games = different_games(cards.values())
    if len(games) > 1:
        raise CardgenError(f"{photo} shows {len(games)} games.", "Photograph one piece alone.")
    return next((text for text in reversed(cards) if cards[text].game in games), texts[0])
