"""Which way each part of a line runs: Unicode's bidirectional algorithm (UAX #9).

Explicit embeddings and isolates are left out; a word on a card has no use for them. Each cluster
is written as one letter for its class, so that most rules are substitutions.
"""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import TypeVar

_Item = TypeVar("_Item")

_CLASSES = {"L": "L", "R": "R", "AL": "A", "EN": "e", "AN": "a", "ES": "+", "ET": "%", "CS": ","}
_NEUTRAL = "."
_DEEPEST_BRACKETS = 63
_BRACKETS = dict(zip("([{（［｛〈《「『【", ")]}）］｝〉》」』】", strict=True))


def starts_right_to_left(text: str) -> bool:
    strong = (kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL"))
    return next(strong, "L") != "L"


def levels(clusters: Sequence[str], right_to_left: bool) -> list[int]:
    """Each cluster's depth of nesting; odd levels run right to left."""
    base = "R" if right_to_left else "L"
    own = (_CLASSES.get(unicodedata.bidirectional(cluster[0]), _NEUTRAL) for cluster in clusters)
    classes = _resolve_numbers(base + "".join(own) + base)
    classes = _resolve_brackets(classes, ["", *clusters], base)

    def resolve_neutrals(found: re.Match[str]) -> str:
        before, after = _side(classes[found.start() - 1]), _side(classes[found.end()])
        return (before if before == after else base) * len(found[0])

    classes = re.sub(r"\.+", resolve_neutrals, classes)
    level = {"L": 2 if right_to_left else 0, "R": 1, "e": 2, "a": 2}
    return [level[kind] for kind in classes[1:-1]]


def visual_order(items: Sequence[_Item], item_levels: Sequence[int]) -> list[_Item]:
    """The items from left to right (rule L2)."""
    pairs = list(zip(item_levels, items, strict=True))
    for depth in (2, 1):
        groups = groupby(pairs, key=lambda pair: pair[0] >= depth)
        pairs = [pair for turn, group in groups for pair in list(group)[:: -1 if turn else 1]]
    return [item for _, item in pairs]


def _resolve_numbers(classes: str) -> str:
    """Rules W2 to W7."""
    classes = re.sub("A[^LRA]*", lambda found: found[0].replace("e", "a"), classes)
    classes = classes.replace("A", "R")
    classes = re.sub("(?<=e)[+,](?=e)", "e", classes)
    classes = re.sub("(?<=a),(?=a)", "a", classes)
    classes = re.sub("%+(?=e)|(?<=e)%+", lambda found: "e" * len(found[0]), classes)
    classes = re.sub("[+,%]", _NEUTRAL, classes)
    return re.sub("L[^LR]*", lambda found: found[0].replace("e", "L"), classes)


def _resolve_brackets(classes: str, clusters: Sequence[str], base: str) -> str:
    """Rule N0: the two brackets of a pair run the same way."""
    pairs = []
    waiting: list[tuple[str, int]] = []
    for index, cluster in enumerate(clusters):
        if cluster in _BRACKETS:
            if len(waiting) == _DEEPEST_BRACKETS:
                break
            waiting.append((_BRACKETS[cluster], index))
        elif any(cluster == closing for closing, _ in waiting):
            while (opened := waiting.pop())[0] != cluster:
                pass
            pairs.append((opened[1], index))
    kinds = list(classes)
    for start, end in sorted(pairs):
        if inside := {_side(kind) for kind in kinds[start:end] if kind != _NEUTRAL}:
            before = next(kind for kind in reversed(kinds[:start]) if kind != _NEUTRAL)
            kinds[start] = kinds[end] = base if base in inside else _side(before)
    return "".join(kinds)


def _side(kind: str) -> str:
    return "L" if kind == "L" else "R"
