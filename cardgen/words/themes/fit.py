"""How well each word of the lexicon fits one idea, and how the ideas of a phrase are combined.

A word's *fit* to an idea that names a topic falls in one of three bands:

    0.8 to 1      the topic's own words, the most typical highest
    0.7 to 0.8    the words that it borrows; these and its own words are its *members*
    below 0.7     every other word, scored by meaning

An idea that names no topic has no members, and every word is scored by meaning.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cardgen.words.themes.arrays import load_arrays
from cardgen.words.themes.lexicon import Topic, term_of
from cardgen.words.themes.meaning import scores_about
from cardgen.words.themes.query import Idea, is_setting
from cardgen.words.themes.vectors import Scores, Vectors, load_index, similarity

_LEAST_OWN_FIT = 0.8
_LEAST_MEMBER_FIT = 0.7
_MOST_OUTSIDER_FIT = _LEAST_MEMBER_FIT - 0.01
# A topic's centre sums up to 50 vectors; divided by this, it counts as three beside a term's one.
_CENTRE_DIVISOR = 16


class _AliasWeights(NamedTuple):
    """What orders a topic's own words when the theme calls it by an alias."""

    typicality: float
    likeness_to_alias: float


_ALIAS = _AliasWeights(typicality=0.6, likeness_to_alias=0.4)


class _KindWeights(NamedTuple):
    """The numbers for a kind with qualities, such as "Kalahari animals"."""

    least_quality_fit: float
    """An animal must fit "Kalahari" this well to be a match."""
    match_lead: float
    """Puts the matches ahead of the runners-up."""
    match_kind_fit: float
    """Among the matches, typical animals come a little earlier."""
    member_likeness: float
    """Another animal is a runner-up by how like the matches it is..."""
    member_leaning: float
    """...and by how much it has to do with the Kalahari."""
    least_runner_up: float
    """A runner-up that scores less is dropped."""


_KIND = _KindWeights(
    least_quality_fit=0.4,
    match_lead=1,
    match_kind_fit=0.25,
    member_likeness=0.4,
    member_leaning=0.7,
    least_runner_up=0.2,
)


class _BlendWeights(NamedTuple):
    """What a word of one idea gains in a phrase of several, such as "haunted castle"."""

    likeness_to_others: float
    """For a vector like those of the other ideas."""
    fit_to_others: float
    """For fitting the other ideas."""
    about_phrase: float
    """For having to do with all the terms together."""
    head_lead: float
    """For being of the last idea: a haunted castle is more a castle than it is a haunting."""
    setting_lead: float
    """For being of a setting, whose words come after most of those of the idea set in it."""


_BLEND = _BlendWeights(
    likeness_to_others=0.25,
    fit_to_others=0.4,
    about_phrase=0.6,
    head_lead=0.06,
    setting_lead=-0.2,
)
# In a blend, a word that fits an idea with no topic this well counts as a topic's own word does.
_AS_GOOD_AS_OWN = 0.52


def member_scores(topic: Topic, term: str) -> Scores:
    """The fit of a topic's members, and 0 for other words: for rugby, 1 for scrum, 0 for golf.

    `term` is what the theme calls the topic: its name or an alias.
    """
    lexicon = load_arrays()
    arrays = lexicon.topics[topic.name]
    place_in_band = arrays.own_typicality
    if term != term_of(topic.name):
        # An alias may be narrower than its topic, as "violin" is than "string instruments".
        likeness = similarity(lexicon.vectors[arrays.own_rows], load_index().vectors([term])[0])
        likeness = np.maximum(likeness, 0)
        place_in_band = _ALIAS.typicality * place_in_band + _ALIAS.likeness_to_alias * likeness

    scores = np.zeros(len(lexicon.words))
    scores[arrays.borrowed_rows] = _in_band(
        arrays.borrowed_typicality, _LEAST_MEMBER_FIT, _LEAST_OWN_FIT
    )
    scores[arrays.own_rows] = _in_band(place_in_band, _LEAST_OWN_FIT, 1)
    return scores


