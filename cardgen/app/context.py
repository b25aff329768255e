"""What a skin lends to the application while it works."""

from collections.abc import Callable
from typing import BinaryIO, NamedTuple

from cardgen.locales.messages import Message
from cardgen.progress import Progress


class Context(NamedTuple):
    """`stdin` is what the list "-" reads. `progress` is given the name of each slow step.

    A long run may start so many other `processes`, which needs `multiprocessing`'s usual guard
    round a script's main code.
    """

    stdin: BinaryIO | None = None
    progress: Callable[[Message], Progress] = lambda _step: iter
    processes: int = 0
