"""Keys, and what can be wrong with them."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum

from cardgen.errors import CardgenError, counted
from cardgen.game.variants import STANDARD, VARIANTS, Variant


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

# The grid that is dealt and printed.
COLUMNS = STANDARD.columns
CELLS = STANDARD.cells
DUET_SIDE = STANDARD.duet_side
DUET_AGENTS = STANDARD.duet_agents
DUET_OVERLAP = STANDARD.overlap
CLASSIC_COUNTS = {team: STANDARD.classic_side(team) for team in (Identity.RED, Identity.BLUE)}

_VARIANT_OF_LENGTH = {variant.cells: variant for variant in VARIANTS}


@dataclass(frozen=True)
class Key:
    """A letter a cell on each side, both in board order. A classic key has `a` alone.

    A key may break the rules, so that it can be judged: see `defects`.
    """

    a: str
    b: str | None = None

    def __post_init__(self) -> None:
        letters, cells = LETTERS[self.rules], self.variant.cells
        for name, side in self.sides.items():
            fix = f"Give {cells} letters a side, each one of: {' '.join(letters)}"
            if stray := next((letter for letter in side if letter not in letters), None):
                raise CardgenError(f"Side {name.upper()} holds the letter {stray!r}.", fix)
            if len(side) != cells:
                raise CardgenError(f"Side {name.upper()} has {counted(len(side), 'letter')}.", fix)

    @property
    def rules(self) -> Rules:
        return Rules.CLASSIC if self.b is None else Rules.DUET

    @property
    def variant(self) -> Variant:
        return _VARIANT_OF_LENGTH.get(max(map(len, self.sides.values())), STANDARD)

    @property
    def cells(self) -> range:
        """The cells' numbers."""
        return range(1, len(self.a) + 1)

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
        """What a cell is on a side."""
        return Identity(self.sides[side][cell - 1])

    def face(self, role: Role, in_order: bool = False) -> list[tuple[int, Identity]]:
        """A face's cells as its player sees them: B reads from the last, unless `in_order`."""
        cells = self.cells[::-1] if role is Role.B and not in_order else self.cells
        return [(cell, self.identity(cell, "b" if role is Role.B else "a")) for cell in cells]

    def defects(self) -> list[str]:
        """Every way in which the key breaks the rules; nothing for a valid key."""
        variant = self.variant
        if self.b is None:
            return _count_defects("The key", self.a, variant.classic_side(self.starting_team))
        return [
            *_count_defects("Side A", self.a, variant.duet_side),
            *_count_defects("Side B", self.b, variant.duet_side),
            *_overlap_defects(self.a, self.b, variant),
            *_misprinted_back(self.a, self.b, variant),
        ]


def _count_defects(subject: str, side: str, wanted: dict[str, int]) -> list[str]:
    return [
        f"{subject} has {counted(side.count(letter), Identity(letter).noun)}, not {count}."
        for letter, count in wanted.items()
        if side.count(letter) != count
    ]


def _overlap(a: str, b: str) -> Counter[str]:
    return Counter(on_a + on_b for on_a, on_b in zip(a, b, strict=True))


def _overlap_defects(a: str, b: str, variant: Variant) -> list[str]:
    found = _overlap(a, b)
    defects = [
        f"{Identity(pair[0]).noun.capitalize()} on A and {Identity(pair[1]).noun} on B: "
        f"{counted(found[pair], 'cell')}, not {count}."
        for pair, count in variant.overlap.items()
        if found[pair] != count
    ]
    agents = sum(count for pair, count in found.items() if "G" in pair)
    if agents != (wanted := variant.duet_agents):
        defects.append(f"The sides hold {counted(agents, 'different agent')}, not {wanted}.")
    return defects


def _misprinted_back(a: str, b: str, variant: Variant) -> list[str]:
    """Name the printing faults that would explain a wrong overlap."""
    wanted, columns = Counter(variant.overlap), variant.columns
    if _overlap(a, b) == wanted:
        return []
    rows = [b[start : start + columns] for start in range(0, len(b), columns)]
    corrected = {
        "upside down": b[::-1],
        "mirrored left to right": "".join(row[::-1] for row in rows),
        "mirrored top to bottom": "".join(reversed(rows)),
    }
    faults = [fault for fault, side in corrected.items() if _overlap(a, side) == wanted]
    return [f"Side B is {' or '.join(faults)}: put right, the key is valid."] if faults else []
