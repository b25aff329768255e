"""What real tables do: undo, dispute, change the settings, and tap twice."""

import pytest

from tests.phone.frozen import CLASSIC, DUET

IPHONE_TAP = """(button, time) => {
  const touch = new Event("touchend", { bubbles: true, cancelable: true });
  Object.defineProperty(touch, "timeStamp", { value: time });
  const click = new MouseEvent("click", { bubbles: true, detail: 1 });
  if (button.dispatchEvent(touch)) button.dispatchEvent(click);
}"""
CONTROLS_WITHIN = """({ x, y, width, height }) => [...document.querySelectorAll("button, input")]
  .filter((control) => {
    const box = control.getBoundingClientRect();
    return box.left < x + width && x < box.right && box.top < y + height && y < box.bottom;
  })
  .map((control) => control.textContent)"""


def begin(phone, *guesses):
    phone.open(DUET)
    phone.choose("a")
    for guess in guesses:
        phone.guess(guess)


def test_undo_and_redo_go_a_tap_at_a_time_and_survive_a_reload(phone):
    begin(phone, "RAINBOW", "BREAK")
    phone.press("Undo")
    assert (phone.headline, phone.covers()) == ("B guesses on A’s clue", {2: "agent"})
    assert "Undone: the guess" in phone.text(".dock")
    phone.press("Undo")
    assert (phone.headline, phone.covers()) == ("Who gives the first clue?", {})
    assert phone.page.get_by_role("button", name="Undo").is_disabled()
    phone.reload()
    phone.press("Redo", "Redo")
    assert phone.covers() == {2: "agent", 7: "assassin"}
    phone.press("Undo")
    phone.guess("BOOT")
    assert phone.page.get_by_role("button", name="Redo").is_disabled()


def test_a_new_start_is_asked_about_keeps_the_settings_and_can_be_undone(phone):
    begin(phone, "RAINBOW")
    phone.settle("More tokens")
    phone.press("Menu", "Start again", "Keep it")
    assert phone.covers() == {2: "agent"}
    phone.press("Menu", "Start again", "Clear it")
    assert (phone.covers(), phone.text(".scoreboard")) == ({}, "15 agents left 10 tokens left")
    phone.press("Undo")
    assert phone.covers() == {2: "agent"}


def test_a_late_penalty_is_paid_by_the_team_that_the_button_names(phone):
    phone.open(CLASSIC)
    phone.guess(1)
    phone.press("Penalty", "Red pays, for the last turn’s clue")
    assert phone.headline == "Spymaster: cover a blue agent"
    phone.guess(4, confirm="Cover")
    assert phone.headline == "Blue’s turn"


def test_a_late_penalty_in_duet_costs_a_token_and_no_turn(phone):
    begin(phone, "STORM")
    phone.press("Penalty", "A pays, for the last turn’s clue")
    assert (phone.headline, phone.text(".bank")) == ("B gives a clue", "7 tokens left")
    assert phone.text(".log li").endswith("Penalty")


def test_a_house_rule_holds_from_now_on_and_leaves_earlier_turns_alone(phone):
    begin(phone)
    phone.give_clue(number=1)
    for cell in (2, 3):
        phone.guess(cell)
    phone.press("End turn")
    phone.settle(switch="Strict count")
    phone.give_clue(number=1)
    phone.guess(4)
    assert (phone.headline, phone.text(".tags")) == ("A gives a clue", "Strict count")
    phone.settle(switch="Strict count")
    phone.reload()
    assert (phone.headline, phone.text(".bank")) == ("A gives a clue", "7 tokens left")
    assert phone.covers() == {2: "agent", 3: "agent", 4: "agent"}
    phone.press("Undo")
    assert phone.text(".tags") == "Strict count"


def test_one_team_can_join_a_game_of_two(phone):
    phone.open(CLASSIC)
    phone.guess(1)
    phone.guess(4)
    phone.settle(switch="One team")
    assert (phone.headline, phone.covers()) == ("Red’s turn", {1: "bystander", 4: "blue"})


def test_fewer_mistakes_or_tokens_get_a_warning_first_and_lose_no_game(phone):
    begin(phone, 1, 1, 6, 6, 14, 14, 15, 15)
    phone.press("Menu", "Game settings", "Fewer mistakes")
    assert "the next bystander loses the game" in phone.text("dialog")
    phone.press("Fewer tokens")
    assert "sudden death begins at once" in phone.text("dialog")
    phone.press("Fewer tokens", "Apply to a new game", "Keep it")
    phone.settle("Fewer mistakes")
    assert (phone.headline, phone.text(".bank")) == ("A gives a clue", "1 token, 0 mistakes left")


@pytest.mark.parametrize("size", [(360, 640), (320, 460), (667, 331), (1280, 720)], ids=str)
def test_nothing_lies_under_the_tap_that_revealed_or_cancelled(new_phone, size):
    phone = new_phone(*size)
    begin(phone, "RAINBOW")
    for word, answer in [("BOOT", "Cancel"), ("BOOT", "Reveal"), (1, "Reveal"), (5, "Reveal")]:
        phone.tile(word).click()
        tapped = phone.page.get_by_role("button", name=answer).bounding_box()
        phone.press(answer)
        assert phone.evaluate(CONTROLS_WITHIN, tapped) == []


@pytest.mark.chromium_only
def test_a_double_tap_on_end_turn_does_not_press_what_takes_its_place(phone):
    begin(phone, "RAINBOW")
    phone.page.get_by_role("button", name="End turn").dblclick()
    assert (phone.headline, phone.count("dialog")) == ("B gives a clue", 0)


@pytest.mark.parametrize(("milliseconds", "dialogs"), [(150, 0), (1000, 1)])
def test_a_double_tap_is_told_by_its_timing_where_clicks_are_not_counted(
    phone, milliseconds, dialogs
):
    begin(phone, "RAINBOW")
    for time in (0, milliseconds):
        phone.page.locator(".actions button:last-child").evaluate(IPHONE_TAP, time)
    assert (phone.headline, phone.count("dialog")) == ("B gives a clue", dialogs)
