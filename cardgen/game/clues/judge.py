"""Whether a clue is allowed."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import product, starmap

from cardgen.game.clues.forms import is_english, is_listed, makeup, tokens
from cardgen.game.clues.stems import share_stem, start_alike
from cardgen.game.spelling import bare, fold, spelled_out
from cardgen.locales.messages import Message

# These languages put spaces between the syllables of one word.
_SPACED_LANGUAGES = ("vi", "vie")
# x-ray and o'clock are clues for any board, though their second half is a word.
_LETTERED = re.compile("[a-z]['-][a-z]+")
# Unicode's punctuation, spaces and signs. An emoji is none of them.
_NOT_WORDS = ("P", "Z", "Sm", "Sc", "Sk")


class Verdict(StrEnum):
    VALID = "valid"
    DOUBTFUL = "doubtful"
    INVALID = "invalid"


@dataclass(frozen=True)
class Ruling:
    """`word` is the board word in the way, if one is. `reason` is a sentence for the players."""

    verdict: Verdict
    word: str | None = None
    reason: str = ""


def judge_clue(clue: str, uncovered: Sequence[str], language: str | None) -> Ruling:
    """The gravest objection to the clue, and of those the first on the board."""
    words = [uncovered] if isinstance(uncovered, str) else uncovered
    objections = list(_objections(fold(clue, language), words, language))
    certain = [ruling for ruling in objections if ruling.verdict is Verdict.INVALID]
    return (certain or objections or [Ruling(Verdict.VALID)])[0]


def _objections(clue: str, uncovered: Sequence[str], language: str | None) -> Iterator[Ruling]:
    for word in uncovered:
        if _is_same(clue, word, language):
            yield _ruling(True, "on-board", word=word)
    if all(unicodedata.category(character).startswith(_NOT_WORDS) for character in clue):
        yield _ruling(True, "empty")
    if " " in clue:
        yield _ruling(language not in _SPACED_LANGUAGES, "several")

    has_forms = _needs_forms(language, uncovered)
    is_trusted = has_forms and (language is not None or _looks_english(uncovered))
    if has_forms:
        for word in uncovered:
            yield from _english_objections(clue, word, is_trusted)
    for word in uncovered:
        spellings = {(spell(clue), spell(word)) for spell in (fold, spelled_out)}
        if any(_may_share_stem(*pair, is_trusted) for pair in spellings):
            yield _ruling(False, "stem", word=word)
    if _may_be_several(bare(clue), is_trusted):
        yield _ruling(False, "joined")


def _needs_forms(language: str | None, words: Sequence[str]) -> bool:
    if language is not None:
        return is_english(language)
    return any(re.search("[a-z]", bare(word)) for word in words)


def _looks_english(words: Sequence[str]) -> bool:
    """Other languages have English lookalikes too, but not for two words in three."""
    return 3 * sum(makeup(word).is_known for word in words) >= 2 * len(words)


def _is_same(clue: str, word: str, language: str | None) -> bool:
    folded = fold(word, language)
    if re.search("[α-ω]", folded) and not re.search("[άέήίόύώΐΰ]", folded):
        clue, folded = bare(clue), bare(word)  # Greek drops its accents in capitals.
    letters = "".join(tokens(clue))
    return clue == folded or (letters != "" and letters == "".join(tokens(folded)))


def _english_objections(clue: str, word: str, is_trusted: bool) -> Iterator[Ruling]:
    ours, theirs = makeup(clue), makeup(word)
    for _, is_sure in _shared(ours.stems, theirs.stems, is_trusted):
        yield _ruling(is_sure, "form", word=word)
    for _, is_sure in _shared(ours.stems, theirs.parts, is_trusted):
        yield _ruling(is_sure, "part", word=word)
    is_trusted = is_trusted and not _LETTERED.fullmatch(clue)
    for _, is_sure in _shared(ours.parts, theirs.stems, is_trusted):
        yield _ruling(is_sure, "built-on", word=word)
    for part, is_sure in _shared(ours.parts, theirs.parts, is_trusted):
        yield _ruling(is_sure, "shared-part", word=word, part=part)


def _shared(
    ours: dict[str, bool], theirs: dict[str, bool], is_trusted: bool
) -> Iterator[tuple[str, bool]]:
    for piece, is_sure in ours.items():
        if piece in theirs:
            yield piece, is_trusted and is_sure and theirs[piece]


def _may_share_stem(clue: str, word: str, is_trusted: bool) -> bool:
    """Compare by letters alone: warily if the dictionary knows both words, else freely."""
    ours, theirs = tokens(bare(clue)), tokens(bare(word))
    if not is_trusted:
        return any(starmap(share_stem, product(ours, theirs)))
    if makeup(clue).is_known and makeup(word).is_known:
        return any(starmap(start_alike, product(ours, theirs)))
    pairs = product([*ours, *_sure_pieces(clue)], [*theirs, *_sure_pieces(word)])
    return any(starmap(share_stem, pairs))


def _sure_pieces(word: str) -> list[str]:
    made = makeup(word)
    return [piece for piece, is_sure in (*made.stems.items(), *made.parts.items()) if is_sure]


def _may_be_several(clue: str, is_trusted: bool) -> bool:
    """Punctuation may stand in for a space. A hyphen is fine in a word that has one."""
    words = tokens(clue)
    if len(words) < 2 or all(len(word) == 1 for word in words):
        return False
    if "-".join(words) not in clue:
        return True
    return is_trusted and not (is_listed("-".join(words)) or is_listed("".join(words)))


def _ruling(is_sure: bool, objection: str, **arguments: str) -> Ruling:
    verdict = Verdict.INVALID if is_sure else Verdict.DOUBTFUL
    return Ruling(verdict, arguments.get("word"), Message(f"{verdict}.{objection}", **arguments))
