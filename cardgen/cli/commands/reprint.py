"""`cardgen reprint`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardgen.cli.options import Options, choice, examples, paper_options
from cardgen.cli.output import unused_name, write_kit
from cardgen.cli.settings import chosen_printing, given_printing
from cardgen.errors import CardgenError

if TYPE_CHECKING:
    from cardgen.kits.kit import Kit

_PICTURES = (".png", ".jpg", ".jpeg", ".heic", ".webp")


@click.command(
    epilog=examples(
        "reprint output/game-k7q2.json",
        "reprint output/game-k7q2.json --game 7 --piece key",
        "reprint CODE",
        "reprint photo-of-the-board.jpg --piece key",
    )
)
@click.argument("source", metavar="MANIFEST|CODE|PHOTO")
@click.option("--game", metavar="NUMBER|ID", help="Only this game of the manifest.")
@click.option("--piece", type=choice("board", "key"), help="Only this piece of the game.")
@paper_options
def reprint(source: str, game: str | None, piece: str | None, **options: Any) -> None:
    """Print a manifest's PDF again, or one lost piece.

    With a manifest, only the options that you give differ from the first time. A code, or a photo
    of one, gives the piece that bears it.
    """
    from cardgen.game.rules.board import ID_LENGTH
    from cardgen.kits.lost import piece_kit

    is_address = "#" in source and not os.path.lexists(source)
    if not is_address and source.lower().endswith(_PICTURES):
        source = _code_in(source)
    elif not is_address and (os.path.lexists(source) or Path(source).suffix in (".json", ".pdf")):
        _from_manifest(Path(source), game, piece, options)
        return
    if game or len(source) <= ID_LENGTH:
        raise CardgenError(
            "A game's number or id means something only with its manifest.",
            f"Give both: cardgen reprint output/NAME.json --game {game or source}",
        )
    kit = piece_kit(source, piece)
    write_kit(kit, chosen_printing(options), unused_name(_piece_name(kit)), options)


def _from_manifest(path: Path, game: str | None, piece: str | None, options: Options) -> None:
    from dataclasses import replace

    from cardgen.kits.lost import one_game
    from cardgen.kits.manifest import load_manifest

    kit, printing = load_manifest(path.with_suffix(".json") if path.suffix == ".pdf" else path)
    name = f"{path.stem}-reprint"
    if game or piece:
        if not game and len(kit.games) != 1:
            raise CardgenError(f"Which game's {piece} is it?", "Add --game with its number or id.")
        kit = one_game(kit, game or kit.games[0].id, piece)
        name = _piece_name(kit)
    write_kit(kit, replace(printing, **given_printing(options)), unused_name(name), options)


def _piece_name(kit: "Kit") -> str:
    return f"{kit.kind.removesuffix('s')}-{kit.games[0].id}"


def _code_in(photo: str) -> str:
    from contextlib import suppress

    from cardgen.game.codes.code import CodeError, decode
    from cardgen.scan.files import scan_file
    from cardgen.scan.pairing import different_games

    texts = [sighting.text for sighting in scan_file(photo).sightings]
    cards = {}
    for text in texts:
        with suppress(CodeError):
            cards[text] = decode(text)
    games = different_games(cards.values())
    if len(games) > 1:
        raise CardgenError(f"{photo} shows {len(games)} games.", "Photograph one piece alone.")
    return next((text for text in reversed(cards) if cards[text].game in games), texts[0])
