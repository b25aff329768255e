"""The page reads a code exactly as Python does."""

import json
import zlib
from random import Random

import pytest

from cardgen.game import base32
from cardgen.game.board import Game
from cardgen.game.code import CodeError, decode, encode
from cardgen.game.deal import deal_key
from cardgen.game.keys import CELLS, LETTERS, Key, Role, Rules
from tests.verifier.frozen import CODES, DUET, VECTORS

ALPHABETS = ["ABCDEFGHIJKLMNOPQRSTUVWXYZ '", "ΑΒΓΔΣςΆ", "猫犬🎃𠮷\uffee", '<>"%#\\=', "A"]

# JSON both ways, because Playwright's own encoding of large values is slow.
READ_ALL = """async (texts) => {
  const { CodeError, decode, encode } = await import("./code.js");
  const { defects, face } = await import("./keys.js");
  return JSON.stringify(JSON.parse(texts).map((text) => {
    try {
      const { game, role } = decode(text);
      const cells = face(game.key, role);
      return { ...game, role, defects: defects(game.key), code: encode(game, role), cells };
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
    game = card.game
    return {
        "rules": game.rules,
        "id": game.id,
        "key": {"a": game.key.a, "b": game.key.b},
        "words": game.words and list(game.words),
        "language": game.language,
        "role": card.role,
        "defects": game.key.defects(),
        "code": encode(game, card.role),
        "cells": [[cell, identity.label] for cell, identity in game.key.face(card.role)],
    }


def random_key(rng):
    """Valid, or misprinted in one of the ways that have a name, or just noise."""
    key = deal_key(rng.choice(list(Rules)), rng)
    rows = [(key.b or "")[start : start + 5] for start in range(0, CELLS, 5)]
    backs = ["".join(rows)[::-1], "".join(rows[::-1]), "".join(row[::-1] for row in rows)]
    noise = ["".join(rng.choices(LETTERS[key.rules], k=CELLS)) for _ in key.sides]
    return rng.choice([key, Key(*noise), Key(key.a, rng.choice(backs) or None)])


def random_code(rng):
    key = random_key(rng)
    alphabet = rng.choice(ALPHABETS)
    words = tuple("".join(rng.choices(alphabet, k=rng.choice([1, 4, 9, 60]))) for _ in range(CELLS))
    game = rng.choice([Game(key), Game(key, words, rng.choice([None, "en", "fil"]))])
    return encode(game, rng.choice([Role.TABLE, *key.face_roles]))


def sealed(body):
    return body + base32.from_number(zlib.crc32(body.encode()), 7)


def test_frozen_codes_read_the_same_for_ever(read_in_page):
    for vector, read in zip(VECTORS.values(), read_in_page(list(CODES.values())), strict=True):
        wanted = vector | {"key": {"b": None} | vector["key"]}
        assert read | {"name": vector["name"]} == wanted | {"cells": read["cells"]}


def test_random_games_and_their_defects_read_as_in_python(read_in_page):
    rng = Random(1)
    codes = [random_code(rng) for _ in range(300)]
    assert read_in_page(codes) == [read_in_python(code) for code in codes]


def test_every_single_character_change_is_caught(read_in_page):
    changed = [
        code[:at] + other + code[at + 1 :]
        for code in (DUET, CODES["plain classic face"])
        for at in range(len(code))
        for other in ["", *base32.ALPHABET]
        if other != code[at]
    ]
    assert all("error" in read for read in read_in_page(changed))


def test_nonsense_under_a_right_checksum_reads_as_in_python(read_in_page):
    rng = Random(2)
    codes = []
    for _ in range(600):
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
          const { game } = (await import("./code.js")).decode(code);
          const { findCell } = await import("./board.js");
          return guesses.map((guess) => findCell(game, guess));
        }""",
        [code, guesses],
    )
    assert found == [game.find_cell(guess) for guess in guesses]