def kind_scores(kind: Topic, term: str, qualities: Sequence[Idea]) -> Scores:
    """Scores for a kind with qualities, such as "autumn fruit", and 0 for words that do not suit.

    The *matches* come first: the fruit that fits autumn. The *runners-up* are other fruit and
    autumn's own words, as far as they are like the matches. `term` is the kind's name or alias.
    """
    kind_fit = member_scores(kind, term)
    quality_fit = np.mean([_fit(idea) for idea in qualities], axis=0)
    is_member = kind_fit > 0
    is_match = is_member & (quality_fit >= _KIND.least_quality_fit)
    as_match = _KIND.match_lead + quality_fit + _KIND.match_kind_fit * kind_fit

    vectors = load_arrays().vectors
    # The kind's own vector keeps this on course when there are few matches, or none.
    matches_vector = vectors[is_match].sum(axis=0) + _idea_vector(Idea(term, kind))
    likeness = similarity(vectors, matches_vector)
    leaning = scores_about([idea.term for idea in qualities], focused=False)
    as_other_member = _KIND.member_likeness * likeness + _KIND.member_leaning * leaning
    as_quality_word = np.where(quality_fit >= _LEAST_OWN_FIT, likeness, 0)
    as_runner_up = np.where(is_member, as_other_member, as_quality_word)
    as_runner_up[as_runner_up < _KIND.least_runner_up] = 0

    return np.where(is_match, as_match, as_runner_up)


def blend_scores(ideas: Sequence[Idea]) -> Scores:
    """Scores for several ideas, such as "haunted castle", and 0 for words that belong to none.

    Each idea puts its words forward, and they gain by leaning towards the other ideas. So words
    that fit all the ideas come first. A word that several put forward keeps its best score.
    """
    vectors = load_arrays().vectors
    fits = np.array([_fit(idea) for idea in ideas])
    likenesses = np.array([similarity(vectors, _idea_vector(idea)) for idea in ideas])
    leanings = _BLEND.likeness_to_others * likenesses + _BLEND.fit_to_others * fits
    about_phrase = scores_about([idea.term for idea in ideas], focused=False)

    scores = np.zeros(len(vectors))
    for at, idea in enumerate(ideas):
        fit = fits[at] if idea.topic else fits[at] + (_LEAST_OWN_FIT - _AS_GOOD_AS_OWN)
        leaning_to_others = np.delete(leanings, at, axis=0).mean(axis=0)
        gain = leaning_to_others + _BLEND.about_phrase * about_phrase
        score = fit + gain + _lead(idea, is_head=idea is ideas[-1])
        scores = np.maximum(scores, np.where(fit >= _LEAST_MEMBER_FIT, score, 0))
    return scores


def _lead(idea: Idea, *, is_head: bool) -> float:
    """The lead that an idea's words get in a blend: below 0 for village in "ski village"."""
    if is_setting(idea.term):
        return _BLEND.setting_lead
    return _BLEND.head_lead if is_head else 0


def _fit(idea: Idea) -> Scores:
    """Every word's fit to one idea: for rugby, scrum is in the top band and golf in the lowest."""
    by_meaning = scores_about([idea.term])
    if idea.topic is None:
        return by_meaning
    as_member = member_scores(idea.topic, idea.term)
    return np.where(as_member > 0, as_member, np.minimum(by_meaning, _MOST_OUTSIDER_FIT))


def _in_band(places: Scores, bottom: float, top: float) -> Scores:
    """Places from 0 to 1 as scores in a band: 0.5 is 0.9 in the band from 0.8 to 1."""
    return bottom + (top - bottom) * places


def _idea_vector(idea: Idea) -> Vectors:
    """The term's vector, steadied by its topic's typical words: "space" as in planets, not room."""
    vector: Vectors = load_index().vectors([idea.term])[0]
    if idea.topic is None:
        return vector
    return vector + load_arrays().topics[idea.topic.name].centre // _CENTRE_DIVISOR
