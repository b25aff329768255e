"""English word lists for a theme, chosen from the lexicon and the named lists."""

from collections.abc import Sequence
from dataclasses import replace

from cardgen.errors import CardgenError
from cardgen.locales.messages import Message
from cardgen.locales.wording import some
from cardgen.words.lists.wordlist import WordList
from cardgen.words.themes.lexicon import interleave, load_lexicon
from cardgen.words.themes.named.entries import list_holds, names_holding, ranked_entries
from cardgen.words.themes.query import Idea, known_term
from cardgen.words.themes.reading import Part, read_theme
from cardgen.words.themes.relevance import words_for, words_like
from cardgen.words.themes.selection import empty_wordlist, fill
from cardgen.words.themes.vectors import load_index

LANGUAGE = "en"


def english_wordlist(
    theme: str,
    count: int,
    *,
    at_least: int | None = None,
    like: Sequence[str] = (),
    exclude: Sequence[str] = (),
    kids: bool = False,
    grow: WordList | None = None,
) -> WordList:
    """Up to `count` good English words for a theme, for examples to be `like`, or for both.

    Fewer than `at_least` is an error; by default that is a board's worth, or `count` if less.
    A list to `grow` keeps its words, which serve as examples if no others are given.
    """
    if grow is None:
        start = empty_wordlist(theme.strip() or f"like {', '.join(like)}", LANGUAGE)
    else:
        start = replace(grow, language=LANGUAGE)
    examples = like or start.words
    parts = read_theme(theme) if theme.strip() else [_part_like(examples)]
    _check_examples(like, parts)

    rankings = [
        # A named list's order is better than any that a long list of its own words could give it.
        ranked_entries(part.name, examples=like, exclude=exclude, kids=kids)
        if part.name
        else _ranked_words(part.ideas, examples, kids=kids)
        for part in parts
    ]
    start = replace(start, notes=(*start.notes, *(part.note for part in parts if part.note)))
    fix = Message("fix.wider-or-harder-theme" if kids else "fix.wider-theme")
    if any(idea.topic is None for part in parts for idea in part.ideas):
        fix = Message("fix.perhaps-a-name", fix=fix)
    return fill(start, interleave(rankings), count, at_least=at_least, exclude=exclude, fix=fix)


def _part_like(examples: Sequence[str]) -> Part:
    """With no theme, Pikachu and Eevee ask for their list. Paris and London ask for cities."""
    if any(map(_is_outside_lexicon, examples)) and (names := names_holding(examples)):
        return Part(names[0], note=Message("note.examples-of", title=names[0].title))
    return Part()


def _is_outside_lexicon(word: str) -> bool:
    term = known_term(word)
    if term is None:
        return True
    return load_index().is_name(term) and term not in map(str.lower, load_lexicon().words)


def _check_examples(like: Sequence[str], parts: Sequence[Part]) -> None:
    names = [part.name for part in parts if part.name]
    unknown = [
        word
        for word in like
        if not known_term(word) and not any(list_holds(name, word) for name in names)
    ]
    if unknown:
        raise CardgenError(
            f"cardgen does not know the example {some(unknown)}.",
            Message("fix.plain-examples"),
        )


def _ranked_words(ideas: Sequence[Idea], examples: Sequence[str], *, kids: bool) -> list[str]:
    terms = list(filter(None, map(known_term, examples)))
    if not ideas and not terms:
        raise CardgenError("There is no theme.", Message("fix.name-a-theme"))
    words = words_for(ideas, terms) if ideas else words_like(terms)
    return [word for word in words if not kids or word in load_lexicon().easy]
