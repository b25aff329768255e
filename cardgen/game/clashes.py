"""Words that should not share a board."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from cardgen.game.spelling import fold


@dataclass(frozen=True)
class Clash:
    kind: Literal["form", "inside"]
    first: str
    second: str
    reason: str


def clash(first: str, second: str, language: str | None) -> Clash | None:
    short, long = sorted((first, second), key=len)
    if fold(short, language) + "s" == fold(long, language):
        return Clash("form", first, second, f"{long} is a form of {short}.")
    return None


def find_clashes(words: Sequence[str], language: str | None) -> list[Clash]:
    known = {fold(word, language): word for word in words}
    pairs = ((word, known[key + "s"]) for key, word in known.items() if key + "s" in known)
    return [found for pair in pairs if (found := clash(*pair, language))]
