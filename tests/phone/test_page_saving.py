import json
from pathlib import Path

import pytest

from tests.phone.frozen import CLASSIC, CODES, DUET

SAMPLE = json.loads((Path(__file__).parent / "samples" / "saved-game-v1.json").read_bytes())
SAVED_GAME = f"cardgen:game:{DUET}"

BLOCK = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied.", "SecurityError"); },
});"""
FILL = """for (let size = 1 << 22, name = 0; size > 0; ) {
  try { localStorage.setItem(name++, "x".repeat(size)); } catch { size >>= 1; }
}"""


def store(phone, records):
    if phone.page.url == "about:blank":
        phone.open(phone.url)
    texts = {name: json.dumps(record) for name, record in records.items()}
    phone.page.evaluate("texts => { Object.assign(localStorage, texts); }", texts)


def begin(phone):
    phone.open(DUET)
    phone.choose("a")
    phone.guess("RAINBOW")
    phone.guess("STORM")


@pytest.mark.chromium_only
def test_a_game_survives_a_reload_and_a_locked_screen(phone):
    begin(phone)
    before = phone.text()
    browser = phone.page.context.new_cdp_session(phone.page)
    for state in ("frozen", "active"):
        browser.send("Page.setWebLifecycleState", {"state": state})
    assert phone.text() == before
    phone.page.reload()
    assert phone.text() == before


def test_a_second_scan_takes_up_the_game_and_both_tabs_keep_step(phone):
    begin(phone)
    second = phone.new_tab()
    second.open(CODES["duet face b"])
    second.press("Referee this game")
    assert second.guess("SNOWMAN") == "agent"
    phone.page.wait_for_selector("[data-cell='4'].agent")
    assert phone.covers() == second.covers() == {2: "agent", 4: "agent"}


def test_a_tab_that_slept_through_moves_catches_up_when_it_shows_again(phone):
    begin(phone)
    store(phone, SAMPLE)  # A tab hears no event for what it stores itself.
    phone.wake()
    assert phone.covers() == {2: "agent", 9: "agent"}


@pytest.mark.parametrize("meanwhile", ["null", "localStorage.clear()"])
def test_waking_keeps_the_game_and_a_guess_that_waits_to_be_confirmed(phone, meanwhile):
    begin(phone)
    phone.tile("BOOT").click()
    phone.page.evaluate(meanwhile)
    phone.wake()
    phone.press("Reveal")
    assert phone.covers() == {2: "agent", 3: "agent"}


def test_each_game_is_saved_apart_and_listed_on_the_front_page(phone):
    begin(phone)
    phone.open(CLASSIC)
    assert phone.covers() == {}
    phone.guess(7)
    phone.press("Menu", "Open another code")
    phone.page.wait_for_selector("main.home")
    assert DUET not in phone.page.content()
    phone.page.get_by_role("button", name="Duet P3N1").click()
    phone.page.wait_for_selector(".board")
    assert phone.covers() == {2: "agent"}


def test_a_game_saved_in_format_1_is_read_for_ever(phone):
    store(phone, SAMPLE)
    phone.open(DUET)
    assert phone.covers() == {2: "agent", 9: "agent"}
    assert phone.text(".scoreboard") == "13 agents left 9 tokens · 4 mistakes"
    assert phone.page.get_attribute("html", "data-theme") == "dark"
    phone.press("End turn")
    saved = json.loads(phone.page.evaluate("name => localStorage[name]", SAVED_GAME))
    moves = [*SAMPLE[SAVED_GAME]["moves"], "stop"]
    assert saved == SAMPLE[SAVED_GAME] | {"moves": moves, "saved": saved["saved"]}


def test_a_saved_game_that_cannot_be_read_gives_a_new_one(phone):
    faults = [{"moves": ["stop"]}, {"moves": [7]}, {"options": {"tokens": 99}}, {"format": 2}]
    phone.open(DUET)
    for record in [None, "text", *(SAMPLE[SAVED_GAME] | fault for fault in faults)]:
        store(phone, {SAVED_GAME: record, "cardgen:game:nonsense": SAMPLE[SAVED_GAME]})
        phone.page.reload()
        assert phone.headline == "Who gave the clue?"
    phone.press("Menu", "Open another code")
    phone.wait_for("main.home")
    assert phone.count(".row small") == 0


def test_only_the_latest_50_games_are_kept(phone):
    store(phone, {f"cardgen:game:{age}": {"format": 1, "saved": 100 - age} for age in range(60)})
    begin(phone)
    kept = phone.page.evaluate("Object.keys(localStorage)")
    assert set(kept) == {SAVED_GAME, *(f"cardgen:game:{age}" for age in range(49))}


@pytest.mark.parametrize("fault", [BLOCK, FILL], ids=["blocked", "full"])
def test_storage_that_fails_does_not_stop_play(phone, fault):
    phone.page.add_init_script(f"if (location.host) {{ {fault} }}")
    begin(phone)
    assert "not saving the game" in phone.text()
    phone.press("Undo", "Menu", "Check single guesses", "Stop checking")
    assert phone.guess("BOOT") == "agent"
    assert phone.covers() == {2: "agent", 3: "agent"}
