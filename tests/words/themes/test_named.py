"""Titles, places and festivals: their own words, or an honest word about why not."""

import re
import subprocess
import sys
from collections import Counter

import pytest

from cardgen.errors import CardgenError
from cardgen.words.lists.wordlist import WordList
from cardgen.words.themes.lexicon import load_lexicon, term_of, topic_named, without_comments
from cardgen.words.themes.named.directory import LISTS, find_name, name_directory, name_key
from cardgen.words.themes.named.entries import entries_of
from cardgen.words.themes.reading import read_theme
from cardgen.words.themes.theme import themed_wordlist

LISTED = {name.title: name for name in name_directory().values() if name.has_list}
TITLES = {title for title, name in LISTED.items() if name.kind not in ("place", "festival")}
SPELLINGS = [
    spelling.removesuffix("*")
    for line in without_comments(LISTS / "names.txt").splitlines()
    if line and not line.startswith("[")
    for spelling in line.split(" | ")
]


def words(theme, count=50, **options):
    return themed_wordlist(theme, count, at_least=0, **options).words


def notes(theme):
    return themed_wordlist(theme, 10).notes


def refusal(theme):
    with pytest.raises(CardgenError) as caught:
        themed_wordlist(theme, 10)
    return str(caught.value)


def test_there_are_100_titles_and_150_places():
    assert len(TITLES) >= 100
    assert Counter(name.kind for name in LISTED.values())["place"] >= 150


def test_the_directory_and_the_files_hold_the_same_lists():
    filed = [
        (path.stem, title)
        for path in LISTS.glob("*.txt")
        for title in re.findall(r"^\[(.+)\]$", path.read_text("utf-8"), re.MULTILINE)
        if path.stem != "names"
    ]
    assert sorted(filed) == sorted((f"{name.kind}s", title) for title, name in LISTED.items())


def test_a_title_gives_80_words_and_every_list_fills_a_board_even_for_kids():
    assert [title for title in TITLES if len(entries_of(LISTED[title])) < 85] == []
    assert [title for title in TITLES if len(words(title, 80)) < 80] == []
    assert [title for title in LISTED if len(words(title, 25, kids=True)) < 25] == []


def test_an_entry_fits_a_card_comes_once_and_is_not_a_drink():
    drink = re.compile(
        r"\b((?<!root )beer|wine|(?<!wadi )rum|whisky|vodka|ale|champagne|martini)\b"
    )
    for title, name in LISTED.items():
        terms = [term_of(entry) for entry in entries_of(name)]
        assert len(set(terms)) == len(terms), title
        assert [e for e in entries_of(name) if len(e) > 20 or "\n" in e] == []
        assert list(filter(drink.search, terms)) == []


def test_no_spelling_belongs_to_two_names():
    assert [key for key, count in Counter(map(name_key, SPELLINGS)).items() if count > 1] == []


def test_every_spelling_finds_its_list_and_only_ordinary_words_are_topics_too():
    for spelling in SPELLINGS:
        name = find_name(spelling)
        if name.has_list:
            assert [part.name for part in read_theme(spelling)] == [name], spelling
            assert name.is_ordinary or not topic_named(name_key(spelling)), spelling


def test_every_name_without_a_list_is_refused_or_noted_and_offers_what_exists():
    for name in set(name_directory().values()):
        if not name.has_list:
            try:
                told = read_theme(name.title.lower())[0].note
            except CardgenError as error:
                told = error.cause
            assert "has no list for" in told
            assert name.title[:20] in told
            assert all(topic_named(term_of(each)) or each in LISTED for each in name.nearest)


