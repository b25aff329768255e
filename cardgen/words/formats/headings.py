"""What people write above a column of words."""

import re

from cardgen.game.spelling import bare
from cardgen.locales.tags import LANGUAGES


def _names(text: str) -> frozenset[str]:
    return frozenset(map(bare, text.split()))


_WORDS = _names(
    """word words wordlist codeword codewords codename codenames keyword keywords vocabulary vocab
    wort wörter worte wortliste begriff begriffe mot mots palabra palabras parola parole palavra
    palavras woord woorden ord sana sanat słowo słowa slovo slova szó szavak cuvânt cuvinte kelime
    kelimeler sözcük слово слова λέξη λέξεις كلمة كلمات کلمه واژه מילה מילים शब्द คำ 単語 言葉 词
    词语 单词 單詞 단어"""
)
# These may head the words, but may as well be words.
_PERHAPS_WORDS = _names(
    "term terms name names noun nouns text item items entry entries card cards value list"
)
_OTHERS = _names(
    """id no nr num number index rank # № category categories theme topic group type kind tag tags
    set pack source level difficulty count frequency weight score note notes comment comments
    definition meaning description translation hint clue example language lang front back side
    column col unnamed kategorie catégorie categoría übersetzung traduction traducción"""
)


def heading_name(heading: str) -> str:
    """The heading without what tells it from its like: 'word' for Word_2 or word (en)."""
    return re.sub(
        r"\(.*\)|[\s\d_:.-]", "", re.sub(r"(?i)\b(side|word) [ab]$", r"\1", bare(heading[:200]))
    )


def names_words(heading: str) -> bool:
    return len(heading) <= 40 and heading_name(heading) in _WORDS


def may_name_words(heading: str) -> bool:
    """Also true of 'term', and of 'English word'."""
    parts = re.split("[ _]", heading)
    return len(heading) <= 40 and (
        heading_name(heading) in _WORDS | _PERHAPS_WORDS
        or (len(parts) == 2 and names_words(parts[1]))
    )


def is_heading(text: str) -> bool:
    name = heading_name(text[:40])
    return may_name_words(text) or name in _OTHERS or name in LANGUAGES


def is_title(text: str) -> bool:
    """Whether a phrase reads like the name of a list: 'Spelling words, week 3'."""
    parts = re.findall(r"\w+", bare(text[:200]))
    about_lists = (_WORDS - {"word", "ord", "parole", "sana"}) | {"list", "liste", "lista"}
    return len(parts) > 1 and not about_lists.isdisjoint(parts)
