"""Moves, and their text: one a line."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Final, Literal

from cardgen.errors import CardgenError
from cardgen.locales.messages import Message

UNLIMITED: Final = "unlimited"
MAX_MOVE_LENGTH = 200

_SIDES = ("a", "b", "red", "blue")
_UNSAID = "?"
_NUMERIC = re.compile(r"[-+]?\d+([.,]\d+)?")
_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]")

Number = int | Literal["unlimited"] | None


class MoveKind(StrEnum):
    CLUE = "clue"
    GUESS = "guess"
    STOP = "stop"
    PENALTY = "penalty"
    COVER = "cover"
    SET = "set"


@dataclass(frozen=True)
class Move:
    """`side` gives the clue, guesses or pays.

    `word` is the clue, a board word or a cell number, or the settings that change.
    """

    kind: MoveKind
    side: str | None = None
    word: str | None = None
    number: Number = None


class IllegalMoveError(CardgenError):
    """`refusal` is a name for programs, and the cause is the reason for players."""

    def __init__(self, refusal: str, **arguments: object) -> None:
        super().__init__(Message(f"refusal.{refusal}", **arguments))
        self.refusal = refusal


def parse_move(text: str) -> Move:
    """The move on a line such as `clue a weather 2`, `clue a` or `guess 17`."""
    if len(text) > MAX_MOVE_LENGTH or _NOT_TEXT.search(text):
        raise IllegalMoveError("not-text", limit=MAX_MOVE_LENGTH)
    # JavaScript takes a byte order mark for a space, and the two referees must agree.
    first, *rest = text.replace("\ufeff", " ").split() or [""]
    if first.lower() not in tuple(MoveKind):
        raise IllegalMoveError("unknown-move")
    kind = MoveKind(first.lower())
    if kind is MoveKind.CLUE:
        return _parse_clue(rest)
    if kind in (MoveKind.GUESS, MoveKind.COVER):
        return _parse_pick(kind, rest)
    said = " ".join(rest).lower()
    if kind is MoveKind.SET:
        return Move(kind, None, said)
    if kind is MoveKind.PENALTY and said in _SIDES:
        return Move(kind, said)
    if rest:
        raise IllegalMoveError("extra-words", kind=kind)
    return Move(kind)


def format_move(move: Move) -> str:
    """The line that `parse_move` reads back as this move."""
    # Without it, a clue such as 007 would be read back as the number.
    last = (
        _UNSAID if move.kind == MoveKind.CLUE and move.word and move.number is None else move.number
    )
    parts = (move.kind, move.side, move.word, last)
    return " ".join(str(part) for part in parts if part not in (None, ""))


def _parse_clue(parts: list[str]) -> Move:
    if not parts or parts[0].lower() not in _SIDES:
        raise IllegalMoveError("no-giver")
    last = parts[-1].lower()
    has_number = last in (_UNSAID, UNLIMITED) or _NUMERIC.fullmatch(last)
    word = " ".join(parts[1 : -1 if has_number else None]) or None
    return Move(MoveKind.CLUE, parts[0].lower(), word, _parse_number(last) if has_number else None)


def _parse_number(text: str) -> Number:
    if text == _UNSAID:
        return None
    if text == UNLIMITED:
        return UNLIMITED
    if len(text) > 1:
        raise IllegalMoveError("bad-number")
    return int(text)


def _parse_pick(kind: MoveKind, parts: list[str]) -> Move:
    if not parts:
        raise IllegalMoveError("no-word", kind=kind)
    side = parts[0].lower()
    if kind is MoveKind.GUESS and len(parts) > 1 and side in _SIDES:
        return Move(kind, side, " ".join(parts[1:]))
    return Move(kind, None, " ".join(parts))
