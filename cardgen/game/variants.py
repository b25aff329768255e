"""The grids that a game is played on, each with the tables that its keys obey."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple


class Variant(NamedTuple):
    """`overlap` is how many cells of a Duet key hold each pair of letters, side A first.

    `classic` counts the starting team's agents, the other's, the bystanders and the assassins.
    """

    columns: int
    rows: int
    overlap: Mapping[str, int]
    classic: tuple[int, int, int, int]
    tokens: int

    @property
    def name(self) -> str:
        return f"{self.columns}x{self.rows}"

    @property
    def cells(self) -> int:
        return self.columns * self.rows

    @property
    def duet_side(self) -> dict[str, int]:
        return Counter(pair[0] for pair in Counter(self.overlap).elements())

    @property
    def duet_agents(self) -> int:
        return sum(count for pair, count in self.overlap.items() if "G" in pair)

    def classic_side(self, starting_team: str) -> dict[str, int]:
        first, second, bystanders, assassins = self.classic
        red, blue = (first, second) if starting_team == "R" else (second, first)
        return {"R": red, "B": blue, ".": bystanders, "X": assassins}


def _overlap(*counts: int) -> dict[str, int]:
    """From its rows, A's agents, bystanders and assassins, each in the same order for B."""
    return dict(zip((a + b for a in "G.X" for b in "G.X"), counts, strict=True))


STANDARD = Variant(5, 5, _overlap(3, 5, 1, 5, 7, 1, 1, 1, 1), (9, 8, 7, 1), tokens=9)
# A variant's place here is also its two bits in a code.
VARIANTS = (
    STANDARD,
    Variant(5, 4, _overlap(2, 4, 1, 4, 7, 0, 1, 0, 1), (8, 7, 4, 1), tokens=7),
    Variant(4, 4, _overlap(2, 4, 0, 4, 5, 0, 0, 0, 1), (6, 5, 5, 0), tokens=7),
)
