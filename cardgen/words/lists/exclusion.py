"""Leaving words out of a list."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import TypeVar

from cardgen.art.sets import plain_emoji
from cardgen.game.spelling import fold
from cardgen.words.lists.case import upper
from cardgen.words.lists.pictured import PictureList
from cardgen.words.lists.wordlist import WordList

Listed = TypeVar("Listed", bound=WordList)


def without(wordlist: Listed, excluded: Collection[str]) -> Listed:
    """A word goes whatever its case, and a picture by any of its names."""
    if not excluded:
        return wordlist
    gone = set(found_in(wordlist, excluded))
    return replace(wordlist, words=tuple(word for word in wordlist.words if word not in gone))


def found_in(wordlist: WordList, typed: Collection[str]) -> list[str]:
    """The list's words that any of these stand for."""
    language = wordlist.language
    wanted = {_spelling(word, language) for word in typed}
    return [
        word
        for word in wordlist.words
        if any(_spelling(name, language) in wanted for name in _names(wordlist, word))
    ]


def _names(wordlist: WordList, word: str) -> Sequence[str]:
    return (word, *wordlist.names[word]) if isinstance(wordlist, PictureList) else (word,)


def _spelling(word: str, language: str | None) -> str:
    """By its capitals, which are all that a manifest has: ΟΔΟΣ is οδός."""
    return fold(upper(plain_emoji(word), language), language)
