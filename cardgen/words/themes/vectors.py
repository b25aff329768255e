"""Word vectors, which say how near two meanings are. `scripts/build_theme_index.py` makes them.

Vectors are whole numbers, so every sum is exact and every platform ranks words alike.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

INDEX = Path(__file__).parent / "index" / "vectors.npz"

Vectors = NDArray[np.int64]
Scores = NDArray[np.float64]


class TermSort(IntEnum):
    """Whether a term is a name, and whether its vector is any guide to its words."""

    WORD = 0
    NAME = 1
    """Of a person, a people or a feast, with a definition."""
    UNGUESSABLE = 2
    """A place, which lies nearest to its neighbours, or a name that no dictionary defines."""


@dataclass(frozen=True)
class Index:
    rows: dict[str, int]
    table: NDArray[np.int8]
    linked: list[str]
    sorts: NDArray[np.int8]

    def __contains__(self, term: str) -> bool:
        return term in self.rows

    def is_name(self, term: str) -> bool:
        return term in self and bool(self.sorts[self.rows[term]] != TermSort.WORD)

    def is_unguessable(self, term: str) -> bool:
        return term in self and bool(self.sorts[self.rows[term]] == TermSort.UNGUESSABLE)

    def links(self, term: str) -> set[str]:
        """The lexicon's words and names that WordNet ties to a term: a chauffeur's car."""
        line = self.linked[self.rows[term]] if term in self else ""
        return set(line.split(",")) - {""}

    def vectors(self, terms: Iterable[str]) -> Vectors:
        """A row for each term: zeros for one that joined the lexicon after the last build."""
        rows = np.array([self.rows.get(term, -1) for term in terms], dtype=np.int64)
        return np.where((rows >= 0)[:, None], self.table[rows], 0).astype(np.int64)


@cache
def load_index() -> Index:
    with np.load(INDEX) as stored:
        terms, links = (stored[name].tobytes().decode().split("\n") for name in ("terms", "links"))
        rows = {term: row for row, term in enumerate(terms)}
        return Index(rows, stored["vectors"], links, stored["sorts"])


def similarity(rows: Vectors, vector: Vectors) -> Scores:
    """The cosine between the vector and each row: 1 for one meaning, near 0 for unrelated ones."""
    lengths = np.sqrt((rows * rows).sum(axis=1)) * np.sqrt(vector @ vector)
    cosines: Scores = (rows @ vector) / np.maximum(lengths, 1)
    return cosines
