"""Keys, and what can be wrong with them."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum

from cardgen.errors import CardgenError, counted

COLUMNS = 5
CELLS = COLUMNS * COLUMNS


class Rules(StrEnum):
    DUET = "duet"
    CLASSIC = "classic"


class Role(StrEnum):
    """Whom a face or a code is for."""

    TABLE = "table"
    A = "a"
    B = "b"
    SPYMASTER = "spymaster"


class Identity(StrEnum):
    """What a cell is. The value is its letter in a key."""

    AGENT = "G"
    RED = "R"
    BLUE = "B"
    BYSTANDER = "."
    ASSASSIN = "X"

    @property
    def label(self) -> str:
        """The name in JSON and in layouts: agent, red, blue, bystander or assassin."""
        return self.name.lower()

    @property
    def noun(self) -> str:
        return f"{self.label} agent" if self in "RB" else self.label


# A letter's place in these strings is also its two bits in a code.
LETTERS = {Rules.DUET: ".XG", Rules.CLASSIC: ".XRB"}

DUET_SIDE = {"G": 9, ".": 13, "X": 3}
DUET_AGENTS = 15
# How many cells hold each pair of letters, side A first.
DUET_OVERLAP = {"GG": 3, "G.": 5, "GX": 1, ".G": 5, "..": 7, ".X": 1, "XG": 1, "X.": 1, "XX": 1}
CLASSIC_COUNTS = {
    Identity.RED: {"R": 9, "B": 8, ".": 7, "X": 1},
    Identity.BLUE: {"R": 8, "B": 9, ".": 7, "X": 1},
}


@dataclass(frozen=True)
class Key:
    """25 letters a side, both in board order. A classic key has `a` alone.

    A key may break the rules, so that it can be judged: see `defects`.
    """

    a: str
    b: str | None = None

    def __post_init__(self) -> None:
        letters = LETTERS[self.rules]
        for name, side in self.sides.items():
            fix = f"Give {CELLS} letters a side, each one of: {' '.join(letters)}"
            if stray := next((letter for letter in side if letter not in letters), None):
                raise CardgenError(f"Side {name.upper()} holds the letter {stray!r}.", fix)
            if len(side) != CELLS:
                raise CardgenError(f"Side {name.upper()} has {counted(len(side), 'letter')}.", fix)

    @property
    def rules(self) -> Rules:
        return Rules.CLASSIC if self.b is None else Rules.DUET

    @property
    def sides(self) -> dict[str, str]:
        return {"a": self.a} if self.b is None else {"a": self.a, "b": self.b}

    @property
    def face_roles(self) -> tuple[Role, ...]:
        return (Role.SPYMASTER,) if self.b is None else (Role.A, Role.B)

    @property
    def starting_team(self) -> Identity:
        """The classic team with more agents."""
        return Identity.BLUE if self.a.count("B") > self.a.count("R") else Identity.RED

    def identity(self, cell: int, side: str = "a") -> Identity:
        """What cell 1 to 25 is on a side."""
        return Identity(self.sides[side][cell - 1])

    def face(self, role: Role) -> list[tuple[int, Identity]]:
        """A face's cells in reading order, as its player sees it: B reads 25 to 1."""
        if role is Role.B:
            return [(cell, self.identity(cell, "b")) for cell in range(CELLS, 0, -1)]
        return [(cell, self.identity(cell)) for cell in range(1, CELLS + 1)]

    def defects(self) -> list[str]:
        """Every way in which the key breaks the rules; nothing for a valid key."""
        if self.b is None:
            return _count_defects("The key", self.a, CLASSIC_COUNTS[self.starting_team])
        return [
            *_count_defects("Side A", self.a, DUET_SIDE),
            *_count_defects("Side B", self.b, DUET_SIDE),
            *_overlap_defects(self.a, self.b),
            *_misprinted_back(self.a, self.b),
        ]


def _count_defects(subject: str, side: str, wanted: dict[str, int]) -> list[str]:
    return [
        f"{subject} has {counted(side.count(letter), Identity(letter).noun)}, not {count}."
        for letter, count in wanted.items()
        if side.count(letter) != count
    ]


def _overlap(a: str, b: str) -> Counter[str]:
    return Counter(on_a + on_b for on_a, on_b in zip(a, b, strict=True))


def _overlap_defects(a: str, b: str) -> list[str]:
    found = _overlap(a, b)
    defects = [
        f"{Identity(pair[0]).noun.capitalize()} on A and {Identity(pair[1]).noun} on B: "
        f"{counted(found[pair], 'cell')}, not {count}."
        for pair, count in DUET_OVERLAP.items()
        if found[pair] != count
    ]
    agents = sum(count for pair, count in found.items() if "G" in pair)
    if agents != DUET_AGENTS:
        defects.append(f"The sides hold {counted(agents, 'different agent')}, not {DUET_AGENTS}.")
    return defects


def _misprinted_back(a: str, b: str) -> list[str]:
    """Name the printing faults that would explain a wrong overlap."""
    if _overlap(a, b) == DUET_OVERLAP:
        return []
    rows = [b[start : start + COLUMNS] for start in range(0, CELLS, COLUMNS)]
    corrected = {
        "upside down": b[::-1],
        "mirrored left to right": "".join(row[::-1] for row in rows),
        "mirrored top to bottom": "".join(reversed(rows)),
    }
    faults = [fault for fault, side in corrected.items() if _overlap(a, side) == DUET_OVERLAP]
    return [f"Side B is {' or '.join(faults)}: put right, the key is valid."] if faults else []
