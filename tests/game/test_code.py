import json
import zlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.game import base32
from cardgen.game.board import Game, is_word
from cardgen.game.code import (
    Card,
    CodeError,
    DamagedCodeError,
    ForeignCodeError,
    NewerCodeError,
    decode,
    encode,
)
from cardgen.game.keys import Key, Role

FROZEN = json.loads((Path(__file__).parents[1] / "vectors" / "codes-v1.json").read_bytes())
CODE = FROZEN[0]["code"]


def sealed(body):
    return body + base32.from_number(zlib.crc32(body.encode()), 7)


def sides(letters):
    return st.text(letters, min_size=25, max_size=25)


@st.composite
def cards(draw):
    key = draw(st.builds(Key, sides(".XG"), sides(".XG")) | st.builds(Key, sides(".XRB")))
    role = draw(st.sampled_from([Role.TABLE, *key.face_roles]))
    if draw(st.booleans()):
        return Card(Game(key), role)
    word = st.text(st.characters(exclude_categories=["Cc", "Cs"]), min_size=1, max_size=8)
    words = draw(st.lists(word.filter(is_word), min_size=25, max_size=25))
    return Card(Game(key, tuple(words), draw(st.sampled_from([None, "en", "fil"]))), role)


@given(cards())
def test_any_card_survives_the_round_trip_even_with_an_invalid_key(card):
    code = encode(card.game, card.role)
    assert set(code) <= set("0123456789ABCDEFGHJKMNPQRSTVWXYZ")
    assert decode(code) == card


@pytest.mark.parametrize("sample", FROZEN, ids=lambda sample: sample["name"])
def test_a_frozen_code_still_means_what_it_meant(sample):
    card = decode(sample["code"])
    game = card.game
    assert (card.role, game.rules, game.id) == (sample["role"], sample["rules"], sample["id"])
    assert (game.key.sides, game.language) == (sample["key"], sample["language"])
    assert list(game.words or ()) == (sample["words"] or [])
    assert game.key.defects() == sample["defects"]


def test_the_format_is_as_documented():
    # X, R and B are 01, 10 and 11: the bits 01101 10000 and then zeros are D, G and 0s.
    assert encode(Game(Key("XRB" + "." * 22)), Role.SPYMASTER) == sealed("CG1SDG00000000")


@pytest.mark.parametrize("code", [CODE, FROZEN[3]["code"], FROZEN[7]["code"]])
def test_every_single_character_change_is_caught(code):
    for at, original in enumerate(code):
        changes = [other for other in base32.ALPHABET + "U?" if other != original]
        for spoiled in [*changes, "", original * 2]:
            with pytest.raises(CodeError):
                decode(code[:at] + spoiled + code[at + 1 :])


def test_a_code_cut_off_anywhere_is_called_damaged():
    for length in range(2, len(CODE)):
        with pytest.raises(DamagedCodeError):
            decode(CODE[:length])


def test_a_code_survives_typing_and_any_address():
    typed = " -".join(CODE[at : at + 4] for at in range(0, len(CODE), 4))
    typed = typed.lower().replace("0", "o").replace("1", "l")
    for text in (typed, f"https://example.org/a/?b#{CODE}\n", f"http://example.org/%23{CODE}"):
        assert decode(text) == decode(CODE)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("https://example.org/menu", ForeignCodeError),
        ("", ForeignCodeError),
        (sealed("CG2" + CODE[3:-7]), NewerCodeError),
        (sealed("CG0" + CODE[3:-7]), DamagedCodeError),
        (sealed(CODE[:-7] + "0"), DamagedCodeError),
        ("CG" + "0" * 9000, CodeError),
    ],
)
def test_text_that_holds_no_game_gets_its_own_error(text, error):
    with pytest.raises(error):
        decode(text)


@given(st.sampled_from(["", CODE[3:24], CODE[3:40]]), st.text(base32.ALPHABET, max_size=200))
def test_a_right_checksum_over_nonsense_gives_a_card_or_our_own_error(start, rest):
    code = sealed(f"CG1{start}{rest}")
    try:
        card = decode(code)
    except DamagedCodeError:
        return
    assert encode(card.game, card.role) == code


def test_a_board_word_wins_over_a_cell_number_and_look_alikes_stay_apart():
    game = decode(FROZEN[9]["code"]).game
    assert [
        game.find_cell(guess) for guess in ("17", "18", "26", "año", "ano", "lodz", "кошка")
    ] == [7, 18, None, 21, 22, None, 16]
