"""Bullets, numbering and other marks that belong to the list and not to its words."""

import re
from collections.abc import Sequence

from cardgen.locales.messages import Message
from cardgen.words.formats.entry import Entry, tidy

_BULLET = re.compile(
    r"(?:[-*+–—] (?:\[[ xX]?\] )?|\[[ xX]?\] |[•◦▪▫‣⁃●○■□☐☑✓·・\uf0b7\uf0a7] ?)(?=\S)"
)
_NUMBER = re.compile(r"\(?\d{1,6}(?:[.)]{1,2} |[、．）] ?)(?=\S)")
# These also start real words (7 Wonders, -ish), so they count only if nearly every line has one.
_WEAK_MARKERS = (
    re.compile(r"#?\d{1,6}(?:[.):]|:? )(?=\S)"),
    re.compile(r"\(?(?:[a-z]{1,2}|[ivxl]+)[.)] (?=\S)|\(?[A-Z]\) (?=\S)"),
    re.compile(r"[-*](?=\w)|o (?=\S)"),
)
_NEARLY_ALL = 0.8
_WRAPPED = re.compile(r"(?:\*\*|['`‘“„«]) ?(\w.*?)(?:\*\*|['`’“”»])")


def without_markers(entries: list[Entry], name: str, notes: list[Message]) -> list[Entry]:
    """Take off bullets and numbering. In a list that has them, what stands above is a title."""

    def count(marker: re.Pattern[str]) -> int:
        return sum(1 for entry in entries if marker.match(entry.word))

    markers = [_BULLET]
    if count(_NUMBER) >= min(3, len(entries) / 2):
        markers.append(_NUMBER)
    markers += [marker for marker in _WEAK_MARKERS if _marks_all(marker, entries)]
    marker = re.compile("|".join(f"^(?:{each.pattern})" for each in markers))
    if count(marker) >= _most(entries) and not marker.match(entries[0].word):
        notes.append(Message("note.dropped-title", name=name, title=entries[0].word))
        entries = entries[1:]
    return _unwrapped([e._replace(word=tidy(marker.sub("", e.word, count=1))) for e in entries])


def _unwrapped(entries: list[Entry]) -> list[Entry]:
    """Take off the quotation marks or Markdown's stars that nearly every word has."""
    matches = [_WRAPPED.fullmatch(entry.word) for entry in entries]
    if sum(map(bool, matches)) < _most(entries):
        return entries
    pairs = zip(entries, matches, strict=True)
    return [entry._replace(word=tidy(match[1])) if match else entry for entry, match in pairs]


def _marks_all(marker: re.Pattern[str], entries: Sequence[Entry]) -> bool:
    """Whether nearly every entry is this marker and then a word of its own."""
    matches = (marker.match(entry.word) for entry in entries)
    rests = [match.string[match.end() :] for match in matches if match]
    different = {rest for rest in rests if not rest[0].isdigit()}
    return len(rests) >= _most(entries) and 2 * len(different) > len(rests)


def _most(entries: Sequence[Entry]) -> float:
    return max(2, _NEARLY_ALL * len(entries))
