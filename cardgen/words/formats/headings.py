"""What people write above a column of words."""

import re

from cardgen.game.spelling import bare, fold
from cardgen.locales.tags import LANGUAGES
from cardgen.words.formats.entry import tidy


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
    question answer column col unnamed kategorie catégorie categoría übersetzung traduction
    traducción"""
)
# What cardgen writes above the words that it saves, with their language.
OWN_HEADING = re.compile(r"word(?: \((\w+|[a-z]{2,3}-[A-Za-z]{4})\))?")


def heading_name(heading: str) -> str:
    """The heading without what tells it from its like: 'word' for Word_2 or word (en)."""
    name = re.sub(r"\b(side|word) [ab]$", r"\1", bare(heading[:60]))
    return re.sub(r"\(.*\)|[\s\d_:.-]", "", name)


def is_called(heading: str, name: str) -> bool:
    return bool(heading and name) and fold(name) in (fold(tidy(heading)), heading_name(heading))


def names_words(heading: str) -> bool:
    return heading_name(heading) in _WORDS


def may_name_words(heading: str) -> bool:
    """Also true of 'term', and of 'English word'."""
    last = re.split("[ _]", heading, maxsplit=1)[-1]
    is_named = heading_name(heading) in _WORDS | _PERHAPS_WORDS
    return is_named or (last.isalpha() and names_words(last))


def is_heading(text: str) -> bool:
    name = heading_name(text)
    return may_name_words(text) or name in _OTHERS or name in map(bare, LANGUAGES)
