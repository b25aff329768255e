"""The characteristic words of a user's own text, in Japanese or any language with spaces."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import sqrt
from typing import NamedTuple

import snowballstemmer  # type: ignore[import-untyped]
import stopwordsiso

from cardgen.errors import CardgenError
from cardgen.game.clues.forms import is_english, makeup
from cardgen.game.rules.variants import USUAL_CELL_COUNT
from cardgen.game.spelling import DOTLESS_I_LANGUAGES, fold
from cardgen.locales.messages import Message
from cardgen.locales.tags import LANGUAGES, language_code
from cardgen.locales.wording import quoted
from cardgen.words.formats.entry import visible
from cardgen.words.lists.wordlist import WordList
from cardgen.words.themes.lexicon import load_lexicon
from cardgen.words.themes.nouns.english import with_whole_names, without_plain_verbs
from cardgen.words.themes.nouns.finding import NOUN_READERS, fits_dictionary, spaced_nouns
from cardgen.words.themes.nouns.japanese import is_japanese, japanese_nouns
from cardgen.words.themes.nouns.uses import Noun, Use, word_uses
from cardgen.words.themes.query import known_term
from cardgen.words.themes.selection import empty_wordlist, fill
from cardgen.words.themes.vectors import load_index, similarity

_LONGEST_WORD = 24
# Rarer spellings cannot reach the top of a list, and a book has tens of thousands.
_MOST_SPELLINGS = 5_000
# A text's names are its own terms, and the index knows them in another sense or not at all.
_NAME_NEARNESS = 0.6

# A language's stop words are about a third of its prose; by chance another's are far fewer.
_STOP_SHARE = 0.18
# A language with this much of the likeliest one's stop words is worth a second look.
_RIVAL_SHARE = 0.7
# From this many words on, a text repeats its grammar more than its subject.
_LONG_TEXT = 1_000
# Thai, Lao, Tibetan, Burmese, Khmer, kana and ideographs.
_UNSPACED = re.compile("[\u0e00-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]")
_ADDRESS = re.compile(r"\b(?:https?://|www\.)\S+|</?[a-z][^<>\n]{0,200}>")
# Indic scripts and Hangul write a whole word in two characters.
_SYLLABIC = re.compile("[\u0900-\u0dff\uac00-\ud7af]")


class _Ranking(NamedTuple):
    """A text's `words`, best first. If those are its nouns, the rest are in `others`."""

    language: str | None
    words: list[str]
    others: list[str]


@dataclass(frozen=True)
class _Keyword:
    word: str
    score: float


def passage_wordlist(
    text: str,
    title: str,
    count: int,
    *,
    at_least: int | None = None,
    exclude: Sequence[str] = (),
    kids: bool = False,
    language: str | None = None,
    grow: WordList | None = None,
) -> WordList:
    """Up to `count` words that stand out in the text. Its language is detected if not given."""
    text = _ADDRESS.sub(" ", unicodedata.normalize("NFC", visible(text)))
    language, words, others = _ranked(text, title, _stated_language(language) if language else None)
    if kids:
        words = _easy(words, language)
    start = grow or empty_wordlist(title, language)
    take = partial(fill, start, exclude=exclude, fix="Give a longer text.")
    board = min(count, USUAL_CELL_COUNT) if at_least is None else at_least
    if not others or grow or len(take(words, count, at_least=0).words) >= board:
        return take(words, count, at_least=at_least)
    # A board with a few verbs is better than none.
    wordlist = take(words + others, board, at_least=at_least)
    added = [word for word in wordlist.words if word not in words]
    return replace(wordlist, notes=(Message("note.too-few-nouns", words=added),))


def _ranked(text: str, title: str, language: str | None) -> _Ranking:
    if language == "ja" or (not language and is_japanese(text)):
        return _Ranking("ja", _commonest(japanese_nouns(text)), [])
    if len(_UNSPACED.findall(text)) > len(text) / 3:
        raise CardgenError(
            "This text does not put spaces between its words, so they cannot be told apart.",
            "Type the words that you want into a list, one on each line.",
        )
    uses = list(word_uses(text))
    language = language or _detect_language(uses)
    if is_english(language):
        names = with_whole_names(uses, _stop_words(uses, language), _LONGEST_WORD)
        uses = without_plain_verbs(names)
    keywords = _keywords(uses, language)
    if is_english(language):
        keywords = _weigh_english(keywords, title)
    words = [keyword.word for keyword in sorted(keywords, key=lambda keyword: -keyword.score)]
    if not (language and fits_dictionary(uses, language)):
        return _Ranking(language, words, [])
    best = _commonest(spaced_nouns(uses, language))
    stem = _stemmer(language)
    taken = set(map(stem, best[:USUAL_CELL_COUNT]))
    return _Ranking(language, best, [word for word in words if stem(word) not in taken])


def _commonest(nouns: Iterable[Noun]) -> list[str]:
    scores: defaultdict[str, float] = defaultdict(float)
    for noun in nouns:
        if len(noun.base) <= _LONGEST_WORD:
            scores[noun.base] += noun.weight
    return sorted(scores, key=lambda word: -scores[word])[:_MOST_SPELLINGS]


def _stated_language(typed: str) -> str:
    if code := language_code(typed):
        return code
    raise CardgenError(f"{quoted(typed)} is not a language.", "Give a code such as en, de or tr.")


