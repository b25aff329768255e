"""Fonts that pip installs or that are built here, and lines of text drawn with them."""

import importlib
import io
from pathlib import Path

import numpy as np
import pypdfium2
from fontTools.colorLib.builder import buildCOLR, buildCPAL
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.sbixGlyph import Glyph as SbixGlyph
from fontTools.ttLib.tables.sbixStrike import Strike
from PIL import Image

from cardgen.export.pdf.glyphs import LinePainter
from cardgen.export.pdf.internals import bare_canvas


def _packaged(package, pattern):
    return next(Path(importlib.import_module(package).__file__).parent.rglob(pattern))


FIRA = _packaged("fontpkg_fira_sans_condensed", "*-SemiBold.ttf")
ARABIC = _packaged("fontpkg_noto_sans_arabic", "*.ttf")
DEVANAGARI = _packaged("fontpkg_noto_sans_devanagari", "*.ttf")
HEBREW = _packaged("fontpkg_heebo", "*.ttf")
THAI = _packaged("fontpkg_noto_sans_thai", "*.ttf")
CJK = _packaged("noto_cjk_sans_jp_bold", "*.otf")
CJK_COLLECTION = _packaged("noto_cjk_sans_otc", "*.ttc")
FOLDERS = [font.parent for font in (ARABIC, DEVANAGARI, HEBREW, THAI, CJK, CJK_COLLECTION)]

# In points, which are pixels once rasterised.
SIZE, ROW, PAGE_WIDTH = 64, 140, 1100


def canvas_of(width, height):
    canvas = bare_canvas()
    canvas.setPageSize((width, height))
    return canvas


def rows_pdf(lines, colour=(0, 0, 0)):
    """One page with a line in each row."""
    height = ROW * len(lines)
    canvas = canvas_of(PAGE_WIDTH, height)
    painter = LinePainter(canvas)
    canvas.setFillColorRGB(*colour)
    for row, line in enumerate(lines):
        canvas.saveState()
        canvas.translate(20, height - ROW * row - 95)
        painter.draw(line, SIZE)
        canvas.restoreState()
    return canvas.getpdfdata()


def raster(pdf):
    document = pypdfium2.PdfDocument(pdf)
    picture = document[0].render().to_pil().convert("RGB")
    document.close()
    return picture


def ink_rows(picture):
    """Each row's darkness from 0 to 255, cropped to its ink."""
    darkness = 255 - np.asarray(picture.convert("L"))
    rows = []
    for row in np.split(darkness, len(darkness) // ROW):
        ys, xs = np.nonzero(row > 100)
        rows.append(row[ys.min() : ys.max() + 1, xs.min() : xs.max() + 1])
    return rows


def stray_pixels(one, other, reach=2):
    """How many solid pixels of either have no ink of the other within `reach`."""
    height, width = np.maximum(one.shape, other.shape) + 2 * reach
    first, second = (
        np.pad(ink, ((reach, height - len(ink) - reach), (reach, width - ink.shape[1] - reach)))
        for ink in (one, other)
    )
    steps = range(-reach, reach + 1)

    def near(ink):
        return np.any([np.roll(ink > 60, (y, x), (0, 1)) for y in steps for x in steps], axis=0)

    return int(np.sum((first > 200) & ~near(second)) + np.sum((second > 200) & ~near(first)))


def chromium_rows(browser, folder, fonts, language, words):
    """The same rows as Chromium sets them, in these font files at our bold weight."""
    faces = "".join(
        f'@font-face {{ font-family: f{index}; src: url("{font.as_uri()}"); font-weight: 1 999 }}'
        for index, font in enumerate(fonts)
    )
    families = ", ".join(f"f{index}" for index in range(len(fonts)))
    document = folder / "rows.html"
    document.write_text(
        f"""<!doctype html><html lang="{language}"><style>{faces}
        body {{ margin: 0 20px; font: 600 {SIZE}px/{ROW}px {families}; white-space: pre }}
        div {{ height: {ROW}px; text-align: left; text-rendering: geometricPrecision }}
        </style><body>"""
    )
    page = browser.new_page(viewport={"width": PAGE_WIDTH, "height": ROW * len(words)})
    page.goto(document.as_uri())
    page.evaluate(
        """async (words) => {
            await Promise.all([...document.fonts].map((font) => font.load()));
            for (const textContent of words) {
                const row = document.createElement("div");
                document.body.append(Object.assign(row, { textContent, dir: "auto" }));
            }
        }""",
        words,
    )
    picture = Image.open(io.BytesIO(page.screenshot()))
    page.close()
    return ink_rows(picture)


def block_font(path, characters, family="Blocks", *, blank="", colour=None, **os2):
    """A font whose every letter is a block 600 wide and 500 high.

    With `colour` (layers, paint or picture), the block is red above and blue below.
    """
    names = {ord(character): f"u{ord(character):X}" for character in f" {characters}{blank}"}
    shapes = {".notdef": _block(0, 500), "upper": _block(250, 500), "lower": _block(0, 250)}
    for code, name in names.items():
        shapes[name] = TTGlyphPen(None).glyph() if chr(code) in f" {blank}" else _block(0, 500)
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(shapes))
    builder.setupCharacterMap(names)
    builder.setupGlyf(shapes)
    builder.setupHorizontalMetrics(dict.fromkeys(shapes, (700, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": "Blocks"})
    builder.setupOS2(**{"fsType": 0, **os2})
    builder.setupPost()
    if colour:
        _add_colour(builder.font, [names[ord(character)] for character in characters], colour)
    builder.save(path)
    return path


def _block(bottom, top):
    pen = TTGlyphPen(None)
    pen.moveTo((0, bottom))
    for corner in ((0, top), (600, top), (600, bottom)):
        pen.lineTo(corner)
    pen.closePath()
    return pen.glyph()


def _add_colour(font, names, kind):
    if kind == "picture":
        picture, png = Image.new("RGBA", (60, 50), "blue"), io.BytesIO()
        picture.paste("red", (0, 0, 60, 25))
        picture.save(png, "PNG")
        font["sbix"] = newTable("sbix")
        font["sbix"].strikes[100] = strike = Strike(ppem=100)
        for name in names:
            strike.glyphs[name] = SbixGlyph(name, graphicType="png ", imageData=png.getvalue())
        return
    layers = [("upper", 0), ("lower", 1)]
    if kind == "paint":
        # Formats 1, 10 and 2 of COLR version 1: layers, a glyph's shape, a solid colour.
        layers = (1, [(10, (2, index, 1.0), shape) for shape, index in layers])
    font["COLR"] = buildCOLR(dict.fromkeys(names, layers), glyphMap=font.getReverseGlyphMap())
    font["CPAL"] = buildCPAL([[(1, 0, 0, 1), (0, 0, 1, 1)]])
