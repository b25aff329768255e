"""How slow work lets its caller show progress."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

# It is given all the steps, and hands each on when it is wanted. `iter` shows nothing.
Progress = Callable[[Sequence[Any]], Iterable[Any]]
