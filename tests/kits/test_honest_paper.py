"""Paper that says how long its codes last, does without them, and explains its own game."""

import re
from pathlib import Path

import numpy as np
import pytest
from PIL import ImageOps

from cardgen.game.codes.code import decode
from tests import paper
from tests.paper import PIXELS_PER_MM as MM
from tests.phone.phone import new_phone, phone, verifier_url  # noqa: F401

LAN = "http://192.168.1.20:8765/"
KINDS = ["game", "keys -n 2", "book -n 1", "box -n 1 --cards 25"]


def area(box):
    return (box[2] - box[0]) * (box[3] - box[1])


@pytest.mark.parametrize("rules", ["duet", "classic"])
@pytest.mark.parametrize("kind", KINDS)
def test_every_code_with_a_lan_address_says_that_it_needs_serve(make, kind, rules):
    path = make(*kind.split(), "--rules", rules, url=LAN)
    codes = [len(paper.scan(page)) for page in paper.pages(path)]
    assert [text.count("Works while cardgen serve runs") for text in paper.texts(path)] == codes
    assert "serve" not in "".join(paper.texts(make(*kind.split(), "--rules", rules)))


@pytest.mark.parametrize("kind", KINDS)
def test_pieces_that_are_kept_warn_of_a_lan_address_and_name_the_fix(cardgen, kind):
    def warning(*flags):
        return cardgen("make", *kind.split(), *flags).stderr

    said = warning("--url", LAN)
    assert ("outlive" in said and "cardgen publish" in said) == (kind != "game")
    assert warning("--url", LAN, "--no-qr") == warning("--url", "https://example.org/") == ""


@pytest.mark.parametrize("rules", ["duet", "classic"])
@pytest.mark.parametrize("kind", KINDS)
def test_no_qr_prints_no_code_no_address_and_no_word_of_either(make, kind, rules):
    path = make(*kind.split(), "--rules", rules, "--no-qr", url=LAN)
    assert not any(paper.scan(page) for page in paper.pages(path))
    assert not re.search("Scan|QR|http|serve", "".join(paper.texts(path)))


@pytest.mark.parametrize("rules", ["duet", "classic"])
@pytest.mark.parametrize("kind", ["game", "keys"])
def test_no_qr_gives_the_room_to_a_key_that_still_plays_right(make, manifest_of, kind, rules):
    def face(*flags):
        path = make(kind, "-n", 1, "--rules", rules, "--sides", "long-edge", *flags)
        page = paper.pages(path)[2 if kind == "game" else 0]
        return page.crop(paper.slots(page)[0]), manifest_of(path)["games"][0]["key"]["a"]

    (usual, _), (bare, letters) = face(), face("--no-qr")
    assert paper.read_colours(bare) == letters
    assert area(paper.cell_boxes(bare)[0]) > 1.1 * area(paper.cell_boxes(usual)[0])


def test_a_reprint_can_drop_its_codes_and_get_them_back(make, cardgen):
    first = make("keys", "-n", 1).read_bytes()
    cardgen("reprint", "out.json", "--no-qr", "-o", "bare.pdf")
    assert paper.scan(paper.pages("bare.pdf")[0]) == []
    for flags in (("--qr",), ("--url", "https://example.org/cardgen/")):
        cardgen("reprint", "bare.json", *flags, "-o", "again.pdf", "--force")
        assert Path("again.pdf").read_bytes() == first


@pytest.mark.parametrize(
    ("url", "opened"),
    [(LAN, "http://127.0.0.1:8765/"), ("https://example.org/c/", "https://example.org/c/")],
)
def test_make_game_prints_a_link_to_its_boards_code(cardgen, url, opened):
    said = cardgen("make", "game", "--url", url, "-o", "out.pdf").stdout
    (found,) = paper.scan(paper.pages("out.pdf")[0])
    assert re.findall(r"\S+#\S+", said) == [found.text.replace(url, opened)]


def test_the_link_opens_the_game_even_with_no_qr(cardgen, manifest_of, phone):  # noqa: F811
    said = cardgen("make", "game", "--no-qr", "--url", phone.url, "-o", "out.pdf").stdout
    phone.open(re.search(r"\S+#\S+", said)[0])
    words = manifest_of(Path("out.pdf"))["games"][0]["words"]
    assert phone.page.locator(".word").all_text_contents() == words


@pytest.mark.parametrize("size", ["a4", "letter", "a5"])
@pytest.mark.parametrize("rules", ["duet", "classic"])
def test_the_board_tells_how_to_play_and_to_mark_an_agent_with_no_third_sheet(make, rules, size):
    board, _ = paper.texts(make("game", "--rules", rules, "--paper", size))
    for subject in ("How to play", "clue: one word", "cross the word out", "Bystander", "Assassin"):
        assert subject in board


@pytest.mark.parametrize("size", ["a4", "letter", "a5"])
def test_a_key_that_is_folded_face_down_as_the_board_says_shows_one_whole_side(make, size):
    path = make("game", "--paper", size)
    assert "face down, and fold it short edge to short edge" in paper.texts(path)[0]
    _, sheet = paper.pages(path)
    middle = sheet.height // 2
    halves = (
        sheet.crop((0, middle, *sheet.size)),
        sheet.crop((0, 0, sheet.width, middle)).rotate(180),
    )
    a, b = paper.as_played(paper.Card(*halves))
    for half, role in zip(halves, "ab", strict=True):
        (found,) = paper.scan(half)
        card = decode(found.text)
        assert (card.role, card.game.key.sides) == (role, {"a": a, "b": b})


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        (("--layout", "mini"), "Cover one side"),
        (("--paper", "a3"), "Cover one side"),
        (("--sides", "long-edge"), None),
    ],
)
def test_a_key_that_is_not_a_whole_folded_sheet_gets_other_advice(make, flags, advice):
    board = paper.texts(make("game", *flags))[0]
    assert "face down" not in board
    assert advice in board if advice else "fold" not in board


@pytest.mark.parametrize("rules", ["duet", "classic"])
def test_the_rules_page_comes_once_after_the_games(make, rules):
    *games, last = paper.texts(make("game", "-n", 2, "--rules", rules, "--rules-page"))
    assert len(games) == 4
    assert "A clue that breaks the rules" in last
    assert "sheet 5 of 5" in last


def test_without_inverted_words_a_cell_has_one_large_centred_word(make):
    def first_word(*flags):
        path = make("game", "-w", "words.txt", *flags)
        page = paper.pages(path)[0].convert("L")
        cell = page.crop((8 * MM, 17 * MM, 53 * MM, 44 * MM))
        ink = np.flatnonzero((np.asarray(ImageOps.invert(cell)) > 200).any(axis=1))
        return paper.texts(path)[0].split(), np.ptp(ink), ink.mean() / cell.height

    Path("words.txt").write_text("\n".join(f"W{letter}" for letter in "ABCDEFGHIJKLMNOPRSTUVWXYZ"))
    Path("one-way.yaml").write_text("text: {inverted: no}")
    _, usual_height, _ = first_word()
    text, height, middle = first_word("--layout", "one-way.yaml")
    assert (text.count("WA"), text.count("25")) == (1, 1)
    assert height > 1.25 * usual_height
    assert 0.45 < middle < 0.65
