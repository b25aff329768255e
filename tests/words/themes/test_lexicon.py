from collections import Counter

import numpy as np

from cardgen.words.themes.lexicon import load_lexicon, parse_topics, term_of
from cardgen.words.themes.reading import read_theme
from cardgen.words.themes.vectors import INDEX, load_index, similarity

LEXICON = load_lexicon()


def topics_of(theme):
    return [[idea.topic for idea in part.ideas] for part in read_theme(theme)]


def test_the_lexicon_has_300_topics_and_6000_different_words():
    assert len(LEXICON.topics) >= 300
    assert len({word.lower() for word in LEXICON.words}) >= 6_000


def test_every_word_is_single_and_short_enough_for_a_card():
    assert [word for word in LEXICON.words if not word.isalpha() or len(word) > 16] == []


def test_no_topic_repeats_a_word():
    assert [t.name for t in LEXICON.topics if len(set(t.words)) < len(t.words)] == []


def test_no_name_belongs_to_two_topics():
    names = Counter(term_of(name) for topic in LEXICON.topics for name in topic.names)
    assert [name for name, count in names.items() if count > 1] == []


def test_every_name_typed_as_a_theme_finds_its_own_topic():
    for topic in LEXICON.topics:
        for name in topic.names:
            assert topics_of(name) == [[topic]], name


def test_an_article_does_not_lead_a_name_to_another_topic():
    names = {term_of(name) for topic in LEXICON.topics for name in topic.names}
    for name in names:
        if names.isdisjoint({f"the {name}", f"the {name}s"}):
            assert topics_of(f"the {name}") == topics_of(name), name


def test_nearly_every_topic_has_words_enough_for_a_list_of_50():
    short = [topic.name for topic in LEXICON.topics if len(topic.words + topic.borrowed) < 50]
    assert len(short) <= len(LEXICON.topics) // 50, short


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
        assert sorted(stored) == ["links", "sorts", "terms", "vectors"]
        assert stored["vectors"].dtype == np.int8
    assert max(len(term.split()) for term in load_index().rows) <= 8


def test_a_term_links_to_its_kind_its_region_and_its_defining_words_in_no_order():
    index = load_index()
    assert {"car", "driver"} <= index.links("chauffeur")
    assert "england" in index.links("northumberland")
    assert index.links("zzyzxq") == set()
    assert all(line.split(",") == sorted(line.split(",")) for line in index.linked)


def test_the_index_was_built_after_the_last_change_to_the_lexicon():
    names = [name for topic in LEXICON.topics for name in topic.names]
    assert [term for term in (*LEXICON.words, *names) if term_of(term) not in load_index()] == []


def test_the_index_tells_words_from_names_and_places():
    index = load_index()
    terms = ["wharf", "nice", "phoenix", "hittite", "jupiter", "andorra", "netflix"]
    assert list(filter(index.is_name, terms)) == ["hittite", "jupiter", "andorra", "netflix"]
    assert list(filter(index.is_unguessable, terms)) == ["andorra", "netflix"]


def test_meaning_counts_for_more_than_spelling():
    vectors = load_index().vectors(["ship", "boat", "shin"])
    same, boat, shin = similarity(vectors, vectors[0])
    assert round(same, 6) == 1
    assert boat > shin + 0.2


def test_a_word_that_the_index_lacks_is_near_to_nothing():
    vectors = load_index().vectors(["ship", "zzyzxq"])
    assert similarity(vectors, vectors[0])[1] == 0
