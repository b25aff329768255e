"""The game scripts in tests/vectors/games, through both referees."""

import json

import pytest

from cardgen.game.referee.play import play
from cardgen.game.referee.state import Options
from tests.game.referee.referees import VECTORS, play_in_page, play_in_python, replay, sample_game


def fields(text):
    return dict(field.split("=") for field in text.split())


def read_script(text):
    title, header, *rows = (row for row in text.splitlines() if row and not row.startswith("#"))
    name, _, options = header.removeprefix("game ").partition("|")
    steps = []
    for row in rows:
        moves, _, expected = row.partition(" => ")
        *earlier, last = moves.split("; ")
        steps += [*((move, {}) for move in earlier), (last, fields(expected))]
    options = Options(**{name: json.loads(value) for name, value in fields(options).items()})
    return pytest.param(sample_game(name.strip()), options, steps, id=title)


SCRIPTS = [
    read_script(text)
    for path in sorted((VECTORS / "games").glob("*.txt"))
    for text in path.read_text(encoding="utf-8").split("\n== ")[1:]
]


def spelled(value):
    if isinstance(value, dict | list):
        return ",".join(map(str, value.values() if isinstance(value, dict) else value))
    return "none" if value is None else str(value)


def check_steps(steps, records):
    logged = 0
    for (move, expected), record in zip(steps, records, strict=True):
        for cell, seen in enumerate(record["cells"], 1):
            record |= {f"cover{cell}": seen["cover"], f"marks{cell}": seen["marks"]}
        told = [event["kind"] for event in record["log"][logged:]]
        record["notices"], logged = told[1:], len(record["log"])
        expected = {"refusal": "none", **expected}
        expected.pop("verdict", None)
        assert {name: spelled(record[name]) for name in expected} == expected, move
        assert record["unchanged"] != record["accepted"], move


@pytest.mark.parametrize(("game", "options", "steps"), SCRIPTS)
def test_python_referee(game, options, steps):
    lines = [move for move, _ in steps]
    check_steps(steps, play_in_python(game, options, lines))
    for at, (move, expected) in enumerate(steps):
        if "verdict" in expected:
            ruling = play(replay(game, options, lines[:at]), move).ruling
            assert spelled(ruling and ruling.verdict) == expected["verdict"], move


@pytest.mark.parametrize(("game", "options", "steps"), SCRIPTS)
def test_page_referee(javascript, game, options, steps):
    [records] = play_in_page(javascript, [(game, options, [move for move, _ in steps])])
    check_steps(steps, records)
