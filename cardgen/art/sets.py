"""The sets of bundled pictures. A picture is its emoji, so this needs no extra."""

from functools import cache
from itertools import chain, permutations
from pathlib import Path

SHORT_CREDIT = "OpenMoji.org, CC BY-SA 4.0"
CREDIT = f"{SHORT_CREDIT} (creativecommons.org/licenses/by-sa/4.0)"

_TWINS = "twins"


@cache
def picture_sets() -> dict[str, tuple[str, ...]]:
    """Each set's emoji, by its name. `all` comes first, and has every picture once."""
    sets = {name: tuple(chain(*rows)) for name, rows in _sections().items() if name != _TWINS}
    return {"all": tuple(dict.fromkeys(chain(*sets.values()))), **sets}


def plain_emoji(text: str) -> str:
    """Keyboards differ in whether they add the selector."""
    return text.replace("\N{VARIATION SELECTOR-16}", "")


def are_twins(first: str, second: str) -> bool:
    """Whether two different pictures are too alike to share a board."""
    return (first, second) in _twin_pairs()


@cache
def _twin_pairs() -> frozenset[tuple[str, str]]:
    return frozenset(pair for row in _sections()[_TWINS] for pair in permutations(row, 2))


@cache
def _sections() -> dict[str, list[list[str]]]:
    """The rows of emoji under each [heading] of sets.txt."""
    sections: dict[str, list[list[str]]] = {}
    for line in Path(__file__).with_name("sets.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            rows = sections[line.strip("[]")] = []
        elif line and not line.startswith("#"):
            rows.append(line.split())
    return sections
