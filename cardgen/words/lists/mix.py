"""From lists to the words that are dealt."""

import os
import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from cardgen.errors import CardgenError
from cardgen.game.clues.clashes import clash
from cardgen.game.dealing.supply import Pile, Supply
from cardgen.game.rules.variants import GRIDS, USUAL_CELL_COUNT, Rules, variant_of
from cardgen.game.spelling import fold
from cardgen.locales.messages import Message
from cardgen.locales.tags import language_code
from cardgen.locales.wording import argument, counted
from cardgen.words.formats.entry import check_word, tidy
from cardgen.words.lists.case import upper_all
from cardgen.words.lists.shelf import lists_in
from cardgen.words.lists.wordlist import STANDARD_INPUT, USUAL_LIST, WordList, spellings

MAX_WEIGHT = 1_000_000
WEIGHT_OF_A_SHORT_LIST = 99

Cause = TypeVar("Cause", bound=str)

_WEIGHTED = re.compile(r"(.+):([-+]?(?:[0-9]+[.,]?[0-9]*|\.[0-9]+))%?")


class TooFewError(CardgenError):
    """The lists cannot fill a board."""


def split_weight(source: str) -> tuple[str, float | None]:
    """'animals:2' is the list animals with the weight 2, unless a file has that very name."""
    weighted = _WEIGHTED.fullmatch(source)
    if not weighted or os.path.lexists(source):
        return source, None
    return weighted[1], _checked(float(weighted[2].replace(",", ".")), weighted[1])


def mix(
    wordlists: Sequence[WordList | tuple[WordList, float | None]],
    *,
    include: Sequence[str] = (),
    upper_case: bool = True,
    minimum: int = USUAL_CELL_COUNT,
    gloss: str | None = None,
    captions: bool = False,
) -> Supply:
    """The lists' words as they are printed, each once.

    With no weights every word is as likely as any other. With any, each list has its share of a
    board, and one without a weight has 1. A word in two lists belongs to the first. `gloss`
    is the column or the language of a second line, and with `captions` pictures have their names.
    """
    lists = [(each, None) if isinstance(each, WordList) else each for each in wordlists]
    if not (lists or include):
        raise CardgenError("There are no lists to mix.", "Give at least one.")
    plain = [wordlist for wordlist, _ in lists]
    albums = [wordlist for wordlist in plain if wordlist.is_of_pictures]
    languages = {
        (it.language, it.script) for it in [it for it in plain if it not in albums] or albums
    }
    language, script = languages.pop() if len(languages) == 1 else (None, None)
    included = WordList(
        Message("name.included"), tuple(filter(None, map(tidy, include))), language=language
    )
    for word in included.words:
        check_word(word, included.name)
    pictures = {word for album in albums for word in album.words}
    forms = _printed([included, *plain], upper_case, pictures)
    forced, *groups = (tuple(group.values()) for group in forms)
    if all(weight is None for _, weight in lists):
        piles = [Pile(tuple(word for group in groups for word in group))]
    else:
        piles = [
            Pile(group, 1 if weight is None else _checked(weight, wordlist.name))
            for group, (wordlist, weight) in zip(groups, lists, strict=True)
        ]
    piles = [pile for pile in piles if pile.words]
    title = (lists[0][0].title or "") if len(lists) == 1 else ""
    supply = Supply(tuple(piles), forced, language, partial(clash, language=language), title)
    if len(supply.words) < minimum:
        raise _too_few(plain, supply, minimum, gloss)
    subjects = {}
    if albums or gloss:
        from cardgen.words.lists.subjects import subjects_of

        printed = {word: form for group in forms for word, form in group.items()}
        subjects = subjects_of(plain, printed, gloss, captions=captions, upper_case=upper_case)
    return replace(supply, subjects=subjects, script=script)


def with_smaller_grid(cause: Cause, count: int) -> Cause | Message:
    """The complaint that there are so few words, with the largest grid that they fill."""
    grids = [grid for grid in GRIDS if variant_of(Rules.DUET, grid).cell_count <= count]
    if not grids or count >= USUAL_CELL_COUNT:
        return cause
    return Message("error.smaller-grid", cause=cause, grid=grids[0])


def _checked(weight: float, name: str) -> float:
    if not 0 < weight <= MAX_WEIGHT:
        raise CardgenError(
            f"{name} cannot have the weight {weight:g}.",
            f"Give a number above 0 and up to {MAX_WEIGHT:,}, such as {name}:2",
        )
    return weight


def _printed(
    lists: Sequence[WordList], upper_case: bool, pictures: Collection[str]
) -> list[dict[str, str]]:
    """For each list, the printed form of each word that no earlier list has."""
    seen: set[str] = set()
    typed: set[str] = set()
    groups: list[dict[str, str]] = []
    for wordlist in lists:
        words, language = wordlist.words, wordlist.language
        forms = upper_all(words, language) if upper_case else words
        groups.append({})
        for word, spelling, form in zip(words, spellings(words, language), forms, strict=True):
            # ΟΔΟΣ repeats οδός, though only the capitals show it.
            if spelling not in seen and word not in seen and form not in typed:
                seen.update((spelling, word, form))
                typed.add(word)
                groups[-1][word] = word if word in pictures else form
    # Greek πότε and ποτέ share their capitals, so they stay as typed to stay two words.
    folded = {form: fold(form) for group in groups for form in group.values()}
    uses = Counter(folded[form] for group in groups for form in group.values())
    return [
        {word: form if uses[folded[form]] == 1 else word for word, form in group.items()}
        for group in groups
    ]


def _too_few(
    lists: Sequence[WordList], supply: Supply, minimum: int, gloss: str | None
) -> TooFewError:
    count, names = len(supply.words), [wordlist.name for wordlist in lists]
    sources = [*names, Message("name.included")] if supply.forced else names
    subject = f"{' and '.join(sources)} {'has' if len(sources) == 1 else 'have'}"
    is_board = any(variant_of(Rules.DUET, grid).cell_count == minimum for grid in GRIDS)
    # With no weights, a few words among the usual list's hundreds would hardly ever be dealt.
    weight = f":{WEIGHT_OF_A_SHORT_LIST}"
    ways = [_way(wordlist, weight) for wordlist in lists]
    if lists and all(wordlist.is_of_pictures for wordlist in lists):
        noun, filler = "picture", Message("way.pictures", list="all")
    else:
        bundled = lists_in(supply.language or "en") or [USUAL_LIST]
        # The things come last, and have a gloss in other languages.
        noun, filler = (
            "word",
            Message("way.words", list=bundled[-1 if language_code(gloss or "") else 0]),
        )
    need = f"{'a board' if is_board else 'this'} needs {minimum}"
    return TooFewError(
        with_smaller_grid(f"{subject} {counted(count, f'different {noun}')}, and {need}.", count),
        Message("fix.more-words", missing=minimum - count, lists=[*ways, filler]),
    )


def _way(wordlist: WordList, weight: str) -> Message:
    way = "way.pictures" if wordlist.is_of_pictures else "way.words"
    return Message(way, list=_as_argument(wordlist.name, weight))


def _as_argument(name: str, weight: str) -> str:
    text = ("-" if name == STANDARD_INPUT else name) + weight
    return text if re.fullmatch(r"[-\w./:]+", text) else argument(text)
