"""A user's logo or back image."""

import io
import warnings
from functools import lru_cache

from cardgen.errors import CardgenError
from cardgen.files.disk import MEGABYTE
from cardgen.geometry.boxes import Box, Size

MAX_IMAGE_BYTES = 10 * MEGABYTE
MAX_IMAGE_PIXELS = 40_000_000


class Artwork:
    """An upright PNG or JPEG that a PDF can hold."""

    def __init__(self, data: bytes, pixels: Size) -> None:
        self.data = data
        self.pixels = pixels

    def __bool__(self) -> bool:
        return bool(self.data)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Artwork) and self.data == other.data

    def inside(self, box: Box) -> Box:
        """The largest place for it within a box."""
        return self._scaled(
            box, min(box.width / self.pixels.width, box.height / self.pixels.height)
        )

    def over(self, box: Box) -> Box:
        """The smallest place for it that covers a box."""
        return self._scaled(
            box, max(box.width / self.pixels.width, box.height / self.pixels.height)
        )

    def _scaled(self, box: Box, scale: float) -> Box:
        return box.centred(self.pixels.width * scale, self.pixels.height * scale)


@lru_cache(maxsize=4)
def read_image(data: bytes) -> tuple[bytes, Size]:
    """The image as an `Artwork` holds it."""
    from PIL import ExifTags, Image, ImageOps

    too_large = CardgenError(
        f"the image has more than {MAX_IMAGE_PIXELS:,} pixels.", "Scale it down."
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            opened = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
            if opened.width * opened.height > MAX_IMAGE_PIXELS:
                raise too_large
            is_upright = opened.getexif().get(ExifTags.Base.Orientation, 1) == 1
            upright = ImageOps.exif_transpose(opened)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise CardgenError("this is not a whole PNG or JPEG image.", "Save it as one.") from None
    if not is_upright or opened.mode not in ("L", "RGB", "RGBA"):
        png = io.BytesIO()
        upright.convert("RGBA").save(png, "PNG")
        data = png.getvalue()
    return data, Size(*upright.size)
