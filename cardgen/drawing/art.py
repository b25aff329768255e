"""A bundled picture as marks, read from the layers of OpenMoji's colour font."""

from collections.abc import Iterator
from functools import cache

import uharfbuzz as hb  # type: ignore[import-untyped]

from cardgen.art.svg import no_such_picture, picture_font
from cardgen.drawing.marks import BLACK, Colour, Group, Marks, Shape, Stamp
from cardgen.geometry.boxes import Size
from cardgen.geometry.paths import Contour, Point, bounds

_EM = 20


def art_marks(emoji: str, *, line_art: bool) -> tuple[Size, Marks]:
    """The size of the picture's ink, and marks that fill just that. The PDF holds them once."""
    font = _font()
    glyph = _glyph(font, emoji)
    layers = [(_contours(font, layer), colour) for layer, colour in _layers(font.face, glyph)]
    if line_art:
        layers = [layer for layer in layers if layer[1] == BLACK]
    ink = bounds([contour for contours, _ in layers for contour in contours])
    shapes = [Shape(contours, colour, non_zero=True) for contours, colour in layers]
    name = f"{'Line' if line_art else 'Art'}{glyph}"
    return ink.size, [Stamp(name, [Group(shapes, -ink.x, -ink.y)])]


@cache
def _font() -> hb.Font:
    return hb.Font(hb.Face(hb.Blob.from_file_path(picture_font())))


def _glyph(font: hb.Font, emoji: str) -> int:
    buffer = hb.Buffer()
    buffer.add_str(emoji)
    buffer.guess_segment_properties()
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    hb.shape(font, buffer)
    glyphs: list[int] = [info.codepoint for info in buffer.glyph_infos or ()]
    if len(glyphs) != 1 or not font.face.get_glyph_color_layers(glyphs[0]):
        raise no_such_picture(emoji)
    return glyphs[0]


def _layers(face: hb.Face, glyph: int) -> Iterator[tuple[int, Colour]]:
    for layer in face.get_glyph_color_layers(glyph):
        yield layer.glyph, _palette()[layer.color_index]


@cache
def _palette() -> list[Colour]:
    return [(c.red, c.green, c.blue) for c in _font().face.get_color_palette(0).colors]


def _contours(font: hb.Font, glyph: int) -> tuple[Contour, ...]:
    drawn: list[list[tuple[Point, ...]]] = []
    k = _EM / font.face.upem
    pen = hb.DrawFuncs()
    pen.set_move_to_func(lambda x, y, _: drawn.append([((x * k, -y * k),)]))
    pen.set_line_to_func(lambda x, y, _: drawn[-1].append(((x * k, -y * k),)))
    pen.set_cubic_to_func(
        lambda a, b, c, d, x, y, _: drawn[-1].append(
            ((a * k, -b * k), (c * k, -d * k), (x * k, -y * k))
        )
    )
    font.draw_glyph(glyph, pen, None)
    return tuple(Contour(start, tuple(steps)) for (start,), *steps in drawn)
