"""QR codes that a phone can read off paper."""

import math

import qrcode

from cardgen.drawing.encoder import Encoder, QrText
from cardgen.drawing.marks import BLACK, WHITE, Group, Shape
from cardgen.geometry.boxes import Box
from cardgen.geometry.paths import Modules, rectangle

SMALLEST_MODULE = 0.5
LARGEST_MODULE = 0.75
QUIET_ZONE = 4
_LEVELS = (qrcode.ERROR_CORRECT_M, qrcode.ERROR_CORRECT_L)


def least_side(address: str, code: str) -> float:
    """The smallest square that holds the QR code and its quiet zone; infinite if none does."""
    return _span(QrText(address, code, _LEVELS[-1])) * SMALLEST_MODULE


def qr_code(address: str, code: str, box: Box, encoder: Encoder) -> Group:
    """The QR code and its quiet zone, in the middle of a box of at least its `least_side`."""
    side = min(box.size) + 1e-6
    texts = (QrText(address, code, level) for level in _LEVELS)
    text = next(text for text in texts if side >= _span(text) * SMALLEST_MODULE)
    span = _span(text)
    module = min(side / span, LARGEST_MODULE)
    width = (span - 2 * QUIET_ZONE) * module
    place = box.centred(width, width)
    quiet_zone = rectangle(Box(-QUIET_ZONE, -QUIET_ZONE, span, span))
    marks = [Shape(quiet_zone, WHITE), Shape((Modules(encoder.rows_later(text)),), BLACK)]
    return Group(marks, place.x, place.y, scale=module)


def _span(text: QrText) -> float:
    """In modules, with the quiet zone."""
    return 17 + 4 * text.version + 2 * QUIET_ZONE if text.version else math.inf
