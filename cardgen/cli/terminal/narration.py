"""What the terminal says and shows of a game in play."""

from cardgen.cli.terminal.grid import Tile, draw_grid
from cardgen.cli.terminal.streams import styled
from cardgen.game.clues.judge import Verdict
from cardgen.game.referee.moves import MoveKind
from cardgen.game.referee.play import Outcome
from cardgen.game.referee.state import Ending, Phase, State
from cardgen.game.referee.summary import summary
from cardgen.game.rules.variants import Rules
from cardgen.locales.messages import Message
from cardgen.locales.wording import counted

_LOSSES = {
    Ending.ASSASSIN: "the assassin",
    Ending.SUDDEN_DEATH: "a bystander in sudden death",
    Ending.MISTAKES: "a bystander, with no mistakes left and one token",
    Ending.ENEMY_AGENTS: "every enemy agent is covered",
}


def narrate(outcome: Outcome) -> str:
    notices = (Message(f"notice.{event.kind}", side=event.side) for event in outcome.notices)
    return " ".join([_reply(outcome), *notices])


def _reply(outcome: Outcome) -> str:
    if not outcome.accepted:
        return f"{styled('Refused.', 'red')} {outcome.reason}"
    if outcome.result:
        article = "an" if outcome.result.noun.startswith("a") else "a"
        return f"{outcome.word or f'Cell {outcome.cell}'} is {article} {outcome.result.noun}."
    if outcome.ruling and outcome.ruling.verdict is not Verdict.VALID:
        verdict = styled(f"The clue is {outcome.ruling.verdict}.", "yellow")
        return f"{verdict} {outcome.ruling.reason} The table may call penalty."
    return "The clue is valid." if outcome.ruling else _whose_move(outcome.state)


def board_and_status(state: State, seat: str) -> str:
    return f"{board_in_play(state, seat)}\n{status(state)}"


def board_in_play(state: State, seat: str) -> str:
    notes = {cell: f"marked {side.upper()}" for cell, side in state.marks}
    tiles = [
        Tile(cell, state.covers.get(cell.number), notes.get(cell.number, ""))
        for cell in state.game.cells
    ]
    return draw_grid(tiles[::-1] if seat == "b" else tiles, state.key.variant.columns)


def status(state: State) -> str:
    left = summary(state)["agents_left"]
    if state.game.rules is Rules.CLASSIC:
        counts = f"Agents left: {left['red']} red, {left['blue']} blue."
    else:
        counts = f"Agents left: {left}. Tokens: {state.tokens}."
        if state.options.mistakes is not None:
            counts += f" Mistakes allowed: {state.mistakes}."
    clues = ", ".join(
        f"{turn.word}{'' if turn.number is None else f' {turn.number}'} ({turn.side.title()})"
        for turn in state.turns
        if turn.word
    )
    news = styled(_result(state) if state.ending else _whose_move(state), bold=True)
    return "\n".join([*([f"Clues: {clues}"] if clues else []), f"{counts} {news}"])


def _whose_move(state: State) -> str:
    public = summary(state)
    giver, guesser = (" or ".join(map(str.title, public[who])) for who in ("givers", "guessers"))
    if state.phase is Phase.SUDDEN_DEATH:
        return f"Sudden death: {guesser} guesses."
    if state.phase is Phase.GUESS:
        limit = f", up to {public['guesses_left']} more" if public["guesses_left"] else ""
        or_stops = ", or stops" if MoveKind.STOP in public["open_moves"] else ""
        return f"{guesser} guesses{limit}{or_stops}."
    if not giver:
        return f"Cover a {state.coverer} agent for the enemy's turn."
    return f"{giver} {'may cover an agent, then ' if state.coverer else ''}gives a clue."


def _result(state: State) -> str:
    if state.winner and not state.options.one_team:
        blunder = f"{state.turns[-1].side.title()} found the assassin. "
        return f"{blunder if state.phase is Phase.LOST else ''}{state.winner.title()} wins."
    if state.ending in _LOSSES:
        return f"Lost: {_LOSSES[state.ending]}."
    if state.game.rules is Rules.DUET:
        return f"Won, with a score of {state.score}."
    covered = sum(cover.label not in (state.winner, "bystander") for cover in state.covers.values())
    enemies = f"{counted(covered, 'enemy agent')} covered and {state.score} left"
    return f"Won, with {enemies}: a score of {state.score}."
