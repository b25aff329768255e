"""What to change when a run has no room. Every piece of advice has been tried first."""

from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from cardgen.locales.messages import Message


class Change(NamedTuple):
    """Another value for a field of the printing, or for the kit's `booklet`."""

    field: str
    value: str | bool


Trial = Callable[[Sequence[Change]], bool]

_NO_BOOKLET = Change("booklet", False)
# From the likeliest to be at hand to the least. Of each group, the first that helps is named.
_GROUPS = (
    [Change("paper", name) for name in ("a5", "a4", "a3")],
    [Change("sides", "long-edge")],
    [Change("layout", name) for name in ("mini", "poker", "large-print")],
    [_NO_BOOKLET],
    [Change("qr", False)],
)
_SHORTEST_URL = "http://a.example/"


def advice(works: Trial, url: str | None) -> Message:
    """The fewest changes that `works` accepts."""
    for count in range(1, len(_GROUPS) + 1):
        firsts = (
            next(filter(works, product(*some)), None) for some in combinations(_GROUPS, count)
        )
        ways = [_way(changes) for changes in firsts if changes]
        if count == 1 and url:
            ways += _shorter_url(works, url)
        if ways:
            return Message("fix.ways", ways=ways)
    return Message("fix.other-layout")


def _way(changes: Sequence[Change]) -> Message:
    flags = [Message(f"flag.{it.field}", value=it.value) for it in changes if it != _NO_BOOKLET]
    ways = [Message("way.add", flags=flags)] if flags else []
    if _NO_BOOKLET in changes:
        ways.append(Message("way.no-booklet"))
    return Message("way.together", ways=ways)


def _shorter_url(works: Trial, url: str) -> Iterator[Message]:
    def is_too_long(length: int) -> bool:
        return not works([Change("url", _SHORTEST_URL.ljust(length, "/"))])

    lengths = range(len(_SHORTEST_URL), len(url))
    if fitting := bisect(lengths, False, key=is_too_long):
        yield Message("way.shorter-url", length=lengths[fitting - 1])
