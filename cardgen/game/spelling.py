"""When two spellings are one word."""

import unicodedata

DOTLESS_I_LANGUAGES = frozenset({"tr", "az"})


def fold(word: str, language: str | None = None) -> str:
    """The word without case or odd spacing. Accents stay: AÑO is not ANO."""
    word = unicodedata.normalize("NFC", " ".join(word.split()))
    if language in DOTLESS_I_LANGUAGES:
        word = word.replace("İ", "i").replace("I", "ı")
    # Spelled out because JavaScript has no casefold, and the two referees must agree.
    return word.lower().replace("ß", "ss").replace("ς", "σ").replace("’", "'")


def bare(word: str) -> str:
    """The folded word without Latin, Greek or Cyrillic accents, as a hurried player types it."""
    letters = unicodedata.normalize("NFD", fold(word).replace("ı", "i"))
    return "".join(letter for letter in letters if not "\u0300" <= letter <= "\u036f")
