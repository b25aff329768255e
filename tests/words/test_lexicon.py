from collections import Counter

import numpy as np

from cardgen.words.lexicon import key, load_lexicon, parse_topics
from cardgen.words.query import parse_theme
from cardgen.words.vectors import INDEX, load_index, similarity

LEXICON = load_lexicon()


def test_the_lexicon_has_300_topics_and_6000_different_words():
    assert len(LEXICON.topics) >= 300
    assert len({word.lower() for word in LEXICON.words}) >= 6_000


def test_every_word_is_single_and_short_enough_for_a_card():
    assert [word for word in LEXICON.words if not word.isalpha() or len(word) > 16] == []


def test_no_topic_repeats_a_word():
    assert [t.name for t in LEXICON.topics if len(set(t.words)) < len(t.words)] == []


def test_no_name_belongs_to_two_topics():
    names = Counter(key(name) for topic in LEXICON.topics for name in topic.names)
    assert [name for name, count in names.items() if count > 1] == []


def test_every_name_typed_as_a_theme_finds_its_own_topic():
    for topic in LEXICON.topics:
        for name in topic.names:
            assert [[idea.topic for idea in part] for part in parse_theme(name)] == [[topic]], name


def test_easy_words_are_lexicon_words():
    assert LEXICON.easy <= set(LEXICON.words)


def test_a_topic_borrows_from_others_in_turn_without_repeats():
    pets, cats, _ = parse_topics(
        "[pets] pet shop, animals at home\nleash cat\nbowl\n+ cats, dogs\n"
        "[kinds of cats]\ntabby cat Siamese\n+ pets\n"
        "[dogs]\npoodle pug\n"
    )
    assert pets.names == ("pets", "pet shop", "animals at home")
    assert pets.words == ("leash", "cat", "bowl")
    assert pets.borrowed == ("tabby", "poodle", "pug", "Siamese")
    assert (cats.name, cats.is_kind, pets.is_kind) == ("cats", True, False)


def test_the_index_is_under_10_mb_and_holds_only_terms_and_whole_numbers():
    assert INDEX.stat().st_size < 10_000_000
    with np.load(INDEX) as stored:
        assert sorted(stored) == ["terms", "vectors"]
        assert stored["vectors"].dtype == np.int8
    assert max(len(term.split()) for term in load_index().rows) <= 8


def test_meaning_counts_for_more_than_spelling():
    vectors = load_index().vectors(["ship", "boat", "shin"])
    same, boat, shin = similarity(vectors, vectors[0])
    assert round(same, 6) == 1
    assert boat > shin + 0.2


def test_a_word_that_the_index_lacks_is_near_to_nothing():
    vectors = load_index().vectors(["ship", "zzyzxq"])
    assert similarity(vectors, vectors[0])[1] == 0
