"""What to change when a run has no room. Every piece of advice has been tried first."""

from bisect import bisect
from collections.abc import Callable, Iterator
from itertools import combinations, product
from typing import Any

Changes = dict[str, Any]

# From the likeliest to be at hand to the least. Of each group, the first that helps is named.
_GROUPS: tuple[dict[str, Changes], ...] = (
    {f"add --paper {name}": {"paper": name} for name in ("a5", "a4", "a3")},
    {"add --sides long-edge": {"sides": "long-edge"}},
    {f"add --layout {name}": {"layout": name} for name in ("mini", "poker", "large-print")},
    {"make it without --booklet": {"booklet": False}},
    {"add --no-qr": {"qr": False}},
)
_SHORTEST_URL = "http://a.example/"
_LAST_RESORT = "Use a layout with other sizes of cards, or with a smaller sheet.margin."


def advice(works: Callable[[Changes], bool], url: str | None) -> str:
    """The fewest changes that `works` accepts, as a sentence."""
    for count in range(1, len(_GROUPS) + 1):
        ways = [way for groups in combinations(_GROUPS, count) for way in _first(groups, works)]
        if count == 1 and url:
            ways += _shorter_url(works, url)
        if ways:
            sentence = "; or ".join(ways)
            return f"{sentence[0].upper()}{sentence[1:]}."
    return _LAST_RESORT


def _first(
    groups: tuple[dict[str, Changes], ...], works: Callable[[Changes], bool]
) -> Iterator[str]:
    """The first choice of one change from each group that works, if any does."""
    for choice in product(*(group.items() for group in groups)):
        if works({name: value for _, changes in choice for name, value in changes.items()}):
            yield " and ".join(words for words, _ in choice).replace(" and add ", " ")
            return


def _shorter_url(works: Callable[[Changes], bool], url: str) -> Iterator[str]:
    def is_too_long(length: int) -> bool:
        return not works({"url": _SHORTEST_URL.ljust(length, "/")})

    lengths = range(len(_SHORTEST_URL), len(url))
    if fitting := bisect(lengths, False, key=is_too_long):
        yield f"give a shorter --url, of up to {lengths[fitting - 1]} characters with its closing /"
