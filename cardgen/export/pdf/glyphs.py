"""Drawing shaped lines: as ordinary text where that is right, and elsewhere as outlines."""

from functools import lru_cache
from itertools import groupby

from reportlab.pdfgen.canvas import Canvas

from cardgen.export.pdf.embedding import EmbeddedFont, utf16
from cardgen.export.pdf.internals import Document, dictionary
from cardgen.export.pdf.outlines import form, glyph_form
from cardgen.text.fonts import EM, REGULAR, Font, default_font
from cardgen.text.shaping import Line

# PDF readers take a gap of a tenth of an em for the end of a word.
_WIDEST_GAP_IN_A_WORD = 80


class LinePainter:
    """Draws lines on one canvas, on its pages and in its forms."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._document = Document(canvas)
        self._fonts: dict[Font, EmbeddedFont] = {}
        self._glyph_forms: dict[tuple[Font, int], tuple[str, object]] = {}
        self._texts: dict[Line, str] = {}
        self._outlined: dict[Line, tuple[str, str]] = {}

    def draw(self, line: Line, size: float) -> None:
        """Draw in the fill colour, with the left end of the baseline at the origin."""
        if not line.glyphs or size <= 0:
            return
        if line not in self._texts and line not in self._outlined:
            if _is_ordinary(line):
                self._texts[line] = self._ordinary_text(line)
            else:
                self._outlined[line] = self._add_line_form(line), self._hidden_text(line)
        if line in self._texts:
            self._canvas.addLiteral(self._texts[line].replace("@", _number(size)))
            return
        name, hidden_text = self._outlined[line]
        scale = _number(size / EM)
        self._canvas.addLiteral(f"q {scale} 0 0 {scale} 0 0 cm")
        self._canvas.doForm(name)
        # Were the text inside the form, PDFium would read a whole page as one line.
        self._canvas.addLiteral(f"{hidden_text} Q")

    def _embedded(self, font: Font) -> EmbeddedFont:
        if font not in self._fonts:
            self._fonts[font] = EmbeddedFont(font, self._document)
        return self._fonts[font]

    def _ordinary_text(self, line: Line) -> str:
        """Text operators, with @ for the size."""
        operators = []
        pen = widest_gap = 0
        for font, glyphs in groupby(line.glyphs, key=lambda glyph: glyph.font):
            embedded = self._embedded(font)
            shown = ""
            for glyph in glyphs:
                if gap := glyph.x - pen:
                    shown += f">{-gap}<"
                    widest_gap = max(widest_gap, gap)
                shown += embedded.code(glyph.id, glyph.text)
                pen = glyph.x + font.shaper.get_glyph_h_advance(glyph.id)
            operators.append(f"/{embedded.name} @ Tf[<{shown}>]TJ".replace("<>", ""))
        text = " ".join(operators)
        if widest_gap > _WIDEST_GAP_IN_A_WORD:
            text = _with_actual_text(text, line)
        return f"BT {text} ET"

    def _add_line_form(self, line: Line) -> str:
        operators = []
        used = {}
        for glyph in line.glyphs:
            if ink := glyph.font.ink(glyph.id):
                if (glyph.font, glyph.id) not in self._glyph_forms:
                    self._glyph_forms[glyph.font, glyph.id] = (
                        f"G{len(self._glyph_forms)}",
                        self._document.add(glyph_form(glyph.font, glyph.id, ink)),
                    )
                name, used[name] = self._glyph_forms[glyph.font, glyph.id]
                operators.append(f"q 1 0 0 1 {glyph.x} {glyph.y} cm/{name} Do Q")
        ink = (0, round(line.bottom * EM), round(line.width * EM), round(line.top * EM))
        return self._document.add_form(form("\n".join(operators), ink, XObject=dictionary(**used)))

    def _hidden_text(self, line: Line) -> str:
        """Invisible letters across the line, for searching and copying."""
        # Readers expect characters as they lie on the page, and turn right-to-left runs round.
        text = "".join(run.text[:: -1 if run.right_to_left else 1] for run in line.runs)
        font = default_font(REGULAR)
        embedded = self._embedded(font)
        stand_in = font.shaper.get_nominal_glyph(ord("H"))
        natural_width = len(text) * font.shaper.get_glyph_h_advance(stand_in)
        codes = "".join(embedded.code(stand_in, character) for character in text)
        shown = _with_actual_text(f"/{embedded.name} {EM} Tf<{codes}>Tj", line)
        return f"BT 3 Tr {_number(100 * line.width * EM / natural_width)} Tz {shown} ET"


def _is_ordinary(line: Line) -> bool:
    """Whether each glyph stands on the baseline for its own letters, in reading order."""
    return not any(run.right_to_left for run in line.runs) and all(
        glyph.text and not glyph.y and glyph.font.is_embeddable for glyph in line.glyphs
    )


def _with_actual_text(operators: str, line: Line) -> str:
    text = "".join(run.text for run in line.runs)
    # PDFium and Poppler both reverse right-to-left ActualText, and PDFium drops emoji from it.
    if any(run.right_to_left for run in line.runs) or max(text) > "\uffff":
        return operators
    return f"/Span<</ActualText<FEFF{utf16(text)}>>>BDC {operators} EMC"


@lru_cache
def _number(value: float) -> str:
    return f"{value:.6f}".rstrip("0").rstrip(".")
