"""Whole games, by touch. frozen.py draws the keys."""

import pytest

from tests.phone.frozen import CLASSIC, CODES, DUET

AGENTS_OF_A = [2, 3, 10, 12, 16, 19, 20, 21, 25]
AGENTS_OF_B_ALONE = [4, 7, 9, 11, 13, 22]
RED_AGENTS = [7, 8, 9, 10, 12, 13, 18, 19, 20]

IPHONE_TAP = """(button, time) => {
  const touch = new Event("touchend", { bubbles: true, cancelable: true });
  Object.defineProperty(touch, "timeStamp", { value: time });
  const click = new MouseEvent("click", { bubbles: true, detail: 1 });
  if (button.dispatchEvent(touch)) button.dispatchEvent(click);
}"""
WAKE_LOCK = """window.locks = new Set();
if (navigator.wakeLock) navigator.wakeLock.request = async () => {
  const lock = { release: () => locks.delete(lock) };
  locks.add(lock);
  return lock;
};"""


def settle(phone, *presses, switch=None):
    phone.press("Menu", "Game settings", *presses)
    if switch:
        phone.page.get_by_label(switch).check()
    phone.press("Apply")


def test_a_duet_game_is_won_and_scored(phone):
    phone.open(DUET)
    phone.choose("a")
    assert [phone.guess(cell) for cell in AGENTS_OF_A] == ["agent"] * 9
    assert phone.headline == "B gives a clue", "the giver's last agent ends the turn"
    assert "It was that side’s last" in phone.text(".dock")
    assert phone.guess("STORM") == "bystander"
    assert phone.headline == "B gives a clue", "A has no agents left"
    assert phone.text(".scoreboard") == "6 agents left 7 tokens"
    assert [phone.guess(cell) for cell in AGENTS_OF_B_ALONE] == ["agent"] * 6
    assert phone.headline == "You both win!"
    assert f"Score: {3 * 6 + 1}." in phone.text(".dock")


def test_an_assassin_loses_and_then_the_key_may_be_shown(phone):
    phone.open(DUET)
    phone.tile("BREAK").click()
    assert phone.page.get_by_role("button", name="Reveal").count() == 0, "whose clue was it?"
    phone.choose("a")
    assert phone.covers() == {}, "nothing shows before it is confirmed"
    phone.press("Reveal")
    assert (phone.headline, phone.covers()) == ("You both lose", {7: "assassin"})
    phone.press("Show the key")
    assert phone.page.locator("dialog .tile.agent").count() == 9 + 9
    phone.press("Close", "Start again", "Clear it")
    assert (phone.headline, phone.covers()) == ("Who gave the clue?", {})


def test_nine_turns_lead_to_sudden_death(phone):
    phone.open(DUET)
    phone.choose("a")
    for cell in (1, 1, 6, 6, 14, 14, 15, 15, 17):
        assert phone.guess(cell) == "bystander"
    assert phone.covers() == dict.fromkeys((1, 6, 14, 15), "bystander"), "marked for both sides"
    assert phone.headline == "Sudden death: who guesses?"
    phone.choose("a")
    assert phone.guess("SNOWMAN") == "agent"
    assert "SNOWMAN is an agent on side B." in phone.text(".dock")
    phone.choose("b")
    assert phone.guess("EARTHQUAKE") == "bystander"
    assert phone.headline == "You both lose"


def test_a_word_marked_for_a_side_is_refused_there_at_no_cost(phone):
    phone.open(DUET)
    phone.choose("a")
    phone.guess("SNOWMAN")
    phone.guess("STORM")
    phone.tile("SNOWMAN").click()
    assert "already marked" in phone.text(".dock")
    assert phone.page.get_by_role("button", name="Reveal").count() == 0
    assert "7 tokens" in phone.text(".scoreboard")


def test_a_typed_clue_is_judged_against_uncovered_words_and_logged(phone):
    phone.open(DUET)
    phone.choose("a")
    phone.give_clue("rain", 2)
    assert "Invalid." in phone.text(".dock")
    assert "RAINBOW" in phone.text(".dock")
    phone.press("Penalty")
    phone.guess("RAINBOW")
    phone.press("End turn")
    assert "7 tokens" in phone.text(".scoreboard")
    phone.give_clue("rainbow 1")
    assert "Valid." in phone.text(".dock")
    assert phone.text(".log").startswith("Clues so far B rainbow 1 A rain 2 Penalty RAINBOW")


def test_undo_takes_back_one_tap_at_a_time(phone):
    phone.open(DUET)
    phone.choose("a")
    phone.guess("RAINBOW")
    phone.guess("BREAK")
    phone.press("Undo")
    assert (phone.headline, phone.covers()) == ("B guesses on A’s clue", {2: "agent"})
    phone.press("Undo")
    assert (phone.headline, phone.covers()) == ("Who gave the clue?", {})
    assert phone.page.get_by_role("button", name="Undo").is_disabled()


@pytest.mark.chromium_only
def test_a_double_tap_on_reveal_does_not_end_the_turn(phone):
    phone.open(DUET)
    phone.choose("a")
    phone.tile("RAINBOW").click()
    phone.page.get_by_role("button", name="Reveal").dblclick()
    assert phone.text(".scoreboard") == "14 agents left 9 tokens"


@pytest.mark.parametrize(("milliseconds", "tokens"), [(150, 9), (1000, 8)])
def test_a_double_tap_is_told_by_its_timing_where_clicks_are_not_counted(
    phone, milliseconds, tokens
):
    phone.open(DUET)
    phone.choose("a")
    phone.tile("RAINBOW").click()
    for time in (0, milliseconds):
        phone.page.locator(".dock .primary").evaluate(IPHONE_TAP, time)
    assert phone.text(".scoreboard") == f"14 agents left {tokens} tokens"


