"""Whether a clue is allowed."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from cardgen.game.spelling import fold


class Verdict(StrEnum):
    VALID = "valid"
    DOUBTFUL = "doubtful"
    INVALID = "invalid"


@dataclass(frozen=True)
class Ruling:
    verdict: Verdict
    word: str | None = None
    reason: str = ""


def judge_clue(clue: str, uncovered: Sequence[str], language: str | None) -> Ruling:
    for word in uncovered:
        if fold(word, language) == fold(clue, language):
            return Ruling(Verdict.INVALID, word, f"{word} is on the board.")
    return Ruling(Verdict.VALID)
