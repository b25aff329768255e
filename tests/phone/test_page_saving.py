import json
from pathlib import Path

import pytest

from cardgen.game.codes.code import decode
from tests.phone.frozen import CLASSIC, CODES, DUET, duet_with

SAMPLE, SAMPLE_2 = (
    json.loads((Path(__file__).parent / "samples" / f"saved-game-v{version}.json").read_bytes())
    for version in (1, 2)
)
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
    phone.press("Menu", "All games")
    phone.page.wait_for_selector("main.home")
    assert DUET not in phone.page.content()
    phone.page.locator(".games .row", has_text="Duet P3N1").click()
    phone.page.wait_for_selector(".board")
    assert phone.covers() == {2: "agent"}


def test_a_game_saved_in_format_1_is_read_for_ever(phone):
    store(phone, SAMPLE)
    phone.open(DUET)
    assert phone.covers() == {2: "agent", 9: "agent"}
    assert phone.text(".scoreboard") == "13 agents left 9 tokens, 4 mistakes left"
    assert phone.page.get_attribute("html", "data-theme") == "dark"
    assert phone.text(".log").startswith("The game so far B Penalty EARTHQUAKE")
    assert "A winter 2 RAINBOW" in phone.text(".log")
    phone.press("End turn", "Undo", "Undo", "Undo")
    phone.reload()
    assert phone.headline == "B gives a clue", "a spoken clue goes with the tap that played it"
    assert phone.text(".scoreboard") == "14 agents left 10 tokens, 4 mistakes left"


def test_a_game_saved_in_format_2_is_read_for_ever(phone):
    store(phone, SAMPLE_2)
    phone.open(DUET)
    assert (phone.covers(), phone.headline) == ({2: "agent"}, "You give a clue")
    assert phone.text(".scoreboard") == "14 agents left 8 tokens, 4 mistakes left"
    phone.press("Redo")
    assert phone.covers() == {2: "agent", 9: "agent"}
    saved = json.loads(phone.evaluate("name => localStorage[name]", SAVED_GAME))
    assert saved == SAMPLE_2[SAVED_GAME] | {"done": 8, "saved": saved["saved"]}
    phone.press(*["Undo"] * 7)
    assert phone.covers() == {7: "assassin"}, "the game before the new start"


def test_a_saved_game_that_cannot_be_read_gives_a_new_one(phone):
    faults = [{"moves": ["stop"]}, {"moves": [7]}, {"options": {"tokens": 99}}, {"format": 3}]
    phone.open(DUET)
    for record in [None, "text", *(SAMPLE[SAVED_GAME] | fault for fault in faults)]:
        store(phone, {SAVED_GAME: record, "cardgen:game:nonsense": SAMPLE[SAVED_GAME]})
        phone.page.reload()
        assert phone.headline == "Who gives the first clue?"
        assert json.loads(phone.evaluate("name => localStorage[name]", SAVED_GAME)) == record
    phone.press("Menu", "All games")
    phone.wait_for("main.home")
    assert phone.count(".row small") == 0


def test_every_saved_game_is_listed_with_its_state_and_found_by_its_id_or_a_word(phone):
    words = decode(DUET).game.words
    codes = [duet_with(words=(f"WORD{number}X", *words[1:])) for number in range(60)]
    moves = [["clue a", "guess 7"], ["clue a", "guess 2"], *[[]] * 58]
    records = ({"format": 1, "saved": 99 - at, "moves": it} for at, it in enumerate(moves))
    store(phone, {f"cardgen:game:{code}": it for code, it in zip(codes, records, strict=True)})
    begin(phone)
    phone.press("Menu", "All games")
    rows = phone.page.locator(".games .row").all_inner_texts()
    assert len(rows) == 61
    for row, state in zip(rows[1:], ["Lost", "In play, 14 agents left", "Not begun"], strict=False):
        assert state in row
    last = decode(codes[-1]).game.id
    for typed in (last.lower(), "word59x"):
        phone.fill("Find a game by its id or a word", typed)
        assert last in phone.text(".games li:not([hidden])")
    phone.fill("Paste a code or a link", last.lower())
    phone.press("Open")
    assert phone.text("h1") == f"Duet {last}"


def test_a_game_is_removed_after_a_question_and_can_be_put_back(phone):
    begin(phone)
    phone.press("Menu", "All games", "Remove Duet P3N1", "Keep it", "Remove Duet P3N1", "Remove it")
    assert phone.evaluate("localStorage.length") == 0
    phone.press("Undo")
    phone.open(DUET)
    assert phone.covers() == {2: "agent"}


@pytest.mark.parametrize("fault", [BLOCK, FILL], ids=["blocked", "full"])
def test_storage_that_fails_does_not_stop_play(phone, fault):
    phone.page.add_init_script(f"if (location.host) {{ {fault} }}")
    begin(phone)
    assert "not saving the game" in phone.text()
    phone.press("Undo", "Menu", "Check single guesses", "Stop checking")
    assert phone.guess("BOOT") == "agent"
    assert phone.covers() == {2: "agent", 3: "agent"}
