"""QR codes that a phone can read off paper."""

import re
from functools import cache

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


def qr_code(text: str, box: Box) -> Group | None:
    """The code and its quiet zone in the middle of a box, or None if it would be too fine."""
    side = min(box.width, box.height)
    for level in _LEVELS:
        rows = _modules(text, level)
        span = len(rows) + 2 * QUIET_ZONE
        if rows and side / span >= SMALLEST_MODULE:
            module = min(side / span, LARGEST_MODULE)
            place = box.centred(len(rows) * module, len(rows) * module)
            quiet_zone = rectangle(Box(-QUIET_ZONE, -QUIET_ZONE, span, span))
            marks = [Shape(quiet_zone, WHITE), Shape(_outline(rows), BLACK)]
            return Group(marks, place.x, place.y, scale=module)
    return None


def _modules(text: str, level: int) -> list[bytes]:
    """A byte for each module, row by row; nothing if no QR code can hold the text."""
    code = qrcode.QRCode(error_correction=level, mask_pattern=_MASK, border=0)
    address, hash_sign, fragment = text.rpartition("#")
    # Apart from the address, the fragment packs into the alphanumeric mode.
    for part in filter(None, (address + hash_sign, fragment)):
        code.add_data(QRData(part))
    try:
        # `fit=False` still finds the smallest version, but only once.
        code.make(fit=False)
    except (DataOverflowError, ValueError):
        return []
    return [bytes(row) for row in code.get_matrix()]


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
