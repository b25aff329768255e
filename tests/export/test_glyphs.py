import subprocess
import sys

import numpy as np
import pypdfium2
import pytest

from cardgen.export.pdf.glyphs import LinePainter
from cardgen.text.typesetter import Typesetter
from tests.text.lettering import (
    FOLDERS,
    ROW,
    SIZE,
    block_font,
    canvas_of,
    ink_rows,
    raster,
    rows_pdf,
)

WORDS = [
    "AVATAR", "office", "ŁÓDŹ", "КОШКА", "ΟΔΟΣ", "VIỆT NAM", '<b>"%#\\)@=1+1', "किताब", "श्री कृष्ण",
    "น้ำแข็ง", "ラーメン屋", "熊猫", "한국어", "كتاب", "السلام عليكم", "می\u200cخواهم", "בית ספר",
]  # fmt: skip


def words_pdf(words=WORDS, tracking=0.0, **options):
    typesetter = Typesetter(folders=FOLDERS, **options)
    return rows_pdf([typesetter.line(word, bold=True, tracking=tracking) for word in words])


def read(pdf):
    """The page's text, and the kinds of object that it is made of."""
    document = pypdfium2.PdfDocument(pdf)
    page = document[0]
    found = page.get_textpage().get_text_range(), {item.type for item in page.get_objects()}
    document.close()
    return found


@pytest.mark.parametrize("tracking", [0, 0.2])
def test_every_word_is_searchable(tracking):
    text, _ = read(words_pdf(tracking=tracking))
    assert text.splitlines() == WORDS


def test_latin_greek_and_cyrillic_are_ordinary_text():
    assert read(words_pdf(WORDS[:7]))[1] == {pypdfium2.raw.FPDF_PAGEOBJ_TEXT}


def test_every_font_is_embedded():
    pdf = words_pdf()
    assert b"Helvetica" not in pdf
    assert pdf.count(b"/Type /FontDescriptor") == pdf.count(b"/FontFile2") > 0


def test_a_subset_may_hold_hundreds_of_letters():
    letters = [chr(code) for code in (*range(0x100, 0x149), *range(0x400, 0x460)) if code != 0x132]
    words = ["".join(letters[start : start + 10]) for start in range(0, len(letters), 10)]
    assert read(words_pdf(words))[0].splitlines() == words


def test_the_same_text_gives_the_same_bytes_in_this_process_and_another():
    script = "import sys, tests.export.test_glyphs as t; sys.stdout.buffer.write(t.words_pdf())"
    root = __file__.rpartition("tests")[0]
    elsewhere = subprocess.run([sys.executable, "-c", script], cwd=root, capture_output=True)
    assert words_pdf() == words_pdf() == elsewhere.stdout


def test_a_repeated_word_adds_no_outlines():
    assert words_pdf(["किताब"] * 50).count(b"/Form") == words_pdf(["किताब"]).count(b"/Form")


@pytest.mark.parametrize("word", ["STORM", "किताब", "jÅ", "السلام", "น้ำ", "猫"])
def test_a_lines_measures_enclose_its_ink(word):
    line = Typesetter(folders=FOLDERS).line(word, bold=True)
    ys, xs = np.nonzero(np.asarray(raster(rows_pdf([line])).convert("L")) < 128)
    assert 95 - ys.min() == pytest.approx(line.top * SIZE, abs=1.5)
    assert 95 - ys.max() - 1 == pytest.approx(line.bottom * SIZE, abs=1.5)
    assert 19 <= xs.min() < xs.max() <= 21 + line.width * SIZE


@pytest.mark.parametrize("word", ["STORM", "كتاب"])
def test_text_takes_the_fill_colour_even_inside_a_form(word):
    canvas = canvas_of(300, ROW)
    canvas.beginForm("card")
    canvas.setFillColorRGB(0, 1, 0)
    canvas.translate(20, 50)
    LinePainter(canvas).draw(Typesetter(folders=FOLDERS).line(word), SIZE)
    canvas.endForm()
    canvas.doForm("card")
    pixels = np.asarray(raster(canvas.getpdfdata()))
    assert pixels.min(axis=(0, 1)).tolist() == [0, 255, 0]


def test_hidden_text_does_not_hide_the_text_after_it():
    canvas = canvas_of(300, ROW)
    painter, typesetter = LinePainter(canvas), Typesetter(folders=FOLDERS)
    canvas.translate(20, 1000)
    painter.draw(typesetter.line("كتاب"), SIZE)
    canvas.translate(0, -955)
    painter.draw(typesetter.line("STORM"), SIZE)
    [alone] = ink_rows(raster(rows_pdf([typesetter.line("STORM")])))
    assert np.array_equal(ink_rows(raster(canvas.getpdfdata()))[0], alone)


@pytest.mark.parametrize("kind", ["layers", "paint", "picture"])
def test_emoji_print_in_their_own_colours_and_stay_text(kind, tmp_path):
    block_font(tmp_path / "emoji.ttf", "🎃", colour=kind)
    pdf = rows_pdf([Typesetter(folders=[tmp_path]).line("🎃")])
    picture = raster(pdf)
    # The block is 38 by 32 pixels, and stands on the baseline at (20, 95).
    assert picture.getpixel((39, 71)) == (255, 0, 0)
    assert picture.getpixel((39, 87)) == (0, 0, 255)
    assert ink_rows(picture)[0].shape == pytest.approx((32, 38), abs=2)
    assert read(pdf)[0] == "🎃"


@pytest.mark.parametrize(("licence", "is_embedded"), [(0, True), (2, False), (0x100, False)])
def test_a_font_that_bars_embedding_is_drawn_as_outlines(licence, is_embedded, tmp_path):
    pdf = words_pdf(["AB"], extra=[str(block_font(tmp_path / "a.ttf", "AB", fsType=licence))])
    assert (b"+Blocks" in pdf) is is_embedded
    assert ink_rows(raster(pdf))[0].shape == pytest.approx((32, 83), abs=2)


def test_blank_lines_draw_nothing():
    assert raster(words_pdf(["", " ", "\u200d", "\u200f "])).getextrema() == ((255, 255),) * 3
