"""One large screen, which a room reads."""

import pytest

from tests.phone.frozen import CLASSIC, DUET

# The page's clock is the test's to move.
CLOCK = "Date.now = () => 1e12 + Number(sessionStorage.getItem('later'));"


def wait_for_timer(phone, seconds_in, text):
    phone.evaluate("later => sessionStorage.setItem('later', later)", seconds_in * 1000)
    phone.page.locator(".timer", has_text=text).inner_text()


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768), (768, 1024)], ids=str)
def test_the_board_fills_a_large_screen_and_the_turn_counts_and_clue_are_large(new_phone, size):
    phone = new_phone(*size)
    phone.open(CLASSIC)
    phone.give_clue("thunderbolt", 2)
    phone.guess(1)
    board, dock = (phone.page.locator(part).bounding_box() for part in (".board", ".dock"))
    assert board["width"] * board["height"] > 0.55 * size[0] * size[1]
    assert dock["y"] + dock["height"] <= size[1]
    assert phone.text(".last-clue") == "Red’s clue thunderbolt 2"
    for part in (".dock h2", ".tally.red b", ".last-clue"):
        pixels = phone.page.locator(part).evaluate(
            "it => parseFloat(getComputedStyle(it).fontSize)"
        )
        assert pixels > min(size) / 21, part


@pytest.mark.chromium_only
def test_a_button_fills_the_screen_and_leaves_it(new_phone):
    phone = new_phone(1280, 720)
    phone.open(DUET)
    for wanted in ("true", "false"):
        phone.press("Full screen")
        phone.page.wait_for_function(f"() => Boolean(document.fullscreenElement) === {wanted}")


def test_the_timer_runs_with_each_turn_pauses_survives_a_reload_and_makes_no_move(phone):
    phone.page.add_init_script(f"if (location.host) {{ {CLOCK} }}")
    phone.open(CLASSIC)
    assert phone.count(".timer") == 0
    phone.press("Menu")
    phone.pick("2 min")
    phone.press("Close", "Start 2:00")
    wait_for_timer(phone, 30, "Pause 1:30")
    phone.guess(1)
    wait_for_timer(phone, 40, "Pause 1:50")
    phone.guess(4)
    phone.reload()
    phone.press("Pause 1:50")
    wait_for_timer(phone, 100, "Start 1:50")
    phone.press("Start 1:50")
    wait_for_timer(phone, 300, "Time’s up: end the turn")
    assert phone.headline == "Blue guesses"


def test_one_tap_leads_from_a_finished_game_to_the_list(phone):
    phone.open(DUET)
    phone.open(CLASSIC)
    phone.guess(22)
    phone.press("All games")
    assert "Blue won" in phone.text(".games li:first-child")
    assert "Duet P3N1 Not begun" in phone.text(".games")
