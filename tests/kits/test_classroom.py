"""A class set: the classroom layout, and the organiser's sheets."""

import math
from pathlib import Path

import numpy as np
import pytest

import cardgen as library
from cardgen.game.codes.code import decode
from cardgen.layout.loading import load_layout
from tests import paper
from tests.kits.test_keys_on_paper import assert_plays_right

# The paper test reads colours, so these tests give the classroom's cells the usual ones.
IN_COLOUR = """
extends: classroom
colours:
  agent: { fill: "#cfebd6" }
  bystander: { fill: "#f7efdf" }
"""


@pytest.mark.parametrize("size", ["a4", "letter"])
def test_15_games_and_their_answers_take_15_grey_sheets_and_no_board_meets_a_key(make, size):
    path = make("game", "-n", 15, "--layout", "classroom", "--paper", size, "--answers")
    pages = paper.pages(path)
    assert len(pages) <= 15
    assert b"/Simplex" in path.read_bytes()
    assert all(map(paper.is_grey, pages))
    sheets = [[decode(found.text) for found in paper.scan(page)] for page in pages]
    cards = {(card.game.id, card.role) for sheet in sheets for card in sheet}
    assert (len(cards), len({name for name, _ in cards})) == (45, 15)
    assert all(len({card.role == "table" for card in sheet}) <= 1 for sheet in sheets)


def test_a_board_looks_the_same_under_any_key():
    def board(key):
        kit = library.piece_kit(library.encode(library.Game(key, first.words), "table"))
        printing = library.Printing(layout="classroom", qr=False)
        return np.asarray(paper.pages(library.print_kit(kit, printing).pdf)[0])

    first, second = library.make(library.Request(count=2, seed="s", qr=False)).kit.games
    rows, columns = np.nonzero((board(first.key) != board(second.key)).any(axis=2))
    # All that differs is the id.
    assert np.ptp(rows) < 8 * paper.PIXELS_PER_MM
    assert np.ptp(columns) < 25 * paper.PIXELS_PER_MM


@pytest.mark.parametrize("size", ["a4", "letter"])
@pytest.mark.parametrize("grid", paper.OVERLAPS)
def test_its_narrow_keys_play_right(make, grid, size):
    Path("colour.yaml").write_text(IN_COLOUR)
    path = make("game", "-n", 3, "--layout", "colour.yaml", "--grid", grid, "--paper", size)
    cards = list(paper.cut_folded(paper.pages(path)[-1]))
    assert len(cards) == 3
    for card in cards:
        assert_plays_right(card, grid)


def test_it_has_no_skull():
    assert load_layout("classroom").symbols.assassin != load_layout().symbols.assassin


@pytest.mark.parametrize("locale", ["en", "he"])
@pytest.mark.parametrize("rules", ["duet", "classic"])
def test_the_answers_show_each_words_identity_on_each_side(make, manifest_of, rules, locale):
    Path("words.txt").write_text("\n".join(f"W{number:03}X" for number in range(75)))
    flags = ("-n", 3, "--rules", rules, "-w", "words.txt", "--locale", locale)
    path = make("game", *flags, "--answers")
    page = paper.pages(path)[-1]
    for game in manifest_of(path)["games"]:
        for side, offset in zip(game["key"].values(), (-5.6, 5.6), strict=False):
            middles = (paper.middle_of(path, 6, word) for word in game["words"])
            places = [np.array((x + offset, y - 5.1)) * paper.PIXELS_PER_MM for x, y in middles]
            assert (
                "".join(paper.letter_of(page.crop((*(at - 15), *(at + 15)))) for at in places)
                == side
            )


@pytest.mark.parametrize("kind", ["game", "book", "keys", "box"])
def test_the_answers_come_last_with_every_key_and_change_nothing_else(make, manifest_of, kind):
    plain = paper.texts(make(kind, "-n", 9, "--no-qr"))
    path = make(kind, "-n", 9, "--no-qr", "--answers")
    added = paper.texts(path)[len(plain) :]
    assert len(added) == math.ceil(9 / 8)
    assert all(" ".join(added).count(game["id"]) == 1 for game in manifest_of(path)["games"])
