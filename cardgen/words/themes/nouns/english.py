"""The little that English shows plainly: names of several words, and verbs after a pronoun."""

from collections import Counter
from collections.abc import Iterator, Sequence, Set
from itertools import pairwise

from cardgen.words.themes.nouns.uses import Use

# "You" and "it" stand before nouns too: "gave it water".
_SUBJECTS = frozenset({"i", "he", "she", "we", "they", "who"})
_MOST_PARTS = 4


def without_plain_verbs(uses: Sequence[Use]) -> list[Use]:
    """In "he leaves" there is no leaf."""
    return [use for use in uses if use.neighbour not in _SUBJECTS or use.is_capitalised]


def with_whole_names(uses: Sequence[Use], stops: Set[str], longest: int) -> list[Use]:
    """The uses, with Salt Lake City as one, if it recurs or stands inside a sentence."""
    runs = list(_runs(uses, stops))
    counts = Counter(_spelled(run) for run, _ in runs)
    joined: list[Use] = []
    for run, is_heading in runs:
        recurs = counts[_spelled(run)] > 1
        if run[0].opens_sentence and not recurs:
            # Any word may open a sentence: "Suddenly Harry Potter".
            joined.append(run.pop(0))
        name = _spelled(run)
        if 1 < len(run) <= _MOST_PARTS and len(name) <= longest and (recurs or not is_heading):
            # So the name keeps its capitals, wherever it stands.
            joined.append(run[0]._replace(spelling=name, opens_sentence=False))
        else:
            joined += run
    return joined


def _runs(uses: Sequence[Use], stops: Set[str]) -> Iterator[tuple[list[Use], bool]]:
    """Each run of words with capitals, or other word; and whether it is in a heading."""
    for sentence in _sentences(uses):
        is_heading = all(_has_capital(it) or it.spelling in stops for it in sentence)
        is_heading &= sum(map(_has_capital, sentence)) > 2 * len(sentence) / 3
        run = [sentence[0]]
        for use in sentence[1:]:
            last = run[-1]
            is_grammar = last.opens_sentence and last.spelling.lower() in stops
            if use.gap == " " and _has_capital(use) and _has_capital(last) and not is_grammar:
                run.append(use)
            else:
                yield run, is_heading
                run = [use]
        yield run, is_heading


def _sentences(uses: Sequence[Use]) -> Iterator[Sequence[Use]]:
    starts = [at for at, use in enumerate(uses) if use.opens_sentence]
    return (uses[start:end] for start, end in pairwise([*starts, len(uses)]))


def _has_capital(use: Use) -> bool:
    return use.spelling[0].isupper() and use.spelling[-1].islower()


def _spelled(run: Sequence[Use]) -> str:
    return " ".join(use.spelling for use in run)
