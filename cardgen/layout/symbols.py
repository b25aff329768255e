"""A layout's symbols, which are SVG path data."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise

import svg.path

from cardgen.errors import CardgenError
from cardgen.geometry.paths import Contour, Outline, Point

SYMBOL_GRID = 24
_CURVES_PER_ARC = 6
# The largest number that a PDF is sure to hold.
_FARTHEST = 30_000


@cache
def from_svg(data: str) -> Outline:
    """The outline that an SVG path's `d` attribute describes."""
    try:
        segments = svg.path.parse_path(data)
        if len(segments) > 1 and isinstance(segments[0], svg.path.Move):
            return tuple(_contours(segments))
    except Exception:
        # svg.path meets bad data with whatever error arises, failed assertions among them.
        pass
    raise CardgenError(
        "this is not SVG path data.",
        f"Give the d attribute of a path on a {SYMBOL_GRID} x {SYMBOL_GRID} grid, "
        "such as M12 2L22 22H2Z.",
    )


def _contours(segments: svg.path.Path) -> Iterator[Contour]:
    moves = [at for at, segment in enumerate(segments) if isinstance(segment, svg.path.Move)]
    for move, end in pairwise([*moves, len(segments)]):
        steps = (step for at in range(move + 1, end) for step in _steps(segments[at]))
        yield Contour(_point(segments[move].point(1)), tuple(steps))


def _steps(segment: svg.path.PathSegment) -> list[tuple[Point, ...]]:
    if isinstance(segment, svg.path.Linear):
        return [(_point(segment.point(1)),)]
    if isinstance(segment, svg.path.CubicBezier):
        return [tuple(map(_point, (segment.control1, segment.control2, segment.end)))]
    count = _CURVES_PER_ARC if isinstance(segment, svg.path.Arc) else 1
    stops = [stop / count for stop in range(count + 1)]
    return [_cubic_along(segment.point, start, stop) for start, stop in pairwise(stops)]


def _cubic_along(curve: Callable[[float], complex], start: float, stop: float) -> tuple[Point, ...]:
    """The cubic through four even steps: exact for Béziers, and very near for a short arc."""
    a, b, c, d = (curve(start + (stop - start) * step / 3) for step in range(4))
    first = (-5 * a + 18 * b - 9 * c + 2 * d) / 6
    second = (2 * a - 9 * b + 18 * c - 5 * d) / 6
    return _point(first), _point(second), _point(d)


def _point(place: complex) -> Point:
    if not (abs(place.real) < _FARTHEST and abs(place.imag) < _FARTHEST):
        raise ValueError(place)
    return place.real, place.imag
