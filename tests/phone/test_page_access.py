"""The page suits every hand, eye and screen."""

from itertools import accumulate

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from cardgen.game.codes.code import decode
from cardgen.game.rules.keys import Role
from tests.game.referee.referees import SAMPLES
from tests.phone.frozen import CLASSIC, CODES, DUET, duet_with

SMALL_SCREENS = [(360, 640), (360, 560), (320, 460), (667, 331), (640, 280)]

SMALL_TARGETS = """() => [...document.querySelectorAll("button, input, a")]
  .filter((control) => {
    const { width, height } = control.getBoundingClientRect();
    return control.checkVisibility() && Math.min(width, height) < 44;
  })
  .map((control) => control.outerHTML)"""

OVERFLOWS = """() => [document.documentElement, ...document.querySelectorAll("dialog, .dock, .log")]
  .filter((box) => box.scrollWidth > box.clientWidth)
  .map((box) => box.tagName)"""

ILL_FITTING_WORDS = """() => [...document.querySelectorAll(".word")]
  .filter((word) => {
    const range = new Range();
    range.selectNodeContents(word);
    const text = range.getBoundingClientRect();
    const tile = word.closest(".tile").getBoundingClientRect();
    const isInside = tile.left <= text.left && text.right <= tile.right
      && tile.top <= text.top && text.bottom <= tile.bottom;
    return !isInside;
  })
  .map((word) => word.textContent)"""

SETTING = """(word) => [
  parseFloat(word.style.fontSize) * word.style.scale,
  [...word.children].map((line) =>
    line.textContent + (getComputedStyle(line, "::after").content === '"-"' ? "-" : "")),
]"""
# As a browser's smallest font size does.
LARGE_TEXT = """() => {
  document.styleSheets[0].insertRule(".word span { font-size: 24px }");
  dispatchEvent(new Event("resize"));
}"""
OUT_OF_SIGHT = """() => [...document.querySelectorAll(".tile, .dock button, .scoreboard p")]
  .filter((part) => {
    const { left, top, width, height } = part.getBoundingClientRect();
    const isSeen = (y) => part.contains(document.elementFromPoint(left + width / 2, y));
    return ![top + 2, top + height - 2].every(isSeen);
  })
  .map((part) => part.textContent)"""


def tour(phone):
    """Stop at every view and sheet, with every colour on show."""
    phone.open(DUET)
    yield "a new game"
    phone.choose("a")
    phone.press("Enter clue")
    phone.page.get_by_label("Word", exact=True).fill("stormy")
    phone.page.wait_for_selector("dialog .banner")
    yield "the clue form"
    phone.press("Give the clue", "Penalty")
    yield "a penalty"
    phone.press("A pays, for this clue")
    for cell in (2, 4, 1):
        phone.guess(cell)
    phone.tile(4).click()
    yield "a refused guess"
    for row in ("Game settings", "How to play", "Send this game", "The game so far"):
        phone.press("Menu", row)
        yield row
        phone.press("Close")
    phone.press("Menu")
    yield "the menu"
    phone.pick("1 min")
    phone.press("One phone, or apart", "We are apart, and I am A")
    yield "how to play apart"
    phone.press("Got it")
    phone.guess(7)
    yield "a lost game"
    phone.tap("button.tag")
    yield "when the signs differ"
    phone.press("Close", "Show the key")
    yield "whether the signs agree"
    phone.press("Yes, show it")
    yield "the whole key"
    phone.open(CLASSIC)
    for cell in (1, 4, 7):
        phone.guess(cell)
    phone.tile(8).click()
    yield "a classic game"
    phone.open(CODES["back upside down"])
    yield "an invalid key"
    phone.open(CODES["plain classic face"])
    yield "a face"
    phone.reload()
    yield "a hidden face"
    phone.press("Referee this game")
    yield "how a key stands"
    phone.press("25")
    yield "a plain key's game"
    phone.press("Menu", "Check single guesses")
    yield "single guesses"
    phone.open("CG1")
    yield "the front page"
    phone.press("Check any key")
    yield "the kinds of key"
    phone.press("A classic key, red and blue")
    phone.tile(1).click()
    yield "a key that is tapped in"
    phone.press("Check the key")
    yield "its verdict"


@pytest.mark.chromium_only
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_view_passes_axe_fits_360_px_and_has_44_px_targets(new_phone, theme):
    phone = new_phone(height=800, color_scheme=theme)
    axe = Axe()
    for view in tour(phone):
        assert phone.page.get_attribute("html", "data-theme") == theme
        results = axe.run(phone.page, options={"resultTypes": ["violations"], "preload": False})
        assert results.violations_count == 0, f"{view}: {results.generate_report()}"
        assert phone.page.evaluate(SMALL_TARGETS) == [], view
        assert phone.page.evaluate(OVERFLOWS) == [], view


