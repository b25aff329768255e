"""From any picture to one that a PDF can hold: upright, in sRGB, and no finer than it prints."""

import io
import os
import warnings
import zlib
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import TypeVar

from PIL import Image, ImageCms

from cardgen.errors import CardgenError
from cardgen.files.pictures import DAMAGE, eight_bit, open_picture, orientation_of, upright
from cardgen.geometry.boxes import Size
from cardgen.layout.units import MM_PER_UNIT

MAX_IMAGE_PIXELS = 40_000_000

_PIXELS_PER_MM = 300 / MM_PER_UNIT["in"]
_PHOTO_FORMATS = ("JPEG", "MPO", "HEIF")
_JPEG_QUALITY = 85
# A drawing packs into this many bytes without loss. What does not is as good as a photo.
_LOSSLESS_BYTES = 200_000
_SIDEWAYS = (5, 6, 7, 8)
# Each holds a whole photo in memory: 200 MB for a WebP of 12 megapixels.
_MOST_THREADS = 2

Done = TypeVar("Done")


@contextmanager
def side_by_side(work: Callable[..., Done], *columns: Iterable[object]) -> Iterator[Iterator[Done]]:
    """As `map`, on several cores: Pillow lets other threads run while it works."""
    # The filters are shared, so they are put back only once every thread has finished.
    with warnings.catch_warnings(action="ignore"):
        pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS))
        try:
            yield pool.map(work, *columns)
        finally:
            pool.shutdown(cancel_futures=True)


def printable_picture(data: bytes, printed: Size, most_pixels: int = MAX_IMAGE_PIXELS) -> bytes:
    """A JPEG or a PNG with no metadata, which covers so many millimetres at 300 dpi.

    It keeps its shape, and is never enlarged. Greys stay greys, for a press's black ink.
    """
    with _opened(data, most_pixels) as image:
        orientation = orientation_of(image)
        width, height = reversed(printed) if orientation in _SIDEWAYS else printed
        scale = min(1, max(width / image.width, height / image.height) * _PIXELS_PER_MM)
        size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
        # A JPEG decodes at a half, a quarter or an eighth of its size, in far less time.
        draft = image.draft(None, size)
        image.load()
        small = eight_bit(image).resize(size, Image.Resampling.HAMMING, draft[1] if draft else None)
        picture = upright(_in_srgb(small, image.info.get("icc_profile")), orientation)
        return _encoded(picture, is_photo=image.format in _PHOTO_FORMATS)


def without_colour(data: bytes) -> bytes:
    """A `printable_picture` in greys."""
    with _opened(data) as image:
        grey = image.convert("LA" if image.has_transparency_data else "L")
        return _encoded(grey, is_photo=image.format in _PHOTO_FORMATS)


def upright_pixels(data: bytes) -> Size:
    """The size of a picture as it is shown, from its header."""
    with _opened(data) as image:
        return Size(*(reversed(image.size) if orientation_of(image) in _SIDEWAYS else image.size))


@contextmanager
def _opened(data: bytes, most_pixels: int = MAX_IMAGE_PIXELS) -> Iterator[Image.Image]:
    try:
        with warnings.catch_warnings(action="ignore"), open_picture(data, "this") as image:
            if image.width * image.height > most_pixels:
                raise Image.DecompressionBombError
            yield image
    except Image.DecompressionBombError:
        raise CardgenError(
            f"the image has more than {most_pixels:,} pixels.", "Scale it down."
        ) from None
    except DAMAGE:
        raise CardgenError("this is not a whole picture.", "Save it as a PNG or a JPEG.") from None


def _in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    colours = picture.convert(picture.mode.removesuffix("A"))
    if profile:
        # As in a viewer, a profile that is damaged or is for other channels counts as none.
        with suppress(ImageCms.PyCMSError):
            source, srgb = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            colours = ImageCms.profileToProfile(colours, source, srgb, outputMode="RGB") or colours
    colours = colours.convert("L" if picture.mode in ("L", "LA") else "RGB")
    if picture.mode.endswith("A") and (alpha := picture.getchannel("A")).getextrema() != (255, 255):
        colours.putalpha(alpha)
    return colours


def _encoded(picture: Image.Image, *, is_photo: bool) -> bytes:
    file = io.BytesIO()
    if picture.has_transparency_data or not (is_photo or _is_heavy(picture)):
        picture.save(file, "PNG", compress_level=1)
    else:
        picture.save(file, "JPEG", quality=_JPEG_QUALITY)
    return file.getvalue()


def _is_heavy(picture: Image.Image) -> bool:
    return len(zlib.compress(picture.tobytes(), 1)) > _LOSSLESS_BYTES
