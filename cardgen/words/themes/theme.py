"""Word lists for a theme."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from cardgen.errors import CardgenError
from cardgen.locales.messages import Message
from cardgen.locales.tags import language_code
from cardgen.locales.wording import quoted
from cardgen.words.lists.wordlist import WordList

_ENGLISH = "en"
_GUESSES = ("note.no-topic", "note.whole-list")


def themed_wordlist(
    theme: str,
    count: int,
    *,
    at_least: int | None = None,
    like: Sequence[str] = (),
    exclude: Sequence[str] = (),
    kids: bool = False,
    grow: WordList | None = None,
    language: str | None = None,
    aligned: bool = False,
) -> WordList:
    """Up to `count` good words for a theme, for examples to be `like`, or for both.

    Fewer than `at_least` is an error; by default that is a board's worth, or `count` if less.
    A list to `grow` keeps its words, which serve as examples if no others are given.

    The `language` is by default that of the list to grow, or else English. In any other, and in
    English if `aligned`, the list's `rows` have each word in every language that has topics.
    """
    stated = _stated_language(language, grow)
    code = stated or _ENGLISH
    if code == _ENGLISH and not aligned:
        from cardgen.words.themes.english import english_wordlist

        choose = partial(english_wordlist, theme, count)
    else:
        from cardgen.words.themes.aligned.choosing import aligned_wordlist

        choose = partial(aligned_wordlist, theme, count, code)
    try:
        wordlist = choose(at_least=at_least, like=like, exclude=exclude, kids=kids, grow=grow)
    except CardgenError as error:
        from cardgen.words.themes.aligned.advice import with_english_offer, with_language_advice

        if not grow:
            error = with_english_offer(error, theme, code, is_glossed=aligned)
        raise (error if stated else with_language_advice(error, theme)) from None
    # English has a word or two of most languages, and makes a guess of "die Länder".
    if not stated and any(note.id in _GUESSES for note in wordlist.notes):
        from cardgen.words.themes.aligned.advice import notes_on_guess

        return replace(wordlist, notes=(*wordlist.notes, *notes_on_guess(theme)))
    return wordlist


def _stated_language(typed: str | None, grow: WordList | None) -> str | None:
    own = language_code(grow.language) if grow and grow.language else None
    if not typed:
        return own
    code = language_code(typed)
    if not code:
        raise CardgenError(
            f"{quoted(typed)} is not a language.", "Give a code such as en, de or ja."
        )
    if grow and own and own != code:
        raise CardgenError(
            f"{grow.name} is in the language {own}, so it cannot grow in {code}.",
            Message("fix.own-language"),
        )
    return code
