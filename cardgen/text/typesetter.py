"""Setting text: a line, a word fitted to its card, a paragraph."""

import copy
import re
import unicodedata
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

from cardgen.errors import CardgenError
from cardgen.text.bidi import starts_right_to_left
from cardgen.text.fonts import BOLD, EM, REGULAR
from cardgen.text.fontsearch import how_to_print
from cardgen.text.runs import (
    Run,
    RunSplitter,
    as_set,
    clusters,
    needing_glyphs,
    script_of,
)
from cardgen.text.shaping import Line, shape

# In em.
_OVERSHOOT = 0.03
_LEADING = 1.05
_LEAST_GAP = 0.1
# Another line has to make the type this much larger to be worth it.
_WORTH_WRAPPING = 1.12
_LONGEST_QUOTE = 60
_FIRST_OF_CJK = "\u2e80"
_NEVER_STARTS_A_LINE = "ーぁぃぅぇぉっゃゅょァィゥェォッャュョ々"


class Block(NamedTuple):
    """Lines to centre in a box, each with its baseline's distance below the box's centre."""

    size: float
    lines: tuple[tuple[Line, float], ...]


class Typesetter:
    """Sets all the text of one run, and remembers what it has set.

    Each font is a file or an installed family. A word is set in the first that covers it: those
    in `extra`, then `regular` or `bold`, then the default font, then the best one installed.
    `folders` replaces the places where installed fonts are looked for.
    """

    def __init__(
        self,
        *,
        regular: str = "",
        bold: str = "",
        extra: Sequence[str] = (),
        language: str | None = None,
        folders: Sequence[Path] | None = None,
    ) -> None:
        tag = re.sub("[^A-Za-z0-9]", "-", language or "")
        self._splitter = RunSplitter(regular, bold, extra, tag, folders)
        self._lines: dict[tuple[str, bool, float, bool | None], Line] = {}
        self._blocks: dict[tuple[str, float, float, float, bool, float, int, bool], Block] = {}

    def with_bold(self, name: str) -> "Typesetter":
        """One that sets bold text in another font, wherever that has the letters."""
        typesetter = copy.copy(self)
        typesetter._splitter = self._splitter.with_bold(name)
        typesetter._lines, typesetter._blocks = {}, {}
        return typesetter

    def line(self, text: str, *, bold: bool = False, tracking: float = 0.0) -> Line:
        """`tracking` spaces letters out, in em, except in scripts whose letters join."""
        return self._line(text, bold, tracking, None)

    def fit(
        self,
        text: str,
        width: float,
        height: float,
        size: float,
        *,
        bold: bool = True,
        tracking: float = 0.0,
        max_lines: int = 3,
        is_prose: bool = False,
    ) -> Block:
        """The text as large as `size` and the box allow, wrapped at spaces if that helps.

        Chinese and Japanese prose has none, and wraps between its characters.
        """
        key = (text, width, height, size, bold, tracking, max_lines, is_prose)
        if known := self._blocks.get(key):
            return known
        whole = self._line(text, bold, tracking, None)
        best = _stack([whole], width, height, size)
        wrappings = self._wrappings(whole.right_to_left, text, bold, tracking, max_lines, is_prose)
        while best.size * _WORTH_WRAPPING <= size and (lines := next(wrappings, None)):
            wrapped = _stack(lines, width, height, size)
            if wrapped.size >= best.size * _WORTH_WRAPPING:
                best = wrapped
        self._blocks[key] = best
        return best

    def wrap(self, text: str, width: float, size: float, *, bold: bool = False) -> list[Line]:
        """A paragraph in lines no wider than `width`. A newline starts a new line."""
        lines: list[Line] = []
        for paragraph in text.splitlines():
            lines += self._wrap(" ".join(_words(paragraph)), max(width / size, 0), bold)
        return lines

    def require(self, words: Sequence[str]) -> None:
        """Refuse the first word that cannot be printed. Each character is tried only once."""
        tried: set[str] = set()
        for word in words:
            if not word.isascii() and not tried.issuperset(parts := clusters(as_set(word))):
                tried.update(parts)
                self.line(word, bold=True)

    def missing(self, text: str) -> str:
        """The characters that no font covers; empty if the text can be printed."""
        return self._uncovered(self._splitter.split(as_set(text), BOLD, False), BOLD)

    def _line(self, text: str, bold: bool, tracking: float, direction: bool | None) -> Line:
        key = (text, bold, tracking, direction)
        if key not in self._lines:
            right_to_left = starts_right_to_left(text) if direction is None else direction
            weight = BOLD if bold else REGULAR
            runs = self._splitter.split(as_set(text), weight, right_to_left)
            if uncovered := self._uncovered(runs, weight):
                raise _unprintable(text, uncovered[0])
            self._lines[key] = shape(text, runs, right_to_left, tracking)
        return self._lines[key]

    def _wrappings(
        self, direction: bool, text: str, bold: bool, tracking: float, most: int, is_prose: bool
    ) -> Iterator[list[Line]]:
        """The text on two lines, and then on more."""
        words = [f"{word} " for word in _words(text)]
        if is_prose and most > 1:
            words = list(_unbreakable_pieces("".join(words)))
        for count in range(2, min(most, len(words)) + 1):
            widths = [self.line(word, bold=bold, tracking=tracking).width for word in words]
            yield [
                self._line("".join(words[start:end]).strip(" "), bold, tracking, direction)
                for start, end in pairwise(_balanced_breaks(widths, count))
            ]

    def _wrap(self, text: str, room: float, bold: bool) -> Iterator[Line]:
        if not text.isascii() and (missing := self.missing(text)):
            raise _unprintable(text, missing[0])
        right_to_left = starts_right_to_left(text)

        def set_line(part: str) -> Line:
            return self._line(part.strip(" "), bold, 0.0, right_to_left)

        def fits(piece: str) -> bool:
            # With its space it is measured below in any case, so that test comes free.
            return self.line(piece, bold=bold).width <= room or set_line(piece).width <= room

        pieces = [
            part
            for piece in _unbreakable_pieces(as_set(text))
            for part in ([piece] if fits(piece) else clusters(piece))
        ]
        # Adding up the pieces finds the break without shaping every line that might be.
        edges = [0.0, *accumulate(self.line(piece, bold=bold).width for piece in pieces)]
        start = 0
        while start < len(pieces):
            end = min(bisect(edges, edges[start] + room), len(pieces))
            while (line := set_line("".join(pieces[start:end]))).width > room and end > start + 1:
                end -= 1
            if line.glyphs or not text:
                yield line
            start = end

    def _uncovered(self, runs: Sequence[Run], weight: int) -> str:
        found = ""
        for cluster in (part for run in runs if not run.font for part in clusters(run.text)):
            # Blame the accent and not its letter, unless they fail only together.
            alone = [c for c in cluster if not self._splitter.split(c, weight, False)[0].font]
            found += "".join(alone) or needing_glyphs(cluster)
        return "".join(dict.fromkeys(found))


