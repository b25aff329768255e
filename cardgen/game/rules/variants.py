"""The ways to play: a set of rules on a grid. variants.json has their figures."""

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

_FIGURES = json.loads(Path(__file__).with_name("variants.json").read_bytes())

USUAL_GRID: str = _FIGURES["usual_grid"]
# From the largest to the smallest.
GRIDS: tuple[str, ...] = tuple(_FIGURES["grids"])
# An easier game of Duet has up to this many more than its variant's, and none has over the most.
SPARE_TOKENS: int = _FIGURES["spare_tokens"]
MOST_TOKENS: int = _FIGURES["most_tokens"]


class Rules(StrEnum):
    DUET = "duet"
    CLASSIC = "classic"


@dataclass(frozen=True)
class Variant:
    """`table` is how many cells of a key hold each letter, or in Duet each pair, side A first.

    A classic table is that of a game which red starts. Only Duet uses the `tokens`.
    """

    rules: Rules
    columns: int
    rows: int
    tokens: int
    table: Mapping[str, int] = field(compare=False, repr=False)

    @property
    def grid(self) -> str:
        """'5x4' is five across."""
        return f"{self.columns}x{self.rows}"

    @property
    def is_own(self) -> bool:
        """Whether cardgen designed its key, and not the publisher."""
        return self.rules in _FIGURES["grids"][self.grid]["own"]

    @property
    def cell_count(self) -> int:
        return self.columns * self.rows

    @property
    def numbers(self) -> range:
        """Those of the cells."""
        return range(1, self.cell_count + 1)

    @property
    def sides(self) -> tuple[str, ...]:
        """The names of its key's sides."""
        return ("a", "b") if self.rules is Rules.DUET else ("a",)

    @property
    def duet_agents(self) -> int:
        """The cells that are an agent on either side."""
        return sum(count for pair, count in self.table.items() if "G" in pair)

    def side_counts(self, starting_team: str | None = None) -> Mapping[str, int]:
        """How many cells of one side hold each letter."""
        if self.rules is Rules.DUET:
            return Counter(pair[0] for pair in Counter(self.table).elements())
        swapped = {"R": self.table["B"], "B": self.table["R"]} if starting_team == "B" else {}
        return {**self.table, **swapped}


VARIANTS = {
    (rules, grid): Variant(rules, *(row[name] for name in ("columns", "rows", "tokens", rules)))
    for grid, row in _FIGURES["grids"].items()
    for rules in Rules
}


def variant_of(rules: Rules, grid: str = USUAL_GRID) -> Variant:
    return VARIANTS[rules, grid]


# How many words a list needs, where no game has been named.
USUAL_CELL_COUNT = variant_of(Rules.DUET).cell_count
