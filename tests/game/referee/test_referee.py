import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardgen.game
from cardgen.errors import CardgenError
from cardgen.game.dealing.deal import deal_key
from cardgen.game.referee.moves import Move, MoveKind, format_move, parse_move
from cardgen.game.referee.play import givers, guessers, open_moves, play, rulebook, start
from cardgen.game.referee.state import Ending, Options, Phase, hidden
from cardgen.game.referee.summary import summary
from cardgen.game.rules.board import Game
from cardgen.game.rules.keys import Identity, Key
from cardgen.game.rules.variants import Rules, variant_of
from tests.game.referee.referees import (
    game_for_page,
    play_in_page,
    play_in_python,
    replay,
    sample_game,
    step,
    valid_key,
)

RANDOM_GAMES = 2000
BATCH = 10
LONGEST_GAME = 80

DUET = sample_game("duet table")
CLASSIC = sample_game("classic table")
SPACED = ("BLUE WHALE", "WHALE", "A TEAM", "RED", "B MOVIE", "MOVIE", *DUET.words[6:])
BOARDS = [
    (None, None),
    (None, None),
    (SPACED, "en"),
    (sample_game("greek table").words, "el"),
    (sample_game("mixed scripts and markup").words, "tr"),
]
FRAGMENTS = [
    *MoveKind,
    *["a", "B", "red", "Blue", "0", "7", "17", "26", "-1", "1.5", "?", "unlimited", "whale"],
    *["STOP", "٣", "constructor", "\t", "\xa0", "\ufeff", "\u2028", "\x1c", "\x85", "\ud800"],
    *["🎃" * 120, "x" * 201, ""],
]


def random_game(rng):
    key, (words, language) = valid_key(rng), rng.choice(BOARDS)
    pictures = frozenset(rng.sample(key.variant.numbers, rng.choice([0, 0, 4])) if words else ())
    game = Game(key, words and words[: len(key.a)], language, pictures=pictures)
    if rng.random() < 0.1:
        game = game.without_words()
    tokens = rng.choice([9, 10, 11, rng.randint(1, 8)])
    mistakes = rng.choice([None, rng.randint(0, tokens)])
    flags = (rng.random() < 0.3 for _ in range(3))
    turns = (0, 180) if len(key.a) == 20 else rulebook(game).ROTATIONS
    rotation = 0 if game.has_board else rng.choice(turns)
    return game, Options(tokens, mistakes, *flags, rotation)


def name_of(cell, state, rng):
    words = state.game.words or ()
    is_spelled = cell <= len(words) and rng.random() < 0.3
    return rng.choice([str, str.lower])(words[cell - 1]) if is_spelled else cell


def wild_line(state, rng):
    side = rng.choice([*rulebook(state.game).SIDES * 3, "a", "red"])
    cell = name_of(rng.choice([rng.randint(1, 25), *(cell for cell, _ in state.marks)]), state, rng)
    jumble = " ".join(rng.choices(FRAGMENTS, k=rng.randint(1, 4)))
    clues = [f"clue {side} {rng.choice(['', 'unlimited', '10'])}"] * 2
    picks = [f"guess {cell}", f"guess {side} {cell}", f"cover {cell}"]
    return rng.choice([*clues, *picks, "stop", "penalty", jumble, jumble])


def sensible_line(state, rng):
    """A player who peeks at the key, so that games last and are often won."""
    weights = {MoveKind.GUESS: 20, MoveKind.STOP: 3}
    kinds = open_moves(state)
    [kind] = rng.choices(kinds, [weights.get(kind, 1) for kind in kinds])
    if kind is MoveKind.CLUE:
        number = rng.choice(["", "?", 0, 1, 2, 3, 9, "unlimited"])
        return f"clue {rng.choice(givers(state))} {rng.choice(['', '', 'two words'])} {number}"
    if kind is MoveKind.COVER:
        return f"cover {rng.choice(hidden(state, Identity[state.coverer.upper()]))}"
    if kind is not MoveKind.GUESS:
        return kind
    guesser = rng.choice(guessers(state))
    side = "b" if guesser == "a" else "a"
    own = Identity.AGENT if state.game.rules is Rules.DUET else Identity[guesser.upper()]
    cell = rng.choice(hidden(state, own, side)) if rng.random() < 0.9 else rng.randint(1, 25)
    named = guesser if state.phase is Phase.SUDDEN_DEATH or rng.random() < 0.1 else ""
    return f"guess {named} {name_of(cell, state, rng)}"


def play_at_random(rng):
    game, options = random_game(rng)
    state, lines, records = start(game, options), [], []
    while len(lines) < LONGEST_GAME and not (state.ending and records[-1]["unchanged"]):
        is_wild = state.ending or rng.random() < 0.2
        lines.append((wild_line if is_wild else sensible_line)(state, rng))
        outcome, record = step(state, lines[-1])
        state = outcome.state
        records.append(record)
    return (game, options, lines), records


def every_refusal():
    sources = (path.read_text("utf-8") for path in Path(cardgen.game.__file__).parent.rglob("*.py"))
    return set(re.findall(r'IllegalMoveError\(\s*"([a-z-]+)"', "".join(sources)))


def test_both_referees_agree_on_every_step_of_random_games(javascript):
    rng = Random(3)
    refusals, endings = set(), set()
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
    assert refusals - {None} == every_refusal()
    assert {ending for _, ending, _ in endings} >= set(Ending)
    assert endings >= {
        ("duet", "agents", True),
        ("duet", "agents", False),
        ("classic", "agents", False),
    }


def test_the_table_cannot_tell_whether_a_found_word_was_an_agent_on_both_sides():
    # Cell 2 is an agent on both sides, and cell 10 on A alone. Swap them on side B.
    b = list(DUET.key.b)
    b[1], b[9] = b[9], b[1]
    other = replace(DUET, key=Key(DUET.key.a, "".join(b)))
    lines = ["clue a weather 1", "guess 2", "stop", "clue b", "guess 2", "guess 1"]
    assert play_in_python(DUET, Options(), lines) == play_in_python(other, Options(), lines)


@pytest.mark.parametrize("rules", Rules)
def test_before_a_guess_every_key_looks_the_same(rules):
    keys = (deal_key(variant_of(rules), Random(seed)) for seed in range(20))
    first, *others = (summary(start(Game(key))) for key in keys if key.starting_team == "R")
    assert others == [first] * len(others)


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