def _words(text: str) -> list[str]:
    """Split at spaces, but not at those that are there to prevent a break."""
    return re.findall(r"[\S\xa0\u2007\u202f]+", text)


def _unbreakable_pieces(text: str) -> Iterator[str]:
    """Words with their spaces; Chinese and Japanese break between almost any two characters."""
    piece = ""
    for character in text:
        if piece and _may_break(piece[-1], character):
            yield piece
            piece = ""
        piece += character
    yield piece


def _may_break(before: str, after: str) -> bool:
    if before == " ":
        return True
    if max(before, after) < _FIRST_OF_CJK:
        return False
    return (
        (script_of(after) == "Hani" or before in "、。，！？" or after in "「『（")
        and (after.isalnum() or unicodedata.category(after) == "Ps")
        and after not in _NEVER_STARTS_A_LINE
        and unicodedata.category(before) not in ("Ps", "Pi")
    )


def _balanced_breaks(widths: Sequence[float], count: int) -> list[int]:
    """Where each of at most `count` lines starts, and the end, for the narrowest block."""

    def breaks(limit: float) -> list[int]:
        starts, used = [0], 0.0
        for index, width in enumerate(widths):
            if index and used + width > limit:
                starts.append(index)
                used = 0.0
            used += width
        return [*starts, len(widths)]

    too_narrow, wide_enough = 0.0, sum(widths) + 1
    while wide_enough - too_narrow > 0.001:
        middle = (too_narrow + wide_enough) / 2
        if len(breaks(middle)) - 1 <= count:
            wide_enough = middle
        else:
            too_narrow = middle
    return breaks(wide_enough)


def _stack(lines: Sequence[Line], width: float, height: float, size: float) -> Block:
    """Centre the capitals, and move off centre only to keep accents and tails in the box."""
    first, last = lines[0], lines[-1]
    leading, widest = _LEADING, first.width
    for upper, lower in pairwise(lines):
        leading = max(leading, lower.top - upper.bottom + _LEAST_GAP)
        widest = max(widest, lower.width)
    depth = leading * (len(lines) - 1)
    capitals = first.glyphs[0].font.cap_height / EM if first.glyphs else 0
    above = max(first.top, capitals + _OVERSHOOT)
    below = depth + max(-last.bottom, _OVERSHOOT)
    size = max(min(size, height / (above + below), width / widest if widest else size), 0.0)
    centred = (capitals - depth) / 2 * size
    top = min(max(centred, above * size - height / 2), height / 2 - below * size)
    baselines = [(line, top + leading * row * size) for row, line in enumerate(lines)]
    return Block(size, tuple(baselines))


def _unprintable(text: str, character: str) -> CardgenError:
    quoted = "".join(c if unicodedata.category(c) not in ("Cc", "Cs") else "?" for c in text)
    if len(quoted) > _LONGEST_QUOTE:
        quoted = f"{quoted[:_LONGEST_QUOTE]}..."
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    return CardgenError(
        f'Cannot print "{quoted}": no font here has {name}.',
        how_to_print(character, script_of(character)),
    )
