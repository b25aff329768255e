"""Whole games, by touch. frozen.py draws the keys."""

from tests.phone.frozen import AGENTS_OF_A, AGENTS_OF_B_ALONE, CLASSIC, DUET, RED_AGENTS


def test_a_duet_game_is_won_and_scored(phone):
    phone.open(DUET)
    phone.choose("a")
    assert [phone.guess(cell) for cell in AGENTS_OF_A] == ["agent"] * 9
    assert phone.headline == "B gives a clue", "the giver's last agent ends the turn"
    assert "All of A's agents are found" in phone.text(".dock")
    assert phone.guess("STORM") == "bystander"
    assert phone.headline == "B gives a clue", "A has no agents left"
    assert phone.text(".scoreboard") == "6 agents left 7 tokens left"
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
    assert (phone.headline, phone.covers()) == ("Who gives the first clue?", {})


def test_nine_turns_lead_to_sudden_death(phone):
    phone.open(DUET)
    phone.choose("a")
    for cell in (1, 1, 6, 6, 14, 14, 15, 15, 17):
        assert phone.guess(cell) == "bystander"
    assert phone.covers() == dict.fromkeys((1, 6, 14, 15), "bystander"), "marked for both sides"
    assert phone.headline == "Sudden death: who guesses?"
    assert "No tokens are left: sudden death begins." in phone.text(".dock")
    phone.choose("a")
    assert phone.guess("SNOWMAN") == "agent"
    assert "SNOWMAN is an agent on side B." in phone.text(".dock")
    phone.choose("b")
    assert phone.guess("EARTHQUAKE") == "bystander"
    assert phone.headline == "You both lose"
    assert phone.text(".log li:first-child").startswith("Sudden death A: SNOWMAN")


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
    phone.wait_for(".dock .banner.bad")
    assert "Invalid." in phone.text(".dock")
    assert "RAINBOW" in phone.text(".dock")
    phone.press("Penalty", "A pays, for this clue")
    phone.guess("RAINBOW")
    phone.press("End turn")
    assert "7 tokens" in phone.text(".scoreboard")
    phone.give_clue("rainbow 1")
    assert "Valid." in phone.text(".dock")
    assert phone.text(".log").startswith("The game so far B rainbow 1 A rain 2 Penalty RAINBOW")


def test_a_mission_charges_two_tokens_once_its_mistakes_are_used(phone):
    phone.open(DUET)
    phone.settle("More tokens", *["Fewer mistakes"] * 9)
    assert "10 tokens, 1 mistake left" in phone.text(".scoreboard")
    phone.choose("a")
    phone.guess("STORM")
    phone.guess("STORM")
    assert "7 tokens, 0 mistakes left" in phone.text(".scoreboard")
    assert "it cost two tokens" in phone.text(".dock")


def test_a_classic_game_is_won(phone):
    phone.open(CLASSIC)
    assert phone.headline == "Red’s turn"
    phone.give_clue(number=1)
    assert [phone.guess(cell) for cell in RED_AGENTS[:2]] == ["red", "red"]
    assert phone.headline == "Blue’s turn", "the number plus one"
    assert "the last guess that the clue allows" in phone.text(".dock")
    assert [phone.guess(4), phone.guess(RED_AGENTS[2])] == ["blue", "red"]
    assert phone.text(".scoreboard") == "6 red left 7 blue left"
    phone.give_clue(number="∞")
    assert [phone.guess(cell) for cell in RED_AGENTS[3:]] == ["red"] * 6
    assert phone.headline == "Red wins!"


def test_after_a_classic_penalty_the_other_spymaster_may_cover_an_agent(phone):
    phone.open(CLASSIC)
    phone.press("Penalty", "Red pays, for a new clue, just said")
    assert phone.guess(7, confirm="Cover") is None
    assert "Only a blue agent" in phone.text(".dock")
    assert phone.guess(4, confirm="Cover") == "blue"
    assert phone.text(".log li:first-child").startswith("Blue Covered: SNOWMAN")
    phone.press("Penalty", "Blue pays, for a new clue, just said", "Skip")
    assert phone.guess(22) == "assassin"
    assert phone.headline == "Blue wins!"


def test_one_team_covers_an_enemy_each_turn_and_scores_those_left(phone):
    phone.open(CLASSIC)
    phone.settle(switch="One team")
    assert phone.text(".tags") == "One team"
    phone.guess(1)
    assert phone.headline == "Spymaster: cover a blue agent"
    phone.guess(4, confirm="Cover")
    for cell in RED_AGENTS:
        phone.guess(cell)
    assert "You win! Enemy agents: 1 covered, 7 left. Score: 7." in phone.text(".dock")


def test_the_board_turns_to_face_either_seat(phone):
    phone.open(DUET)
    phone.press("Turn the board")
    assert [cell for cell, _ in phone.tiles()] == list(range(25, 0, -1))
    phone.press("Menu")
    phone.page.get_by_label("The phone lies still").check()
    phone.press("Close")
    first, last = (phone.tile(cell).bounding_box() for cell in (1, 25))
    assert first["y"] < last["y"], "the cells lie as the cards on the table do"
    dock, bar = (phone.page.locator(part).bounding_box() for part in (".dock", "header"))
    assert 0 <= dock["y"] < first["y"] < bar["y"] < 640, "the dock is at B's end"
    phone.press("Menu")
    for part in ("main", "dialog"):
        assert phone.page.locator(part).evaluate("it => getComputedStyle(it).rotate") == "180deg"


def test_single_guesses_are_checked_on_either_side_without_a_move(phone):
    phone.open(DUET)
    phone.press("Menu", "Check single guesses")
    phone.choose("a")
    assert [phone.guess("BREAK"), phone.guess("STORM")] == ["assassin", "bystander"]
    phone.choose("b")
    assert phone.guess("BREAK") == "agent"
    phone.press("Stop checking")
    assert (phone.covers(), phone.text(".scoreboard")) == ({}, "15 agents left 9 tokens left")


def test_how_to_play_is_offered_at_the_start_and_covers_marks_the_score_and_missions(phone):
    phone.open(DUET)
    phone.press("New to the game? How to play")
    assert {"Marks", "Score", "Missions"} <= set(phone.page.locator("dialog h3").all_inner_texts())
