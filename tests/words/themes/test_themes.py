from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.errors import CardgenError
from cardgen.game.clues.clashes import find_clashes
from cardgen.words.lists.wordlist import WordList, load_wordlist
from cardgen.words.themes.lexicon import load_lexicon
from cardgen.words.themes.theme import themed_wordlist

BUNDLED = [
    *("animals", "fantasy", "food", "halloween", "history", "home", "kids", "music", "nature"),
    *("ocean", "school", "science", "space", "sport", "travel", "winter-holidays"),
]


def words(theme, count=50, **options):
    return set(themed_wordlist(theme, count, at_least=0, **options).words)


@pytest.mark.parametrize(
    ("theme", "wanted", "unwanted"),
    [
        ("space", "planet rocket astronaut", "parking room"),
        ("Halloween", "ghost pumpkin witch", "Santa"),
        ("St. Patrick's Day", "shamrock leprechaun", "Monday"),
        ("the 1980s", "cassette arcade", "pyramid"),
        ("a pirate party", "treasure parrot", "cake balloon"),
        ("ocean animals", "whale octopus crab", "lion wave ship"),
        ("animals of the desert", "camel scorpion", "sand cactus whale"),
        ("Italian desserts", "tiramisu gelato", "pizza Rome"),
        ("pets", "dog hamster goldfish leash", "tiger"),
        ("rugby", "scrum tackle", "tennis golf"),
        ("jousting", "knight lance armor", "joist"),
        ("summer festival", "stage tent band", "Christmas Hanukkah"),
        ("cabbie", "taxi fare passenger", "cabbage"),
        ("yodeling", "song voice melody", "yogurt"),
        ("haunted castle", "ghost dungeon tower", "beach"),
        ("murder on a train", "detective carriage clue", "beach"),
        ("our lake vacation", "canoe dock shore", "passport"),
        ("keeping fit", "treadmill stretch", "honesty"),
        ("keeping warm", "blanket scarf", "sandals"),
        ("getting a haircut", "comb scissors", "profit"),
        ("hanging out", "sofa chat", "inning"),
        ("Arctic", "walrus tundra", "penguin"),
        ("wharves", "pier ship anchor", "dwarf whale"),
    ],
)
def test_a_theme_gives_its_typical_words_and_not_those_of_other_senses(theme, wanted, unwanted):
    found = words(theme)
    assert set(wanted.split()) <= found
    assert found.isdisjoint(unwanted.split())


@pytest.mark.parametrize(
    ("theme", "first", "unwanted"),
    [
        ("summer fruit", "watermelon strawberry peach", "sandals sunscreen"),
        ("medieval weapons", "sword lance crossbow", "peasant monk"),
        ("Canadian animals", "moose beaver caribou", "hockey Toronto"),
    ],
)
def test_a_described_kind_fills_a_board_and_starts_with_what_fits_both(theme, first, unwanted):
    found = themed_wordlist(theme, 25).words
    assert set(first.split()) <= set(found[:15])
    assert set(found).isdisjoint(unwanted.split())


@pytest.mark.parametrize("joiner", [" and ", " & ", ", ", "+", " or "])
def test_joined_themes_share_the_list_equally(joiner):
    found = words(f"pirates{joiner}baking", 30)
    assert len(found & words("pirates")) == len(found & words("baking")) == 15


@pytest.mark.parametrize(
    ("theme", "wanted", "unwanted"),
    [
        ("ski village", "slope", "pond"),
        ("village bakery", "flour", "church"),
        ("railway museum", "locomotive", "mummy"),
    ],
)
def test_a_setting_gives_way_to_the_idea_that_is_set_in_it(theme, wanted, unwanted):
    words = themed_wordlist(theme, 25).words
    assert (wanted in words, unwanted in words) == (True, False)


@pytest.mark.parametrize(
    ("phrase", "plain"),
    [
        ("the wild west", "wild west"),
        ("things in a kitchen garden", "kitchen garden"),
        ("history for kids", "history"),
        ("what's in the fridge", "fridge"),
        ("ways to travel", "travel"),
        ("super heroes", "superheroes"),
        ("fairytales", "fairy tales"),
    ],
)
def test_the_wording_round_a_theme_does_not_change_it(phrase, plain):
    assert words(phrase) == words(plain)


@pytest.mark.parametrize("theme", ["animals without fur", "food but no meat", "pets except cats"])
def test_a_theme_that_leaves_something_out_is_refused_not_turned_round(theme):
    with pytest.raises(CardgenError, match="--exclude"):
        words(theme)


def test_and_inside_a_name_joins_nothing():
    assert "jukebox" in words("rock and roll")
    assert "granite" not in words("rock and roll")


