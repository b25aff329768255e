"""How well each word of the lexicon fits a theme.

Vectors alone confuse senses, so a word is judged mostly by the topics that it is filed under.
The weights were chosen on the tuning themes of `scripts/theme_labels/`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from cardgen.words.themes.lexicon import Topic, load_lexicon, term_of
from cardgen.words.themes.query import Idea
from cardgen.words.themes.vectors import Scores, Vectors, load_index, similarity

# A theme is too far from every topic if its tenth best word scores less.
_GOOD = 0.36
# A word that falls this far behind the tenth best is padding.
_BEHIND = 0.68
# A topic's own words score from here to 1, then come those it borrows, then those vectors reach.
_OWN = 0.8
_MEMBER = 0.7
# An animal must fit "Kalahari" this well to be one of the "Kalahari animals".
_GOOD_OF_A_KIND = 0.4
# The words that follow those must lean this far towards them.
_LEANING = 0.2
# In a phrase, a word this close to an idea that names no topic counts as a topic's own does.
_CLOSE = 0.52
# A Japanese garden is more a garden than it is Japan.
_HEAD = 0.06
# A setting's words come after most of those of the idea that is set in it.
_SETTING = 0.2
# Words lose this share of the distance by which their topic trails the nearest one.
_FOCUS = 0.6
# The names near a name are mostly its rivals: Spain is no word for Serbia.
_NAME_PENALTY = 0.1
# A topic's first words say what it is about; its fiftieth is half as typical as its first.
_TYPICAL_WORDS = 50


@dataclass(frozen=True)
class _Shelf:
    """A topic, with the rows of its words and the vectors of its names."""

    topic: Topic
    rows: NDArray[np.int64]
    borrowed: NDArray[np.int64]
    typicality: Scores
    names: Vectors
    titles: frozenset[str]
    terms: frozenset[str]


@dataclass(frozen=True)
class _Library:
    words: list[str]
    is_name: NDArray[np.bool_]
    vectors: Vectors
    shelves: dict[str, _Shelf]
    centres: Vectors


def words_for(ideas: Sequence[Idea], examples: Sequence[str] = ()) -> list[str]:
    """The good words for a phrase's ideas, the best first. Examples pull their like forward."""
    scores = _good_scores(ideas)
    if examples:
        scores = np.where(scores > 0, scores + _reach(examples, wants_kin=True), 0)
    return _ranked(scores)


def words_like(examples: Sequence[str]) -> list[str]:
    return _ranked(_without_padding(_reach(examples, wants_kin=True)))


def _ranked(scores: Scores) -> list[str]:
    words = _library().words
    return [words[row] for row in np.argsort(-scores, kind="stable") if scores[row] > 0]


def _good_scores(ideas: Sequence[Idea]) -> Scores:
    """Zero for each word that is not good enough."""
    *qualities, head = ideas
    if not any(idea.topic for idea in ideas):
        return _without_padding(_reach([idea.term for idea in ideas]))
    if not qualities:
        # What lies near a topic and is not in it is mostly its rivals: tennis is near rugby.
        scores = _fit(head)
        return np.where(scores >= _MEMBER, scores, 0)
    if head.topic and head.topic.is_kind:
        return _of_a_kind(head, qualities)
    return _blend(ideas)


def _of_a_kind(kind: Idea, qualities: Sequence[Idea]) -> Scores:
    """Autumn fruit is first the fruit of autumn, then the words of either idea most like that."""
    members, fit = _fit(kind), np.mean([_fit(idea) for idea in qualities], axis=0)
    is_member = members >= _MEMBER
    is_both = is_member & (fit >= _GOOD_OF_A_KIND)
    vectors = _library().vectors
    likeness = similarity(vectors, vectors[is_both].sum(axis=0) + _meaning(kind))
    leaning = _reach([idea.term for idea in qualities], focus=0)
    rest = np.where(is_member, 0.4 * likeness + 0.7 * leaning, (fit >= _OWN) * likeness)
    return np.where(is_both, 1 + fit + members / 4, rest * (rest >= _LEANING))


def _blend(ideas: Sequence[Idea]) -> Scores:
    """Words that fit all the ideas come first, then those of one that lean to the others."""
    fits = np.array([_fit(idea) for idea in ideas])
    nearness = np.array([similarity(_library().vectors, _meaning(idea)) for idea in ideas])
    together = _reach([idea.term for idea in ideas], focus=0)
    scores = np.zeros(fits.shape[1])
    for at, (idea, fit) in enumerate(zip(ideas, fits, strict=True)):
        standing = fit if idea.topic else fit + (_OWN - _CLOSE)
        leaning = np.delete(0.25 * nearness + 0.4 * fits, at, axis=0).mean(axis=0) + 0.6 * together
        lead = -_SETTING if idea.is_setting else _HEAD if idea is ideas[-1] else 0
        scores = np.maximum(scores, np.where(standing >= _MEMBER, standing + leaning + lead, 0))
    return scores


