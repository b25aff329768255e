import pytest

from cardgen.words.lists.case import upper, upper_all


@pytest.mark.parametrize(
    ("word", "language", "capitals"),
    [
        ("kedi", "tr", "KEDİ"),
        ("ışık", "tr", "IŞIK"),
        ("kedi", "en", "KEDI"),
        ("Fuß", "de", "FUSS"),
        ("οδός", "el", "ΟΔΟΣ"),
        ("Άνοιξη", "el", "ΑΝΟΙΞΗ"),
        ("τσάι", "el", "ΤΣΑΪ"),
        ("ρολόι", "el", "ΡΟΛΟΪ"),
        ("παίζω", "el", "ΠΑΙΖΩ"),
        ("πρωτεΐνη", "el", "ΠΡΩΤΕΪΝΗ"),
        ("été", "fr", "ÉTÉ"),
        ("año", None, "AÑO"),
        ("łódź", None, "ŁÓDŹ"),
        ("ёжик", None, "ЁЖИК"),
        ("việt", None, "VIỆT"),
        ("տերև", "hy", "ՏԵՐԵՎ"),
        ("კატა", "ka", "კატა"),
        ("猫", None, "猫"),
    ],
)
def test_capitals_follow_the_language(word, language, capitals):
    assert upper(word, language) == capitals


@pytest.mark.parametrize("word", ["Fuß", "οδός", "ışık", "İzmir"])
def test_a_word_stays_as_typed_if_its_capitals_need_an_unknown_language(word):
    assert upper(word, None) == word


def test_capitals_never_make_a_word_too_long_for_a_board():
    assert upper("ß" * 60, "de") == "ß" * 60


@pytest.mark.parametrize("words", [["kedi", "ağaç", "masa"], ["οδός", "φως", "γάτα"]])
def test_a_list_that_needs_its_language_stays_as_typed_throughout(words):
    assert upper_all(words, None) == words


def test_one_such_word_does_not_hold_back_a_whole_list():
    assert upper_all(["pig"] * 20 + ["Fuß"], None) == ["PIG"] * 20 + ["Fuß"]
