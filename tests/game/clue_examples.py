"""Reads the labelled clues in tests/vectors/clues."""

from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parents[1] / "vectors" / "clues"


class Example(NamedTuple):
    kind: str
    word: str
    clue: str
    is_barred: bool


def read_examples(name: str) -> list[Example]:
    examples, kind = [], ""
    for line in (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            kind = line.strip("[]")
        elif line and not line.startswith("#"):
            word, barred, allowed = line.split("|")
            examples += [Example(kind, word.strip(), clue, True) for clue in barred.split()]
            examples += [Example(kind, word.strip(), clue, False) for clue in allowed.split()]
    return examples
