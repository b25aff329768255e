"""From lists to the words that are dealt."""

import os
import re
from collections import Counter
from collections.abc import Sequence
from functools import partial

from cardgen.errors import CardgenError
from cardgen.game.clues.clashes import clash
from cardgen.game.dealing.supply import Pile, Supply
from cardgen.game.rules.variants import USUAL_CELL_COUNT
from cardgen.game.spelling import fold
from cardgen.locales.messages import Message
from cardgen.locales.wording import argument, counted
from cardgen.words.formats.entry import check_word, tidy
from cardgen.words.lists.case import upper_all
from cardgen.words.lists.wordlist import STANDARD_INPUT, USUAL_LIST, WordList, spellings

MAX_WEIGHT = 1_000_000
WEIGHT_OF_A_SHORT_LIST = 99

_WEIGHTED = re.compile(r"(.+):([-+]?(?:[0-9]+[.,]?[0-9]*|\.[0-9]+))%?")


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
) -> Supply:
    """The lists' words as they are printed, each once.

    With no weights every word is as likely as any other. With any, each list has its share of a
    board, and one without a weight has 1. A word in two lists belongs to the first.
    """
    lists = [(each, None) if isinstance(each, WordList) else each for each in wordlists]
    if not (lists or include):
        raise CardgenError("There are no lists to mix.", "Give at least one.")
    languages = {wordlist.language for wordlist, _ in lists}
    language = languages.pop() if len(languages) == 1 else None
    included = WordList(
        Message("name.included"), tuple(filter(None, map(tidy, include))), language=language
    )
    for word in included.words:
        check_word(word, included.name)
    forced, *groups = _printed([included, *(wordlist for wordlist, _ in lists)], upper_case)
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
        raise _too_few([wordlist.name for wordlist, _ in lists], supply, minimum)
    return supply


def _checked(weight: float, name: str) -> float:
    if not 0 < weight <= MAX_WEIGHT:
        raise CardgenError(
            f"{name} cannot have the weight {weight:g}.",
            f"Give a number above 0 and up to {MAX_WEIGHT:,}, such as {name}:2",
        )
    return weight


def _printed(lists: Sequence[WordList], upper_case: bool) -> list[tuple[str, ...]]:
    """For each list, the printed form of the words that no earlier list has."""
    seen: set[str] = set()
    typed: set[str] = set()
    groups: list[dict[str, str]] = []
    for wordlist in lists:
        words, language = wordlist.words, wordlist.language
        forms = upper_all(words, language) if upper_case else words
        groups.append({})
        for word, spelling, form in zip(words, spellings(words, language), forms, strict=True):
            # ΟΔΟΣ repeats οδός, though only the capitals show it.
            if seen.isdisjoint((spelling, word)) and form not in typed:
                seen |= {spelling, word, form}
                typed.add(word)
                groups[-1][word] = form
    # Greek πότε and ποτέ share their capitals, so they stay as typed to stay two words.
    folded = {form: fold(form) for group in groups for form in group.values()}
    uses = Counter(folded[form] for group in groups for form in group.values())
    return [
        tuple(form if uses[folded[form]] == 1 else word for word, form in group.items())
        for group in groups
    ]


def _too_few(names: Sequence[str], supply: Supply, minimum: int) -> CardgenError:
    count = len(supply.words)
    sources = [*names, Message("name.included")] if supply.forced else names
    subject = f"{' and '.join(sources)} {'has' if len(sources) == 1 else 'have'}"
    need = (
        f"a board needs {USUAL_CELL_COUNT}"
        if minimum == USUAL_CELL_COUNT
        else f"this needs {minimum}"
    )
    # With no weights, a few words among the usual list's hundreds would hardly ever be dealt.
    weight = f":{WEIGHT_OF_A_SHORT_LIST}"
    lists = [Message("way.words", list=_as_argument(name, weight)) for name in names]
    lists.append(Message("way.words", list=USUAL_LIST))
    return CardgenError(
        f"{subject} {counted(count, 'different word')}, and {need}.",
        Message("fix.more-words", missing=minimum - count, lists=lists),
    )


def _as_argument(name: str, weight: str) -> str:
    text = ("-" if name == STANDARD_INPUT else name) + weight
    return text if re.fullmatch(r"[-\w./:]+", text) else argument(text)
