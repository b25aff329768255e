"""Picture cells, and the smaller grids."""

from dataclasses import replace
from random import Random

import pytest

from cardgen.art.sets import picture_sets
from cardgen.art.svg import picture_svg
from cardgen.game.codes.code import decode, encode
from cardgen.game.rules.board import Game
from cardgen.game.rules.keys import Key, Role
from cardgen.phone.site import site_files
from tests.phone.frozen import CLASSIC, CODES, DUET, pictured
from tests.phone.tour import ILL_FITTING

ALL_DRAWN = """() => [...document.querySelectorAll(".tile img")]
  .every((image) => image.naturalWidth > 0)"""
SHARE_OF_TILE = """(tiles) => Math.min(...tiles.map((tile) => {
  const [inner, outer] = [tile.querySelector("img"), tile].map((it) => it.getBoundingClientRect());
  const isInside = inner.left >= outer.left && inner.right <= outer.right
    && inner.top >= outer.top && inner.bottom <= outer.bottom;
  return isInside ? inner.width / Math.min(outer.width, outer.height) : 0;
}))"""
ADDRESSES = """async (all) => {
  const { SITE } = await import("./page/site.js");
  const { isEmoji, picture } = await import("./page/parts/pictures.js");
  SITE.pictureCredit = "on";
  return all.filter(isEmoji).map((it) => picture(it).firstChild.getAttribute("src").split("?")[0]);
}"""
# Columns, cells, the scoreboard's first figure and a side's agents, from docs/rules.md.
SMALL_KEYS = {
    "duet 5x4": (5, ["GG"] * 2 + ["G.", ".G"] * 4 + ["GX", "XG", "XX"] + [".."] * 7, "12", "7"),
    "duet 4x4": (4, ["GG"] * 2 + ["G.", ".G"] * 4 + ["XX"] + [".."] * 5, "10", "6"),
    "classic 5x4": (5, "R" * 8 + "B" * 7 + "." * 4 + "X", "8", None),
    "classic 4x4": (4, "R" * 6 + "B" * 5 + "." * 5, "6", None),
}


def test_the_page_finds_the_papers_drawing_of_every_bundled_picture(javascript):
    files, every = site_files(), list(picture_sets()["all"])
    found = [files[address] for address in javascript.evaluate(ADDRESSES, every)]
    assert found == list(map(picture_svg, every))


def test_pictures_fill_their_tiles_under_any_cover_and_are_credited(phone):
    phone.open(pictured(CLASSIC))
    assert [phone.guess(cell) for cell in (7, 1, 4, 22)] == ["red", "bystander", "blue", "assassin"]
    phone.page.wait_for_function(ALL_DRAWN)
    assert phone.count(".tile img") == 25
    assert phone.page.locator(".tile").evaluate_all(SHARE_OF_TILE) > 0.6
    assert phone.page.get_attribute(".dock img", "alt") == picture_sets()["animals"][21]
    assert phone.text(".credit") == "Pictures: OpenMoji.org, CC BY-SA 4.0"
    phone.press("Menu", "How to play")
    assert "A clue may name what a picture shows." in phone.text("dialog")


def test_an_emoji_that_is_no_bundled_picture_is_the_phones_own(phone):
    assert "🚬" not in picture_sets()["all"]
    phone.open(pictured(DUET, "🚬", role=Role.A))
    phone.wait_for("[data-cell='1'] img", "detached")
    assert phone.tile(1).locator(".picture").text_content() == "🚬"


def test_an_emoji_among_words_is_text_and_fetches_nothing(phone):
    game = decode(pictured(DUET)).game
    phone.open(encode(replace(game, pictures=frozenset()), Role.TABLE))
    assert (phone.count(".word"), phone.count(".tile img, .credit")) == (25, 0)


def test_a_photo_shows_its_name_unless_that_says_nothing(phone):
    named = ["Grandma", "Anna 2019", "Scan", "beach_01", "猫2", "Facade 1"]
    nameless = ["IMG_2041", "DSC00017", "PXL_20240101_123456789.MP", "P1010001", "20240101_1200"]
    nameless += ["WhatsApp Image 2024-01-01 at 10.00.00", "3f2a9c1e-77ab-4cde-a1b2-0f9e8d7c6b5a"]
    phone.open(pictured(CLASSIC, *named, *nameless))
    assert phone.page.locator(".word").all_text_contents() == named
    assert phone.tile(7).inner_text() == "7"
    phone.guess(7)
    assert phone.text(".dock .banner") == "Photo 7 is a red agent."


@pytest.mark.parametrize("name", SMALL_KEYS)
def test_a_smaller_grid_has_its_shape_and_its_figures_on_every_screen(phone, name):
    columns, cells, agents, own = SMALL_KEYS[name]
    key = Key(*map("".join, zip(*Random(1).sample(cells, len(cells)), strict=True)))
    game = Game(key, decode(DUET).game.words[: len(cells)])

    def check():
        lefts = phone.page.locator("main .tile").evaluate_all(
            "tiles => tiles.map((tile) => tile.offsetLeft)"
        )
        assert lefts == sorted(set(lefts)) * (len(lefts) // columns)
        assert len(lefts) % len(cells) == 0 < len(lefts)
        assert phone.evaluate(ILL_FITTING) == []

    phone.open(encode(game, key.face_roles[-1]))
    check()
    phone.press("Referee this game")
    check()
    assert phone.page.locator(".tally b").all_inner_texts()[0] == agents
    phone.press("Menu", "How to play")
    rules = phone.text("dialog")
    assert not own or f"all {agents} agents together. Your side of the key shows {own};" in rules
    assert ("assassin" in rules) == ("X" in key.a)
    phone.press("Close", "Menu", "Check single guesses")
    check()


def test_the_settings_of_a_smaller_grid_start_from_its_tokens(phone):
    phone.open(CODES["duet 5x4 table"])
    phone.press("Menu", "Game settings")
    assert "7 is standard; 8 or 9 is easier." in phone.text("dialog")
