"""Finding every QR code in a picture, however poor."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product

import zxingcpp
from PIL import Image, ImageDraw, ImageFilter

WORKING_PIXELS = 30_000_000

# Tried in turn on a photo: its scale, the blur that removes noise, and an unsharp mask's radius
# and percent. Enlarging rescues small modules, and shrinking a close-up that is out of focus.
_RETOUCHES = ((2, 0, 4, 200), (1, 1, 3, 400), (2, 0, 3, 400), (0.5, 1, 4, 300), (0.25, 0, 3, 300))
_LIGHT_PATCH = 24
# So many failures come from corner patterns of different codes that were taken for one.
_CROWD = 8
_MOST_FORESHORTENED = 2
_QR_CODE = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)


@dataclass
class Detection:
    """The texts that were read, each with its corners, and whether a code defied reading."""

    corners: dict[str, list[tuple[float, float]]] = field(default_factory=dict)
    saw_unreadable: bool = False

    @property
    def texts(self) -> list[str]:
        """In reading order: a code is in the row of the highest one that it lies beside."""
        spans = {
            text: (min(y for _, y in corners), max(y for _, y in corners), min(corners)[0])
            for text, corners in self.corners.items()
        }

        def row_and_column(text: str) -> tuple[float, float]:
            top, _, left = spans[text]
            return min(high for high, low, _ in spans.values() if low >= top), left

        return sorted(spans, key=row_and_column)


def detect(picture: Image.Image, *, is_photo: bool) -> Detection:
    """Read a greyscale picture. Retouching is slow, so it goes on only while it may pay."""
    detection = Detection()
    _read_all(picture, 1, detection)
    if is_photo:
        for scale, retouched in _retouched(picture):
            found_more = _read_all(retouched, scale, detection)
            if detection.corners and not found_more and not detection.saw_unreadable:
                break
    return detection


def _read_all(picture: Image.Image, scale: float, detection: Detection) -> bool:
    """Whether there were new codes.

    The reader weighs a limited number of corner patterns, and so misses codes in a crowd. Painting
    out those that are known, and looking at a part at a time, lets it see the rest.
    """
    known = len(detection.corners)
    picture = picture.copy()
    while True:
        for corners in detection.corners.values():
            ImageDraw.Draw(picture).polygon([(x * scale, y * scale) for x, y in corners], fill=255)
        before = len(detection.corners)
        failures = _read(picture, (0, 0), scale, detection)
        if len(failures) >= _CROWD:
            for box in _windows(*picture.size):
                _read(picture.crop(box), box[:2], scale, detection)
        if len(detection.corners) == before:
            break
    found_more = len(detection.corners) > known
    # A retouch that finds nothing has not explained the code that an earlier one failed on.
    is_unexplained = detection.saw_unreadable and not found_more
    detection.saw_unreadable = is_unexplained or any(map(_may_be_square, failures))
    return found_more


def _may_be_square(at: zxingcpp.Position) -> bool:
    """Stray corner patterns among many codes make a long, thin shape."""
    corner = (at.top_left.x, at.top_left.y)
    sides = [math.dist(corner, (end.x, end.y)) for end in (at.top_right, at.bottom_left)]
    return max(sides) <= _MOST_FORESHORTENED * min(sides)


def _read(
    part: Image.Image, origin: tuple[int, int], scale: float, detection: Detection
) -> list[zxingcpp.Position]:
    """Note the codes in a part of the picture. Returns where those are that could not be read."""
    codes = zxingcpp.read_barcodes(
        part, formats=_QR_CODE, text_mode=zxingcpp.TextMode.Plain, return_errors=True
    )
    for code in codes:
        if code.valid:
            at = code.position
            corners = [
                ((origin[0] + corner.x) / scale, (origin[1] + corner.y) / scale)
                for corner in (at.top_left, at.top_right, at.bottom_right, at.bottom_left)
            ]
            detection.corners.setdefault(code.text, corners)
    return [code.position for code in codes if not code.valid]


def _windows(width: int, height: int) -> Iterator[tuple[int, int, int, int]]:
    """Boxes of a third of each side, which overlap by half."""
    across, down = -(-width // 6), -(-height // 6)
    for row, column in product(range(5), repeat=2):
        yield column * across, row * down, (column + 2) * across, (row + 2) * down


def _retouched(picture: Image.Image) -> Iterator[tuple[float, Image.Image]]:
    lit = _evenly_lit(picture)
    largest = max(1, (WORKING_PIXELS / (lit.width * lit.height)) ** 0.5)
    for wanted, blur, radius, percent in _RETOUCHES:
        scale = min(wanted, largest)
        size = (max(1, round(lit.width * scale)), max(1, round(lit.height * scale)))
        resized = lit.resize(size, Image.Resampling.BICUBIC)
        smooth = resized.filter(ImageFilter.GaussianBlur(blur)) if blur else resized
        yield scale, smooth.filter(ImageFilter.UnsharpMask(radius, percent, threshold=0))


def _evenly_lit(picture: Image.Image) -> Image.Image:
    """Divide by the brightness of the paper nearby, which undoes dim light and shadows."""
    import numpy as np

    patches = picture.reduce(_LIGHT_PATCH).filter(ImageFilter.MaxFilter(5))
    paper = patches.filter(ImageFilter.BoxBlur(2)).resize(picture.size, Image.Resampling.BILINEAR)
    lit = np.asarray(picture, np.uint16) * 255 // np.maximum(np.asarray(paper), 1)
    return Image.fromarray(np.minimum(lit, 255).astype(np.uint8))
