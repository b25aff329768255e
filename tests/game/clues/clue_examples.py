"""The clues in tests/vectors/clues, for the tests and for scripts/forms/measure.py."""

from collections import Counter
from pathlib import Path
from random import Random
from typing import NamedTuple

from cardgen.game.clues.judge import Verdict, judge_clue
from cardgen.game.rules.variants import USUAL_CELL_COUNT
from cardgen.words.lists.wordlist import load_wordlist

FOLDER = Path(__file__).parents[2] / "vectors" / "clues"


class Example(NamedTuple):
    kind: str
    word: str
    clue: str


def read_examples(name: str, *, barred: bool) -> list[Example]:
    """The barred clues of a file, or the allowed ones."""
    examples, kind = [], ""
    for line in _lines(name):
        if line.startswith("["):
            kind = line.strip("[]")
        else:
            word, barred_clues, allowed_clues = line.split("|")
            clues = barred_clues if barred else allowed_clues
            examples += [Example(kind, word.strip(), clue) for clue in clues.split()]
    return examples


def common_words() -> list[str]:
    return " ".join(_lines("common-words")).split()


def random_verdicts(count: int) -> Counter[Verdict]:
    """The verdicts on random common words, each against a new board from the core list."""
    rng, clues, core = Random(0), common_words(), load_wordlist("core").words
    return Counter(
        judge_clue(rng.choice(clues), rng.sample(core, USUAL_CELL_COUNT), "en").verdict
        for _ in range(count)
    )


def _lines(name: str) -> list[str]:
    lines = (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]
