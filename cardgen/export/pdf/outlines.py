"""One glyph as a drawing: a path in the current colour, or a picture if it has its own."""

from io import BytesIO

import uharfbuzz as hb  # type: ignore[import-untyped]
from PIL import Image

from cardgen.errors import CardgenError
from cardgen.export.pdf.internals import PdfObject, dictionary, stream
from cardgen.locales.messages import Message
from cardgen.text.fonts import EM, Font, Ink

# About 600 dots to the inch, at the size of a word on a card.
_PICTURE_PIXELS_PER_EM = 200
_MOST_PICTURE_EMS = 8

_Point = tuple[float, float]


def glyph_form(font: Font, glyph: int, ink: Ink) -> PdfObject:
    """A form that draws the glyph, in thousandths of an em."""
    if font.has_colour and (coloured := _picture(font, glyph, ink)):
        picture, (left, bottom, right, top) = coloured
        place = f"{right - left} 0 0 {top - bottom} {left} {bottom} cm /Picture Do"
        return form(place, ink, XObject=dictionary(Picture=_image(picture)))
    pen = _PathPen()
    font.shaper.draw_glyph_with_pen(glyph, pen)
    return form("\n".join([*pen.operators, "f"]), ink)


def form(operators: str, ink: Ink, **resources: object) -> PdfObject:
    # A form is clipped to its box, which must not shave the soft edge of small type.
    margin = EM // 4
    left, bottom, right, top = ink
    return stream(
        operators.encode(),
        Subtype="/Form",
        BBox=f"[{left - margin} {bottom - margin} {right + margin} {top + margin}]",
        Resources=dictionary(**resources),
    )


class _PathPen:
    """Writes an outline as PDF path operators. HarfBuzz fixes the methods' names."""

    def __init__(self) -> None:
        self.operators: list[str] = []
        self._at: _Point = (0, 0)

    def moveTo(self, point: _Point) -> None:  # noqa: N802
        self._add("m", point)

    def lineTo(self, point: _Point) -> None:  # noqa: N802
        self._add("l", point)

    def curveTo(self, first: _Point, second: _Point, end: _Point) -> None:  # noqa: N802
        self._add("c", first, second, end)

    def qCurveTo(self, control: _Point, end: _Point) -> None:  # noqa: N802
        first, second = (
            ((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (self._at, end)
        )
        self._add("c", first, second, end)

    def closePath(self) -> None:  # noqa: N802
        self.operators.append("h")

    def _add(self, operator: str, *points: _Point) -> None:
        self.operators.append("".join(f"{round(x)} {round(y)} " for x, y in points) + operator)
        self._at = points[-1]


def _picture(font: Font, glyph: int, ink: Ink) -> tuple[Image.Image, Ink] | None:
    """A colour glyph and where it lies: stored as a PNG, or painted from its layers."""
    damaged = CardgenError(
        f"The font {font.family} has a damaged picture.",
        Message("fix.damaged-font"),
    )
    if max(ink[2] - ink[0], ink[3] - ink[1]) > _MOST_PICTURE_EMS * EM:
        raise damaged
    if png := font.shaper.get_glyph_color_png(glyph).data:
        try:
            return Image.open(BytesIO(png), formats=["PNG"]).convert("RGBA"), ink
        except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
            raise damaged from None
    if not (font.face.glyph_has_color_paint(glyph) or font.face.get_glyph_color_layers(glyph)):
        return None
    step = EM // _PICTURE_PIXELS_PER_EM
    painter = hb.RasterPaint()
    painter.scale_factor = (step, step)
    painter.set_glyph_extents(font.shaper.get_glyph_extents(glyph))
    painter.paint_glyph(font.shaper, glyph)
    if not (raster := painter.render()):
        raise damaged
    x, y, width, height, stride = raster.extents
    picture = Image.frombytes("RGBA", (width, height), raster.buffer, "raw", "BGRa", stride, -1)
    return picture, (x * step, y * step, (x + width) * step, (y + height) * step)


def _image(picture: Image.Image) -> PdfObject:
    shared = {
        "Subtype": "/Image",
        "Width": picture.width,
        "Height": picture.height,
        "BitsPerComponent": 8,
    }
    mask = stream(picture.getchannel("A").tobytes(), ColorSpace="/DeviceGray", **shared)
    return stream(picture.convert("RGB").tobytes(), ColorSpace="/DeviceRGB", SMask=mask, **shared)
