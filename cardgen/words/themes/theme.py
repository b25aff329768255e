"""Word lists for a theme."""

from collections.abc import Sequence

from cardgen.words.lists.wordlist import WordList


def themed_wordlist(
    theme: str,
    count: int,
    *,
    at_least: int | None = None,
    like: Sequence[str] = (),
    exclude: Sequence[str] = (),
    kids: bool = False,
    grow: WordList | None = None,
) -> WordList:
    """Up to `count` good words for a theme, for examples to be `like`, or for both.

    Fewer than `at_least` is an error; by default that is a board's worth, or `count` if less.
    A list to `grow` keeps its words, which serve as examples if no others are given.
    """
    from cardgen.words.themes.english import english_wordlist

    return english_wordlist(
        theme, count, at_least=at_least, like=like, exclude=exclude, kids=kids, grow=grow
    )
