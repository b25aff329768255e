"""From a theme's ideas to a ranking of the lexicon's words.

`reading.py` reads a phrase as ideas, each a term that may name a topic. Every word of the lexicon
then gets a score, in a way that depends on those ideas:

    the ideas               example          the best words                  scored by
    none names a topic      wharf            those of the nearest topics     meaning.scores_about
    one topic               rugby            its own, then those it borrows  fit.member_scores
    the last is a kind      autumn fruit     the fruit that fits autumn      fit.kind_scores
    any other phrase        haunted castle   those that fit every idea       fit.blend_scores
    none, only examples     whale, reef      those of the same sort          meaning.scores_like

A word that is not good enough scores 0, and the ranking is all the others, the highest first.

The numbers here, in `fit.py` and in `meaning.py` were chosen on the tuning themes of
`scripts/theme_labels/`. `scripts/score_themes.py` measures a change to them.
"""

from collections.abc import Sequence

import numpy as np

from cardgen.words.themes.arrays import load_arrays
from cardgen.words.themes.fit import blend_scores, kind_scores, member_scores
from cardgen.words.themes.meaning import scores_about, scores_like
from cardgen.words.themes.query import Idea
from cardgen.words.themes.vectors import Scores, load_index

# By meaning nearly every word scores something, so the word in this place shows where to cut.
_YARDSTICK_PLACE = 10
# A word that scores less than this share of the yardstick is padding.
_LEAST_SHARE_OF_YARDSTICK = 0.68
# A theme whose yardstick reaches this is near a topic, and so is any word that does.
_GOOD_SCORE = 0.36
# At this yardstick it is far from every topic, and only good words count. The cut rises gradually
# between the two, because rebuilding the index moves a score by about 0.01.
_FAR_SCORE = 0.34


def words_for(ideas: Sequence[Idea], examples: Sequence[str] = ()) -> list[str]:
    """The good words for a phrase's ideas, the best first.

    Examples change only the order: sparrow and owl bring the birds among "animals" forward.
    """
    scores = _phrase_scores(ideas)
    if any(not idea.topic and load_index().is_unguessable(idea.term) for idea in ideas):
        # The names near a place that has no topic are its neighbours'.
        scores = np.where(load_arrays().is_proper_noun, 0, scores)
    if examples:
        scores = np.where(scores > 0, scores + scores_like(examples), 0)
    return _ranked(scores)


def words_like(examples: Sequence[str]) -> list[str]:
    """The words of the examples' sort, the best first: whale and reef bring shark and coral."""
    return _ranked(_without_padding(scores_like(examples)))


def _phrase_scores(ideas: Sequence[Idea]) -> Scores:
    """Each word's score, by the way that suits the ideas: "autumn fruit" is scored as a kind."""
    *qualities, head = ideas
    if not any(idea.topic for idea in ideas):
        return _without_padding(scores_about([idea.term for idea in ideas]))
    if head.topic and not qualities:
        # What lies near a topic and is not in it is mostly its rivals: tennis is near rugby.
        return member_scores(head.topic, head.term)
    if head.topic and head.topic.is_kind:
        return kind_scores(head.topic, head.term, qualities)
    return blend_scores(ideas)


def _without_padding(scores: Scores) -> Scores:
    """The scores with 0 for the weak ones: if the tenth best is 0.5, those below 0.34."""
    yardstick = np.sort(scores)[-_YARDSTICK_PLACE]
    farness = np.clip((_GOOD_SCORE - yardstick) / (_GOOD_SCORE - _FAR_SCORE), 0, 1)
    least = (1 - farness) * _LEAST_SHARE_OF_YARDSTICK * yardstick + farness * _GOOD_SCORE
    return np.where(scores >= least, scores, 0)


def _ranked(scores: Scores) -> list[str]:
    """The words that score above 0, the highest first. In a tie, ant comes before bee."""
    words = load_arrays().words
    return [words[row] for row in np.argsort(-scores, kind="stable") if scores[row] > 0]