def _detect_language(uses: Sequence[Use]) -> str | None:
    counts = Counter(use.spelling.lower() for use in uses)
    shares = {}
    for code in sorted(stopwordsiso.langs(), key=lambda code: (code != "en", code)):
        stops = stopwordsiso.stopwords(code)
        # Some lists hold the whole Latin alphabet, which says nothing.
        shares[code] = sum(counts[word] for word in stops if len(word) > 1 or not word.isascii())
    likeliest = max(shares, key=shares.__getitem__)
    # Polish has few stop words, and Portuguese shares most with Galician, so a dictionary decides.
    rival = max(NOUN_READERS, key=shares.__getitem__)
    is_close = likeliest != "en" and shares[rival] > _RIVAL_SHARE * shares[likeliest]
    if is_close and fits_dictionary(uses, rival):
        return rival
    if shares[likeliest] > _STOP_SHARE * len(uses):
        return likeliest
    # Lesson notes may be bare terms, with hardly a sentence.
    known = sum(count for word, count in counts.items() if len(word) > 3 and known_term(word))
    return "en" if known > len(uses) / 2 else None


def _keywords(uses: Sequence[Use], language: str | None) -> list[_Keyword]:
    """A score for each word and its forms: frequent, long and noun-like words score most."""
    stops = _stop_words(uses, language)
    common = dict(Counter(use.spelling for use in uses).most_common(_MOST_SPELLINGS))
    stem = _stemmer(language)
    stems = {word: stem(word) for word in common if _is_content(word, stops, language)}
    families = defaultdict(list)
    for use in uses:
        if use.spelling in stems:
            families[stems[use.spelling]].append(use)

    keywords = []
    for family in families.values():
        word = _spelling(family, language)
        # A noun tends to follow an article or a preposition, and a name has a capital.
        after_stop = sum(use.previous in stops for use in family) / len(family)
        noun = (1 + after_stop / 2) * (1.5 if word[0].isupper() else 1)
        keywords.append(_Keyword(word, len(family) * noun * sqrt(min(len(word), 6))))
    return keywords


def _stop_words(uses: Sequence[Use], language: str | None) -> set[str]:
    if language and stopwordsiso.has_lang(language):
        stops = stopwordsiso.stopwords(language)
        if is_english(language):
            stops -= {"computer", "fire", "home", "invention", "mill", "mine", "ring", "shell"}
        return stops | {fold(word, language) for word in stops}
    # In any language, the words that are both short and frequent are grammar.
    counts = Counter(fold(use.spelling) for use in uses)
    short = 4 if len(uses) > _LONG_TEXT else 3
    return {word for word, count in counts.most_common(40) if len(word) <= short and count > 1}


def _is_content(word: str, stops: set[str], language: str | None) -> bool:
    shortest = 2 if _SYLLABIC.match(word) else 3
    return shortest <= len(word) <= _LONGEST_WORD and fold(word, language) not in stops


def _stemmer(language: str | None) -> Callable[[str], str]:
    names = [name for name in snowballstemmer.algorithms() if LANGUAGES.get(name, "") == language]
    if not names:
        return lambda word: fold(word, language)
    stemmer = snowballstemmer.stemmer(names[0])
    return lambda word: stemmer.stemWord(fold(word, language))


def _spelling(family: Sequence[Use], language: str | None) -> str:
    """The commonest form, with a capital only if it always has one inside a sentence."""
    counts = Counter(fold(use.spelling, language) for use in family)
    form = max(counts, key=lambda form: (counts[form], -len(form)))
    same = [use for use in family if fold(use.spelling, language) == form]
    inside = [use.spelling for use in same if not use.opens_sentence]
    if inside:
        return max(inside, key=lambda word: sum(map(str.islower, word)))
    # Case says nothing here. Most such German words are nouns, and İ has no plain small letter.
    word = same[0].spelling
    return word if language == "de" or language in DOTLESS_I_LANGUAGES else word.lower()


def _weigh_english(keywords: Sequence[_Keyword], title: str) -> list[_Keyword]:
    """Favour names, and words that suit a board and are near the title and the main words."""
    fit = {word.lower(): word for word in load_lexicon().words}
    keywords = [replace(keyword, word=_singular(keyword.word, fit)) for keyword in keywords]
    main = sorted(keywords, key=lambda keyword: -keyword.score)[:15]
    topic = [keyword.word for keyword in main] + title.split() * 3
    index = load_index()
    nearness = similarity(
        index.vectors(known_term(keyword.word) or "" for keyword in keywords),
        index.vectors(known_term(word) or "" for word in topic).sum(axis=0),
    )
    weighed = []
    for keyword, near in zip(keywords, nearness, strict=True):
        is_name = keyword.word[0].isupper() and not keyword.word.isupper()
        is_fit = is_name or keyword.word.lower() in fit
        least = _NAME_NEARNESS if is_name else 0
        weight = 2 if is_fit else 0.3 if re.search("(?:ed|ing|ly)$", keyword.word) else 1
        weighed.append(replace(keyword, score=keyword.score * weight * (0.3 + max(near, least))))
    return weighed


def _singular(word: str, fit: dict[str, str]) -> str:
    if word.lower() in fit or not word.islower() or not word.endswith("s"):
        return word
    bases = [stem for stem, is_sure in makeup(word).stems.items() if is_sure and stem != word]
    return bases[0] if bases and word.startswith(bases[0][:-2]) and word[-2] not in "su" else word


def _easy(words: Sequence[str], language: str | None) -> list[str]:
    if not is_english(language):
        raise CardgenError(
            Message("error.kids-english-only"),
            Message("fix.exclude-hard-words"),
        )
    return [word for word in words if word in load_lexicon().easy]
