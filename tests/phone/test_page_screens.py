"""Each screen is a state that reload and Back respect, and none shows a face unasked."""

import pytest

from cardgen.game.codes.code import decode
from cardgen.game.rules.keys import Key, Role
from tests.phone.frozen import CODES, DUET, duet_with

KEY = decode(DUET).game.key
# As WebKit does, it grants a lock only after a gesture.
WAKE_LOCK = """window.locks = new Set();
const request = async () => {
  if (!window.isTapped) throw new DOMException("No gesture", "NotAllowedError");
  const lock = { released: false, release: async () => (lock.released = locks.delete(lock)) };
  locks.add(lock);
  return lock;
};
addEventListener("pointerdown", () => (window.isTapped = true), true);
Object.defineProperty(navigator, "wakeLock", { value: { request } });"""
HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
  delete document.hidden;
}"""


def test_back_from_the_referee_shows_a_face_only_after_a_tap_that_says_so(phone):
    phone.open(CODES["duet face a"])
    phone.page.goto(f"{phone.url}#{CODES['duet face b']}")
    phone.page.wait_for_function("() => document.body.innerText.includes('Side B · keep')")
    assert phone.count(".key .agent") == 9, "a scan shows its face"
    phone.press("Referee this game")
    phone.back()
    phone.wait_for("main.face")
    assert phone.count(".tile") == 0
    phone.press("Show side A")
    assert phone.count(".key .agent") == 9


@pytest.mark.parametrize("leave", ["reload", "hide"])
def test_a_face_is_hidden_once_it_has_been_left(phone, leave):
    phone.open(CODES["classic face"])
    phone.reload() if leave == "reload" else phone.evaluate(HIDE)
    assert phone.count(".tile") == 0
    phone.press("Show the key")
    assert phone.count(".tile") == 25


def test_checking_guesses_on_an_invalid_key_never_leads_back_to_its_face(phone):
    phone.open(duet_with(Role.A, key=Key(KEY.a, KEY.b[::-1])))
    phone.press("Check guesses anyway", "Stop checking")
    assert "upside down" in phone.text()
    assert phone.count(".tile") == 0


def test_checking_single_guesses_keeps_its_mode_its_seat_and_its_player(phone):
    phone.open(DUET)
    phone.press("Menu", "Check single guesses", "Turn the board")
    phone.choose("b")
    phone.reload()
    assert (phone.headline, phone.tiles()[0][0]) == ("Checking a guess on B’s clue", 25)
    phone.back()
    phone.wait_for(".scoreboard")
    assert phone.tiles()[0][0] == 25
    phone.evaluate("history.forward()")
    phone.wait_for("main.lookup")


def test_back_closes_a_dialog_and_then_leaves_the_screen_however_many_were_opened(phone):
    phone.open(phone.url)
    phone.fill("Paste a code or a link", DUET)
    phone.press("Open", "Menu", "How to play")
    phone.back()
    phone.wait_for("dialog", "detached")
    assert phone.count(".board") == 1
    phone.press("Menu", "Close", "Menu", "Close")
    phone.evaluate("history.back()")
    phone.wait_for("main.home")


@pytest.mark.parametrize("presses", [["Turn the board"], ["Menu", "Check single guesses"]], ids=str)
def test_the_screen_stays_on_from_the_first_tap_while_a_game_shows(phone, presses):
    def wait_for_locks(count):
        phone.page.wait_for_function(f"() => window.locks.size === {count}")

    phone.page.add_init_script(WAKE_LOCK)
    phone.open(DUET)
    phone.press(*presses)
    phone.reload()
    phone.press("Turn the board")
    wait_for_locks(1)
    phone.evaluate("[...window.locks][0].release()")  # As a browser does for a hidden page.
    phone.wake()
    wait_for_locks(1)
    phone.evaluate("() => { location.hash = ''; }")
    wait_for_locks(0)


@pytest.mark.parametrize(("top_left", "assassin"), [(1, 22), (21, 6), (25, 4), (5, 20)])
def test_a_plain_key_stands_any_way_round_and_shows_its_own_numbers(phone, top_left, assassin):
    phone.open(CODES["plain classic face"])
    phone.press("Referee this game", str(top_left))
    phone.reload()
    assert phone.tile(1).inner_text() == str(top_left)
    assert phone.text(".tags") == f"The key has {top_left} at its top left"
    assert phone.guess(assassin) == "assassin"
    assert "Cell 22 is an assassin" in phone.text(".dock")


def test_a_plain_key_is_asked_about_at_each_new_start(phone):
    phone.open(CODES["plain classic face"])
    phone.press("Referee this game", "25")
    assert phone.guess(4) == "assassin"
    phone.press("Start again", "Clear it", "1")
    assert phone.guess(22) == "assassin"


def test_a_plain_key_is_asked_about_each_time_that_it_is_scanned(phone):
    phone.open(CODES["plain duet face b"])
    phone.press("Referee this game", "25")
    phone.choose("a")
    assert [phone.guess(1), phone.guess(2)] == ["agent", "bystander"]
    phone.open(CODES["plain duet face a"])
    phone.press("Referee this game")
    assert "Your saved game had 25 there" in phone.text()
    phone.press("1", "Clear it", "Menu", "Check single guesses")
    phone.choose("a")
    assert phone.guess(7) == "assassin"
    phone.press("Stop checking", "Undo")
    assert phone.text("h2") == "How does the key stand?", "the earlier game had it otherwise"
    phone.press("25")
    assert phone.covers() == {1: "agent"}
