"""A user's logo, back image or photo."""

from functools import lru_cache

from cardgen.files.disk import MEGABYTE
from cardgen.geometry.boxes import Box, Size

MAX_IMAGE_BYTES = 10 * MEGABYTE


class Artwork:
    """A picture's file, and its size in `pixels` when upright."""

    def __init__(self, data: bytes, pixels: Size) -> None:
        self.data = data
        self.pixels = pixels

    def __bool__(self) -> bool:
        return bool(self.data)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Artwork) and self.data == other.data

    @property
    def is_jpeg(self) -> bool:
        return self.data.startswith(b"\xff\xd8")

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
    from cardgen.layout.printable import printable_picture, upright_pixels

    # Only decoding finds damage, and here an error can still name the layout's field.
    printable_picture(data, Size(1, 1))
    return data, upright_pixels(data)
