"""A bundled picture as marks, read from the layers of OpenMoji's colour font.

The font has each stroke as a filled outline, so nothing here needs to understand SVG.
"""

from functools import cache

import uharfbuzz as hb  # type: ignore[import-untyped]

from cardgen.art.svg import no_such_picture, picture_font
from cardgen.drawing.marks import BLACK, Colour, Group, Marks, Shape, Stamp
from cardgen.geometry.boxes import Size
from cardgen.geometry.paths import Contour, Point, bounds

# The font's em, in millimetres. A picture is about as large, until its caller scales it.
_EM = 20
_FULL = 255


@cache
def art_marks(emoji: str, *, line_art: bool) -> tuple[Size, Marks]:
    """The size of a picture's ink, and marks that fill just that box. The PDF holds them once.

    Line art is the black layers alone: the outlines, and the details that stand in for colour.
    """
    glyph = _glyph(emoji)
    layers = [
        (_contours(layer.glyph), colour)
        for layer in _font().face.get_glyph_color_layers(glyph)
        if (colour := _palette()[layer.color_index]) == BLACK or not line_art
    ]
    if not layers:
        raise no_such_picture(emoji)
    ink = bounds([contour for contours, _ in layers for contour in contours])
    shapes = [Shape(contours, colour, non_zero=True) for contours, colour in layers]
    name = f"{'LineArt' if line_art else 'Art'}{glyph}"
    return ink.size, (Stamp(name, [Group(shapes, -ink.x, -ink.y)]),)


@cache
def _font() -> hb.Font:
    return hb.Font(hb.Face(hb.Blob.from_file_path(picture_font())))


def _glyph(emoji: str) -> int:
    """An emoji of several characters, such as a cook, is one ligature."""
    buffer = hb.Buffer()
    buffer.add_str(emoji)
    buffer.guess_segment_properties()
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    hb.shape(_font(), buffer)
    glyphs: list[int] = [info.codepoint for info in buffer.glyph_infos or ()]
    # Glyph 0 is the font's sign for a character that it lacks.
    if len(glyphs) != 1 or glyphs == [0]:
        raise no_such_picture(emoji)
    return glyphs[0]


@cache
def _palette() -> list[Colour]:
    return [_on_white(colour) for colour in _font().face.get_color_palette(0).colors]


def _on_white(colour: hb.Color) -> Colour:
    """Marks are opaque, so a translucent colour becomes what it would be on bare paper."""
    red, green, blue = (
        _FULL - (_FULL - part) * colour.alpha // _FULL
        for part in (colour.red, colour.green, colour.blue)
    )
    return red, green, blue


def _contours(glyph: int) -> tuple[Contour, ...]:
    scale = _EM / _font().face.upem
    drawn: list[list[tuple[Point, ...]]] = []

    def point(x: float, y: float) -> Point:
        return x * scale, -y * scale

    # With no function for quadratic curves, HarfBuzz gives them as cubics.
    pen = hb.DrawFuncs()
    pen.set_move_to_func(lambda x, y, _: drawn.append([(point(x, y),)]))
    pen.set_line_to_func(lambda x, y, _: drawn[-1].append((point(x, y),)))
    pen.set_cubic_to_func(
        lambda x1, y1, x2, y2, x, y, _: drawn[-1].append(
            (point(x1, y1), point(x2, y2), point(x, y))
        )
    )
    _font().draw_glyph(glyph, pen, None)
    return tuple(Contour(start, tuple(steps)) for (start,), *steps in drawn)