@pytest.mark.parametrize(("width", "height"), [(360, 640), (640, 360)])
def test_long_and_right_to_left_words_stay_in_their_tiles(new_phone, width, height):
    phone = new_phone(width, height)
    longest = ("W" * 60, "مستشفى " * 8 + "كبير", "אוניברסיטאותיהם", "猫" * 60)
    words = (*longest, *SAMPLES["mixed scripts and markup"]["words"][len(longest) :])
    phone.open(duet_with(Role.B, words=words))
    assert phone.page.evaluate(ILL_FITTING_WORDS) == phone.page.evaluate(OVERFLOWS) == []
    phone.open(duet_with(words=words))
    phone.choose("a")
    phone.give_clue("w" * 60)
    for cell in (2, 3, 1):
        phone.guess(cell)
        assert phone.page.evaluate(ILL_FITTING_WORDS) == phone.page.evaluate(OVERFLOWS) == []
    assert phone.tile(2).locator(".word").evaluate("word => word.matches(':dir(rtl)')")


@pytest.mark.chromium_only
def test_words_are_fitted_again_when_the_font_comes_though_safari_sends_no_event(phone):
    def release_font(route):
        before.append(word.get_attribute("style"))
        route.continue_()

    word, before = phone.tile("EARTHQUAKE").locator(".word"), []
    phone.page.add_init_script("document.fonts.addEventListener = () => {};")
    phone.page.route("**/font.ttf*", release_font)
    with phone.page.expect_response("**/font.ttf*"):
        phone.open(DUET)
    expect(word).not_to_have_attribute("style", before[0], timeout=15_000)


@pytest.mark.parametrize("width", [320, 360])
def test_a_long_word_is_shrunk_or_hyphenated_between_syllables(new_phone, width):
    phone = new_phone(width)
    syllables = ("SCHMET-TER-LING", "THUN-DER-STORM", "DO-NAU-DAMPF-SCHIFF-FAHRT")
    words = tuple(word.replace("-", "") for word in syllables)
    phone.open(duet_with(words=words + decode(DUET).game.words[len(words) :]))
    phone.evaluate("document.fonts.load('600 1em Words').then(() => null)")
    for cell, word in enumerate(syllables, 1):
        size, lines = phone.tile(cell).locator(".word").evaluate(SETTING)
        assert size >= 8.5
        breaks = {len("".join(word.split("-")[:at])) for at in range(1, word.count("-") + 1)}
        assert set(accumulate(len(line) - 1 for line in lines[:-1])) <= breaks
        assert all(line.endswith("-") for line in lines[:-1])


def test_words_stay_in_their_tiles_when_the_phone_forces_large_text(phone):
    phone.open(DUET)
    phone.evaluate(LARGE_TEXT)
    assert phone.evaluate(ILL_FITTING_WORDS) == []


@pytest.mark.parametrize("size", SMALL_SCREENS, ids=str)
def test_on_a_small_screen_the_whole_board_shows_beside_its_controls(new_phone, size):
    phone = new_phone(*size)
    phone.open(DUET)
    for step in (lambda: phone.choose("a"), phone.tile(1).click, lambda: phone.press("Reveal")):
        step()
        assert phone.evaluate(OUT_OF_SIGHT) == []
    token = phone.page.locator(".pips i:first-child").bounding_box()
    assert token["width"] == pytest.approx(token["height"], abs=0.1)


@pytest.mark.parametrize("size", SMALL_SCREENS, ids=str)
def test_on_a_small_screen_the_sign_and_the_timer_hide_no_row(new_phone, size):
    phone = new_phone(*size)
    phone.open(CODES["duet face a"])
    phone.press("Play apart", "Got it", "Menu")
    phone.pick("1 min")
    phone.press("Close")
    phone.pick("Me")
    phone.guess(2)
    assert phone.evaluate(OUT_OF_SIGHT) == []


@pytest.mark.chromium_only
def test_a_turn_is_played_by_keyboard_and_announced(phone):
    def press(*keys):
        for key in keys:
            phone.page.keyboard.press(key)

    phone.open(DUET)
    press("Tab", "Tab", "Tab", "Tab", "Space")  # turn, menu, the board, Player A
    press("Shift+Tab", "ArrowDown", "Enter", "Escape")
    assert phone.covers() == {}
    press("ArrowUp", "ArrowRight", "Enter", "Enter")
    assert phone.covers() == {2: "agent"}
    assert "RAINBOW is an agent on side A." in phone.page.get_by_role("status").text_content()
    assert phone.page.locator(":focus").aria_snapshot().startswith('- button "2 RAINBOW , agent"')
    press("Tab", "Tab", "Enter")  # Penalty, End turn
    assert phone.headline == "B gives a clue"


@pytest.mark.chromium_only
def test_a_chosen_theme_overrides_the_phones_and_is_remembered(new_phone):
    phone = new_phone(color_scheme="light")
    phone.open(DUET)
    phone.press("Menu")
    phone.pick("Dark")
    phone.page.reload()
    assert phone.page.get_attribute("html", "data-theme") == "dark"
