"""English word lists for a theme, chosen from the lexicon."""

from collections.abc import Sequence
from dataclasses import replace

from cardgen.errors import CardgenError
from cardgen.game.clues.forms import is_english
from cardgen.locales.messages import Message
from cardgen.locales.wording import some
from cardgen.words.lists.wordlist import WordList
from cardgen.words.themes.lexicon import interleave, load_lexicon
from cardgen.words.themes.query import Idea, known_term, parse_theme
from cardgen.words.themes.relevance import words_for, words_like
from cardgen.words.themes.selection import empty_wordlist, fill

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
    examples = _examples(like)
    if grow is None:
        start = empty_wordlist(theme.strip() or f"like {', '.join(like)}", LANGUAGE)
    else:
        start = replace(grow, language=_english(grow))
        examples = examples or list(filter(None, map(known_term, grow.words)))

    if theme.strip():
        parts = parse_theme(theme)
        rankings = [words_for(ideas, examples) for ideas in parts]
        start = replace(start, notes=(*start.notes, *_guesses(theme, parts)))
    elif examples:
        rankings = [words_like(examples)]
    else:
        raise CardgenError("There is no theme.", Message("fix.name-a-theme"))
    if kids:
        rankings = [[word for word in words if word in load_lexicon().easy] for words in rankings]
    fix = Message("fix.wider-or-harder-theme" if kids else "fix.wider-theme")
    return fill(start, interleave(rankings), count, at_least=at_least, exclude=exclude, fix=fix)


def _examples(like: Sequence[str]) -> list[str]:
    if unknown := [word for word in like if not known_term(word)]:
        raise CardgenError(
            f"cardgen does not know the example {some(unknown)}.",
            Message("fix.plain-examples"),
        )
    return list(filter(None, map(known_term, like)))


def _guesses(theme: str, parts: Sequence[Sequence[Idea]]) -> list[Message]:
    """A note for each part of the theme that is not simply a topic."""
    unnamed = [ideas for ideas in parts if len(ideas) > 1 or not ideas[0].topic]
    return [
        Message(
            "note.no-topic", theme=" ".join(idea.term for idea in ideas) if parts[1:] else theme
        )
        for ideas in unnamed
    ]


def _english(wordlist: WordList) -> str:
    if wordlist.language and not is_english(wordlist.language):
        raise CardgenError(
            f"{wordlist.name} is not in English, and themes are.",
            Message("fix.from-a-text"),
        )
    return LANGUAGE
