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
        markers = [_markers(pattern, words) for pattern in patterns]
        # An outline has numbers on one level and bullets on the next.
        bare = [next((each[word] for each in markers if word in each), word) for word in words]
        marked = sum(old != new for old, new in zip(words, bare, strict=True))
        if marked > 1 and nearly_all(marked, len(texts(entries))):
            entries = reading.changed("took-off-marks", entries, bare)
            if words[0] == bare[0] and _WRAPPED not in patterns:
                reading.note("dropped-titles", texts(entries[:1]))
                entries[0] = entries[0]._replace(word="")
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
