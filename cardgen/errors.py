"""The error that users see."""

from collections.abc import Iterable


class CardgenError(Exception):
    """Input that cannot be read or used: what is wrong, and what to do about it."""

    def __init__(self, cause: str, fix: str = "") -> None:
        super().__init__(cause, fix)
        self.cause = cause
        self.fix = fix

    def __str__(self) -> str:
        return f"{self.cause}\n{self.fix}" if self.fix else self.cause


class NoRoomError(CardgenError):
    """Something does not fit on its paper or its card. A run finds the fix by trial."""


def suggest(typed: str, known: Iterable[str]) -> str:
    """A fix for a mistyped name: the nearest right one, or else all of them."""
    from difflib import get_close_matches

    names = list(known)
    if nearest := get_close_matches(typed.lower(), names, n=1):
        return f"Did you mean {nearest[0]}?"
    return f"Choose from: {', '.join(names)}."


def counted(count: int, noun: str) -> str:
    """'1 sheet', '2 sheets'."""
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"
