"""Nouns in German, which gives them capitals, and in Polish and Russian, which decline them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from cardgen.words.themes.nouns.grammar import CACHED_FORMS, Grammar
from cardgen.words.themes.nouns.uses import LIKELY, SURE, Noun, Use


def german_nouns(uses: Sequence[Use], grammar: Grammar) -> Iterator[Noun | None]:
    capitalised = {use.spelling for use in uses if use.is_capitalised}
    small = {use.spelling for use in uses if use.spelling.islower()}
    for use in uses:
        word = use.spelling.title() if use.spelling.isupper() else use.spelling
        lemma = grammar.lemma(word) or word
        base = lemma if lemma[0].isupper() and not grammar.has("as_written", word.lower()) else word
        # Any word may open a sentence, and nearly any has a noun for a twin: das Blau.
        as_small = grammar.lemma(word.lower()) or word
        is_other = word.lower() in small or as_small.islower()
        if use.is_capitalised:
            yield Noun(base, SURE)
        elif word[0].isupper() and (word in capitalised or not is_other):
            yield Noun(base, LIKELY)
        else:
            yield None


def slavic_nouns(uses: Sequence[Use], grammar: Grammar) -> Iterator[Noun | None]:
    return (_slavic_noun(use, grammar) for use in uses)


@lru_cache(CACHED_FORMS)
def with_yo(base: str, written: str, grammar: Grammar) -> str:
    """The dictionary leads from ёлку to елка. It knows ёлка as well, and no пчёла for пчёлы."""
    for at in (at for at, letter in enumerate(base) if letter == "е"):
        word = f"{base[:at]}ё{base[at + 1 :]}"
        lemma = grammar.lemma(word)
        if lemma == base or (lemma and written[at : at + 1].lower() == "ё"):
            return word
    return base


@lru_cache(CACHED_FORMS)
def _slavic_noun(use: Use, grammar: Grammar) -> Noun | None:
    word = use.spelling.lower()
    if use.is_capitalised:
        return Noun(grammar.lemma(use.spelling) or grammar.lemma(word) or word, SURE)
    if grammar.has("as_written", word):
        return Noun(word, SURE)
    lemma = grammar.lemma(word) or grammar.lemma(use.spelling)
    if not lemma:
        return None if grammar.ends_like("adjective", word) else Noun(word, LIKELY)
    is_infinitive = word == lemma and grammar.inflects_like("verb", lemma)
    if grammar.ends_like("verb", lemma) and (
        is_infinitive or grammar.ends_like("conjugated", word)
    ):
        return None
    # The dictionary leads from tatą to tato, though no noun in -o has such a form.
    if lemma.endswith("o") and word.endswith(("ą", "ę")) and grammar.lemma(lemma[:-1] + "a"):
        return Noun(lemma[:-1] + "a", SURE)
    # Verbs, adjectives and adverbs have their own endings, and so have some nouns: часть, окно.
    if not grammar.ends_like("doubtful", lemma) or grammar.inflects_like("noun", lemma):
        return Noun(lemma, SURE)
    # A borrowed noun may never change: в метро.
    is_borrowed = lemma == word and not grammar.ends_like("adjective", word)
    return (
        Noun(word, LIKELY) if is_borrowed and grammar.has("prepositions", use.neighbour) else None
    )
