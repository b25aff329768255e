"""The nouns of a text in a language that has spaces, with their scores."""

from collections import defaultdict
from collections.abc import Sequence

import stopwordsiso

from cardgen.words.themes.nouns.cased import german_nouns, slavic_nouns, with_yo
from cardgen.words.themes.nouns.grammar import Grammar, load_grammar
from cardgen.words.themes.nouns.romance import romance_nouns
from cardgen.words.themes.nouns.uses import Noun, Use

NOUN_READERS = {
    **dict.fromkeys(("es", "fr", "it", "pt"), romance_nouns),
    **dict.fromkeys(("pl", "ru"), slavic_nouns),
    "de": german_nouns,
}
# Stop words take Galician for Spanish and Belarusian for Russian. A dictionary does not.
_KNOWN_SHARE = 0.8
_SAMPLE = 500
_SHORTEST_FORM = 3


def fits_dictionary(uses: Sequence[Use], language: str) -> bool:
    """Whether the language is one whose nouns can be told, and the text is really in it."""
    if language not in NOUN_READERS:
        return False
    grammar = load_grammar(language)
    sample = [use.spelling for use in uses if len(use.spelling) >= _SHORTEST_FORM][:_SAMPLE]
    return sum(_is_known(word, grammar) for word in sample) > _KNOWN_SHARE * len(sample)


def spaced_nouns(uses: Sequence[Use], language: str) -> list[Noun]:
    """Each use of a noun, in a text that fits its language's dictionary."""
    grammar = load_grammar(language)
    uses = _with_compounds(uses, grammar)
    stops = stopwordsiso.stopwords(language).union(grammar.words.get("adverbs", ()))
    stops.difference_update(grammar.words.get("nouns", ()))
    found = [
        (use, noun)
        for use, noun in zip(uses, NOUN_READERS[language](uses, grammar), strict=True)
        if noun and len(use.spelling) >= _SHORTEST_FORM and noun.base.lower() not in stops
        if use.spelling.lower() not in stops or grammar.has("nouns", noun.base.lower())
    ]
    if language == "ru":
        found = [
            (use, Noun(with_yo(base, use.spelling, grammar), sure)) for use, (base, sure) in found
        ]
    return _with_capitals(found)


def _is_known(word: str, grammar: Grammar) -> bool:
    return any(map(grammar.lemma, (word, word.lower(), word.title())))


def _with_compounds(uses: Sequence[Use], grammar: Grammar) -> list[Use]:
    """The uses, with grand-mère as one and formam-se as two."""
    joined: list[Use] = []
    for use in uses:
        is_joined = use.gap == "-" and not use.opens_sentence
        if is_joined and _is_known(whole := f"{joined[-1].spelling}-{use.spelling}", grammar):
            joined[-1] = joined[-1]._replace(spelling=whole)
        else:
            joined.append(use)
    return joined


def _with_capitals(found: Sequence[tuple[Use, Noun]]) -> list[Noun]:
    """One spelling for each noun, with capitals only if it always has them inside a sentence."""
    inside: defaultdict[str, set[str]] = defaultdict(set)
    for use, noun in found:
        if not use.opens_sentence:
            is_same = use.spelling.lower() == noun.base.lower()
            cased = noun.base.capitalize() if use.is_capitalised else noun.base
            inside[noun.base.lower()].add(use.spelling if is_same else cased)
    # Small letters sort after capitals.
    chosen = {word: max(spellings) for word, spellings in inside.items()}
    return [Noun(chosen.get(noun.base.lower(), noun.base), noun.weight) for _, noun in found]
