"""All that we use of reportlab beyond its documented canvas.

It has no public way to add a font or a ready-made form. pyproject.toml caps its version: before
raising the cap, compare this module with its source.
"""

import io
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any, TypeAlias

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen.canvas import Canvas

PdfObject: TypeAlias = pdfdoc.PDFObject

_INITIAL_FONT = "cardgen-initial"


def bare_canvas() -> Canvas:
    """A canvas with no font of its own, whose same pages always give the same bytes."""
    # Without this font, which cannot draw, the file would list an unembedded Helvetica.
    placeholder: Any = SimpleNamespace(
        fontName=_INITIAL_FONT,
        face=SimpleNamespace(name=_INITIAL_FONT),
        _dynamicFont=True,
        _multiByte=False,
    )
    pdfmetrics.registerFont(placeholder)
    return Canvas(
        io.BytesIO(),
        invariant=True,
        pageCompression=True,
        initialFontName=_INITIAL_FONT,  # type: ignore[arg-type]
        # Print preferences date from PDF 1.7.
        pdfVersion=(1, 7),
    )


@contextmanager
def binary_streams() -> Iterator[None]:
    """ASCII85 costs time and a quarter more bytes, and reportlab has only a global switch."""
    before, rl_config.useA85 = rl_config.useA85, 0
    try:
        yield
    finally:
        rl_config.useA85 = before


class Document:
    """The objects of a canvas's file."""

    def __init__(self, canvas: Canvas) -> None:
        self._document = canvas._doc  # type: ignore[attr-defined]

    def add(self, content: PdfObject) -> PdfObject:
        """A reference to it."""
        reference: PdfObject = self._document.Reference(content)
        return reference

    def add_form(self, form: PdfObject) -> str:
        """The name by which the canvas draws it."""
        name = f"Line{self._document.objectcounter}"
        self._document.Reference(form, pdfdoc.xObjectName(name))
        return name

    def pack_last_page(self) -> None:
        """reportlab would keep every page as text, and compress them all at the end."""
        page = self._document.Pages.pages[-1]
        packed = zlib.compress(page.stream.encode())
        filters = pdfdoc.PDFDictionary({"Filter": pdfdoc.PDFName("FlateDecode")})
        page.Contents, page.stream = pdfdoc.PDFStream(filters, packed), None

    def add_font(self, build: Callable[[], PdfObject]) -> str:
        """The name by which text selects it. It is built when the file is saved."""
        name = f"T{len(self._document.delayedFonts)}"

        def add_objects(document: Any) -> None:
            document.idToObject[pdfdoc.BasicFonts].dict[name] = self.add(build())

        self._document.delayedFonts.append(SimpleNamespace(addObjects=add_objects))
        return name


def array(*items: object) -> PdfObject:
    return pdfdoc.PDFArray(items)


def dictionary(**entries: object) -> PdfObject:
    return pdfdoc.PDFDictionary(entries)


def stream(content: bytes, **entries: object) -> PdfObject:
    return pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), content, [pdfdoc.PDFZCompress])
