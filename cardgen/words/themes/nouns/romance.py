"""Nouns in Spanish, French, Italian and Portuguese, where the word before tells most."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from cardgen.words.themes.nouns.grammar import CACHED_FORMS, Grammar
from cardgen.words.themes.nouns.uses import LIKELY, SURE, Noun, Use


class _Place(NamedTuple):
    """Where a word stands. Its `lead` is the word before it."""

    lead: str = ""
    next_word: str = ""
    follows_noun: bool = False
    lead_follows_subject: bool = False


def romance_nouns(uses: Sequence[Use], grammar: Grammar) -> Iterator[Noun | None]:
    place = _Place()
    for use, following in zip_longest(uses, uses[1:]):
        word = use.spelling.lower()
        next_word = following.spelling.lower() if following and following.neighbour else ""
        place = (place if use.neighbour else _Place())._replace(next_word=next_word)
        noun: Noun | None
        if use.is_capitalised:
            noun = Noun(use.spelling, SURE)
        elif any(grammar.has("adjectives", it) for it in (grammar.lemma(word), word[:-1] + "o")):
            # In "un viejo sillón" the determiner still leads the noun.
            yield None
            continue
        else:
            base = _singular(word, place.lead, grammar)
            is_plural = base != word
            if is_plural and word.endswith("s") and not place.lead.endswith(("s", "x")):
                # An adjective would agree with the noun before it: "desayuno tostadas".
                place = place._replace(follows_noun=False)
            weight = _weight(base, place, grammar, is_plural=is_plural)
            noun = Noun(base, weight) if weight else None
        yield noun
        place = _Place(
            lead=word,
            follows_noun=noun is not None and not _is_grammar(word, grammar),
            lead_follows_subject=place.follows_noun or grammar.has("predicates", place.lead),
        )


@lru_cache(CACHED_FORMS)
def _weight(word: str, place: _Place, grammar: Grammar, *, is_plural: bool) -> float:
    lemma, is_verb = grammar.lemma(word), _is_verb(word, grammar)
    if grammar.has("determiners", place.lead):
        return SURE
    if grammar.has("articles", place.lead):
        # The dictionary has one meaning for each spelling, and knows lava only as "washes".
        has_noun_twin = word[-1] in "aeo" and len(word) < len(lemma or "")
        return SURE if not is_verb or (has_noun_twin and not place.lead_follows_subject) else 0
    if is_verb or place.follows_noun or grammar.has("predicates", place.lead):
        return 0
    if grammar.has("prepositions", place.lead):
        return 0 if _is_adverb(word, grammar) else LIKELY
    # Many a verb is spelled like a noun, and shows itself by its object: "quema los bosques".
    if any(grammar.has(kind, place.next_word) for kind in ("determiners", "articles")):
        return 0
    if not lemma:
        return 0 if _is_adverb(word, grammar) else LIKELY
    has_plural = is_plural or grammar.inflects_like("noun", lemma)
    return LIKELY if has_plural and not grammar.inflects_like("adjective", lemma) else 0


def _is_grammar(word: str, grammar: Grammar) -> bool:
    kinds = ("determiners", "articles", "prepositions")
    return len(word) < 3 or any(grammar.has(kind, word) for kind in kinds)


def _is_verb(word: str, grammar: Grammar) -> bool:
    lemma = grammar.lemma(word) or word
    return grammar.ends_like("verb", lemma) and grammar.inflects_like("verb", lemma)


def _is_adverb(word: str, grammar: Grammar) -> bool:
    # A noun that ends in the same way has a plural: vêtements.
    return grammar.ends_like("adverb", word) and grammar.lemma(f"{word}s") != word


@lru_cache(CACHED_FORMS)
def _singular(word: str, lead: str, grammar: Grammar) -> str:
    """Only the number changes, though the dictionary leads from perras to perro."""
    lemma = grammar.lemma(word) or word
    is_plural = grammar.ends_like("plural", word) and not grammar.has("singular", lead)
    if lemma == word or not is_plural or grammar.has("as_written", word):
        return word
    if word.endswith("s") and grammar.ends_like("feminine", word[:-1]) and grammar.lemma(word[:-1]):
        return word[:-1]
    if not _is_verb(word, grammar):
        return lemma
    # The dictionary takes flores for a form of florar.
    shorter = (word[:-1], word[:-2]) if word.endswith("s") else ()
    return next((form for form in shorter if grammar.lemma(form) == form), word)
