"""QR codes that a phone can read off paper."""

import math
import re
from functools import cache
from typing import Any

import qrcode
from qrcode.exceptions import DataOverflowError
from qrcode.util import QRData

from cardgen.drawing.marks import BLACK, WHITE, Group, Shape
from cardgen.geometry.boxes import Box
from cardgen.geometry.paths import Path, rectangle

SMALLEST_MODULE = 0.5
LARGEST_MODULE = 0.75
QUIET_ZONE = 4
# Trying all eight masks takes five times as long, and a code's data is already near random.
_MASK = 2
_LEVELS = (qrcode.ERROR_CORRECT_M, qrcode.ERROR_CORRECT_L)
_DARK_RUN = re.compile(b"\x01+")


def least_side(address: str, code: str) -> float:
    """The smallest square that holds the QR code and its quiet zone; infinite if none does."""
    return _span(address, code, _LEVELS[-1]) * SMALLEST_MODULE


def qr_code(address: str, code: str, box: Box) -> Group:
    """The QR code and its quiet zone, in the middle of a box of at least its `least_side`."""
    side = min(box.size) + 1e-6
    level = next(it for it in _LEVELS if side >= _span(address, code, it) * SMALLEST_MODULE)
    symbol = _filled(address, code, level, _smallest_version(address, len(code), level))
    symbol.make(fit=False)
    rows = [bytes(row) for row in symbol.get_matrix()]
    span = len(rows) + 2 * QUIET_ZONE
    module = min(side / span, LARGEST_MODULE)
    place = box.centred(len(rows) * module, len(rows) * module)
    quiet_zone = rectangle(Box(-QUIET_ZONE, -QUIET_ZONE, span, span))
    marks = [Shape(quiet_zone, WHITE), Shape(_outline(rows), BLACK)]
    return Group(marks, place.x, place.y, scale=module)


def _span(address: str, code: str, level: int) -> float:
    """In modules, with the quiet zone."""
    version = _smallest_version(address, len(code), level)
    return 17 + 4 * version + 2 * QUIET_ZONE if version else math.inf


def _filled(address: str, code: str, level: int, version: int | None) -> "qrcode.QRCode[Any]":
    symbol: qrcode.QRCode[Any] = qrcode.QRCode(version, level, border=0, mask_pattern=_MASK)
    # Apart from the address, a code packs into the alphanumeric mode.
    for part in filter(None, (address, code)):
        symbol.add_data(QRData(part))
    return symbol


@cache
def _smallest_version(address: str, length: int, level: int) -> int | None:
    """qrcode encodes all the data to find it, and it is the same for all codes of one length."""
    try:
        return _filled(address, "A" * length, level, None).best_fit()
    except (DataOverflowError, ValueError):
        # qrcode 8.0 raises ValueError for data that no version holds.
        return None


def _outline(rows: list[bytes]) -> Path:
    """One path of whole runs: small, quick, and with no seams between modules."""
    return Path(
        " ".join(
            [_run(run.span(), y) for y, row in enumerate(rows) for run in _DARK_RUN.finditer(row)]
        )
    )


@cache
def _run(span: tuple[int, int], y: int) -> str:
    return f"{span[0]} {y} {span[1] - span[0]} 1 re"
