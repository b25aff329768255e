"""Typing a clue, and the advice on it."""

import pytest
from playwright.sync_api import expect

from tests.phone.frozen import CLASSIC, DUET

TYPED = {
    ("toy 2", 3): "toy 3",
    ("toy, 2", None): "toy 2",
    ("weather unlimited", None): "weather ∞",
    ("天気　２", None): "天気 2",
    ("天気２", None): "天気 2",
    ("طقس ٢", None): "طقس 2",
    ("2", None): "2",
    ("R2D2", 1): "R2D2 1",
    ("1984", None): "1984",
}


def test_a_clue_is_read_as_people_type_it(phone):
    phone.open(CLASSIC)
    for (typed, picked), logged in TYPED.items():
        phone.give_clue(typed, picked)
        assert phone.text(".log strong") == logged
        assert "one word" not in phone.text(".dock")
        phone.press("Undo")


def test_a_number_that_is_typed_after_one_is_picked_wins(phone):
    phone.open(CLASSIC)
    phone.press("Enter clue")
    phone.pick(3)
    phone.fill("Word", "toy 1")
    assert phone.page.get_by_role("radio", name="1", exact=True).is_checked()
    phone.press("Give the clue")
    assert phone.headline == "Red guesses: toy 1 up to 2 more"


def test_a_clue_needs_a_word_and_a_number_that_its_game_allows(phone):
    phone.open(DUET)
    phone.choose("a")
    phone.press("Enter clue")
    for typed, answer in [(",", "A clue needs a word"), ("weather unlimited", "from 0 to 9")]:
        phone.fill("Word", typed)
        assert answer in phone.text("dialog .note")
    phone.press("Give the clue")
    assert phone.count("dialog") == 1


def test_the_clue_box_takes_the_focus_above_where_a_keyboard_opens(phone):
    phone.open(CLASSIC)
    phone.press("Enter clue")
    box = phone.page.locator("#clue:focus").bounding_box()
    assert box["y"] + box["height"] < phone.page.viewport_size["height"] / 3


@pytest.mark.chromium_only
def test_a_clue_is_logged_at_once_while_the_word_forms_hang_and_judged_when_they_come(phone):
    held = []
    phone.page.route("**/forms.js", lambda route: held.append(route))
    phone.open(CLASSIC)
    phone.give_clue("broken", 2)
    assert phone.text(".log strong") == "broken 2"
    assert "Not fully checked. The word forms are still loading" in phone.text(".dock")
    held[0].continue_()
    phone.wait_for(".dock .banner.bad")


@pytest.mark.chromium_only
@pytest.mark.parametrize("answer", [{"status": 500}, {"content_type": "text/html", "body": " "}])
def test_word_forms_that_fail_raise_no_doubt_and_are_asked_for_again(phone, answer):
    phone.page.route("**/forms.js", lambda route: route.fulfill(**answer))
    phone.open(CLASSIC)
    phone.give_clue("booth")
    expect(phone.page.locator(".dock .info")).to_contain_text("did not load", timeout=15_000)
    phone.page.unroute("**/forms.js")
    phone.press("Undo", "Redo")
    phone.wait_for(".dock .banner.good")
