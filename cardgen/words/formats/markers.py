"""Bullets, numbering and quotation marks, which belong to a list if they mark all of it."""

import re
from collections.abc import Sequence

from cardgen.words.formats.entry import Entry
from cardgen.words.formats.reading import Reading, nearly_all, texts

_BULLET = re.compile(
    r"(?:[-*+–—] (?:\[[ xX]?\] )?|\[[ xX]?\] |[•◦▪▫‣⁃●○■□☐☑✓·・\uf0b7\uf0a7] ?)(?P<word>\S.*)"
)
_NUMBER = re.compile(
    r"[(#]?(?P<label>\d{1,6})(?:[.):]{0,2} |\.?[)、．）] ?|[.:](?=\D))(?P<word>\S.*)"
)
_LETTER = re.compile(r"\(?(?P<label>[a-z]{1,2}|[ivxl]+|[A-Z](?=\)))[.)] (?P<word>\S.*)")
_WRAPPED = re.compile(r"(?:\*\*|['`‘“„«]) ?(?P<word>\w.*?) ?(?:\*\*|['`’“”»])")


def without_markers(entries: list[Entry], reading: Reading) -> list[Entry]:
    """The same entries without them. A title above a marked list is left empty."""
    for patterns in ((_BULLET, _NUMBER, _LETTER), (_WRAPPED,)):
        words = [entry.word for entry in entries]
        # An outline has numbers on one level and bullets on the next.
        bare = {old: new for it in reversed(patterns) for old, new in _markers(it, words).items()}
        others = [word for word in texts(entries) if word not in bare]
        if len(bare) > 1 and nearly_all(len(texts(entries)) - len(others), len(texts(entries))):
            entries = reading.changed("took-off-marks", entries, [bare.get(it, it) for it in words])
            if others[:1] == words[:1] and _WRAPPED not in patterns:
                reading.note("dropped-titles", [others.pop(0)])
                entries[0] = entries[0]._replace(word="")
            reading.note("kept-unmarked", others)
    dashed = [word for word in texts(entries) if re.match(r"[-*]\w", word)]
    if len(dashed) > 1 and nearly_all(len(dashed), len(entries)):
        reading.note("kept-dashes", dashed)
    return entries


def counts_up(numbers: Sequence[int]) -> bool:
    """True of 1, 2, 3 in any order, and of numbering that starts again; not of 3, 7, 12."""
    known = set(numbers)
    linked = sum(number + 1 in known or number - 1 in known for number in numbers)
    return nearly_all(linked, len(numbers))


def _markers(pattern: re.Pattern[str], words: Sequence[str]) -> dict[str, str]:
    """What is left of each word that the pattern marks. Labels must count, and label something."""
    matches = [match for match in map(pattern.fullmatch, words) if match]
    if "label" in pattern.groupindex:
        labels = [match["label"] for match in matches]
        places = [int(label) if label.isdecimal() else int(label, 36) for label in labels]
        is_repeated = 2 * len({match["word"] for match in matches}) <= len(matches)
        is_roman = {"i", "ii", "iii"} <= set(labels)
        if is_repeated or not (counts_up(places) or is_roman):
            return {}
    return {match.string: match["word"] for match in matches}
