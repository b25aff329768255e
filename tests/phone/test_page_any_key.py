"""A key from a box, tapped in."""

import pytest

from cardgen.app.checking.typed import typed_key
from tests.game.referee.referees import sample_game

KEY = sample_game("duet table").key
BRUSHES = {"G": "Agent", "R": "Red", "B": "Blue", "X": "Assassin"}


def paint(phone, letters):
    for letter in sorted(set(letters) - {"."}):
        phone.page.get_by_role("radio", name=BRUSHES[letter]).click()
        for cell in (cell for cell, it in enumerate(letters, 1) if it == letter):
            phone.tile(cell).click()


def tap_in_duet(phone, a, b):
    phone.open(phone.url)
    phone.press("Check any key", "A Duet key, with two sides")
    paint(phone, a)
    phone.press("Hide it, and go to side B")
    assert set(phone.covers().values()) == {"bystander"}
    paint(phone, b)
    phone.press("Check the key")
    assert phone.count(".tile") == 0


def test_a_valid_duet_key_is_refereed_as_it_was_tapped_in(phone):
    tap_in_duet(phone, KEY.a, KEY.b[::-1])
    assert "This key is valid" in phone.text()
    phone.press("Referee this game")
    phone.choose("b")
    assert [phone.guess(7), phone.guess(5)] == ["agent", "assassin"]


@pytest.mark.parametrize(
    ("back", "fault"),
    [
        (KEY.b, "upside down"),
        ("".join(KEY.b[at : at + 5] for at in range(20, -1, -5)), "mirrored left to right"),
    ],
    ids=["turned", "mirrored"],
)
def test_a_misprinted_back_is_named_with_the_defects_that_check_gives(phone, back, fault):
    tap_in_duet(phone, KEY.a, back)
    shown = phone.page.locator(".banner li").all_inner_texts()
    assert sorted(shown) == sorted(typed_key(KEY.a, back).defects())
    assert fault in shown[0]
    assert "Referee this game" not in phone.text()
    assert ("I held side B upside down" in phone.text()) == (fault == "upside down")


def test_a_side_that_was_held_upside_down_is_turned_with_one_tap(phone):
    tap_in_duet(phone, KEY.a, KEY.b)
    phone.press("I held side B upside down: turn it")
    phone.reload()
    phone.press("Referee this game")
    phone.choose("b")
    assert [phone.guess(7), phone.guess(5)] == ["agent", "assassin"]


def test_a_slip_is_put_right_and_a_face_that_is_come_back_to_is_hidden(phone):
    key = sample_game("plain classic 5x4 face").key.a
    phone.open(phone.url)
    phone.press("Check any key")
    phone.pick("5 × 4")
    phone.press("A classic key, red and blue")
    paint(phone, key.replace(".", "X", 1))
    phone.press("Check the key")
    assert "2 assassins, not 1" in phone.text()
    phone.back()
    phone.wait_for(".hidden")
    assert phone.count(".tile") == 0
    phone.press("Show the key")
    paint(phone, "." * key.index(".") + "X")
    phone.press("Check the key")
    assert "This key is valid" in phone.text()
