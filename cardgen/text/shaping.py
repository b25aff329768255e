"""Turning runs of text into placed glyphs, with HarfBuzz."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import uharfbuzz as hb  # type: ignore[import-untyped]

from cardgen.text.fonts import EM, Font
from cardgen.text.runs import Run

# Scripts whose letters stand apart, and so can be spaced out.
_SEPARATE_LETTERS = frozenset({"", "Armn", "Cyrl", "Geor", "Grek", "Hang", "Hani", "Hebr", "Latn"})
_NO_LIGATURES = {"liga": False, "clig": False}


class Glyph(NamedTuple):
    """A glyph, placed in thousandths of an em. Its `text` is empty if another carries it."""

    font: Font
    id: int
    x: int
    y: int
    text: str


@dataclass(frozen=True, eq=False)
class Line:
    """One shaped line, in em. All its ink is between 0 and `width`, and `bottom` and `top`.

    Lines compare by identity: a typesetter gives the same one for the same request.
    """

    text: str
    width: float
    top: float
    bottom: float
    right_to_left: bool
    runs: tuple[Run, ...] = field(repr=False)
    glyphs: tuple[Glyph, ...] = field(repr=False)


def shape(text: str, runs: Sequence[Run], right_to_left: bool, tracking: float) -> Line:
    """Set the runs, which all have fonts, from left to right."""
    can_space = all(run.script in _SEPARATE_LETTERS for run in runs)
    spacing = round(tracking * EM) if can_space else 0
    placed: list[tuple[Font, int, int, int, str]] = []
    inks = [(0, 0, 0, 0)]
    pen = 0
    for run in runs:
        assert run.font
        for glyph_id, position, source in _shape_run(run, run.font, bool(spacing)):
            if source and placed:
                pen += spacing
            x, y = pen + position.x_offset, position.y_offset
            placed.append((run.font, glyph_id, x, y, source))
            pen += position.x_advance
            if ink := run.font.ink(glyph_id):
                inks.append((x + ink[0], y + ink[1], x + ink[2], y + ink[3]))
    lefts, bottoms, rights, tops = zip(*inks, strict=True)
    left, bottom, right, top = min(lefts), min(bottoms), max(rights), max(tops)
    glyphs = [Glyph(font, id, x - left, y, source) for font, id, x, y, source in placed]
    width = max(pen, right) - left
    return Line(text, width / EM, top / EM, bottom / EM, right_to_left, tuple(runs), tuple(glyphs))


def _shape_run(
    run: Run, font: Font, is_spaced: bool
) -> Iterator[tuple[int, hb.GlyphPosition, str]]:
    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, run.text)))
    buffer.direction = "rtl" if run.right_to_left else "ltr"
    buffer.script = run.script or "Zyyy"
    # Left unset, the language would come from the computer's locale.
    buffer.language = run.language or "und"
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    hb.shape(font.shaper, buffer, _NO_LIGATURES if is_spaced else None)
    infos = buffer.glyph_infos
    starts = sorted({info.cluster for info in infos})
    ends = dict(zip(starts, [*starts[1:], len(run.text)], strict=False))
    for info, position in zip(infos, buffer.glyph_positions or (), strict=True):
        end = ends.pop(info.cluster, 0)
        yield info.codepoint, position, run.text[info.cluster : end]
