from pathlib import Path

import pytest

from cardgen.words.lists.wordlist import load_wordlist
from tests.words.themes.test_passage import ENGLISH, GERMAN


def test_a_theme_is_written_to_a_file_that_passes_the_strict_check(cardgen):
    result = cardgen("words", "new", "ocean animals", "-n", 50)
    assert result.stdout == "Wrote ocean-animals.txt: 50 words.\n"
    wordlist = load_wordlist("ocean-animals.txt")
    assert (len(wordlist.words), wordlist.title, wordlist.language) == (50, "ocean animals", "en")
    assert cardgen("words", "check", "ocean-animals.txt", "--strict").exit_code == 0


def test_a_dash_prints_one_word_a_line_and_nothing_else(cardgen):
    result = cardgen("words", "new", "rugby", "-n", 500, "-o", "-")
    assert all(line.isalpha() for line in result.stdout.splitlines())
    assert "not 500; more would be padding" in result.stderr
    assert list(Path().iterdir()) == []


def test_a_theme_needs_no_quotes_and_never_names_another_folder(cardgen):
    assert cardgen("words", "new", "../pirates", "/", "space").exit_code == 0
    assert [path.name for path in Path().iterdir()] == ["pirates-space.txt"]


def test_an_existing_file_is_kept_unless_forced(cardgen):
    Path("space.txt").write_text("mine")
    assert cardgen("words", "new", "space").exit_code == 2
    assert Path("space.txt").read_text() == "mine"
    assert cardgen("words", "new", "space", "--force").exit_code == 0


def test_examples_and_exclusions_take_commas_and_repeats(cardgen):
    options = ["--like", "whale, reef", "--exclude", "shark,crab", "--exclude", "coral"]
    words = cardgen("words", "new", *options, "-o", "-").stdout.split()
    assert "dolphin" in words
    assert {"shark", "crab", "coral"}.isdisjoint(words)


def test_a_list_or_a_manifest_can_be_excluded(cardgen):
    cardgen("words", "new", "space", "-n", 25)
    cardgen("make", "game", "-w", "space.txt", "--no-qr", "-o", "run.pdf")
    used = set(load_wordlist("space.txt").words)
    for file in ("space.txt", "run.json"):
        words = cardgen("words", "new", "space", "--exclude", file, "-o", "-").stdout.splitlines()
        assert len(words) >= 25
        assert used.isdisjoint(words)


def test_a_theme_is_answered_in_the_language_asked_for(cardgen):
    assert cardgen("words", "new", "la cocina", "--language", "es").exit_code == 0
    wordlist = load_wordlist("la-cocina.txt")
    assert wordlist.language == "es"
    assert "horno" in wordlist.words


def test_growing_writes_a_new_file_and_keeps_the_old_one(cardgen):
    Path("pets.txt").write_text("cat\nhamster\nrabbit\n")
    assert cardgen("words", "new", "--grow", "pets.txt", "-n", 25).exit_code == 0
    assert Path("pets.txt").read_text() == "cat\nhamster\nrabbit\n"
    grown = load_wordlist("pets-grown.txt").words
    assert (grown[:3], len(grown)) == (("cat", "hamster", "rabbit"), 25)


def test_a_text_comes_from_a_file_in_any_encoding_or_from_input(cardgen):
    Path("bienen.txt").write_bytes(GERMAN.encode("utf-16"))
    assert cardgen("words", "new", "Imker", "--from", "bienen.txt", "-n", 10).exit_code == 0
    assert load_wordlist("imker-words.txt").language == "de"
    piped = cardgen("words", "new", "bees", "--from", "-", "-n", 5, "-o", "-", stdin=ENGLISH)
    assert "bee" in piped.stdout.split()


@pytest.mark.parametrize("theme", [(), ("Bees",)])
def test_the_default_name_never_replaces_the_text(cardgen, theme):
    Path("bees.txt").write_text(ENGLISH)
    assert cardgen("words", "new", *theme, "--from", "bees.txt", "-n", 5, "--force").exit_code == 0
    assert Path("bees.txt").read_text() == ENGLISH
    assert len(load_wordlist("bees-words.txt").words) == 5


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((), "no theme"),
        (("qwrtzp",), "does not know"),
        (("nuts",), "give -n"),
        (("space", "-n", 0), "-n"),
        (("space", "-n", 2_001), "limit of 2,000"),
        (("bees", "--from", "missing.txt"), "no file missing.txt"),
        (("bees", "--from", "-", "--like", "wasp"), "only one"),
        (("space", "--language", "Elvish"), "not a language"),
        (("space", "--model", "tiny"), "go together"),
        (("space", "--exclude", "missing.txt"), "missing.txt"),
        (("space", "-o", "space.pdf"), "Cannot write"),
    ],
)
def test_bad_input_exits_2_and_writes_nothing(cardgen, arguments, message):
    result = cardgen("words", "new", *arguments)
    assert result.exit_code == 2
    assert message in result.stderr
    assert list(Path().iterdir()) == []
