"""Nothing that the table is shown depends on a colour that no guess has revealed.

Each random game is played again with another valid key, which agrees with its own only where the
table has looked. The rules also make a player say when their side has no agents left.
"""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from cardgen.game.referee.play import play, start
from cardgen.game.referee.settings import standing_key
from cardgen.game.referee.state import Options
from cardgen.game.rules.keys import Key
from tests.game.referee.players import DUET, play_at_random
from tests.game.referee.referees import play_in_page, play_in_python, replay

GAMES = 300
SWAPS = 60
JUDGE = {"a": "b", "b": "a", "red": "a", "blue": "a"}


def other_key(key, seen, rng):
    """Swap letters about, on one side or on both, but never where a side was `seen`."""
    for _ in range(SWAPS):
        sides = {name: list(side) for name, side in key.sides.items()}
        one, other = rng.sample(range(len(key.a)), 2)
        for name in rng.sample(list(sides), rng.randint(1, len(sides))):
            sides[name][one], sides[name][other] = sides[name][other], sides[name][one]
        swapped = Key(*map("".join, sides.values()))
        is_alike = all(swapped.identity(*place) == key.identity(*place) for place in seen)
        if is_alike and not swapped.defects():
            key = swapped
    return key


def finished_sides(state):
    """Worked out from the key, so that a referee which says so too early is caught."""
    if state.phase == "guess" or state.ending:
        return None
    found = {cell for cell, cover in state.covers.items() if cover == "G"}
    return [
        {cell for cell, letter in enumerate(side, 1) if letter == "G"} <= found
        for side in state.key.sides.values()
    ]


def look_alikes(rng):
    """A game's moves up to some point, and a game with another key that they cannot tell apart."""
    (game, options, lines), records = play_at_random(rng)
    # A spymaster who covers the wrong cell is told so, which no referee can avoid.
    steps = [
        (line, record)
        for line, record in zip(lines, records, strict=True)
        if record["refusal"] != "wrong-cover"
    ]
    steps = steps[: rng.choice([len(steps), rng.randint(1, len(steps))])]
    lines, log = [line for line, _ in steps], steps[-1][1]["log"]
    state = replay(game, options, lines)
    seen = {(event["cell"], JUDGE[event["side"]]) for event in log if event["cell"]}
    standing = replace(game, key=other_key(state.key, seen, rng))
    other = replace(game, key=standing_key(standing, -state.options.rotation % 360))
    return (game, options, lines), (other, options, lines)


def announcements(game, options, lines):
    state = start(game, options)
    return [finished_sides(state := play(state, line).state) for line in lines]


@pytest.fixture(scope="module")
def pairs():
    rng = Random(12)
    made = [look_alikes(rng) for _ in range(GAMES)]
    kept = [pair for pair in made if announcements(*pair[0]) == announcements(*pair[1])]
    assert sum(one[0].key != other[0].key for one, other in kept) > GAMES / 2
    return kept


@pytest.fixture(params=["python", "page"])
def referee(request):
    if request.param == "python":
        return lambda games: [play_in_python(*game) for game in games]
    return lambda games: play_in_page(request.getfixturevalue("javascript"), games)


def test_keys_that_agree_on_what_was_revealed_look_the_same_at_every_step(referee, pairs):
    for pair in pairs:
        one, other = referee(pair)
        assert one == other, pair


def test_no_first_guess_tells_what_its_cell_is_on_the_other_side(referee):
    games = [
        (DUET, Options(), [f"clue {side}", f"guess {cell}"])
        for side, cell in product("ab", DUET.variant.numbers)
    ]
    left = {(guess["result"], guess["agents_left"]) for _, guess in referee(games)}
    assert left == {("agent", 14), ("bystander", 15), ("assassin", 15)}