@pytest.mark.parametrize("theme", ["winter", "school", "sport", "gardening and farm", "typhoons"])
def test_a_list_has_only_lexicon_words_and_no_twins(theme):
    found = themed_wordlist(theme, 100).words
    assert set(found) <= set(load_lexicon().words)
    assert len({word.lower() for word in found}) == len(found)
    assert find_clashes(found, "en") == []


def test_a_shorter_list_is_the_start_of_a_longer_one():
    assert themed_wordlist("space", 80).words[:30] == themed_wordlist("space", 30).words


def test_examples_bring_their_like():
    assert {"shark", "dolphin", "coral"} <= words("", like=["whales", "reef"])


def test_examples_steer_a_theme():
    assert "trumpet" in words("animals and music", 10, like=["tuba"])
    assert len(words("animals", 10, like=["sparrow", "owl"]) & words("birds")) >= 8


def test_an_excluded_word_takes_its_forms_and_leaves_its_place_to_another():
    found = words("ocean animals", exclude=["WHALES", "crab"])
    assert found.isdisjoint({"whale", "crab"})
    assert len(found) == 50


@pytest.mark.parametrize("theme", ["space", "pirates", "farm", "dinosaurs", "christmas", "ocean"])
def test_kids_get_a_board_of_easy_words(theme):
    found = words(theme, kids=True)
    assert len(found) >= 25
    assert found <= load_lexicon().easy
    assert found.isdisjoint({"nebula", "mutiny", "rum", "Cretaceous"})


def test_a_small_theme_is_never_padded():
    found = words("nuts", 500)
    assert {"almond", "walnut"} <= found
    assert len(found) < 25
    assert found.isdisjoint({"apple", "cheese", "bolt"})


@pytest.mark.parametrize("theme", ["Hittites", "Etruscans", "flapper", "crosshairs"])
def test_a_theme_at_the_edge_of_a_topic_still_fills_a_board(theme):
    assert len(words(theme)) >= 25


def test_too_few_words_for_a_board_is_an_error_unless_fewer_are_asked_for():
    with pytest.raises(CardgenError, match=r"only \d+ good words .* needs 25"):
        themed_wordlist("nuts", 50)
    assert len(themed_wordlist("nuts", 5).words) == 5


def test_a_theme_that_no_topic_covers_comes_with_a_warning():
    assert themed_wordlist("ocean animals", 25).notes == ()
    assert 'covers "Scottish castles"' in themed_wordlist("Scottish castles", 25).notes[0]
    assert 'No topic covers "wharf"' in themed_wordlist("space and wharf", 25).notes[0]


@pytest.mark.parametrize(
    ("theme", "message"),
    [
        ("qwrtzp", 'does not know the theme "qwrtzp"'),
        ("space and qwrtzp", 'does not know the theme "qwrtzp"'),
        ("haloween", "Did you mean halloween"),
        ("although", "no good words"),
        ("blah blah", "good word"),
        ("the of", "does not know"),
        ("  ", "no theme"),
        ("sea " * 100, "limit of 200 characters"),
    ],
)
def test_an_unusable_theme_is_refused_with_the_cause(theme, message):
    with pytest.raises(CardgenError, match=message):
        themed_wordlist(theme, 50)


def test_an_unknown_example_is_named():
    with pytest.raises(CardgenError, match='"qwrtzp"'):
        themed_wordlist("", 50, like=["whale", "qwrtzp"])


def test_a_grown_list_keeps_its_words_and_gains_no_twins_of_them():
    own = ("Whales", "Sharks", "Nemo", "Octopus")
    grown = themed_wordlist("", 30, grow=WordList("mine", own)).words
    assert grown[:4] == own
    assert len(grown) == 30
    assert "dolphin" in grown
    assert {"whale", "shark", "octopus"}.isdisjoint(grown)


@pytest.mark.parametrize(
    ("wordlist", "count", "message"),
    [
        (WordList("mine", ("cat", "dog")), 2, "already has 2 words"),
        (WordList("mine", ("qwrtzp",)), 30, "no theme"),
    ],
)
def test_a_list_that_cannot_grow_says_why(wordlist, count, message):
    with pytest.raises(CardgenError, match=message):
        themed_wordlist("", count, grow=wordlist)


PIECES = st.sampled_from(["and", "of", "animals", "red", "day", "1984", ",", "'s", "wharf", "sea"])


@given(st.lists(PIECES | st.text(max_size=6), max_size=5).map(" ".join))
def test_any_theme_gives_words_or_our_own_error(theme):
    with suppress(CardgenError):
        assert len(themed_wordlist(theme, 5).words) == 5


@pytest.mark.parametrize("name", BUNDLED)
def test_a_bundled_theme_has_100_words_that_can_all_share_a_board(name):
    wordlist = load_wordlist(name)
    assert len(set(wordlist.words)) >= 100
    assert wordlist.title
    assert wordlist.language == "en"
    assert find_clashes(wordlist.words, "en") == []