@pytest.mark.parametrize(
    ("theme", "wanted", "unwanted"),
    [
        ("Zelda", "Link, Ganon, Hyrule, Triforce", "controller"),
        ("Bluey", "Bingo, Bandit, Chilli", "Elmo"),
        ("Doctor Who", "TARDIS, Dalek", "saucer"),
        ("Harry Potter", "Hogwarts, Hermione", "fairy"),
        ("Star Wars", "Darth Vader, Yoda", "Martian, saucer"),
        ("Pokemon", "Pikachu, Charizard", "controller"),
        ("Lisbon", "Alfama, tram", "Porto, Algarve"),
        ("Provence", "lavender, Avignon", "Paris, Eiffel"),
        ("Paris", "Louvre, Seine", "Provence, Normandy"),
        ("Memphis", "Graceland, blues", "Nashville, Atlanta"),
        ("Roblox", "Robux, obby", "joystick"),
        ("Kenya", "Nairobi", "Kilimanjaro, Uganda"),
        ("England", "London", "Scotland, Wales"),
        ("Vietnam", "Hanoi", "Cambodia, Angkor"),
        ("Songkran", "water fight, Thailand", "snow"),
    ],
)
def test_a_name_starts_with_its_own_best_known_words_and_has_no_others(theme, wanted, unwanted):
    assert set(wanted.split(", ")) <= set(words(theme, 25))
    assert set(words(theme, 500)).isdisjoint(unwanted.split(", "))
    assert notes(theme) == ()


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("LOTR", "The Lord of the Rings"),
        ("lord of the rings", "The Lord of the Rings"),
        ("POKEMON", "Pokémon"),
        ("Dr. Who", "Doctor Who"),
        ("a Harry Potter party", "Harry Potter"),
        ("Harry Potter's world", "Harry Potter"),
        ("Harry Potter and the Goblet of Fire", "Harry Potter"),
        ("spiderman characters", "Spider-Man"),
        ("D&D", "Dungeons and Dragons"),
        ("Toy Story 3", "Toy Story"),
        ("a trip to krakow", "Kraków"),
    ],
)
def test_a_name_is_found_as_people_type_it(typed, title):
    assert words(typed, 20) == words(title, 20)
    assert notes(typed) == ()


def test_names_join_each_other_and_topics():
    assert words("Zelda and Mario", 4) == ("Link", "Mario", "Zelda", "Luigi")
    assert {"Bluey", "planet"} <= set(words("Bluey & space", 10))


@pytest.mark.parametrize(
    ("theme", "first", "note"),
    [
        ("cars", "wheel", 'For the film, ask for "Cars film"'),
        ("Cars and Trucks", "wheel", 'For the film, ask for "Cars film"'),
        ("friends", "friend", 'For the show, ask for "Friends show"'),
        ("Cars", "Lightning McQueen", 'ask for "cars", in lower case'),
        ("cars film", "Lightning McQueen", 'ask for "cars", in lower case'),
        ("Friends show", "Rachel", 'ask for "friends", in lower case'),
        ("The Office", "Michael Scott", 'ask for "office", in lower case'),
        ("frozen", "Elsa", "put it in a longer phrase"),
        ("Disney Frozen", "Elsa", "for Frozen as a whole"),
        ("Harry Potter spells", "Harry", "for Harry Potter as a whole"),
    ],
)
def test_a_theme_with_two_readings_says_which_was_taken(theme, first, note):
    assert words(theme)[0] == first
    assert note in notes(theme)[0]


@pytest.mark.parametrize(
    "theme",
    [
        *("frozen food", "office party", "sonic boom", "Brussels sprouts", "Kenya animals"),
        *("wizards", "space robots", "cartoon mouse", "video games", "princesses"),
    ],
)
def test_an_ordinary_theme_has_only_lexicon_words(theme):
    found = words(theme, 200)
    assert found
    assert set(found) <= set(load_lexicon().words)


def test_the_lexicon_holds_no_fandoms_cast():
    cast = {"Elsa", "Jedi", "Yoda", "Frodo", "Simba", "Luigi", "Katniss", "Quidditch", "Spock"}
    assert cast.isdisjoint(load_lexicon().words)


