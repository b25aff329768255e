"""Outlines as PDF's path operators."""

from collections.abc import Sequence

from cardgen.geometry.boxes import Box
from cardgen.geometry.paths import Contour, Figure, Modules, Outline, Point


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
            return _runs(rows())


def _runs(rows: Sequence[bytes]) -> str:
    """Whole runs in one path are small, quick, and leave no seams between modules."""
    runs = []
    # Spelling each number afresh would double the time.
    numerals = [str(number) for number in range(len(rows) + 1)]
    for y, row in zip(numerals, rows, strict=False):
        x = 0
        for length in map(len, row.split(b"\0")):
            if length:
                runs.append(f"{numerals[x]} {y} {numerals[length]} 1 re")
            x += length + 1
    return " ".join(runs)


def _points(points: tuple[Point, ...]) -> str:
    return " ".join([f"{x:.3f} {y:.3f}" for x, y in points])
