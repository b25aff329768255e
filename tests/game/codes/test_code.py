import zlib
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.game import base32
from cardgen.game.codes.code import (
    CodeError,
    DamagedCodeError,
    ForeignCodeError,
    NewerCodeError,
    decode,
    encode,
)
from cardgen.game.rules.board import Card, Game, is_word
from cardgen.game.rules.keys import Key, Role
from tests.game.referee.referees import CODES, SAMPLES, sample_game, valid_key

FROZEN = list(SAMPLES.values())
CODE = FROZEN[0]["code"]


def sealed(body):
    return body + base32.from_number(zlib.crc32(body.encode()), 7)


@st.composite
def cards(draw):
    cells = draw(st.sampled_from([25, 25, 20, 16]))
    duet, classic = (st.text(it, min_size=cells, max_size=cells) for it in (".XG", ".XRB"))
    key = draw(st.builds(Key, duet, duet) | st.builds(Key, classic))
    role = draw(st.sampled_from([Role.TABLE, *key.face_roles]))
    word = st.text(st.characters(exclude_categories=["Cc", "Cs"]), min_size=1, max_size=8)
    game = Game(
        key,
        tuple(draw(st.lists(word.filter(is_word), min_size=cells, max_size=cells))),
        draw(st.sampled_from([None, "en", "fil"])),
        script=draw(st.sampled_from([None, "Hant"])),
        pictures=draw(st.frozensets(st.sampled_from(key.variant.numbers))),
    )
    game = draw(st.sampled_from([game, Game(key), game.without_words()]))
    return Card(game, role, role is Role.B and draw(st.booleans()))


@given(cards())
def test_any_card_survives_the_round_trip_even_with_an_invalid_key(card):
    code = encode(card.game, card.role, in_order=card.in_order)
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
    assert (game.variant.grid, game.script) == (sample.get("grid", "5x5"), sample.get("script"))
    assert sorted(game.pictures) == sample.get("pictures", [])
    assert card.in_order == sample.get("in_order", False)
    assert game.has_board == sample.get("has_board", bool(sample["words"]))


@pytest.mark.parametrize("code", CODES.values(), ids=CODES)
def test_a_card_is_written_in_the_version_that_first_held_it(code):
    card = decode(code)
    assert encode(card.game, card.role, in_order=card.in_order) == code


def test_only_face_b_needs_version_2_to_read_in_order():
    game = sample_game("duet table")
    assert [encode(game, role, in_order=True)[2] for role in ("table", "a", "b")] == ["1", "1", "2"]


def test_a_game_without_its_words_keeps_its_id_and_is_no_plain_key():
    game = sample_game("duet table")
    short = decode(encode(game.without_words(), "a")).game
    assert (short.id, short.key, short.words) == (game.id, game.key, None)
    assert short != Game(game.key)
    assert short != replace(game, words=game.words[::-1]).without_words()


def test_a_key_from_any_grids_table_is_valid_until_a_letter_changes():
    rng = Random(5)
    for key in (valid_key(rng) for _ in range(60)):
        assert key.defects() == []
        assert replace(key, a=key.a.replace(".", "X", 1)).defects() != []


def test_the_format_is_as_documented():
    # X, R and B are 01, 10 and 11: the bits 01101 10000 and then zeros are D, G and 0s.
    assert encode(Game(Key("XRB" + "." * 22)), Role.SPYMASTER) == sealed("CG1SDG00000000")
    # 4x4 is 10, then a 0, and 01 for an id: H. The key's 32 bits end in 00, and ZZZZ is twenty 1s.
    short = Game(Key("XRB" + "." * 13), board_id="ZZZZ")
    assert encode(short, Role.SPYMASTER) == sealed("CG2SHDG00007ZZZR")


@pytest.mark.parametrize(
    "code", [CODE, FROZEN[3]["code"], FROZEN[7]["code"], CODES["book face b without words"]]
)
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


@pytest.mark.parametrize("address", ["", "https://example.org/a/#"])
@pytest.mark.parametrize("wrapping", ['"{}"', "“{}”", "<{}>", "({}).", "{}。", "`{}`", "{}/M0VES"])
def test_a_code_opens_in_quotes_or_brackets_and_before_a_full_stop_or_moves(address, wrapping):
    assert decode(wrapping.format(address + CODE)) == decode(CODE)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("https://example.org/menu", ForeignCodeError),
        ("", ForeignCodeError),
        (sealed("CG3" + CODE[3:-7]), NewerCodeError),
        (sealed("CG2A" + CODES["book face b"][4:-7]), DamagedCodeError),
        (sealed("CG2AR" + CODE[4:-7]), DamagedCodeError),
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
