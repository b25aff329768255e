"""`cardgen referee`."""

import re
import sys

import click

from cardgen.cli.commands.check import INVALID_KEY
from cardgen.cli.options import encoding_option, examples
from cardgen.errors import CardgenError

MOVES = """\
Moves, one a line:
  clue a weather 2    in classic: clue red weather 2. The word and the number may be left out.
  guess STORM         or guess 17. In sudden death, name the guesser: guess b STORM.
  stop                end the turn
  penalty             the table rules the clue invalid. Once its turn has ended: penalty a
  cover 17            in classic, after a penalty or in place of the enemy's turn
  set tokens 11       from now on; also mistakes 5, strict-count on, loose-turns on, one-team on"""

_ONLY_FOR = {"tokens": "duet", "mission": "duet", "loose-turns": "duet", "one-team": "classic"}


@click.command(
    epilog=examples(
        "referee CODE",
        "referee CODE moves.txt --json",
        "referee CODE --mission 9-5",
        "referee CODE --one-team --rotation 90",
        then=MOVES,
    )
)
@click.argument("code")
@click.argument("file", required=False, type=click.Path(allow_dash=True, readable=False))
@click.option(
    "--tokens", type=int, metavar="COUNT", help="Duet: the bank. One or two more make it easier."
)
@click.option("--mission", metavar="T-M", help="Duet: the tokens and allowed mistakes, as in 9-5.")
@click.option("--one-team", is_flag=True, help="Classic: one team, for two or three players.")
@click.option("--strict-count", is_flag=True, help="House rule: a clue's number ends the turn.")
@click.option("--loose-turns", is_flag=True, help="Duet house rule: allow two clues in a row.")
@click.option(
    "--rotation",
    type=int,
    default=0,
    metavar="DEGREES",
    help="How far a plain key is turned clockwise: 180, or in classic 90, 180 or 270.",
)
@click.option(
    "--seat",
    type=click.Choice(["a", "b"], case_sensitive=False),
    default="a",
    help="Draw the board as this seat sees it.",
)
@encoding_option
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a move.")
@click.pass_context
def referee(
    context: click.Context,
    code: str,
    file: str | None,
    tokens: int | None,
    mission: str | None,
    one_team: bool,
    strict_count: bool,
    loose_turns: bool,
    rotation: int,
    seat: str,
    encoding: str | None,
    as_json: bool,
) -> None:
    """Referee a game, with moves from FILE, standard input or a prompt.

    CODE is any code of the game, or its QR code's address.
    """
    from cardgen.cli.terminal.refereeing import play_at_prompt, play_lines, read_lines
    from cardgen.game.codes.code import decode
    from cardgen.game.referee.play import start
    from cardgen.game.referee.state import Options

    game = decode(code).game
    if defects := game.key.defects():
        click.echo("\n  ".join([f"The key of {game.id} is invalid.", *defects]), err=True)
        context.exit(INVALID_KEY)
    for flag, rules in _ONLY_FOR.items():
        source = context.get_parameter_source(flag.replace("-", "_"))
        if source is click.core.ParameterSource.COMMANDLINE and game.rules != rules:
            raise CardgenError(
                f"--{flag} is for {rules} games, and this is a {game.rules} game.", "Leave it out."
            )
    bank = _bank(tokens, mission) or (game.variant.tokens, None)
    state = start(game, Options(*bank, strict_count, loose_turns, one_team, rotation))
    if file is None and sys.stdin and sys.stdin.isatty() and not as_json:
        play_at_prompt(state, seat, MOVES)
    else:
        play_lines(state, read_lines(file, encoding), seat, as_json=as_json)


def _bank(tokens: int | None, mission: str | None) -> tuple[int, int | None] | None:
    """The tokens and the allowed mistakes, if either flag sets them."""
    if mission is None:
        return None if tokens is None else (tokens, None)
    if tokens is not None:
        raise CardgenError("A mission sets its own tokens.", "Leave out --tokens.")
    if not (numbers := re.fullmatch("([0-9]{1,3})-([0-9]{1,3})", mission)):
        raise CardgenError(
            f"{mission!r} is not a mission.", "Give its tokens and mistakes: --mission 9-5"
        )
    return int(numbers[1]), int(numbers[2])
