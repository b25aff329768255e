"""Scoring every word of the lexicon by meaning, for terms that need not name a topic.

Vectors alone confuse senses, so a word is judged mostly by the topics that it is filed under:

1. Each topic gets a *nearness* to the terms.
2. Each topic gives its words *support*, which grows with its nearness and with their typicality.
3. A word's score is its best support, with a little for its second best and for its own vector.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cardgen.words.themes.arrays import TopicArrays, load_arrays
from cardgen.words.themes.vectors import Scores, Vectors, load_index, similarity


class _NearnessWeights(NamedTuple):
    """What counts towards a topic's nearness to some terms."""

    name: float
    """How like the terms its name is, or its likest alias."""
    centre: float
    """How like the terms its typical words are."""
    terms_held: float
    """The share of the terms that are among its own words."""


_TOPIC_ABOUT_TERMS = _NearnessWeights(name=0.5, centre=0.5, terms_held=0.12)
# A kind's words count for less: other countries are like Hungary, but are not about it.
_KIND_ABOUT_TERMS = _NearnessWeights(name=0.6, centre=0.25, terms_held=0.05)
_TOPIC_LIKE_EXAMPLES = _NearnessWeights(name=0.2, centre=0.7, terms_held=0.25)

# A topic is nearer if a term's links name it, and by the share of the links that are its words.
_LINK_NAMES_TOPIC = 0.1
_LINK_NAMES_KIND = 0.03
_LINKS_HELD = 0.25
# Added to the count of a term's links, so that holding one of one says less than ten of ten.
_EXTRA_LINKS = 2


class _SupportShare(NamedTuple):
    """The share of a topic's nearness that goes to one of its words."""

    least: float
    extra_if_typical: float

    def of(self, typicality: Scores) -> Scores:
        """The share for each word: a topic's first gets all the extra, a word 50 places on half."""
        return self.least + self.extra_if_typical * typicality


_OWN_SHARE = _SupportShare(least=0.8, extra_if_typical=0.2)
_BORROWED_SHARE = _SupportShare(least=0.5, extra_if_typical=0.25)
# Words lose this share of the distance by which their topic trails the nearest one.
_FOCUS = 0.6


class _ScoreWeights(NamedTuple):
    """What counts towards a word's score."""

    best_support: float
    second_support: float
    own_vector: float


_SCORE = _ScoreWeights(best_support=0.68, second_support=0.1, own_vector=0.24)
# The names near a name are mostly its rivals: Spain is no word for Serbia.
_PROPER_NOUN_PENALTY = 0.1


def scores_about(terms: Sequence[str], *, focused: bool = True) -> Scores:
    """How much each word has to do with the terms: pier and ship score well for "wharf".

    If `focused`, the words of the nearest topic gain a further lead on those of the others.
    """
    nearness = _topic_nearness(terms, for_kinds=_KIND_ABOUT_TERMS, for_others=_TOPIC_ABOUT_TERMS)
    scores = _word_scores(terms, nearness, focus=_FOCUS if focused else 0)
    return scores - _PROPER_NOUN_PENALTY * load_arrays().is_proper_noun


def scores_like(examples: Sequence[str]) -> Scores:
    """How much each word is of the examples' sort: Poland scores well for "hungary"."""
    weights = _TOPIC_LIKE_EXAMPLES
    nearness = _topic_nearness(examples, for_kinds=weights, for_others=weights)
    return _word_scores(examples, nearness, focus=_FOCUS)


def _topic_nearness(
    terms: Sequence[str], *, for_kinds: _NearnessWeights, for_others: _NearnessWeights
) -> list[float]:
    """How near each topic is to the terms, in the lexicon's order: harbor is near "wharf"."""
    lexicon = load_arrays()
    vector = _vector_of(terms)
    links_by_term = [load_index().links(term) for term in terms]
    centre_likenesses = similarity(lexicon.centres, vector)

    nearness = []
    for arrays, centre_likeness in zip(lexicon.topics.values(), centre_likenesses, strict=True):
        weights = for_kinds if arrays.topic.is_kind else for_others
        name_likeness = float(similarity(arrays.name_vectors, vector).max())
        terms_held = len(arrays.word_terms.intersection(terms)) / len(set(terms))
        nearness.append(
            weights.name * name_likeness
            + weights.centre * centre_likeness
            + weights.terms_held * terms_held
            + _link_bonus(arrays, links_by_term)
        )
    return nearness


def _link_bonus(arrays: TopicArrays, links_by_term: Sequence[set[str]]) -> float:
    """How much nearer WordNet's links bring a topic: "chauffeur" links to car and to driver."""
    named = sum(not arrays.name_terms.isdisjoint(links) for links in links_by_term)
    held = sum(
        len(arrays.word_terms & links) / (len(links) + _EXTRA_LINKS) for links in links_by_term
    )
    named_weight = _LINK_NAMES_KIND if arrays.topic.is_kind else _LINK_NAMES_TOPIC
    return (named_weight * named + _LINKS_HELD * held) / len(links_by_term)


def _word_scores(terms: Sequence[str], nearness: Sequence[float], focus: float) -> Scores:
    """Each word's score: for "wharf", pier has support from harbor and a like vector too."""
    best, second = _two_best_supports(nearness, focus)
    likeness = similarity(load_arrays().vectors, _vector_of(terms))
    return (
        _SCORE.best_support * best + _SCORE.second_support * second + _SCORE.own_vector * likeness
    )


def _two_best_supports(nearness: Sequence[float], focus: float) -> tuple[Scores, Scores]:
    """Each word's best and second best support: bat may get one from baseball, one from caves."""
    lexicon = load_arrays()
    topics = list(lexicon.topics.values())
    nearest = max(nearness)

    best, second = np.zeros((2, len(lexicon.words)))
    for arrays, near in zip(topics, nearness, strict=True):
        rows = arrays.own_rows
        focused_nearness = near - focus * (nearest - near)
        support = focused_nearness * _OWN_SHARE.of(arrays.own_typicality)
        second[rows] = np.maximum(second[rows], np.minimum(best[rows], support))
        best[rows] = np.maximum(best[rows], support)

    # The nearest topic may be a small one that leaves the rest to those it borrows from.
    nearest_topic = topics[nearness.index(nearest)]
    rows = nearest_topic.borrowed_rows
    support = nearest * _BORROWED_SHARE.of(nearest_topic.borrowed_typicality)
    best[rows] = np.maximum(best[rows], support)
    return best, second


def _vector_of(terms: Sequence[str]) -> Vectors:
    """One vector for all the terms: that of whale and reef lies between the two."""
    vector: Vectors = load_index().vectors(terms).sum(axis=0)
    return vector
