"""Capital letters, as each language writes them."""

import re
import unicodedata
from collections.abc import Sequence

from cardgen.game.rules.board import MAX_WORD_LENGTH
from cardgen.game.spelling import DOTLESS_I_LANGUAGES

# The share of a list's words with ı, İ or ğ from which its i is taken to be a Turkish one.
_TURKISH_SHARE = 0.02
# With more words than this in small letters, a board looks better with no capitals at all.
_AS_TYPED_SHARE = 0.1

_COMBINING_MARKS_AND_GREEK = "\u0300"
_GREEK_ACCENTS = "\u0300\u0301\u0313\u0314\u0342"
# These patterns are compiled on first use, which a list in ASCII never reaches.
_GREEK_LETTER = "([Α-Ωα-ω])([\u0300-\u036f]+)"
# An accent on the first of two vowels keeps them apart; in capitals a diaeresis does that.
_GREEK_SPLIT_VOWELS = "(?i)([αεου]\u0301ι|[αεηο]\u0301υ)(?![\u0300-\u036f])"
_GEORGIAN = "[ა-ჿ]"


def upper(word: str, language: str | None) -> str:
    """The word in capitals, or as typed if those depend on a language that is not known."""
    if word.isascii() and language not in DOTLESS_I_LANGUAGES:
        return word.upper()
    if re.search(_GEORGIAN, word) or (language is None and _needs_language(word)):
        return word
    letters = word.replace("i", "İ") if language in DOTLESS_I_LANGUAGES else word
    if language == "hy":
        letters = letters.replace("և", "եվ")
    capitals = unicodedata.normalize("NFC", _without_greek_accents(letters).upper())
    return capitals if len(capitals) <= MAX_WORD_LENGTH else word


def upper_all(words: Sequence[str], language: str | None) -> list[str]:
    """A list in capitals. Its words show together what one alone cannot: kedi may be Turkish."""
    if language is None and (
        looks_turkish(words) or sum(map(_needs_language, words)) > _AS_TYPED_SHARE * len(words)
    ):
        return list(words)
    return [upper(word, language) for word in words]


def looks_turkish(words: Sequence[str]) -> bool:
    """Whether I and i are likely to be different letters in these words."""
    marked = sum(1 for word in words if not word.isascii() and re.search("[ıİğĞ]", word))
    return marked > _TURKISH_SHARE * len(words)


def _needs_language(word: str) -> bool:
    """Whether capitals would change the letters: ß becomes SS, ı becomes I, ό loses its accent."""
    if word.isascii():
        return False
    is_reversible = all(
        letter.upper().lower() == letter.lower() for letter in word if letter != "ς"
    )
    return not is_reversible or "İ" in word or _without_greek_accents(word) != word


def _without_greek_accents(word: str) -> str:
    def without_accents(letter: re.Match[str]) -> str:
        return letter[1] + "".join(mark for mark in letter[2] if mark not in _GREEK_ACCENTS)

    if max(word, default="") < _COMBINING_MARKS_AND_GREEK:
        return word
    letters = re.sub(_GREEK_SPLIT_VOWELS, "\\1\u0308", unicodedata.normalize("NFD", word))
    return unicodedata.normalize("NFC", re.sub(_GREEK_LETTER, without_accents, letters))
