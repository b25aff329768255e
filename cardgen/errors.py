"""The error that users see."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardgen.locales.messages import Message


class CardgenError(Exception):
    """Input that cannot be read or used: what is wrong, and what to do about it.

    A `cause` or a `fix` that a skin would word in its own way is a `Message`. `messages` are the
    notes that had been made before the error, and may explain it.
    """

    messages: "tuple[Message, ...]" = ()

    def __init__(self, cause: str, fix: str = "") -> None:
        super().__init__(cause, fix)
        self.cause = cause
        self.fix = fix

    def __str__(self) -> str:
        return f"{self.cause}\n{self.fix}" if self.fix else self.cause


class NoRoomError(CardgenError):
    """Something does not fit on its paper or its card. A run finds the fix by trial."""


@contextmanager
def collected_messages() -> "Iterator[list[Message]]":
    """A list to add to. If an error ends the work, it takes what the list holds along."""
    messages: list[Message] = []
    try:
        yield messages
    except CardgenError as error:
        error.messages = (*messages, *error.messages)
        raise


def suggest(typed: str, known: Iterable[str]) -> str:
    """A fix for a mistyped name: the nearest right one, or else all of them."""
    from difflib import get_close_matches

    names = list(known)
    if nearest := get_close_matches(typed.lower(), names, n=1):
        return f"Did you mean {nearest[0]}?"
    return f"Choose from: {', '.join(names)}."
