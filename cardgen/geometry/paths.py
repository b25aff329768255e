"""Shapes as pure geometry. Only a file's writer knows how to spell them."""

from collections.abc import Callable, Sequence
from math import copysign, sqrt
from typing import NamedTuple, TypeAlias

from cardgen.geometry.boxes import Box

Point: TypeAlias = tuple[float, float]

# A cubic with its handles this share of the radius short of the corner is a quarter circle.
_HANDLE = 0.4477


class Contour(NamedTuple):
    """One stroke of a pen. A step is a point to go straight to, or the three of a cubic curve."""

    start: Point
    steps: tuple[tuple[Point, ...], ...]
    is_closed: bool = False


class Modules(NamedTuple):
    """A square of unit squares, with a byte for each: 1 if it is filled, and 0 if not.

    The rows are asked for late, as they take long to make.
    """

    rows: Callable[[], Sequence[bytes]]


Figure: TypeAlias = Box | Contour | Modules
# Figures that are filled together.
Outline: TypeAlias = tuple[Figure, ...]


def rectangle(box: Box, radius: float = 0) -> Outline:
    if not radius:
        return (box,)
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    r, h = radius, radius * _HANDLE
    steps = (
        ((right - r, top),),
        ((right - h, top), (right, top + h), (right, top + r)),
        ((right, bottom - r),),
        ((right, bottom - h), (right - h, bottom), (right - r, bottom)),
        ((left + r, bottom),),
        ((left + h, bottom), (left, bottom - h), (left, bottom - r)),
        ((left, top + r),),
        ((left, top + h), (left + h, top), (left + r, top)),
    )
    return (Contour((left + r, top), steps, is_closed=True),)


def circle(box: Box) -> Outline:
    square = box.square()
    return rectangle(square, square.width / 2)


def line(start: Point, *points: Point, closed: bool = False) -> Outline:
    return (Contour(start, tuple((point,) for point in points), closed),)


def join(*outlines: Outline) -> Outline:
    return tuple(figure for outline in outlines for figure in outline)


def bounds(contours: Sequence[Contour]) -> Box:
    """The least box that holds the contours. A curve's handles may lie outside it."""
    (left, right), (top, bottom) = _extent(contours, 0), _extent(contours, 1)
    return Box(left, top, right - left, bottom - top)


def _extent(contours: Sequence[Contour], axis: int) -> tuple[float, float]:
    reached = []
    for start, steps, _ in contours:
        reached.append(here := start[axis])
        for step in steps:
            end = step[-1][axis]
            if len(step) > 1:
                reached += _turning_points(here, step[0][axis], step[1][axis], end)
            reached.append(here := end)
    return min(reached), max(reached)


def _turning_points(start: float, first: float, second: float, end: float) -> list[float]:
    """Where a cubic curve turns back along one axis: at the roots of its derivative."""
    a, b, c = end - start + 3 * (first - second), start - 2 * first + second, first - start
    if b * b <= a * c:
        return []
    # This form of the quadratic formula holds when `a` is nought, as it is for a parabola.
    q = -b - copysign(sqrt(b * b - a * c), b)
    roots = (c / q, q / a) if a else (c / q,)
    return [start + t * (3 * c + t * (3 * b + t * a)) for t in roots if 0 < t < 1]
