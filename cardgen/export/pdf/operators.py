"""Outlines as PDF's path operators."""

import re
from functools import cache

from cardgen.geometry.boxes import Box
from cardgen.geometry.paths import Contour, Figure, Modules, Outline, Point

_DARK_RUN = re.compile(b"\x01+")


def path_operators(outline: Outline) -> str:
    return " ".join(map(_figure, outline))


def _figure(figure: Figure) -> str:
    match figure:
        case Box(x, y, width, height):
            return f"{x:.3f} {y:.3f} {width:.3f} {height:.3f} re"
        case Contour(start, steps, is_closed):
            drawn = [f"{_points(step)} {'l' if len(step) == 1 else 'c'}" for step in steps]
            return " ".join([f"{_points((start,))} m", *drawn]) + (" h" if is_closed else "")
        case Modules(rows):
            # Whole runs in one path are small, quick, and leave no seams between modules.
            return " ".join([_runs(row).replace("y", str(y)) for y, row in enumerate(rows())])


def _points(points: tuple[Point, ...]) -> str:
    return " ".join([f"{x:.3f} {y:.3f}" for x, y in points])


def _runs(row: bytes) -> str:
    """A rectangle for each run of dark modules, with y for the row's number."""
    return " ".join(map(_run, map(re.Match.span, _DARK_RUN.finditer(row))))


@cache
def _run(span: tuple[int, int]) -> str:
    start, end = span
    return f"{start} y {end - start} 1 re"
