"""The languages of the topics, and the little grammar that it takes to find a topic by its name."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from cardgen.game.spelling import bare

_SHORTEST_STEM = 3
_LONGEST_PHRASE = 5
_HIRAGANA_OF = {code: code - ord("ァ") + ord("ぁ") for code in range(ord("ァ"), ord("ヶ") + 1)}
# Unicode does not take these apart into a letter and an accent.
_PLAIN_LETTERS = _HIRAGANA_OF | str.maketrans({"ł": "l", "œ": "oe"})


def plain_text(text: str) -> str:
    """The text without case or accents, and with hiragana for katakana."""
    letters = bare(unicodedata.normalize("NFKC", text)).translate(_PLAIN_LETTERS)
    return unicodedata.normalize("NFC", letters)


@dataclass(frozen=True)
class TopicLanguage:
    """`joiners` and `fillers` are patterns; `fillers` and `endings` are in `plain_text`.

    Fillers are articles, prepositions and words such as "vocabulary", which change no topic.
    Nor do the words for `children`, a pattern too, which say whom the list is for.
    An ending is cut off a word, or with ">" swapped for another, to reach a simpler form.
    """

    code: str
    name: str
    joiners: str
    fillers: str
    endings: str = ""
    children: str = "(?!)"
    has_spaces: bool = True

    def terms(self, phrase: str) -> tuple[str, ...]:
        """The words of the phrase that matter."""
        words = re.findall(r"[^\W_]+", plain_text(phrase))
        if not self.has_spaces:
            return tuple(filter(None, [self._filler.sub("", "".join(words))]))
        return tuple(word for word in words if not self._filler.fullmatch(word))

    def is_for_children(self, phrase: str) -> bool:
        return bool(re.search(rf"\b(?:{self.children})\b", plain_text(phrase)))

    def forms(self, terms: tuple[str, ...]) -> set[tuple[str, ...]]:
        """The phrase, and whatever it could be the plural or another case of."""
        is_phrase = 0 < len(terms) <= _LONGEST_PHRASE
        return set(product(*map(self._word_forms, terms))) if is_phrase else set()

    def joints(self, theme: str) -> list[re.Match[str]]:
        """Each place where an "and" or a comma could part two topics."""
        word = rf"(?<=\s)(?:{self.joiners})(?=\s)" if self.has_spaces else self.joiners
        return list(re.finditer(rf"(?:[,;&+/、，＆]\s*)?(?:{word})|[,;&+/、，＆]", theme, re.I))

    def _word_forms(self, word: str) -> set[str]:
        bases = (word.removesuffix(end) + base for end, base in self._swaps if word.endswith(end))
        return {word, *(base for base in bases if len(base) >= _SHORTEST_STEM)}

    @cached_property
    def _filler(self) -> re.Pattern[str]:
        return re.compile(f"{self.fillers}|{self.children}")

    @cached_property
    def _swaps(self) -> list[tuple[str, str]]:
        return [ending.partition(">")[::2] for ending in self.endings.split()]


_LANGUAGES = (
    TopicLanguage(
        "en",
        "English",
        "and|or",
        "the|an?|of|in|at|on|to|for|about|my|our|words?|vocabulary|things?",
        "s es ies>y",
        children="kids|children",
    ),
    TopicLanguage(
        "es",
        "Spanish",
        "y|e|o",
        "el|l[ao]s?|un[ao]?s?|del?|en|al?|sobre|para|mis?|nuestr[ao]s?"
        "|palabras|vocabulario|cosas|objetos|partes|tema",
        "s es ces>z",
        children="ninos",
    ),
    TopicLanguage(
        "fr",
        "French",
        "et|ou",
        "l|la|les?|une?|d|du|des?|a|aux?|en|dans|sur|chez|pour|ma|mon|mes|notre|nos"
        "|mots|vocabulaire|choses|objets|parties|theme",
        "s x aux>al",
        children="enfants",
    ),
    TopicLanguage(
        "de",
        "German",
        "und|oder",
        "de[mnrs]|die|das|(ein|mein|unser)(e[mnrs]?)?|i[mn]|a[mn]|auf|beim?|zu[mr]?|vo[mn]|rund|um"
        "|ue?ber|fue?r|woe?rter|wortschatz|vokabeln|dinge|sachen|thema",
        "e n en er s",
        children="kinder",
    ),
    TopicLanguage(
        "it",
        "Italian",
        "e|ed|o",
        "il?|l[aeo]?|gli|un[ao]?|di?|in|per|(a|da|de|ne|su)(l|ll[aeo]?|i|gli)?|mi[aeo]|miei"
        "|nostr[aeio]|parole|vocabolario|lessico|cose|oggetti|parti|tema",
        "i>o i>e i>a i>io e>a chi>co che>ca ghi>go ghe>ga ge>gia",
        children="bambini",
    ),
    TopicLanguage(
        "pt",
        "Portuguese",
        "e|ou",
        "[dn]?[ao]s?|uma?s?|uns|de|em|aos?|sobre|para|meus?|minhas?|noss[ao]s?"
        "|palavras|vocabulario|coisas|objetos|partes|tema",
        "s es oes>ao aes>ao ais>al eis>el ns>m",
        children="criancas",
    ),
    TopicLanguage(
        "pl",
        "Polish",
        "i|oraz|lub",
        "we?|ze?|na|o|u|do|dla|nad|moj[ae]?|nasz[ae]?|slowa|slowka|slownictwo|rzeczy|temat",
        "a e i o u y ie em om ow ach ami ej ych",
        children="dzieci",
    ),
    TopicLanguage(
        "ru",
        "Russian",
        "и|или",
        "во?|на|об?|у|по|про|для|мо[еия]|наш[аеи]?|слова|лексика|вещи|тем[аеу]",
        "а е и о у ы ь ю я ов еи ои ом ем ам ям ах ях ами ями ые ие ых ая ое ыи ии",
        children="детеи",
    ),
    TopicLanguage(
        "ja",
        "Japanese",
        "と|や|・",
        "^(私の|わたしの|いろいろな)|(の|にある|に関する)(言葉|ことば|単語|たんご|名前|なまえ|もの|物|中)$"
        "|(たち|達|について)$",
        has_spaces=False,
    ),
)
# In the order of a row's cells.
TOPIC_LANGUAGES = {language.code: language for language in _LANGUAGES}
