"""The page suits every hand, eye and screen."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from cardgen.game.rules.keys import Role
from tests.game.referee.referees import SAMPLES
from tests.phone.frozen import CLASSIC, CODES, DUET, duet_with

SMALL_TARGETS = """() => [...document.querySelectorAll("button, input, a")]
  .filter((control) => {
    const { width, height } = control.getBoundingClientRect();
    return Math.min(width, height) < 44;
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
    const tile = word.parentNode.getBoundingClientRect();
    const isInside = tile.left <= text.left && text.right <= tile.right
      && tile.top <= text.top && text.bottom <= tile.bottom;
    return !isInside || parseFloat(getComputedStyle(word).fontSize) < 9;
  })
  .map((word) => word.textContent)"""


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
    for cell in (2, 4, 1):
        phone.guess(cell)
    phone.tile(4).click()
    yield "a refused guess"
    for row in ("Game settings", "How to play"):
        phone.press("Menu", row)
        yield row
        phone.press("Close")
    phone.press("Menu")
    yield "the menu"
    phone.press("Close")
    phone.guess(7)
    yield "a lost game"
    phone.press("Show the key")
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
    phone.press("Referee this game")
    phone.page.wait_for_selector(".board")
    yield "a plain key's game"
    phone.open("CG1")
    yield "the front page"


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


def test_on_a_small_phone_the_whole_board_shows_above_its_controls(new_phone):
    phone = new_phone(360, 560)
    phone.open(DUET)
    for step in (lambda: phone.choose("a"), phone.tile(2).click, lambda: phone.press("Reveal")):
        step()
        board, dock = (phone.page.locator(part).bounding_box() for part in (".board", ".dock"))
        assert board["y"] + board["height"] <= dock["y"] <= 560 - dock["height"]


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
