"""Lengths, sizes and papers as people write them."""

import re

from cardgen.errors import CardgenError, suggest
from cardgen.geometry.boxes import Size
from cardgen.locales.messages import Message

MM_PER_UNIT = {"mm": 1.0, "cm": 10.0, "in": 25.4, "pt": 25.4 / 72}
PAPERS = {
    "a4": Size(210, 297),
    "letter": Size(215.9, 279.4),
    "legal": Size(215.9, 355.6),
    "tabloid": Size(279.4, 431.8),
    "a3": Size(297, 420),
    "a5": Size(148, 210),
}
SMALLEST_PAPER = 70
LARGEST_PAPER = 1200
LARGEST_DRIFT = 10

_LENGTH = r"\s*([-+]?(?:[0-9]{1,6}(?:\.[0-9]*)?|\.[0-9]+))\s*(mm|cm|in|pt)?\s*"


def parse_length(text: str) -> float:
    """'63', '6.3cm', '2.5in' or '12pt', in millimetres."""
    if not (match := re.fullmatch(_LENGTH, text.lower())):
        raise CardgenError(f"{text!r} is not a length.", "Write one like 3mm, 0.125in or 9pt.")
    return float(match[1]) * MM_PER_UNIT[match[2] or "mm"]


def parse_size(text: str) -> Size:
    """'63x88' or '2.5 x 3.5in'. One unit at the end serves both numbers."""
    if not (pair := _parse_pair(text, "[x×]")):
        raise CardgenError(f"{text!r} is not a size.", "Write one like 63x88mm or 2.5x3.5in.")
    return Size(*pair)


def parse_paper(text: str) -> Size:
    """A paper's name or size. It is always upright: pages turn by themselves as needed."""
    if named := PAPERS.get(text.strip().lower()):
        return named
    if not (pair := _parse_pair(text, "[x×]")):
        raise CardgenError(
            f"There is no paper {text!r}.",
            f"{suggest(text, PAPERS)} Or give a size, such as 200x280mm or 8x10in.",
        )
    paper = Size(*sorted(pair))
    if paper.width < SMALLEST_PAPER or paper.height > LARGEST_PAPER:
        raise CardgenError(
            f"Cannot print on paper of {paper}.",
            f"Each side must be from {SMALLEST_PAPER} to {LARGEST_PAPER} mm. "
            "For inches, add the unit: 8x10in.",
        )
    return paper


def paper_name(paper: Size) -> str:
    """'A4', 'Letter' or '200 x 280 mm'."""
    return next((name.capitalize() for name, size in PAPERS.items() if size == paper), str(paper))


def parse_drift(text: str) -> tuple[float, float]:
    """'X,Y', as read off the calibration sheet."""
    pair = _parse_pair(text, ",")
    if not pair or max(map(abs, pair)) > LARGEST_DRIFT:
        raise CardgenError(
            f"{text!r} is not a drift.",
            Message("fix.drift", most=LARGEST_DRIFT),
        )
    return pair


def _parse_pair(text: str, separator: str) -> tuple[float, float] | None:
    if not (match := re.fullmatch(_LENGTH + separator + _LENGTH, text.lower())):
        return None
    first, first_unit, second, second_unit = match.groups()
    return (
        float(first) * MM_PER_UNIT[first_unit or second_unit or "mm"],
        float(second) * MM_PER_UNIT[second_unit or "mm"],
    )
