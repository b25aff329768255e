"""Players who make random games, with sensible moves and wild ones."""

from cardgen.game.referee.moves import MoveKind
from cardgen.game.referee.play import givers, guessers, open_moves, rulebook, start
from cardgen.game.referee.settings import rotations
from cardgen.game.referee.state import Options, Phase, hidden
from cardgen.game.rules.board import Game
from cardgen.game.rules.keys import Identity
from cardgen.game.rules.variants import Rules
from tests.game.referee.referees import sample_game, step, valid_key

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
    *["🎃" * 120, "x" * 201, "", "２", "𝟡", "tokens"],
]
SETTINGS = [
    *(f"tokens {count}" for count in (0, 1, 3, 6, 11)),
    *(f"mistakes {count}" for count in (0, 2, 10, "any")),
    *(
        f"{rule} {it}"
        for rule in ("strict-count", "loose-turns", "one-team")
        for it in ("on", "off")
    ),
    *("rotation 0", "rotation 90", "Rotation 180", "tokens on"),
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
    return game, Options(tokens, mistakes, *flags, rng.choice(rotations(game)))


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
    penalties = ["penalty", f"penalty {side}"]
    settings = [f"set {' '.join(rng.choices(SETTINGS, k=rng.randint(1, 2)))}"] * 2
    return rng.choice([*clues, *picks, "stop", *penalties, *settings, jumble, jumble])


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
