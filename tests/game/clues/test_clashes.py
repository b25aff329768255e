from itertools import combinations

import pytest

from cardgen.game.clues.clashes import MAX_PARTNERS, Clash, clash, find_clashes
from tests.game.clues.clue_examples import read_examples

ENGLISH = pytest.mark.parametrize("language", ["en", None])


@ENGLISH
@pytest.mark.parametrize(
    "pair",
    ["MICE/MOUSE", "cat/CATS", "BAKE/BAKER", "COLOR/COLOUR", "HOT DOG/HOT DOGS", "ZORG/ZORGS"],
)
def test_forms_of_one_word_clash_in_either_order(pair, language):
    short, long = pair.split("/")
    wanted = Clash("form", short, long, f"{short} and {long} are forms of one word.")
    assert clash(short, long, language) == clash(long, short, language) == wanted


@ENGLISH
@pytest.mark.parametrize(
    "pair",
    [
        "SNOW/SNOWMAN",
        "SNOW/SNOWFORT",
        "MEN/SNOWMAN",
        "FLY/BUTTERFLY",
        "ICE/ICE CREAM",
        "ICE CREAM/ICE CREAM CONE",
    ],
)
def test_a_word_clashes_with_a_compound_of_it_in_either_order(pair, language):
    part, whole = pair.split("/")
    wanted = Clash("inside", part, whole, f"{part} is inside {whole}.")
    assert clash(part, whole, language) == clash(whole, part, language) == wanted


@ENGLISH
@pytest.mark.parametrize(
    "pair", ["ANT/ELEPHANT", "CAR/CARPET", "CORN/CORNER", "SAW/SEE", "SNOWMAN/SNOWBALL", "?/!"]
)
def test_shared_letters_alone_are_no_clash(pair, language):
    assert clash(*pair.split("/"), language) is None


def test_no_allowed_clue_clashes_with_its_board_word():
    examples = read_examples("tuning", barred=False)
    assert [each for each in examples if clash(each.word, each.clue, "en")] == []


@pytest.mark.parametrize(
    ("language", "first", "second", "kind"),
    [
        ("de", "SCHNEE", "SCHNEEMANN", "inside"),
        ("de", "BAUM", "APFELBAUM", "inside"),
        ("de", "EIS", "REIS", None),
        ("es", "GATO", "GATOS", "form"),
        ("es", "AÑO", "ANO", None),
        (None, "AÑO", "ANO", None),
        ("fr", "POMME", "POMME DE TERRE", "inside"),
        ("it", "RIDE", "RODE", None),
        ("ja", "雪", "雪だるま", "inside"),
    ],
)
def test_other_languages_are_compared_by_their_letters(language, first, second, kind):
    found = clash(first, second, language)
    assert (found and found.kind) == kind


@pytest.mark.parametrize("language", ["en", "de", None])
def test_searching_a_list_finds_what_comparing_every_pair_does(language):
    examples = read_examples("tuning", barred=True)[::3]
    words = list(dict.fromkeys(word for each in examples for word in (each.word, each.clue)))[:400]
    pairs = [found for pair in combinations(words, 2) if (found := clash(*pair, language))]
    assert len(pairs) > 10
    assert find_clashes(words, language) == pairs


def test_a_list_of_nothing_but_forms_of_one_word_reports_each_without_every_pair():
    words = ["storm" + "!" * bangs + "?" * queries for bangs in range(25) for queries in range(25)]
    clashes = find_clashes(words, "en")
    assert {word for found in clashes for word in (found.first, found.second)} == set(words)
    assert len(clashes) <= MAX_PARTNERS * len(words)
