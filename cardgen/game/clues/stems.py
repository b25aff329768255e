"""Whether two words look related, in any language."""

_SHORTEST_STEM = 3
# A stem this long counts however the two words go on.
_LONG_STEM = 5
_SHORTEST_SUFFIX = 2


def ideographs(word: str) -> list[str]:
    """Its Chinese characters. Each is a word, or the stem of one, by itself."""
    return [character for character in word if "\u3400" <= character <= "\u9fff"]


def share_stem(first: str, second: str) -> bool:
    """For bare words: one is in the other, or they differ only in their endings."""
    if any(character in second for character in ideographs(first)):
        return True
    short, long = sorted((first, second), key=len)
    if len(short) < _SHORTEST_STEM:
        return long.startswith(short) and len(long) <= 2 * len(short)
    if long.endswith(short) or (len(short) > _SHORTEST_STEM and short in long):
        return True
    start = min(max(_SHORTEST_STEM, len(short) - 2), _LONG_STEM)
    return long.startswith(short[:start])


def start_alike(first: str, second: str) -> bool:
    """A stricter test, for relatives that a dictionary missed: tyrant, tyranny; Turk, Turkey."""
    short, long = sorted((first, second), key=len)
    if len(short) > _LONG_STEM:
        return long.startswith(short[: min(len(short) - 1, _LONG_STEM + 1)])
    stem = short[: _LONG_STEM - 1]
    has_suffix = len(long) >= len(short) + _SHORTEST_SUFFIX
    return len(stem) == _LONG_STEM - 1 and has_suffix and long.startswith(stem)