def _meaning(idea: Idea) -> Vectors:
    """The term's vector, steadied by its topic's most typical words."""
    vector: Vectors = load_index().vectors([idea.term])[0]
    if idea.topic is None:
        return vector
    library = _library()
    rows = library.shelves[idea.topic.name].rows[:_TYPICAL_WORDS]
    steadied: Vectors = vector + library.vectors[rows].sum(axis=0) // 16
    return steadied


def _without_padding(scores: Scores) -> Scores:
    tenth_best = np.sort(scores)[-10]
    return np.where(scores >= (_BEHIND * tenth_best if tenth_best >= _GOOD else _GOOD), scores, 0)


def _fit(idea: Idea) -> Scores:
    if idea.topic is None:
        return _reach([idea.term])
    library = _library()
    shelf = library.shelves[idea.topic.name]
    standing = shelf.typicality
    if idea.term != term_of(idea.topic.name):
        # An alias may be narrower than its topic, as "violin" is than "orchestra".
        nearness = similarity(library.vectors[shelf.rows], load_index().vectors([idea.term])[0])
        standing = 0.6 * standing + 0.4 * np.maximum(nearness, 0)
    scores = np.minimum(_reach([idea.term]), _MEMBER - 0.01)
    scores[shelf.borrowed] = _MEMBER + (_OWN - _MEMBER) * _typicality(len(shelf.borrowed))
    scores[shelf.rows] = _OWN + (1 - _OWN) * standing
    return scores


def _reach(query: Sequence[str], *, wants_kin: bool = False, focus: float = _FOCUS) -> Scores:
    """Score by meaning: how near a word is to the terms, and how near its two best topics are."""
    library = _library()
    vector = load_index().vectors(query).sum(axis=0)
    links = [load_index().links(term) for term in query]
    shelves = list(library.shelves.values())
    nearness = [
        _nearness(shelf, centre, query, vector, wants_kin) + _linkage(shelf, links)
        for shelf, centre in zip(shelves, similarity(library.centres, vector), strict=True)
    ]
    nearest = max(nearness)
    best, second = np.zeros((2, len(library.words)))
    for shelf, near in zip(shelves, nearness, strict=True):
        support = (near - focus * (nearest - near)) * (0.8 + 0.2 * shelf.typicality)
        second[shelf.rows] = np.maximum(second[shelf.rows], np.minimum(best[shelf.rows], support))
        best[shelf.rows] = np.maximum(best[shelf.rows], support)
    # The nearest topic may be a small one that leaves the rest to those it borrows from.
    borrowed = shelves[nearness.index(nearest)].borrowed
    support = nearest * (0.5 + 0.25 * _typicality(len(borrowed)))
    best[borrowed] = np.maximum(best[borrowed], support)
    scores: Scores = 0.68 * best + 0.1 * second + 0.24 * similarity(library.vectors, vector)
    return scores if wants_kin else scores - _NAME_PENALTY * library.is_name


def _nearness(
    shelf: _Shelf, centre: float, query: Sequence[str], vector: Vectors, wants_kin: bool
) -> float:
    """How near a topic is: by its names, by the `centre` of its words, and by holding the terms."""
    name = float(similarity(shelf.names, vector).max())
    filed_here = len(shelf.terms.intersection(query)) / len(set(query))
    if wants_kin:
        return 0.2 * name + 0.7 * centre + 0.25 * filed_here
    if shelf.topic.is_kind:
        # Other countries are like Hungary, but are not about it.
        return 0.6 * name + 0.25 * centre + 0.05 * filed_here
    return 0.5 * name + 0.5 * centre + 0.12 * filed_here


def _linkage(shelf: _Shelf, links: Sequence[set[str]]) -> float:
    """How much nearer a topic is for being named among each term's links, and for holding them."""
    named = sum(not shelf.titles.isdisjoint(linked) for linked in links)
    held = sum(len(shelf.terms & linked) / (len(linked) + 2) for linked in links)
    return ((0.03 if shelf.topic.is_kind else 0.1) * named + 0.25 * held) / len(links)


def _typicality(count: int) -> Scores:
    return _TYPICAL_WORDS / (_TYPICAL_WORDS + np.arange(count, dtype=np.float64))


@cache
def _library() -> _Library:
    lexicon, index = load_lexicon(), load_index()
    words = lexicon.words
    keys = [term_of(word) for word in words]
    row_of = {word: row for row, word in enumerate(words)}
    vectors = index.vectors(keys)
    shelves = {
        topic.name: _Shelf(
            topic=topic,
            rows=np.array([row_of[word] for word in topic.words], dtype=np.int64),
            borrowed=np.array([row_of[word] for word in topic.borrowed], dtype=np.int64),
            typicality=_typicality(len(topic.words)),
            names=index.vectors(map(term_of, topic.names)),
            titles=frozenset(map(term_of, topic.names)),
            terms=frozenset(keys[row_of[word]] for word in topic.words),
        )
        for topic in lexicon.topics
    }
    centres = [vectors[shelf.rows[:_TYPICAL_WORDS]].sum(axis=0) for shelf in shelves.values()]
    is_name = np.array([word[0].isupper() for word in words])
    return _Library(words, is_name, vectors, shelves, np.array(centres))
