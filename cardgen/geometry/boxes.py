"""Sizes and boxes. Everything is in millimetres, from the top left corner, y downwards."""

from itertools import accumulate
from typing import NamedTuple, Self


class Size(tuple[float, float]):
    """Not a NamedTuple, which msgspec would expect a layout to write as a list."""

    def __new__(cls, width: float, height: float) -> Self:
        return super().__new__(cls, (width, height))

    def __getnewargs__(self) -> tuple[float, float]:
        return self.width, self.height

    @property
    def width(self) -> float:
        return self[0]

    @property
    def height(self) -> float:
        return self[1]

    def __str__(self) -> str:
        return f"{round(self.width, 1):g} x {round(self.height, 1):g} mm"

    @property
    def turned(self) -> "Size":
        return Size(self.height, self.width)

    @property
    def box(self) -> "Box":
        return Box(0, 0, self.width, self.height)

    def holds(self, other: "Size") -> bool:
        return other.width <= self.width + 1e-6 and other.height <= self.height + 1e-6


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre_x(self) -> float:
        return self.x + self.width / 2

    @property
    def centre_y(self) -> float:
        return self.y + self.height / 2

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    def inset(self, sides: float, ends: float | None = None) -> "Box":
        """Smaller by `sides` left and right, and by `ends` (or the same) above and below."""
        ends = sides if ends is None else ends
        width, height = max(self.width - 2 * sides, 0), max(self.height - 2 * ends, 0)
        return Box(self.x + sides, self.y + ends, width, height)

    def moved(self, right: float, down: float) -> "Box":
        return Box(self.x + right, self.y + down, self.width, self.height)

    def centred(self, width: float, height: float) -> "Box":
        return Box(self.centre_x - width / 2, self.centre_y - height / 2, width, height)

    def square(self, scale: float = 1) -> "Box":
        """The largest square in the middle, scaled about its centre."""
        side = min(self.width, self.height) * scale
        return self.centred(side, side)

    def part(self, left: float, top: float, right: float, bottom: float) -> "Box":
        """The part between four fractions of the width and the height."""
        return Box(
            self.x + left * self.width,
            self.y + top * self.height,
            (right - left) * self.width,
            (bottom - top) * self.height,
        )

    def columns(self, *weights: float, gap: float = 0) -> list["Box"]:
        spans = _spans(self.x, self.width, weights, gap)
        return [Box(x, self.y, width, self.height) for x, width in spans]

    def rows(self, *weights: float, gap: float = 0) -> list["Box"]:
        spans = _spans(self.y, self.height, weights, gap)
        return [Box(self.x, y, self.width, height) for y, height in spans]

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Box"]:
        """Equal cells, in reading order."""
        return [
            cell
            for row in self.rows(*[1] * rows, gap=gap)
            for cell in row.columns(*[1] * columns, gap=gap)
        ]

    def split_right(self, width: float, gap: float = 0) -> list["Box"]:
        """The rest, and a strip of this width at the right."""
        return self.columns(self.width - width - gap, width, gap=gap)

    def split_bottom(self, height: float, gap: float = 0) -> list["Box"]:
        """The rest, and a strip of this height at the bottom."""
        return self.rows(self.height - height - gap, height, gap=gap)


def _spans(
    start: float, length: float, weights: tuple[float, ...], gap: float
) -> list[tuple[float, float]]:
    unit = (length - gap * (len(weights) - 1)) / sum(weights)
    lengths = [weight * unit for weight in weights]
    starts = accumulate((length + gap for length in lengths), initial=start)
    return list(zip(starts, lengths, strict=False))
