"""QR codes that a phone can read off paper."""

import re
from functools import cache
from typing import Any

import qrcode
from qrcode.exceptions import DataOverflowError
from qrcode.util import QRData

from cardgen.render.geometry import Box
from cardgen.render.marks import BLACK, WHITE, Group, Shape
from cardgen.render.paths import Path, rectangle

SMALLEST_MODULE = 0.5
LARGEST_MODULE = 0.75
QUIET_ZONE = 4
# Trying all eight masks takes five times as long, and a code's data is already near random.
_MASK = 2
_LEVELS = (qrcode.ERROR_CORRECT_M, qrcode.ERROR_CORRECT_L)
_DARK_RUN = re.compile(b"\x01+")


def qr_code(address: str, code: str, box: Box) -> Group | None:
    """The QR code and its quiet zone in the middle of a box, or None if it would be too fine."""
    side = min(box.width, box.height)
    for level in _LEVELS:
        version = _smallest_version(address, len(code), level)
        count = 17 + 4 * (version or 0)
        span = count + 2 * QUIET_ZONE
        if version and side / span >= SMALLEST_MODULE:
            symbol = _filled(address, code, level, version)
            symbol.make(fit=False)
            rows = [bytes(row) for row in symbol.get_matrix()]
            module = min(side / span, LARGEST_MODULE)
            place = box.centred(count * module, count * module)
            quiet_zone = rectangle(Box(-QUIET_ZONE, -QUIET_ZONE, span, span))
            marks = [Shape(quiet_zone, WHITE), Shape(_outline(rows), BLACK)]
            return Group(marks, place.x, place.y, scale=module)
    return None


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
