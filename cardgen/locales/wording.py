"""Counts and users' text, as they stand in a sentence."""

import shlex
from collections.abc import Sequence

_EXCERPT_LENGTH = 40
_JOINERS = "\u200c\u200d"
_FEW = 3


def counted(count: int, noun: str) -> str:
    """'1 sheet', '2 sheets'."""
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def quoted(text: str) -> str:
    """The start of a user's text, safe to show in a terminal."""
    start = text if len(text) <= _EXCERPT_LENGTH else text[:_EXCERPT_LENGTH] + "..."
    shown = (c if c.isprintable() or c in _JOINERS else ascii(c)[1:-1] for c in start)
    return f'"{"".join(shown)}"'


def argument(text: str) -> str:
    """A user's text, whole, in the quotes that bring it through a shell unchanged."""
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
    return shlex.quote(shown) if set(text) & set('$`!"\\') else f'"{shown}"'


def some(texts: Sequence[str]) -> str:
    """The first few, quoted."""
    more = f" and {len(texts) - _FEW:,} more" if len(texts) > _FEW else ""
    return ", ".join(map(quoted, texts[:_FEW])) + more


def either(ways: Sequence[str]) -> str:
    """'Add this; or do that'."""
    sentence = "; or ".join(ways)
    return sentence[0].upper() + sentence[1:]
