"""The QR codes in a PDF or a photo."""

import warnings
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import pypdfium2 as pdfium  # type: ignore[import-untyped]
from PIL import Image, ImageOps, UnidentifiedImageError

from cardgen.errors import CardgenError
from cardgen.files.disk import MEGABYTE, read_file
from cardgen.files.pictures import DAMAGE, eight_bit, open_picture, orientation_of, upright
from cardgen.game.codes.code import CodeError, ForeignCodeError, decode
from cardgen.locales.messages import Message
from cardgen.progress import Progress
from cardgen.scan.detect import WORKING_PIXELS, Detection, detect

MAX_FILE_SIZE = 200 * MEGABYTE
MAX_PIXELS = 120_000_000
MAX_PAGES = 20_000
MAX_PAGE_MILLIMETRES = 2000

_POINTS_PER_MILLIMETRE = 72 / 25.4
# Four pixels for a module of 0.5 mm. A scanner's page gets more, since it is resampled.
_DRAWN_PIXELS_PER_MILLIMETRE = 8
_SCANNED_PIXELS_PER_MILLIMETRE = 12
_PDF_HEADER_WITHIN = 1024


@dataclass(frozen=True)
class Sighting:
    """A QR code's text, and its page if the file has pages."""

    text: str
    page: int | None = None


@dataclass(frozen=True)
class Scan:
    """`blurred` has the pages, or None for a single picture, with a code that could not be read."""

    sightings: tuple[Sighting, ...]
    blurred: tuple[int | None, ...]


def scan_file(path: str | Path, track: Progress = iter) -> Scan:
    """Each page's different QR codes, in reading order. At least one of them is ours.

    `track` is given the page numbers to pass on, and may show progress.
    """
    path = Path(path)
    data = read_file(path, MAX_FILE_SIZE)
    scan = _scan_pdf if b"%PDF-" in data[:_PDF_HEADER_WITHIN] else _scan_picture
    pages = dict(scan(path, data, track))
    sightings = [Sighting(text, page) for page, found in pages.items() for text in found.texts]
    blurred = [page for page, found in pages.items() if found.saw_unreadable]
    if any(map(_is_ours, sightings)):
        return Scan(tuple(sightings), tuple(blurred))
    retake = "Take the photo closer, in better light, with all of the code and its white border."
    if blurred:
        raise CardgenError(f"{path} has a QR code that is too blurred or damaged to read.", retake)
    if sightings:
        raise CardgenError(
            f"{path} has a QR code, but it is not a cardgen code.",
            "Check a board or a key that cardgen printed.",
        )
    carriers = Message("fix.no-codes-on-it")
    raise CardgenError(f"Found no QR code in {path}.", carriers if scan is _scan_pdf else retake)


def _is_ours(sighting: Sighting) -> bool:
    try:
        decode(sighting.text)
    except CodeError as error:
        return not isinstance(error, ForeignCodeError)
    return True


def _page_numbers(path: Path, count: int) -> range:
    if count > MAX_PAGES:
        raise CardgenError(
            f"{path} has {count:,} pages, and the limit is {MAX_PAGES:,}.", "Check a part of it."
        )
    return range(1, count + 1)


def _scan_pdf(path: Path, data: bytes, track: Progress) -> Iterator[tuple[int | None, Detection]]:
    try:
        with closing(pdfium.PdfDocument(data)) as document:
            for number in track(_page_numbers(path, len(document))):
                with closing(document[number - 1]) as page:
                    yield number, _scan_page(page, f"Page {number} of {path}")
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
            raise CardgenError(
                f"{path} is encrypted.", "Open it with its password, and save a copy without one."
            ) from None
        raise CardgenError(
            f"{path} is a damaged PDF.", "Copy it again, or make it again."
        ) from None


def _scan_page(page: pdfium.PdfPage, name: str) -> Detection:
    width, height = (side / _POINTS_PER_MILLIMETRE for side in page.get_size())
    if max(width, height) > MAX_PAGE_MILLIMETRES:
        raise CardgenError(
            f"{name} is {width:,.0f} by {height:,.0f} mm, "
            f"and the limit is {MAX_PAGE_MILLIMETRES:,} mm a side.",
            "Check a photo of its codes.",
        )
    is_scanned = _is_scanned(page)
    wanted = _SCANNED_PIXELS_PER_MILLIMETRE if is_scanned else _DRAWN_PIXELS_PER_MILLIMETRE
    density = min(wanted, (WORKING_PIXELS / max(1, width * height)) ** 0.5)
    with closing(page.render(density / _POINTS_PER_MILLIMETRE, grayscale=True)) as bitmap:
        return detect(bitmap.to_pil().convert("L"), is_photo=is_scanned)


def _is_scanned(page: pdfium.PdfPage) -> bool:
    """Whether a picture fills much of the page, as a logo does not."""
    width, height = page.get_size()
    bounds = (image.get_bounds() for image in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE]))
    return any((x1 - x0) * (y1 - y0) > width * height / 4 for x0, y0, x1, y1 in bounds)


def _scan_picture(
    path: Path, data: bytes, track: Progress
) -> Iterator[tuple[int | None, Detection]]:
    for number, picture in _pictures(path, data, track):
        yield number, detect(picture, is_photo=True)


def _pictures(path: Path, data: bytes, track: Progress) -> Iterator[tuple[int | None, Image.Image]]:
    try:
        with warnings.catch_warnings():
            # Pillow warns of odd metadata, and of sizes that are checked here.
            warnings.simplefilter("ignore")
            with open_picture(data, str(path)) as image:
                # A scanner's TIFF has pages. Other formats' extra frames are previews or motion.
                count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
                for number in track(_page_numbers(path, count)):
                    if count > 1:
                        image.seek(number - 1)
                    yield number if count > 1 else None, _greyscale(image)
    except UnidentifiedImageError:
        raise CardgenError(
            f"{path} is not a PDF or a picture, or its start is damaged.",
            "Give a PDF, PNG, JPEG or HEIC file, or the code itself.",
        ) from None
    except Image.DecompressionBombError:
        raise CardgenError(
            f"{path} has more than the limit of {MAX_PIXELS // 1_000_000} million pixels.",
            "Crop it to its codes, or save it smaller.",
        ) from None
    except DAMAGE:
        raise CardgenError(
            f"{path} is a damaged picture.", "Copy it again, or take another."
        ) from None


def _greyscale(image: Image.Image) -> Image.Image:
    """The picture upright, on white, and no larger than is useful."""
    if image.width * image.height > MAX_PIXELS:
        raise Image.DecompressionBombError
    image.draft("L", None)
    image.load()
    # Nothing copies the colours, which at the limit take half a gigabyte.
    shown = eight_bit(image)
    shrink = (WORKING_PIXELS / (image.width * image.height)) ** 0.5
    grey = _shrunk(shown.convert("L"), shrink)
    if shown.has_transparency_data:
        white = Image.new("L", grey.size, 255)
        grey = Image.composite(grey, white, _shrunk(shown.getchannel("A"), shrink))
    return upright(grey, orientation_of(image))


def _shrunk(channel: Image.Image, factor: float) -> Image.Image:
    return ImageOps.scale(channel, factor, Image.Resampling.BOX) if factor < 1 else channel
