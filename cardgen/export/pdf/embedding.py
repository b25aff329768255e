"""Fonts in the PDF: subsets of just the glyphs that were used.

reportlab's own embedding goes by character, so it cannot show a glyph that the shaper chose, and
it takes longer to read a font than a whole game takes to draw.
"""

import hashlib
import re
import struct

import uharfbuzz as hb  # type: ignore[import-untyped]

from cardgen.errors import CardgenError
from cardgen.export.pdf.internals import Document, PdfObject, array, dictionary, stream
from cardgen.locales.messages import Message
from cardgen.text.fonts import Font

# Shaping is done by now, and a printer has no use for the rest.
_UNUSED_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"STAT", b"MATH", b"kern", b"gasp")
_SYMBOLIC = 4
_MOST_IN_A_CMAP_SECTION = 100


class EmbeddedFont:
    """A TrueType font in one document. Each pair of a glyph and its text gets a code."""

    def __init__(self, font: Font, document: Document) -> None:
        self.name = document.add_font(self._build)
        self._document = document
        self._font = font
        self._codes: dict[tuple[int, str], str] = {}

    def code(self, glyph: int, text: str) -> str:
        """Four hexadecimal digits that show the glyph, and that a search reads as the text."""
        if (glyph, text) not in self._codes:
            self._codes[glyph, text] = f"{len(self._codes) + 1:04X}"
        return self._codes[glyph, text]

    def _build(self) -> PdfObject:
        glyphs = [0, *(glyph for glyph, _ in self._codes)]
        program, new_ids = self._subset(glyphs)
        tag = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(program).digest()[:6])
        own_name = self._font.name(hb.OTNameIdPredefined.POSTSCRIPT_NAME)
        name = f"/{tag}+{re.sub('[^A-Za-z0-9-]', '', own_name) or 'Font'}"
        widths = " ".join(str(self._font.shaper.get_glyph_h_advance(glyph)) for glyph in glyphs)
        descendant = dictionary(
            Type="/Font",
            Subtype="/CIDFontType2",
            BaseFont=name,
            CIDSystemInfo="<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            FontDescriptor=self._document.add(self._descriptor(name, program, glyphs)),
            W=f"[0 [{widths}]]",
            CIDToGIDMap=stream(struct.pack(f">{len(new_ids)}H", *new_ids)),
        )
        return dictionary(
            Type="/Font",
            Subtype="/Type0",
            BaseFont=name,
            Encoding="/Identity-H",
            DescendantFonts=array(self._document.add(descendant)),
            ToUnicode=stream(self._to_unicode().encode()),
        )

    def _subset(self, glyphs: list[int]) -> tuple[bytes, list[int]]:
        face = self._font.face
        request = hb.SubsetInput()
        request.glyph_set.update(glyphs)
        request.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
        request.drop_table_tag_set.update([int.from_bytes(tag) for tag in _UNUSED_TABLES])
        for axis, value in self._font.axes.items():
            request.pin_axis_location(face, axis, value)
        try:
            plan = hb.SubsetPlan(face, request)
            new_ids = plan.old_to_new_glyph_mapping
            return plan.execute().blob.data, [new_ids[glyph] for glyph in glyphs]
        except (RuntimeError, MemoryError, KeyError):
            raise CardgenError(
                f"The font {self._font.family} is damaged, and cannot go into a PDF.",
                Message("fix.damaged-font"),
            ) from None

    def _descriptor(self, name: str, program: bytes, glyphs: list[int]) -> PdfObject:
        inks = [(0, 0, 0, 0), *filter(None, map(self._font.ink, glyphs))]
        lefts, bottoms, rights, tops = zip(*inks, strict=True)
        extents = self._font.shaper.get_font_extents("ltr")
        return dictionary(
            Type="/FontDescriptor",
            FontName=name,
            Flags=_SYMBOLIC,
            FontBBox=f"[{min(lefts)} {min(bottoms)} {max(rights)} {max(tops)}]",
            ItalicAngle=0,
            Ascent=extents.ascender,
            Descent=extents.descender,
            CapHeight=self._font.cap_height,
            StemV=round(self._font.weight / 5),
            FontFile2=stream(program, Length1=len(program)),
        )

    def _to_unicode(self) -> str:
        entries = [f"<{code}> <{utf16(text)}>" for (_, text), code in self._codes.items()]
        lines = [
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
            "1 begincodespacerange <0000> <FFFF> endcodespacerange",
        ]
        for start in range(0, len(entries), _MOST_IN_A_CMAP_SECTION):
            section = entries[start : start + _MOST_IN_A_CMAP_SECTION]
            lines += [f"{len(section)} beginbfchar", *section, "endbfchar"]
        lines.append("endcmap CMapName currentdict /CMap defineresource pop end end")
        return "\n".join(lines)


def utf16(text: str) -> str:
    return text.encode("utf-16-be").hex().upper()
