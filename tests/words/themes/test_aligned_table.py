"""Rules for the data of the aligned topics."""

import re
import unicodedata
from collections import Counter

import pytest

from cardgen.game.clues.clashes import find_clashes
from cardgen.game.rules.board import MAX_WORD_LENGTH
from cardgen.words.themes.aligned.finding import UncoveredThemeError, named_topics
from cardgen.words.themes.aligned.languages import TOPIC_LANGUAGES
from cardgen.words.themes.aligned.table import aligned_topics, all_meanings
from cardgen.words.themes.theme import themed_wordlist

every_language = pytest.mark.parametrize("code", TOPIC_LANGUAGES)
LETTERS = {"ru": "[а-яё -]+", "ja": "[ぁ-ヿ一-鿿々0-9A-Z]+"}
LATIN = "[a-zà-žœß' -]+"
# Ordinary words in one region, which are coarse in another.
COARSE = {
    "es": "bicho cajeta capullo chaqueta chocho coger concha paja pajita papaya pico pito polla",
    "pt": "bicha boceta pau perereca periquita pica pinto piranha rabo rapariga rola veado",
}


def words_of(code):
    return {meaning[code] for meaning in all_meanings().values()} - {""}


def test_there_are_64_topics_or_more_each_named_in_every_language():
    assert len(aligned_topics()) >= 64
    assert all(list(topic.names) == list(TOPIC_LANGUAGES) for topic in aligned_topics())


def test_a_meaning_is_written_once():
    rows = [line for topic in aligned_topics() for line in topic.body if line[0] != "+"]
    keys = Counter(row.split("|")[0] for row in rows)
    assert [key for key, count in keys.items() if count > 1] == []


@every_language
def test_every_topic_gives_40_words_that_can_share_a_board(code):
    for topic in aligned_topics():
        words = themed_wordlist(topic.title(code), 200, language=code, aligned=True).words
        assert len(words) >= 40, topic.title(code)
        assert find_clashes(words, code) == []


@every_language
def test_every_topic_fills_a_board_for_kids(code):
    for topic in aligned_topics():
        found = themed_wordlist(topic.title(code), 25, language=code, aligned=True, kids=True)
        assert len(found.words) == 25


@every_language
def test_every_name_finds_its_own_topic(code):
    for topic in aligned_topics():
        for name in topic.names[code]:
            (naming,) = named_topics(name, TOPIC_LANGUAGES[code])
            assert naming.topic is topic, name
            assert bool(naming.shared) == (name in topic.narrowings), name


@every_language
def test_a_neighbouring_subject_never_passes_for_its_topic(code):
    for topic in aligned_topics():
        for name in topic.neighbours[code]:
            assert topic.title(code) in _topics_offered(name, code), name


def _topics_offered(theme, code):
    """The nearest that a refusal names, or the two whose shared words come first."""
    try:
        (naming,) = named_topics(theme, TOPIC_LANGUAGES[code])
    except UncoveredThemeError as error:
        return error.fix.arguments["nearest"]
    return [naming.topic.title(code), naming.narrowing.title(code)] if naming.narrowing else []


@every_language
def test_a_word_is_in_its_languages_script_and_fits_a_card(code):
    letters = re.compile(LETTERS.get(code, LATIN), re.IGNORECASE)
    assert [word for word in words_of(code) if not letters.fullmatch(word)] == []
    assert all(unicodedata.is_normalized("NFC", word) for word in words_of(code))
    assert max(map(len, words_of(code))) <= MAX_WORD_LENGTH


@every_language
def test_hardly_any_meaning_lacks_a_translation(code):
    assert sum(not meaning[code] for meaning in all_meanings().values()) < 10


@pytest.mark.parametrize("code", COARSE)
def test_no_word_is_coarse_in_another_region(code):
    assert words_of(code).isdisjoint(COARSE[code].split())
