"""Codes of version 2 on the phone: without words, from a book, and on other grids."""

from dataclasses import replace

import pytest

from cardgen.game.codes.code import encode
from tests.game.referee.referees import CODES, SAMPLES, sample_game
from tests.phone.frozen import DUET, identities

SHORT = CODES["duet table without words"]


def test_a_code_without_words_is_refereed_by_numbers_under_its_games_id(phone):
    phone.open(CODES["duet face a without words"])
    phone.press("Referee this game")
    phone.choose("a")
    assert sample_game("duet table").id in phone.text("h1")
    assert "top left" not in phone.text(), "a board's key is never turned"
    assert phone.tile(17).inner_text() == "17"
    phone.give_clue("storm")
    assert "Compare the clue with the board" in phone.text(".dock")
    assert phone.guess(2) == "agent"


def test_a_keys_short_code_leads_to_the_game_that_the_board_began(phone):
    phone.open(DUET)
    phone.choose("a")
    phone.guess("RAINBOW")
    phone.open(CODES["duet face b without words"])
    phone.press("Referee this game")
    phone.page.wait_for_selector(".board")
    assert (phone.covers(), phone.tile("RAINBOW").count()) == ({2: "agent"}, 1)


def test_a_game_begun_by_numbers_goes_on_with_words_even_if_one_is_a_number(phone):
    game = sample_game("duet table")
    game = replace(game, words=("2", *game.words[1:]))
    phone.open(encode(game.without_words(), "table"))
    phone.choose("a")
    phone.guess(2)
    phone.open(encode(game, "table"))
    assert phone.covers() == {2: "agent"}
    phone.open(phone.url)
    assert phone.text(".games").count(game.id) == 1


@pytest.mark.parametrize("first", [0, 1])
def test_two_tabs_keep_in_step_when_only_one_code_has_the_words(phone, first):
    tabs = [phone, phone.new_tab()]
    for tab, code in zip(tabs, (SHORT, DUET), strict=True):
        tab.open(code)
    one, other = tabs[first], tabs[1 - first]
    one.choose("a")
    one.tile(2).click()
    one.press("Reveal")
    for tab in tabs:
        tab.page.wait_for_selector(".tile.agent .word")
    other.guess(3)
    one.page.wait_for_selector(".tile.agent[data-cell='3']")
    assert one.covers() == other.covers() == {2: "agent", 3: "agent"}


def test_another_game_with_the_same_key_lends_no_words(phone):
    phone.open(CODES["greek table"])
    phone.choose("a")
    phone.guess(2)
    phone.open(SHORT)
    assert (phone.covers(), phone.page.locator(".word").count()) == ({}, 0)


@pytest.mark.parametrize("name", ["book face b", "book face b without words"])
def test_a_books_face_b_reads_from_cell_1_whether_scanned_or_pasted(phone, name):
    phone.open(phone.url)
    phone.page.get_by_label("Paste a code").fill(CODES[name])
    phone.press("Open")
    phone.page.wait_for_selector(".key")
    assert phone.tiles() == list(enumerate(identities(SAMPLES[name]["key"]["b"]), 1))


@pytest.mark.parametrize(("name", "columns"), [("duet 5x4 table", 5), ("photos among words", 4)])
def test_a_smaller_duet_grid_is_played_to_its_end(phone, name, columns):
    key = SAMPLES[name]["key"]
    phone.open(CODES[name])
    assert "7 tokens" in phone.text()
    assert len({phone.tile(cell).bounding_box()["x"] for cell in range(1, 17)}) == columns
    phone.choose("a")
    agents = [cell for side in "ab" for cell, it in enumerate(key[side], 1) if it == "G"]
    for cell in dict.fromkeys(agents):
        assert phone.guess(cell) == "agent"
    assert f"All {len(set(agents))} agents are found" in phone.text(".dock")
