"""The sets of bundled pictures, as data."""

import subprocess
import sys
from pathlib import Path

import pytest
import regex

from cardgen.art import sets
from cardgen.art.sets import CREDIT, are_twins, picture_sets

SETS = picture_sets()
AS_EMOJI = "\N{VARIATION SELECTOR-16}"
BARRED = {
    "alcohol": "🍶🍾🍷🍸🍹🍺🍻🥂🥃",
    "weapons": "🔫🗡⚔🔪🏹💣🪓🧨🤺🥷",
    "tobacco and drugs": "🚬💊💉",
    "gore": "🩸💀☠⚰⚱🪦🧟🫀🫁",
    "religion": "⛪🕌🛕🕍⛩🕋📿🕎🪯🧿🪬👼💒🙏✝☪✡☸☯🕉",
    "flags": r"🏁🚩🎌🏴🏳\p{Regional_Indicator}",
    "emotions": "😀-🙄🤐-🤕🤠🤢-🤥🤧-🤯🥰-🥺🫠-🫥🫨☺☹",
    "signs": "⚠⛔🚫🚭-🚱🚳🚷-🚼☢☣♈-♓🅰-🉑🔀-🔄🔞-🔤🔴-🔽🟠-🟫⬅-⬜",
}


def surely_dealt(pictures):
    """How many pictures the unluckiest deal finds, if it passes over the twins of those it has."""
    if not pictures:
        return 0
    family, reached = set(), {min(pictures)}
    while reached:
        family |= reached
        reached = {each for each in pictures - family if any(are_twins(each, r) for r in reached)}
    fewest = min(
        surely_dealt({each for each in family - {first} if not are_twins(first, each)})
        for first in family
    )
    return 1 + fewest + surely_dealt(pictures - family)


def test_there_are_560_pictures_in_14_sets_with_plain_names():
    assert len(set(SETS["all"])) >= 560
    assert len(SETS.keys() - {"all"}) >= 14
    assert all(regex.fullmatch("[a-z]+", name) for name in SETS)


def test_all_is_the_other_sets_together():
    assert set(SETS["all"]) == {each for name in SETS.keys() - {"all"} for each in SETS[name]}


@pytest.mark.parametrize("name", SETS)
def test_a_set_has_each_picture_once(name):
    assert len(set(SETS[name])) == len(SETS[name])


@pytest.mark.parametrize("name", [name for name in SETS if name != "all"])
def test_a_set_fills_a_board_without_twins_in_any_order_with_five_to_spare(name):
    assert surely_dealt(set(SETS[name])) >= 30


def test_every_picture_is_one_fully_qualified_emoji():
    part = rf"(\p{{Emoji_Presentation}}|[\p{{Emoji}}--\p{{Emoji_Presentation}}]{AS_EMOJI})"
    emoji = regex.compile(rf"{part}(\N{{ZERO WIDTH JOINER}}{part})?", regex.V1)
    assert [each for each in SETS["all"] if not emoji.fullmatch(each)] == []


@pytest.mark.parametrize("kind", BARRED)
def test_barred_things_are_absent(kind):
    assert [each for each in SETS["all"] if regex.match(f"[{BARRED[kind]}]", each)] == []


@pytest.mark.parametrize(("first", "second"), [("🐕", "🐩"), ("🚃", "🚄"), ("🚗", "🚕")])
def test_twins_are_twins_in_either_order(first, second):
    assert are_twins(first, second)
    assert are_twins(second, first)


@pytest.mark.parametrize(("first", "second"), [("🐕", "🐈"), ("🐕", "🐕"), ("DOG", "🐩")])
def test_other_pairs_are_not_twins(first, second):
    assert not are_twins(first, second)


@pytest.mark.parametrize(
    "family", ["🐕🐶🦮", "🐈🐱", "🐪🐫", "🍎🍏", "🌑🌒🌓🌕🌙🌛", "📕📗📘📙", "🚃🚄🚅🚆🚈"]
)
def test_unicodes_variants_of_one_thing_are_left_out_or_twins(family):
    assert surely_dealt(set(family) & set(SETS["all"])) <= 1


def test_every_twin_is_in_a_set():
    twins = Path(sets.__file__).with_name("sets.txt").read_text("utf-8").partition("[twins]")[2]
    assert set(regex.sub("#.*", "", twins).split()) - set(SETS["all"]) == set()


def test_the_credit_names_the_maker_and_the_licence_with_its_address():
    for part in ("OpenMoji", "CC BY-SA 4.0", "creativecommons.org/licenses/by-sa/4.0"):
        assert part in CREDIT


def test_the_sets_need_only_the_standard_library():
    script = "from cardgen.art.sets import picture_sets; print(len(picture_sets()))"
    root = Path(sets.__file__).parents[2]
    printed = subprocess.check_output([sys.executable, "-S", "-c", script], cwd=root)
    assert int(printed) == len(SETS)
