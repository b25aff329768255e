import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardgen.game
from cardgen.errors import CardgenError
from cardgen.game.referee.moves import Move, MoveKind, format_move, parse_move
from cardgen.game.referee.play import play, start
from cardgen.game.referee.state import Ending, Options
from cardgen.game.referee.summary import summary
from cardgen.game.rules.variants import VARIANTS
from tests.game.referee.players import CLASSIC, DUET, FRAGMENTS, SPACED, play_at_random
from tests.game.referee.referees import (
    game_for_page,
    play_in_page,
    play_in_python,
    replay,
    sample_game,
)

RANDOM_GAMES = 2000
BATCH = 10


def every_refusal():
    sources = (path.read_text("utf-8") for path in Path(cardgen.game.__file__).parent.rglob("*.py"))
    return set(re.findall(r'IllegalMoveError\(\s*"([a-z-]+)"', "".join(sources)))


def test_both_referees_agree_on_every_step_of_random_games(javascript):
    rng = Random(3)
    refusals, endings, won = set(), set(), set()
    for _ in range(RANDOM_GAMES // BATCH):
        games, in_python = zip(*(play_at_random(rng) for _ in range(BATCH)), strict=True)
        in_page = play_in_page(javascript, games)
        for (game, options, lines), ours, theirs in zip(games, in_python, in_page, strict=True):
            for at, (our_step, their_step) in enumerate(zip(ours, theirs, strict=True)):
                assert our_step == their_step, (game, options, lines[: at + 1])
                assert our_step["accepted"] != our_step["unchanged"]
                assert bool(our_step["open_moves"]) != bool(our_step["ending"])
            refusals |= {record["refusal"] for record in ours}
            had_sudden_death = any(record["phase"] == "sudden-death" for record in ours)
            endings.add((game.rules, ours[-1]["ending"], had_sudden_death))
            won |= {(game.rules, game.variant.grid)} if ours[-1]["ending"] == "agents" else set()
    assert won == {(variant.rules, variant.grid) for variant in VARIANTS.values()}
    assert refusals - {None} == every_refusal()
    assert {ending for _, ending, _ in endings} >= set(Ending)
    assert endings >= {
        ("duet", "agents", True),
        ("duet", "agents", False),
        ("classic", "agents", False),
    }


@pytest.mark.parametrize(
    ("game", "lines", "cell"),
    [
        (CLASSIC, ["clue red", "guess blue whale"], 1),
        (CLASSIC, ["clue red", "guess red blue whale"], 1),
        (CLASSIC, ["clue red", "guess red whale"], 2),
        (CLASSIC, ["clue red", "guess red"], 4),
        (DUET, ["clue a", "guess b movie"], 5),
        (DUET, ["clue a", "penalty", "guess b movie"], 6),
        (DUET, ["clue a", "penalty", "guess b a team"], 3),
    ],
)
def test_a_board_word_may_begin_with_the_name_of_a_side(game, lines, cell):
    records = play_in_python(replace(game, words=SPACED), Options(tokens=1), lines)
    assert records[-1]["cell"] == cell


def test_a_tap_names_its_own_cell_when_another_word_is_a_number(javascript):
    game = sample_game("mixed scripts and markup")
    names = javascript.evaluate(
        """async (game) => {
          const { nameCell } = await import("./game/rules/board.js");
          return Array.from({ length: 25 }, (_, at) => nameCell(game, at + 1));
        }""",
        game_for_page(game),
    )
    assert [game.find_cell(name) for name in names] == list(range(1, 26))


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("back upside down", Options()),
        ("duet table", Options(tokens=0)),
        ("duet table", Options(tokens=12)),
        ("duet table", Options(mistakes=10)),
        ("duet table", Options(mistakes=-1)),
        ("duet table", Options(rotation=180)),
        ("duet table without words", Options(rotation=180)),
        ("plain duet face a", Options(rotation=90)),
        ("plain classic 5x4 face", Options(rotation=90)),
        ("plain classic face", Options(rotation=45)),
    ],
)
def test_neither_referee_starts_what_the_rules_do_not_allow(javascript, name, options):
    from playwright.sync_api import Error

    with pytest.raises(CardgenError):
        start(sample_game(name), options)
    with pytest.raises(Error, match="RangeError"):
        play_in_page(javascript, [(sample_game(name), options, [])])


def test_a_clue_may_name_what_a_picture_shows():
    state = start(sample_game("photos among words"))
    verdicts = [play(state, f"clue a {word}").ruling.verdict for word in ("grandma", "snowman")]
    assert verdicts == ["valid", "invalid"]


def test_a_smaller_grid_has_its_own_agents_and_tokens():
    table = summary(start(sample_game("duet 5x4 table")))
    assert (table["agents_left"], table["tokens"], len(table["cells"])) == (12, 7, 20)


def test_a_key_that_is_not_square_can_stand_on_its_head():
    game = sample_game("plain classic 5x4 face")
    assert start(game, Options(rotation=180)).key.a == game.key.a[::-1]


MOVES = [
    Move(MoveKind.CLUE, "a"),
    Move(MoveKind.CLUE, "a", None, 0),
    Move(MoveKind.CLUE, "b", "007"),
    Move(MoveKind.CLUE, "red", "unlimited"),
    Move(MoveKind.CLUE, "red", "prosthetic leg", "unlimited"),
    Move(MoveKind.GUESS, "b", "LEANING TOWER"),
    Move(MoveKind.COVER, None, "17"),
    Move(MoveKind.STOP),
    Move(MoveKind.PENALTY, "red"),
    Move(MoveKind.SET, None, "tokens 10 strict-count on"),
]


def test_a_move_survives_being_saved_as_a_line(javascript):
    assert [parse_move(format_move(move)) for move in MOVES] == MOVES
    saved = javascript.evaluate(
        """async (moves) => moves.map((await import("./game/referee/moves.js")).formatMove)""",
        [vars(move) for move in MOVES],
    )
    assert saved == [format_move(move) for move in MOVES]


@given(st.lists(st.sampled_from(FRAGMENTS) | st.text(), max_size=4).map(" ".join))
def test_any_line_is_played_or_refused_with_a_reason(line):
    state = replay(DUET, Options(), ["clue a"])
    outcome = play(state, line)
    assert outcome.accepted or (outcome.reason and outcome.state is state)