@pytest.mark.parametrize(
    ("theme", "nearest"),
    [
        ("breaking bad", "detective"),
        ("MODERN FAMILY", "Seinfeld"),
        ("The Princess and the Frog", "Disney"),
        ("Darth Vader", "Star Wars"),
        ("Hannah Montana", "Montana"),
        ("Andorra", "spain"),
        ("Sintra", "portugal"),
        ("pokeman", "Did you mean Pokémon"),
        ("Clueless", "no list for it"),
        ("Deltarune", "Harry Potter"),
    ],
)
def test_a_name_with_no_list_is_refused_with_the_nearest_and_the_ways_on(theme, nearest):
    message = refusal(theme)
    assert nearest in message
    assert "--from FILE" in message
    assert "--endpoint URL --model NAME" in message


@pytest.mark.parametrize("theme", ["Ice Age", "Into the Woods", "the sea beast", "Jaws"])
def test_a_title_of_ordinary_words_is_told_that_its_words_are_general(theme):
    assert "general words" in notes(theme)[0]


@pytest.mark.parametrize(
    ("theme", "word"),
    [("Mozart", "symphony"), ("Dracula", "fang"), ("TikTok", "hashtag"), ("Swan Lake", "tutu")],
)
def test_a_name_that_a_topic_suits_fills_a_board_and_is_told_that_its_words_are_general(
    theme, word
):
    wordlist = themed_wordlist(theme, 25)
    assert word in wordlist.words
    assert wordlist.notes == (f"These are general words: cardgen has no list for {theme}.",)


@pytest.mark.parametrize("theme", ["Andorra skiing", "Lisbon food"])
def test_general_words_for_a_place_hold_no_other_places(theme):
    found = words(theme, 200)
    assert found
    assert [word for word in found if not word.islower()] == []


def test_kids_get_the_main_names_and_easy_words():
    found = words("Harry Potter", 200, kids=True)
    assert {"Hermione", "Hogwarts", "dragon"} <= set(found)
    assert {"Pensieve", "mandrake"}.isdisjoint(found)


def test_an_excluded_word_takes_the_phrases_that_hold_it():
    found = words("Star Wars", exclude=["vader", "padme", "droids"])
    assert {"Darth Vader", "Padmé", "droid"}.isdisjoint(found)
    assert len(found) == 50


def test_examples_steer_a_named_list_and_may_be_its_own_names():
    assert words("Harry Potter", 1, like=["Pensieve"]) == ("Pensieve",)
    assert {"pig", "sheep"} <= set(words("Minecraft", 10, like=["cow", "goat"]))
    with pytest.raises(CardgenError, match='example "Charizard"'):
        words("Harry Potter", like=["Charizard"])


def test_examples_from_one_title_ask_for_it_and_ordinary_ones_never_do():
    wordlist = themed_wordlist("", 30, like=["Snorlax", "Eevee"])
    assert "Pikachu" in wordlist.words
    assert "belong to Pokémon" in wordlist.notes[0]
    assert set(words("", like=["wand", "owls", "London"])) <= set(load_lexicon().words)


@pytest.mark.parametrize("theme", ["", "Bluey"])
def test_a_titles_list_grows_with_more_of_its_own(theme):
    start = WordList("mine", words("Bluey", 30))
    assert words(theme, 60, grow=start) == words("Bluey", 60)


@pytest.mark.parametrize(
    ("theme", "read"), [("ocean animals", "names"), ("cars", "names"), ("Bluey", "names shows")]
)
def test_a_file_of_lists_is_read_only_for_one_of_its_names(theme, read):
    program = (
        "import sys, pathlib\n"
        "from cardgen.words.themes.theme import themed_wordlist\n"
        "def show(event, arguments):\n"
        "    path = pathlib.Path(str(arguments[0]) if event == 'open' else '.')\n"
        "    if path.match('named/lists/*.txt'):\n"
        "        print(path.stem)\n"
        "sys.addaudithook(show)\n"
        "themed_wordlist(sys.argv[1], 25)\n"
    )
    run = subprocess.run([sys.executable, "-c", program, theme], capture_output=True, check=True)
    assert run.stdout.decode().split() == read.split()
