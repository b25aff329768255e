"""A board or a face of a key, drawn in the terminal."""

import shutil
import sys
from collections.abc import Sequence
from dataclasses import dataclass

import wcwidth

from cardgen.cli.terminal.streams import styled
from cardgen.game.rules.board import Cell
from cardgen.game.rules.keys import Identity

_NARROWEST = len("00 bystander")
# Text and background in the 256 colours, which themes leave alone, unlike the first 16.
_COLOURS = {
    Identity.AGENT: (231, 28),
    Identity.RED: (231, 160),
    Identity.BLUE: (231, 26),
    Identity.BYSTANDER: (16, 187),
    Identity.ASSASSIN: (231, 235),
}
_BOX = ("┌┬┐", "├┼┤", "└┴┘", "─", "│")
_ASCII_BOX = ("+++", "+++", "+++", "-", "|")


@dataclass(frozen=True)
class Tile:
    """A cell. Its identity is spelled out as well as coloured; without one it shows its `note`."""

    cell: Cell
    identity: Identity | None = None
    note: str = ""


def draw_grid(tiles: Sequence[Tile], columns: int) -> str:
    """Rows of tiles, for `click.echo`, which drops the colours in a pipe."""
    top, middle, bottom, dash, bar = _BOX if _printable("┼") == "┼" else _ASCII_BOX
    words = [_printable(tile.cell.word or "") for tile in tiles]
    room = (shutil.get_terminal_size().columns - 1) // columns - len("|  ")
    width = max(_NARROWEST, min(room, max(map(wcwidth.width, words))))

    def rule(joints: str) -> str:
        return joints[0] + joints[1].join([dash * (width + 2)] * columns) + joints[2]

    lines = []
    for at in range(0, len(tiles), columns):
        wrapped = [wcwidth.wrap(word, width) for word in words[at : at + columns]]
        height = max(map(len, wrapped))
        row = [
            _tile_lines(tile, parts + [""] * (height - len(parts)), width)
            for tile, parts in zip(tiles[at : at + columns], wrapped, strict=True)
        ]
        lines.append(rule(middle if at else top))
        lines += [bar + bar.join(parts) + bar for parts in zip(*row, strict=True)]
    return "\n".join([*lines, rule(bottom)])


def _tile_lines(tile: Tile, word_lines: list[str], width: int) -> list[str]:
    note = tile.identity.label if tile.identity else tile.note
    text, background = _COLOURS[tile.identity] if tile.identity else (None, None)
    heading = f" {tile.cell.number:<2}{note:>{width - 2}} "
    return [
        styled(heading, text, background, dim=not note),
        *(
            styled(f" {wcwidth.center(line, width)} ", text, background, bold=True)
            for line in word_lines
        ),
    ]


def _printable(text: str) -> str:
    """The text as the console will show it, so that it is measured right."""
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "backslashreplace").decode(encoding)
