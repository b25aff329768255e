"""Outlines, as PDF path operators."""

from collections.abc import Callable
from functools import cache
from itertools import pairwise
from typing import NewType

import svg.path

from cardgen.errors import CardgenError
from cardgen.geometry.boxes import Box

Path = NewType("Path", str)

SYMBOL_GRID = 24
# A cubic with its handles this share of the radius short of the corner is a quarter circle.
_HANDLE = 0.4477
_CURVES_PER_ARC = 6


def rectangle(box: Box, radius: float = 0) -> Path:
    if not radius:
        return Path(f"{box.x:.3f} {box.y:.3f} {box.width:.3f} {box.height:.3f} re")
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    r, h = radius, radius * _HANDLE
    return join(
        _step("m", left + r, top),
        _step("l", right - r, top),
        _step("c", right - h, top, right, top + h, right, top + r),
        _step("l", right, bottom - r),
        _step("c", right, bottom - h, right - h, bottom, right - r, bottom),
        _step("l", left + r, bottom),
        _step("c", left + h, bottom, left, bottom - h, left, bottom - r),
        _step("l", left, top + r),
        _step("c", left, top + h, left + h, top, left + r, top),
        Path("h"),
    )


def circle(box: Box) -> Path:
    square = box.square()
    return rectangle(square, square.width / 2)


def line(*points: tuple[float, float], closed: bool = False) -> Path:
    first, *rest = points
    steps = [_step("m", *first), *(_step("l", *point) for point in rest)]
    return join(*steps, Path("h" if closed else ""))


def join(*paths: Path) -> Path:
    return Path(" ".join(paths))


@cache
def from_svg(data: str) -> Path:
    """The outline that an SVG path's `d` attribute describes."""
    try:
        steps = [step for segment in svg.path.parse_path(data) for step in _svg_steps(segment)]
    except Exception:
        # svg.path meets bad data with whatever error arises, failed assertions among them.
        steps = []
    if len(steps) < 2 or not steps[0].endswith("m"):
        raise CardgenError(
            "this is not SVG path data.",
            f"Give the d attribute of a path on a {SYMBOL_GRID} x {SYMBOL_GRID} grid, "
            "such as M12 2L22 22H2Z.",
        )
    return join(*steps)


def _svg_steps(segment: svg.path.PathSegment) -> list[Path]:
    end = segment.point(1)
    if isinstance(segment, svg.path.Move):
        return [_step("m", end.real, end.imag)]
    if isinstance(segment, svg.path.Linear):
        return [_step("l", end.real, end.imag)]
    count = _CURVES_PER_ARC if isinstance(segment, svg.path.Arc) else 1
    stops = [stop / count for stop in range(count + 1)]
    return [_cubic_along(segment.point, start, stop) for start, stop in pairwise(stops)]


def _cubic_along(point: Callable[[float], complex], start: float, stop: float) -> Path:
    """The cubic through four even steps: exact for Béziers, and very near for a short arc."""
    a, b, c, d = (point(start + (stop - start) * step / 3) for step in range(4))
    first = (-5 * a + 18 * b - 9 * c + 2 * d) / 6
    second = (2 * a - 9 * b + 18 * c - 5 * d) / 6
    return _step("c", first.real, first.imag, second.real, second.imag, d.real, d.imag)


def _step(operator: str, *numbers: float) -> Path:
    if not all(abs(number) < 30_000 for number in numbers):
        raise ValueError("beyond the numbers that a PDF can hold")
    return Path(" ".join(f"{number:.3f}" for number in numbers) + f" {operator}")
