"""Shapes as pure geometry. Only a file's writer knows how to spell them."""

from collections.abc import Callable, Sequence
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
    """A unit square for each 1 in some rows. They are asked for late, as they take long to make."""

    rows: Callable[[], Sequence[bytes]]


Figure: TypeAlias = Box | Contour | Modules
# Figures that are filled together, even-odd.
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
