"""The lexicon as arrays, so that a theme can score all its words at once.

Each word has a row, which is its place in `LexiconArrays.words`. Every array of scores for the
lexicon is in that order.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from cardgen.words.themes.lexicon import Topic, load_lexicon, term_of
from cardgen.words.themes.vectors import Scores, Vectors, load_index

# This many of a topic's first words say what it is about.
_CENTRE_WORDS = 50
# A word this many places after a topic's first is half as typical.
_HALF_TYPICAL_PLACE = 50


@dataclass(frozen=True)
class TopicArrays:
    """A topic, with the rows of its words and the vectors that stand for it."""

    topic: Topic
    own_rows: NDArray[np.int64]
    own_typicality: Scores
    """For each of `own_rows`: 1 for the first, and falling towards 0."""
    borrowed_rows: NDArray[np.int64]
    borrowed_typicality: Scores
    word_terms: frozenset[str]
    """Its own words, spelled as the index has them."""
    name_terms: frozenset[str]
    """Its name and aliases, spelled as the index has them."""
    name_vectors: Vectors
    centre: Vectors
    """The sum of the vectors of its most typical words."""


@dataclass(frozen=True)
class LexiconArrays:
    """Every word with its vector, and every topic by its name."""

    words: list[str]
    vectors: Vectors
    is_proper_noun: NDArray[np.bool_]
    topics: dict[str, TopicArrays]
    centres: Vectors
    """Each topic's `centre`, in the order of `topics`."""


@cache
def load_arrays() -> LexiconArrays:
    """The bundled lexicon as arrays: if `words[7]` is a word, `vectors[7]` is its meaning."""
    lexicon, index = load_lexicon(), load_index()
    words = lexicon.words
    terms = [term_of(word) for word in words]
    vectors = index.vectors(terms)
    row_of = {word: row for row, word in enumerate(words)}

    topics = {}
    for topic in lexicon.topics:
        own_rows = np.array([row_of[word] for word in topic.words], dtype=np.int64)
        name_terms = [term_of(name) for name in topic.names]
        topics[topic.name] = TopicArrays(
            topic=topic,
            own_rows=own_rows,
            own_typicality=_typicality(len(topic.words)),
            borrowed_rows=np.array([row_of[word] for word in topic.borrowed], dtype=np.int64),
            borrowed_typicality=_typicality(len(topic.borrowed)),
            word_terms=frozenset(terms[row_of[word]] for word in topic.words),
            name_terms=frozenset(name_terms),
            name_vectors=index.vectors(name_terms),
            centre=vectors[own_rows[:_CENTRE_WORDS]].sum(axis=0),
        )
    return LexiconArrays(
        words=words,
        vectors=vectors,
        is_proper_noun=np.array([word[0].isupper() for word in words]),
        topics=topics,
        centres=np.array([arrays.centre for arrays in topics.values()]),
    )


def _typicality(count: int) -> Scores:
    """How typical each of `count` words is, by its place alone: 1, 0.98, 0.96 and so on."""
    places = np.arange(count, dtype=np.float64)
    return _HALF_TYPICAL_PLACE / (_HALF_TYPICAL_PLACE + places)
