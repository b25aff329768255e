"""Taking the best of many candidates, so that the words can share a board."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from cardgen.errors import CardgenError
from cardgen.game.clues.clashes import clash
from cardgen.game.rules.variants import USUAL_CELL_COUNT
from cardgen.game.spelling import fold
from cardgen.locales.messages import Message
from cardgen.locales.wording import counted, quoted
from cardgen.words.lists.wordlist import WordList

MAX_WORDS = 2_000
_LONGEST_NAME = 40


def empty_wordlist(title: str, language: str | None) -> WordList:
    """Its name suits any file system: "Ocean animals!" is ocean-animals."""
    words = re.sub(r"[\x00-\x2f\x3a-\x40\x5b-\x60\x7b-\x9f]", " ", fold(title).replace("'", ""))
    name = "-".join(words[:_LONGEST_NAME].split()) or "words"
    return WordList(name, (), " ".join(filter(str.isprintable, title.split())), language)


def fill(
    start: WordList,
    candidates: Iterable[str],
    count: int,
    *,
    at_least: int | None,
    exclude: Sequence[str],
    fix: str,
) -> WordList:
    """Add the first candidates that clash with no earlier word, until there are `count` words.

    Fewer than `at_least` is an error. By default a new list must fill a board, unless fewer words
    were asked for, and a list that had words must gain one.
    """
    if count > MAX_WORDS:
        raise CardgenError(
            f"A list of {count:,} words is past the limit of {MAX_WORDS:,} for a new list.",
            Message("fix.fewer-words"),
        )
    if count <= len(start.words):
        raise CardgenError(
            f"{start.name} already has {counted(len(start.words), 'word')}.",
            Message("fix.count-is-total", count=len(start.words)),
        )
    words = _extended(start, candidates, count, exclude)
    subject, found = quoted(start.title or start.name), counted(len(words), "good word")
    if start.words and len(words) == len(start.words):
        raise CardgenError(f"There are no more good words for {subject}.", fix)
    by_default = 0 if start.words else min(count, USUAL_CELL_COUNT)
    needed = by_default if at_least is None else at_least
    if len(words) < needed:
        amount = f"only {found}" if words else "no good words"
        if words and at_least is None:
            fix = Message("fix.or-take-fewer", fix=fix, count=len(words))
        raise CardgenError(f"Found {amount} for {subject}, and the list needs {needed:,}.", fix)
    return replace(start, words=tuple(words), entries=())


def _extended(
    start: WordList, candidates: Iterable[str], count: int, exclude: Sequence[str]
) -> list[str]:
    words = list(start.words)
    for word in candidates:
        if len(words) >= count:
            break
        is_excluded = any(_is_form(word, other, start.language) for other in exclude)
        if not is_excluded and not any(clash(word, other, start.language) for other in words):
            words.append(word)
    return words


def _is_form(word: str, other: str, language: str | None) -> bool:
    found = clash(word, other, language)
    return found is not None and found.kind == "form"
