"""Play the same game through either referee, and get the same kind of record."""

import json
import re
from dataclasses import asdict
from pathlib import Path

from cardgen.game.codes.code import decode
from cardgen.game.referee.play import play, start, uncovered
from cardgen.game.referee.summary import summary
from cardgen.game.rules.keys import Key

VECTORS = Path(__file__).parents[2] / "vectors"
SAMPLES = {
    sample["name"]: sample
    for path in sorted(VECTORS.glob("codes-v*.json"))
    for sample in json.loads(path.read_bytes())
}
CODES = {name: sample["code"] for name, sample in SAMPLES.items()}

_PLAY_IN_PAGE = """async (json) => {
  const { play, start, uncovered } = await import("./game/referee/play.js");
  const { summary } = await import("./game/referee/summary.js");
  const records = JSON.parse(json).map(({ game, options, lines }) => {
    let state = start(game, options);
    return lines.map((line) => {
      const { state: next, ...outcome } = play(state, line);
      outcome.reason &&= String(outcome.reason);
      const unchanged = next === state;
      state = next;
      return { ...outcome, unchanged, uncovered: uncovered(state).length, ...summary(state) };
    });
  });
  return JSON.stringify(records);
}"""


def sample_game(name):
    return decode(CODES[name]).game


def valid_key(rng):
    """A key of either game, on any grid, from the tables in docs/rules.md."""
    pairs, classic = rng.choice(
        [
            ("GG " * 3 + "G. .G " * 5 + "GX XG .X X. XX " + ".. " * 7, (9, 8, 7, 1)),
            ("GG " * 2 + "G. .G " * 4 + "GX XG XX " + ".. " * 7, (8, 7, 4, 1)),
            ("GG " * 2 + "G. .G " * 4 + "XX " + ".. " * 5, (6, 5, 5, 0)),
        ]
    )
    cells = len(pairs.split())
    if rng.random() < 0.5:
        return Key(*map("".join, zip(*rng.sample(pairs.split(), cells), strict=True)))
    return Key("".join(rng.sample(rng.choice(["RB.X", "BR.X"]), cells, counts=classic)))


def variant_for_page(variant):
    return _camel_case(asdict(variant)) | {
        "grid": variant.grid,
        "cellCount": variant.cell_count,
        "numbers": list(variant.numbers),
        "sides": list(variant.sides),
        "duetAgents": variant.duet_agents,
    }


def game_for_page(game):
    variant = variant_for_page(game.variant)
    return {
        "variant": variant,
        "rules": game.rules,
        "id": game.id,
        "key": {"variant": variant, "sides": game.key.sides},
        "words": game.words and list(game.words),
        "language": game.language,
        "script": game.script,
        "pictures": sorted(game.pictures),
        "boardId": game.board_id,
    }


def replay(game, options, lines):
    state = start(game, options)
    for line in lines:
        state = play(state, line).state
    return state


def step(state, line):
    """The outcome of a move, and its record."""
    outcome = play(state, line)
    return outcome, {
        "accepted": outcome.accepted,
        "refusal": outcome.refusal,
        "reason": outcome.reason,
        "cell": outcome.cell,
        "result": outcome.result.label if outcome.result else None,
        "unchanged": outcome.state is state,
        "uncovered": len(uncovered(outcome.state)),
        **summary(outcome.state),
    }


def play_in_python(game, options, lines):
    state, records = start(game, options), []
    for line in lines:
        outcome, record = step(state, line)
        state = outcome.state
        records.append(record)
    return records


def play_in_page(page, games):
    """A list of records for each (game, options, lines)."""
    requests = [
        {"game": game_for_page(game), "options": _camel_case(asdict(options)), "lines": lines}
        for game, options, lines in games
    ]
    answer = page.evaluate(_PLAY_IN_PAGE, json.dumps(requests))
    for name in ("open_moves", "guesses_left", "agents_left"):
        answer = answer.replace(f'"{_camel(name)}":', f'"{name}":')
    return json.loads(answer)


def _camel(name):
    return re.sub("_(.)", lambda letter: letter[1].upper(), name)


def _camel_case(fields):
    return {_camel(name): value for name, value in fields.items()}
