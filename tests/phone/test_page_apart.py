"""Two players with a phone each, and a game that goes from one phone to another."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from cardgen.game.codes.code import decode, encode
from tests.phone.frozen import AGENTS_OF_A, AGENTS_OF_B_ALONE, CODES, DUET

LINK = json.loads((Path(__file__).parent / "samples" / "link-v1.json").read_bytes())


@pytest.fixture
def undecided_pair(new_phone):
    phones = [new_phone(), new_phone()]
    for phone, name in zip(phones, ("duet face a", "book face b without words"), strict=True):
        phone.open(CODES[name])
        phone.press("Play apart")
        assert "You both tap every guess" in phone.text("dialog")
        phone.press("Got it")
    return phones


@pytest.fixture
def pair(undecided_pair):
    a, b = undecided_pair
    a.pick("Me")
    b.choose("a")
    return undecided_pair


def signs(phones):
    return {phone.text(".sign") for phone in phones}


def link_of(phone, way="[aria-label=Menu]"):
    phone.tap(way)
    phone.press("Send this game")
    link = phone.page.locator("#link").get_attribute("value")
    phone.press("Close")
    return link.partition("#")[2]


def test_two_players_apart_are_told_what_to_tap_and_win_in_step(pair):
    a, b = pair
    assert a.text(".dock").startswith("You give a clue Say it aloud. Then tap B’s guess.")
    assert b.text(".dock").startswith("A gives a clue Say your guess")
    a.give_clue("weather", 2)
    assert len(signs(pair)) == 1, "a clue need not be typed on both"
    for cell in AGENTS_OF_A + AGENTS_OF_B_ALONE:
        a.guess(cell)
        assert len(signs(pair)) == 2
        b.guess(cell)
        assert len(signs(pair)) == 1
    assert a.headline == b.headline == "You both win!"


def test_the_sign_shows_a_missed_end_of_turn_or_other_settings_and_survives_a_new_scan(pair):
    a, b = pair
    for phone in pair:
        phone.guess(2)
    for step in (lambda it: it.press("End turn"), lambda it: it.settle(switch="Loose turns")):
        step(a)
        assert len(signs(pair)) == 2
        step(b)
        assert len(signs(pair)) == 1
    b.open(DUET)
    assert len(signs(pair)) == 1
    assert "You are B" in b.text(".tags")


def test_the_sign_shows_that_both_players_think_they_give_the_first_clue(undecided_pair):
    assert len(signs(undecided_pair)) == 1
    for phone in undecided_pair:
        phone.pick("Me")
    assert len(signs(undecided_pair)) == 2


def test_a_game_that_is_lost_on_one_phone_keeps_its_key_until_the_signs_agree(pair):
    _, b = pair
    b.guess(7)
    b.press("Show the key")
    assert f"Do both phones show {b.text('.sign')}?" in b.text("dialog")
    b.press("No")
    assert "taps Undo" in b.text("dialog")
    assert b.count("dialog .tile") == 0
    b.press("Close", "Show the key", "Yes, show it")
    assert b.count("dialog .tile") == 50


def test_a_link_brings_a_phone_that_went_astray_back_in_step_after_a_question(pair):
    a, b = pair
    a.guess(2)
    b.guess(1)
    link = link_of(a, way="button.tag")
    b.open(link)
    b.press("Keep this phone’s moves")
    assert b.covers() == {}
    b.open(link)
    b.press("Go on from the link")
    assert (b.covers(), len(signs(pair))) == ({2: "agent"}, 1)
    b.press("Undo", "Undo")
    assert b.count("[data-cell='1'] .mark") == 1, "its own moves are not lost"


def test_a_game_goes_on_from_a_link_and_a_reload_does_not_set_it_back(phone, new_phone):
    phone.open(DUET)
    phone.settle("More tokens")
    phone.choose("a")
    phone.give_clue("मौसम & #/%", 2)
    phone.guess(2)
    link, other = link_of(phone), new_phone()
    assert decode(f"{phone.url}#{link}") == decode(DUET)
    other.open(link)
    assert other.text() == phone.text()
    other.guess(3)
    other.reload()
    assert other.covers() == {2: "agent", 3: "agent"}


def test_a_link_of_version_1_opens_for_ever_even_if_pasted_in_a_sentence(phone):
    phone.open(phone.url)
    phone.fill("Paste a code or a link", f"Here: <https://example.org/#{LINK['fragment']}>.")
    phone.press("Open")
    assert (phone.text(".scoreboard"), phone.text(".log")) == (LINK["scoreboard"], LINK["log"])


def test_a_link_that_is_cut_off_says_so_and_changes_nothing(phone):
    phone.open(LINK["fragment"][:-3])
    assert "damaged or cut off" in phone.text()
    assert phone.evaluate("localStorage.length") == 0


def test_a_link_without_words_means_cells_on_a_phone_that_knows_a_word_as_a_number(pair):
    sender, receiver = pair
    game = decode(DUET).game
    game = replace(game, words=("2", *game.words[1:]))
    receiver.open(encode(game, "table"))
    sender.open(encode(game.without_words(), "table"))
    sender.choose("a")
    sender.guess(2)
    receiver.open(link_of(sender))
    assert receiver.covers() == {2: "agent"}
