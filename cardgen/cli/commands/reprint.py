"""`cardgen reprint`."""

from typing import Any

import click

from cardgen.cli.commands.make import run_request
from cardgen.cli.options import choice, examples, paper_options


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
def reprint(**fields: Any) -> None:
    """Print a manifest's PDF again, or one lost piece.

    With a manifest, only the options that you give differ from the first time. A code, or a photo
    of one, gives the piece that bears it.
    """
    run_request("reprint", **fields)
