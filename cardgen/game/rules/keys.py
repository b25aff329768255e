"""Keys, and what can be wrong with them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from itertools import zip_longest

from cardgen.errors import CardgenError
from cardgen.game.rules.variants import VARIANTS, Rules, Variant, variant_of
from cardgen.locales.messages import Message
from cardgen.locales.wording import counted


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
        return Message(f"identity.{self.label}")


# A letter's place in these strings is also its two bits in a code.
LETTERS = {Rules.DUET: ".XG", Rules.CLASSIC: ".XRB"}


@dataclass(frozen=True, init=False)
class Key:
    """A letter a cell on each side, both in board order. A classic key has `a` alone.

    A key may break the rules, so that it can be judged: see `defects`. One that is given no
    `variant` takes that which has its shape.
    """

    a: str
    b: str | None

    def __init__(self, a: str, b: str | None = None, *, variant: Variant | None = None) -> None:
        sides = (a,) if b is None else (a, b)
        variant = variant or _variant_shaped_like(sides)
        vars(self).update(a=a, b=b, _variant=variant)
        letters = LETTERS[variant.rules]
        for name, side in zip_longest(variant.sides, sides, fillvalue=""):
            if stray := side.lstrip(letters)[:1]:
                fault = f"holds the letter {stray!r}"
            elif len(side) != variant.cell_count or not name:
                fault = f"has {counted(len(side), 'letter')}"
            else:
                continue
            raise CardgenError(
                f"Side {name.upper() or 'B'} {fault}.",
                f"Give {variant.cell_count} letters a side, each one of: {' '.join(letters)}",
            )

    @property
    def variant(self) -> Variant:
        variant: Variant = vars(self)["_variant"]
        return variant

    @property
    def rules(self) -> Rules:
        return self.variant.rules

    @property
    def sides(self) -> dict[str, str]:
        return {name: getattr(self, name) for name in self.variant.sides}

    @property
    def face_roles(self) -> tuple[Role, ...]:
        return (Role.A, Role.B) if self.rules is Rules.DUET else (Role.SPYMASTER,)

    @property
    def starting_team(self) -> Identity:
        """The classic team with more agents."""
        return Identity.BLUE if self.a.count("B") > self.a.count("R") else Identity.RED

    def identity(self, cell: int, side: str = "a") -> Identity:
        """What a cell is on a side. Cells count from 1."""
        if cell < 1:
            raise IndexError(cell)
        return Identity(self.sides[side][cell - 1])

    def face(self, role: Role, in_order: bool = False) -> list[tuple[int, Identity]]:
        """A face's cells as its player sees them: B reads from the last, unless `in_order`."""
        cells = list(enumerate(map(Identity, self.sides["b" if role is Role.B else "a"]), 1))
        return cells[::-1] if role is Role.B and not in_order else cells

    def defects(self) -> list[Message]:
        """Every way in which the key breaks the rules; nothing for a valid key."""
        if self.rules is Rules.CLASSIC:
            wanted = self.variant.side_counts(self.starting_team)
            return [Message("defect.key-count", **each) for each in _miscounts(self.a, wanted)]
        a, b = self.sides.values()
        return [
            *(
                Message("defect.side-count", side=name, **each)
                for name, side in self.sides.items()
                for each in _miscounts(side, self.variant.side_counts())
            ),
            *_overlap_defects(a, b, self.variant),
            *_misprinted_back(a, b, self.variant),
        ]


def overlap(a: str, b: str) -> Counter[str]:
    """How many cells hold each pair of letters."""
    return Counter(on_a + on_b for on_a, on_b in zip(a, b, strict=True))


def _variant_shaped_like(sides: tuple[str, ...]) -> Variant:
    """If no grid has so many cells, the usual one, by which the key is then refused."""
    alike = [variant for variant in VARIANTS.values() if len(variant.sides) == len(sides)]
    fitting = (variant for variant in alike if variant.cell_count == max(map(len, sides)))
    return next(fitting, variant_of(alike[0].rules))


def _miscounts(side: str, wanted: Mapping[str, int]) -> list[dict[str, object]]:
    return [
        {"identity": Identity(letter).label, "found": side.count(letter), "wanted": count}
        for letter, count in wanted.items()
        if side.count(letter) != count
    ]


def _overlap_defects(a: str, b: str, variant: Variant) -> Iterator[Message]:
    found = overlap(a, b)
    for pair, wanted in variant.table.items():
        if found[pair] != wanted:
            on_a, on_b = (Identity(letter).label for letter in pair)
            yield Message("defect.overlap", on_a=on_a, on_b=on_b, found=found[pair], wanted=wanted)
    agents = sum(count for pair, count in found.items() if "G" in pair)
    if agents != variant.duet_agents:
        yield Message("defect.agents", found=agents, wanted=variant.duet_agents)


def _misprinted_back(a: str, b: str, variant: Variant) -> Iterator[Message]:
    """Name the printing faults that would explain a wrong overlap."""
    wanted, columns = Counter(variant.table), variant.columns
    if overlap(a, b) == wanted:
        return
    rows = [b[start : start + columns] for start in range(0, len(b), columns)]
    corrected = {
        Message("misprint.turned"): b[::-1],
        Message("misprint.mirrored"): "".join(row[::-1] for row in rows),
        Message("misprint.flipped"): "".join(reversed(rows)),
    }
    if misprints := [fault for fault, side in corrected.items() if overlap(a, side) == wanted]:
        yield Message("defect.misprinted-back", misprints=misprints)