def test_the_clue_box_takes_the_focus_above_where_a_keyboard_opens(phone):
    phone.open(CLASSIC)
    phone.press("Enter clue")
    box = phone.page.locator("#clue:focus").bounding_box()
    assert box["y"] + box["height"] < phone.page.viewport_size["height"] / 3


def test_the_screen_stays_on_while_a_game_shows(phone):
    phone.page.add_init_script(WAKE_LOCK)
    phone.open(DUET)
    assert phone.page.evaluate("locks.size") == 1
    phone.page.evaluate("locks.clear()")  # As a browser does for a hidden page.
    phone.wake()
    assert phone.page.evaluate("locks.size") == 1
    phone.press("Menu", "Open another code")
    phone.page.wait_for_selector("main.home")
    assert phone.page.evaluate("locks.size") == 0


def test_a_mission_charges_two_tokens_once_its_mistakes_are_used(phone):
    phone.open(DUET)
    settle(phone, "More tokens", *["Fewer mistakes"] * 9)
    assert "10 tokens · 1 mistake" in phone.text(".scoreboard")
    phone.choose("a")
    phone.guess("STORM")
    phone.guess("STORM")
    assert "7 tokens · 0 mistakes" in phone.text(".scoreboard")


def test_house_rules_can_join_a_game_in_progress(phone):
    phone.open(DUET)
    phone.choose("a")
    phone.give_clue(number=1)
    phone.guess("RAINBOW")
    settle(phone, switch="Strict count")
    assert (phone.headline, phone.covers()) == ("B gives a clue", {2: "agent"})
    settle(phone, switch="Loose turns")
    phone.choose("a")
    assert phone.guess("HORSESHOE") == "agent"


def test_settings_that_do_not_fit_the_moves_say_that_they_restart(phone):
    phone.open(CLASSIC)
    phone.guess(1)
    phone.guess(4)
    phone.press("Menu", "Game settings")
    phone.page.get_by_label("One team").check()
    phone.press("Apply and start again")
    assert phone.covers() == {}


def test_a_classic_game_is_won(phone):
    phone.open(CLASSIC)
    assert phone.headline == "Red’s turn"
    phone.give_clue(number=1)
    assert [phone.guess(cell) for cell in RED_AGENTS[:2]] == ["red", "red"]
    assert phone.headline == "Blue’s turn", "the number plus one"
    assert [phone.guess(4), phone.guess(RED_AGENTS[2])] == ["blue", "red"]
    assert phone.text(".scoreboard") == "6 red left 7 blue left"
    phone.give_clue(number="∞")
    assert [phone.guess(cell) for cell in RED_AGENTS[3:]] == ["red"] * 6
    assert phone.headline == "Red wins!"


def test_after_a_classic_penalty_the_other_spymaster_may_cover_an_agent(phone):
    phone.open(CLASSIC)
    phone.press("Penalty")
    assert phone.guess(7, confirm="Cover") is None
    assert "Only a blue agent" in phone.text(".dock")
    assert phone.guess(4, confirm="Cover") == "blue"
    phone.press("Penalty", "Skip")
    assert phone.guess(22) == "assassin"
    assert phone.headline == "Blue wins!"


def test_one_team_covers_an_enemy_each_turn_and_scores_those_left(phone):
    phone.open(CLASSIC)
    settle(phone, switch="One team")
    phone.guess(1)
    assert phone.headline == "Spymaster: cover a blue agent"
    phone.guess(4, confirm="Cover")
    for cell in RED_AGENTS:
        phone.guess(cell)
    assert "You win! Enemy agents: 1 covered, 7 left. Score: 7." in phone.text(".dock")


@pytest.mark.parametrize(("top_left", "assassin"), [(1, 22), (21, 6), (25, 4), (5, 20)])
def test_a_plain_classic_key_stands_any_way_round(phone, top_left, assassin):
    phone.open(CODES["plain classic face"])
    phone.press("Referee this game")
    phone.pick(top_left)
    assert phone.guess(assassin) == "assassin"


def test_a_plain_duet_key_stands_on_either_long_edge(phone):
    phone.open(CODES["plain duet face b"])
    phone.press("Referee this game")
    phone.pick(25)
    phone.choose("a")
    assert [phone.guess(1), phone.guess(2), phone.guess(1 + 20)] == [
        "agent",
        "bystander",
        "assassin",
    ]


def test_the_board_turns_to_face_either_seat(phone):
    phone.open(DUET)
    phone.press("Turn the board")
    assert [cell for cell, _ in phone.tiles()] == list(range(25, 0, -1))
    phone.press("Menu")
    phone.page.get_by_label("The phone lies still").check()
    phone.press("Close")
    assert [cell for cell, _ in phone.tiles()] == list(range(1, 26))
    assert phone.tile(1).evaluate("tile => getComputedStyle(tile).rotate") == "180deg"


def test_single_guesses_are_checked_on_either_side_without_a_move(phone):
    phone.open(DUET)
    phone.press("Menu", "Check single guesses")
    phone.choose("a")
    assert [phone.guess("BREAK"), phone.guess("STORM")] == ["assassin", "bystander"]
    phone.choose("b")
    assert phone.guess("BREAK") == "agent"
    phone.press("Stop checking")
    assert (phone.covers(), phone.text(".scoreboard")) == ({}, "15 agents left 9 tokens")
