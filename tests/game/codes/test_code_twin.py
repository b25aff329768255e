"""The page reads a code exactly as Python does."""

import json
import zlib
from random import Random

import pytest

from cardgen.game import base32
from cardgen.game.codes.code import CodeError, decode, encode
from cardgen.game.rules.board import Game
from cardgen.game.rules.keys import LETTERS, Key, Role
from tests.game.referee.referees import SAMPLES, game_for_page, valid_key
from tests.phone.frozen import CODES, DUET

ALPHABETS = ["ABCDEFGHIJKLMNOPQRSTUVWXYZ '", "ΑΒΓΔΣςΆ", "猫犬🎃𠮷\uffee", '<>"%#\\=', "A"]

# JSON both ways, because Playwright's own encoding of large values is slow.
READ_ALL = """async (texts) => {
  const { CodeError, decode, encode } = await import("./game/codes/code.js");
  const { defects, face } = await import("./game/rules/keys.js");
  return JSON.stringify(JSON.parse(texts).map((text) => {
    try {
      const { game, role, inOrder } = decode(text);
      const [cells, code] = [face(game.key, role, inOrder), encode(game, role, inOrder)];
      return { ...game, role, inOrder, defects: defects(game.key).map(String), code, cells };
    } catch (error) {
      if (!(error instanceof CodeError)) throw error;
      return { error: error.constructor.name, message: error.message };
    }
  }));
}"""


@pytest.fixture
def read_in_page(javascript):
    return lambda texts: json.loads(javascript.evaluate(READ_ALL, json.dumps(texts)))


def read_in_python(text):
    try:
        card = decode(text)
    except CodeError as error:
        return {"error": type(error).__name__, "message": str(error)}
    game, role, in_order = card.game, card.role, card.in_order
    return game_for_page(game) | {
        "role": role,
        "inOrder": in_order,
        "defects": game.key.defects(),
        "code": encode(game, role, in_order=in_order),
        "cells": [[cell, identity.label] for cell, identity in game.key.face(role, in_order)],
    }


def random_key(rng):
    """Valid, or misprinted in one of the ways that have a name, or just noise."""
    key = valid_key(rng)
    columns = key.variant.columns
    rows = [(key.b or "")[start : start + columns] for start in range(0, len(key.a), columns)]
    backs = ["".join(rows)[::-1], "".join(rows[::-1]), "".join(row[::-1] for row in rows)]
    noise = ["".join(rng.choices(LETTERS[key.rules], k=len(key.a))) for _ in key.sides]
    return rng.choice([key, Key(*noise), Key(key.a, rng.choice(backs) or None)])


def random_code(rng):
    key = random_key(rng)
    alphabet = rng.choice(ALPHABETS)
    game = Game(
        key,
        tuple(
            "".join(rng.choices(alphabet, k=rng.choice([1, 4, 9, 60]))) for _ in key.variant.numbers
        ),
        rng.choice([None, "en", "fil"]),
        script=rng.choice([None, None, "Latn"]),
        pictures=frozenset(rng.sample(key.variant.numbers, rng.choice([0, 0, 3, 16]))),
    )
    game = rng.choice([Game(key), game, game, game.without_words()])
    return encode(game, rng.choice([Role.TABLE, *key.face_roles]), in_order=rng.random() < 0.5)


def sealed(body):
    return body + base32.from_number(zlib.crc32(body.encode()), 7)


def test_frozen_codes_read_the_same_for_ever(read_in_page):
    for sample, read in zip(SAMPLES.values(), read_in_page(list(CODES.values())), strict=True):
        for field in ("code", "rules", "role", "id", "language", "words", "defects"):
            assert read[field] == sample[field]
        assert read["key"]["sides"] == sample["key"]
        assert [read["inOrder"], read["script"], read["pictures"]] == [
            sample.get("in_order", False),
            sample.get("script"),
            sample.get("pictures", []),
        ]


def test_random_games_and_their_defects_read_as_in_python(read_in_page):
    rng = Random(1)
    codes = [random_code(rng) for _ in range(600)]
    assert {code[2] for code in codes} == {"1", "2"}
    assert read_in_page(codes) == [read_in_python(code) for code in codes]


def test_every_single_character_change_is_caught(read_in_page):
    changed = [
        code[:at] + other + code[at + 1 :]
        for code in (DUET, CODES["plain classic face"], CODES["book face b without words"])
        for at in range(len(code))
        for other in ["", *base32.ALPHABET]
        if other != code[at]
    ]
    assert all("error" in read for read in read_in_page(changed))


def test_nonsense_under_a_right_checksum_reads_as_in_python(read_in_page):
    rng = Random(2)
    codes = []
    for _ in range(1500):
        body = random_code(rng)[:-7]
        at = rng.randrange(2, min(len(body), rng.choice([30, 60, 2000])))
        patch = rng.choice(["0" * rng.randrange(20), *base32.ALPHABET])
        codes.append(sealed(body[:at] + patch + rng.choice([body[at + 1 :], body[at + 1 :], ""])))
    expected = [read_in_python(code) for code in codes]
    assert {read.get("error") for read in expected} == {None, "DamagedCodeError", "NewerCodeError"}
    assert read_in_page(codes) == expected


def test_typed_and_foreign_text_reads_as_in_python(read_in_page):
    texts = [
        *("", "#", "CG", "CG1", "hello", "%", "%E0%A4", "CG1%FF", "\ud800", "CG1\ud800" * 3),
        *(f"https://example.org/100%/{mark}{DUET}" for mark in ("#", "%23", "#x#", "?")),
        *(DUET[:9] + gap + DUET[9:] for gap in " -\n\x1c\x85\xa0\ufeff\u200b"),
        *(f"{DUET}%20", f"%EF%BB%BF{DUET}", DUET.lower().replace("0", "o").replace("1", "l")),
        *(f'"{DUET}"', f"(https://example.org/#{DUET}).", f"«{DUET}»", f"{DUET}/M0VES", f"/{DUET}"),
        *(DUET.replace("1", "ı"), DUET[:-1], "C" * 8001, "🎃" * 8000),
    ]
    assert read_in_page(texts) == [read_in_python(text) for text in texts]


def test_a_guess_finds_the_same_cell_as_in_python(javascript):
    code = CODES["mixed scripts and markup"]
    game = decode(code).game
    guesses = [*game.words, *(word.lower() for word in game.words), "lodz", "o’clock", "", "1\n"]
    guesses += [str(number) for number in range(27)] + ["07", "٣"]
    found = javascript.evaluate(
        """async ([code, guesses]) => {
          const { game } = (await import("./game/codes/code.js")).decode(code);
          const { findCell } = await import("./game/rules/board.js");
          return guesses.map((guess) => findCell(game, guess));
        }""",
        [code, guesses],
    )
    assert found == [game.find_cell(guess) for guess in guesses]
