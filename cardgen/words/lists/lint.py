"""What could spoil a game in a word list."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum

from cardgen.game.clues.clashes import find_clashes
from cardgen.game.rules.variants import USUAL_CELL_COUNT
from cardgen.locales.messages import Message
from cardgen.locales.wording import quoted
from cardgen.words.formats.entry import Entry
from cardgen.words.lists.case import upper_all
from cardgen.words.lists.mix import with_smaller_grid
from cardgen.words.lists.wordlist import WordList, spellings

# Letters that differ only in the keyboard they were typed on: Romanian, then Arabic and Persian.
_KEYBOARD_TWINS = str.maketrans("şţيك", "șțیک")


class Flaw(StrEnum):
    """The value is the problem's name in JSON."""

    TOO_FEW = "too-few"
    UNPRINTABLE = "unprintable"
    GARBLED = "garbled"
    REPEAT = "repeat"
    FORM = "form"
    INSIDE = "inside"
    TOO_LONG = "too-long"


@dataclass(frozen=True)
class Problem:
    """`word` on `line` is at fault, perhaps together with an earlier `other` on `other_line`."""

    kind: Flaw
    message: Message
    word: str | None = None
    line: int | None = None
    other: str | None = None
    other_line: int | None = None

    @property
    def is_error(self) -> bool:
        """An error stops a game from being printed; a warning only makes it worse."""
        return self.kind in (Flaw.TOO_FEW, Flaw.UNPRINTABLE)


def check_wordlist(
    wordlist: WordList, *, missing: Callable[[str], str], fits: Callable[[str], bool]
) -> list[Problem]:
    """The list's problems, in the order of its lines.

    `missing` gives the characters of a printed word that no font covers, and `fits` says whether
    it is legible on a card.
    """
    entries = wordlist.entries or tuple(map(Entry, wordlist.words))
    first = {entry.word: entry for entry in reversed(entries)}
    problems = [
        *_repeats(entries, wordlist.language),
        *_clashes(wordlist, first),
        *_misprints(wordlist, first, missing, fits),
    ]
    problems.sort(key=lambda problem: problem.line or 0)
    if (count := len(wordlist.words)) < USUAL_CELL_COUNT:
        needed = USUAL_CELL_COUNT
        message = Message("problem.too-few", count=count, needed=needed, missing=needed - count)
        problems.append(Problem(Flaw.TOO_FEW, with_smaller_grid(message, count)))
    return problems


def cleaned(wordlist: WordList, problems: list[Problem], *, strict: bool = False) -> WordList:
    """The list without repeats or errors; if `strict`, without any word that has a problem."""
    words = dict.fromkeys(wordlist.words)
    for problem in problems:
        # A repeat has gone already, and of a pair that clashes one word can stay.
        is_settled = problem.kind is Flaw.REPEAT or (problem.other and problem.other not in words)
        if problem.word and not is_settled and (strict or problem.is_error):
            words.pop(problem.word, None)
    return replace(wordlist, words=tuple(words), notes=(), entries=())


def _pair(kind: Flaw, entry: Entry, other: Entry, relation: str) -> Problem:
    named = Message("name.word-on-line", word=other.word, line=other.line)
    message = Message(
        f"problem.{relation}", word=entry.word, other=named if other.line else quoted(other.word)
    )
    return Problem(kind, message, entry.word, entry.line, other.word, other.line)


def _repeats(entries: tuple[Entry, ...], language: str | None) -> Iterator[Problem]:
    seen: dict[str, Entry] = {}
    twins: dict[str, Entry] = {}
    words = [entry.word for entry in entries]
    for entry, spelling in zip(entries, spellings(words, language), strict=True):
        if spelling in seen:
            yield _pair(Flaw.REPEAT, entry, seen[spelling], "repeats")
            continue
        seen[spelling] = entry
        twin = twins.setdefault(spelling.translate(_KEYBOARD_TWINS), entry)
        if twin is not entry:
            yield _pair(Flaw.FORM, entry, twin, "keyboard-twin")


def _clashes(wordlist: WordList, first: Mapping[str, Entry]) -> Iterator[Problem]:
    order = {word: at for at, word in enumerate(wordlist.words)}
    for clash in find_clashes(wordlist.words, wordlist.language):
        earlier, later = sorted((clash.first, clash.second), key=order.__getitem__)
        if clash.kind == "form":
            relation = "form"
        else:
            relation = "inside" if later == clash.first else "contains"
        yield _pair(Flaw(clash.kind), first[later], first[earlier], relation)


def _misprints(
    wordlist: WordList,
    first: Mapping[str, Entry],
    missing: Callable[[str], str],
    fits: Callable[[str], bool],
) -> Iterator[Problem]:
    printed = upper_all(wordlist.words, wordlist.language)
    for word, form in zip(wordlist.words, printed, strict=True):
        if uncovered := missing(form):
            kind, details = Flaw.UNPRINTABLE, {"character": _named(uncovered[0])}
        elif _is_garbled(word):
            kind, details = Flaw.GARBLED, {}
        elif not fits(form):
            kind, details = Flaw.TOO_LONG, {}
        else:
            continue
        yield Problem(
            kind, Message(f"problem.{kind}", word=word, **details), word, first[word].line
        )


def _named(character: str) -> str:
    return f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()


def _is_garbled(word: str) -> bool:
    """Whether a letter was lost, or UTF-8 was once opened as Windows-1252: cafÃ©."""
    if re.search(r"\ufffd|\w\?+\w", word):
        return True
    with suppress(UnicodeError):
        return word.encode("windows-1252").decode("utf-8") != word
    return False
