"""Finding the words among rows and columns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from cardgen.errors import CardgenError
from cardgen.game.rules.board import MAX_WORD_LENGTH
from cardgen.game.spelling import fold
from cardgen.locales.messages import Message
from cardgen.locales.tags import LANGUAGES, language_code
from cardgen.locales.wording import quoted
from cardgen.words.formats.entry import Entry, Reading, tidy
from cardgen.words.formats.headings import (
    heading_name,
    is_heading,
    is_title,
    may_name_words,
    names_words,
)

ALL = "all"
MAX_TITLE_ROWS = 10
_GRID_WIDTH = 3
_SENTENCE_SPACES = 3
# Numbers, amounts, dates, times and ticks.
_FIGURE = re.compile(r"(?i)[-+#(]?[$€£]? ?\d[-+\d.,:/'’ tz]*[%$€£)]?|true|false|yes|no|[x✓✔]")

Row = list[Entry]


@dataclass(frozen=True)
class _Column:
    number: int
    heading: str
    cells: list[Entry]

    @property
    def label(self) -> str:
        return quoted(self.heading) if self.heading else str(self.number)

    def is_called(self, name: str) -> bool:
        return bool(self.heading) and fold(name) in (fold(self.heading), heading_name(self.heading))

    def is_at(self, place: str) -> bool:
        return place == str(self.number) or (len(place) == 1 and self.letter == place.upper())

    @property
    def letter(self) -> str:
        return chr(ord("A") + self.number - 1) if self.number <= 26 else ""

    @cached_property
    def is_index(self) -> bool:
        figures = (re.fullmatch(r"#?(\d{1,9})[.)]?", cell.word) for cell in self.cells)
        numbers = [int(figure[1]) for figure in figures if figure]
        steps = [later - earlier for earlier, later in pairwise(numbers)]
        return len(numbers) >= 0.8 * len(self.cells) and steps.count(1) > len(steps) / 2

    @cached_property
    def is_figures(self) -> bool:
        count = sum(1 for cell in self.cells if _FIGURE.fullmatch(cell.word))
        return self.is_index or count >= max(3, 0.8 * len(self.cells))

    @cached_property
    def is_words(self) -> bool:
        """False for figures, for sentences, and for labels that keep coming back."""
        texts = [cell.word for cell in self.cells]
        sentences = sum(1 for text in texts if _is_sentence(text))
        is_labels = len(texts) >= 6 and len(set(texts)) <= len(texts) / 3
        return not (self.is_figures or is_labels or sentences > max(1, len(texts) / 2))


def read_table(
    rows: Sequence[Row], name: str, column: str | None, *, has_header: bool = False
) -> Reading:
    """The words in rows of tidy cells. Without `has_header`, the cells must give a header away."""
    rows = [row for row in rows if any(cell.word for cell in row)]
    if not rows or (len(rows) == 1 and len(rows[0]) > 1 and all(map(is_heading, _texts(rows[0])))):
        return Reading([])
    header_at = 0 if has_header else _find_header(rows, column)
    start = _count_titles(rows) if header_at is None else header_at + 1
    titles = [" ".join(_texts(row)) for row in rows[: start if header_at is None else header_at]]
    header = [] if header_at is None else rows[header_at]
    notes = [Message("note.dropped-titles", name=name, titles=titles)] if titles else []
    if _texts(header) and header[0].line is not None:
        notes.append(Message("note.dropped-header", name=name, header=", ".join(_texts(header))))
    body = rows[start:]
    columns = _columns(body, [] if _is_ruler(header) else header)
    chosen = _named(columns, column, name) if column else _likeliest(columns, len(body), name)
    if not column:
        notes += _choice_notes(columns, chosen, body, name)
    if not header and len(chosen) == 1 and _stands_out(chosen[0].cells):
        first = chosen[0].cells[0].word
        notes.append(Message("note.kept-first-row", name=name, word=first))
    places = {each.number for each in chosen}
    entries = [cell for row in body for at, cell in enumerate(row, 1) if at in places and cell.word]
    return Reading(entries, notes, language=_language(chosen))


def _texts(row: Row) -> list[str]:
    return [cell.word for cell in row if cell.word]


def _is_sentence(text: str) -> bool:
    return text.count(" ") >= _SENTENCE_SPACES or len(text) > MAX_WORD_LENGTH


def _columns(body: Sequence[Row], header: Row) -> list[_Column]:
    """The columns that hold something, or that say that they hold the words."""
    cells: dict[int, list[Entry]] = {
        at: [] for at, cell in enumerate(header) if names_words(cell.word)
    }
    for row in body:
        for at, cell in enumerate(row):
            if cell.word:
                cells.setdefault(at, []).append(cell)
    headings = dict(enumerate(cell.word for cell in header))
    return [_Column(at + 1, headings.get(at, ""), cells[at]) for at in sorted(cells)]


def _find_header(rows: Sequence[Row], column: str | None) -> int | None:
    """The header is the first row, or else it has only titles above it."""
    for at, row in enumerate(rows[: min(MAX_TITLE_ROWS, len(rows) - 1)]):
        below = rows[at + 1 : at + 200]
        if _is_header(row, below, column, is_first=at == 0):
            return at
        texts = _texts(row)
        is_narrower = len(texts) < max(len(_texts(other)) for other in below)
        if not (len(texts) == 1 and (is_narrower or " " in texts[0])) and not (
            is_narrower and any(map(may_name_words, _texts(below[0])))
        ):
            break
    return None


def _is_header(row: Row, below: Sequence[Row], column: str | None, *, is_first: bool) -> bool:
    texts = _texts(row)
    columns = [each for each in _columns(below, row) if each.cells]
    if column and not _is_place(column):
        wanted = [tidy(column), *map(tidy, column.split(","))]
        if any(each.is_called(name) for each in columns for name in wanted):
            return True
    if _is_ruler(row) or (len(texts) > len(columns) and all(map(is_heading, texts))):
        return True
    if len(columns) == 1 and not is_first:
        return len(texts) == 1 and names_words(texts[0])
    if len(columns) == 1:
        # R and pandas give an unnamed column the heading x or 0.
        is_known = may_name_words(texts[0]) or re.fullmatch("(?i)x|0|column ?1", texts[0])
        return (
            len(texts) == 1 and bool(is_known) and columns[0].cells[0].word not in ("1", "y", "Y")
        )
    over_figures = [each.heading for each in columns if each.is_figures]
    if any(map(_FIGURE.fullmatch, over_figures)) and not any(map(names_words, texts)):
        return False
    if len(texts) == 1:
        return "" in over_figures and columns[0].heading == ""
    known = sum(map(is_heading, texts))
    is_grid = len(columns) >= _GRID_WIDTH and all(each.is_words for each in columns)
    return (
        any(over_figures)
        or columns[0].is_index
        or known > len(texts) / 2
        or (names_words(texts[0]) if is_grid else any(map(may_name_words, texts)))
        or (not is_grid and known > 0 and any(_is_out_of_place(each) for each in columns))
    )


def _is_ruler(row: Row) -> bool:
    """Whether the row only counts the columns: A, B, C or 1, 2, 3, or R's V1, V2, V3."""
    marks = "".join(text.removeprefix("V") for text in _texts(row))
    return (
        len(_texts(row)) >= _GRID_WIDTH
        and marks[:3] in ("012", "123", "ABC")
        and len(marks) == len(_texts(row))
    )


def _stands_out(cells: Sequence[Entry]) -> bool:
    """Whether the first cell alone has capitals, or alone has small letters."""
    first, *rest = (cell.word for cell in cells or [Entry("")])
    cases = (str.lower, str.upper)
    return len(rest) >= 9 and any(
        case(first) != first and all(case(word) == word for word in rest) for case in cases
    )


def _is_out_of_place(column: _Column) -> bool:
    """Whether the cell above a column of labels or sentences is a heading, not one of them."""
    texts = {cell.word for cell in column.cells}
    return not column.is_words and is_heading(column.heading) and column.heading not in texts


def _is_place(column: str) -> bool:
    return bool(re.fullmatch(rf"{ALL}|\d+(, ?\d+)*", column))


def _count_titles(rows: Sequence[Row]) -> int:
    """How many rows at the top are a lone phrase, unlike the rest."""
    widths = [len(_texts(row)) for row in rows]
    gaps = sum((b[0].line or 0) > (a[0].line or 0) + 1 for a, b in pairwise(rows))
    is_table = len(rows) > 2 and sorted(widths)[len(rows) // 2] > 1
    for at, row in enumerate(rows[: min(MAX_TITLE_ROWS, len(rows) - 1)]):
        text = _texts(row)[0]
        line, next_line = row[0].line or 0, rows[at + 1][0].line or 0
        is_set_apart = next_line > line + 1
        is_above_table = is_table and (" " in text or len(set(widths[at + 1 : -1])) == 1)
        is_phrase = _is_sentence(text) or (" " in text and gaps == 1 and len(rows) > 9)
        if widths[at] > 1 or not (is_title(text) or is_above_table or (is_set_apart and is_phrase)):
            return at
    return 0


def _named(columns: list[_Column], column: str, name: str) -> list[_Column]:
    """The columns that are asked for, by heading, number or letter."""

    def find(wanted: str) -> list[_Column]:
        called = [each for each in columns if each.is_called(wanted)]
        return called or [each for each in columns if each.is_at(wanted)]

    if whole := find(tidy(column)):
        return whole
    if column.lower() == ALL:
        return [each for each in columns if not each.is_index]
    found = [find(tidy(part)) for part in column.split(",")]
    if all(found):
        return [each for part in found for each in part]
    # One --column serves every list of a run, and a list with one column needs none.
    if len(columns) == 1 and not columns[0].heading:
        return columns
    raise CardgenError(f"{name} has no column {quoted(column)}.", _choices(columns))


def _likeliest(columns: list[_Column], height: int, name: str) -> list[_Column]:
    if height == 1 and not any(each.heading for each in columns):
        return columns
    wordy = [each for each in columns if each.is_words]
    headed = [each for each in columns if names_words(each.heading)]
    unnumbered = [each for each in columns if not each.is_index] or columns
    if not headed and not any(each.heading for each in columns) and len(wordy) >= _GRID_WIDTH:
        # In a ragged list, a few numbers can line up by chance.
        full = [each for each in unnumbered if len(each.cells) >= height - 1]
        if all(each.is_words for each in full):
            return unnumbered
    perhaps = [each for each in wordy if may_name_words(each.heading)]
    candidates = headed or (perhaps if len(perhaps) == 1 else wordy) or unnumbered
    if len(candidates) > 1:
        raise CardgenError(
            f"{name} has {len(candidates)} columns that could be its words.", _choices(candidates)
        )
    return candidates


def _choices(columns: Sequence[_Column]) -> str:
    choices = [
        Message("way.column", column=each.label, words=[cell.word for cell in each.cells[:2]])
        for each in columns[:8]
    ]
    return Message("fix.choose-column", choices=choices)


def _choice_notes(
    columns: list[_Column], chosen: list[_Column], body: Sequence[Row], name: str
) -> list[Message]:
    numbers = {each.number for each in chosen}
    left_out = [each for each in columns if each.number not in numbers and not each.is_index]
    if left_out:
        return [
            Message("note.chose-column", name=name, column=chosen[0].label, others=len(left_out))
        ]
    if len(chosen) > 1 and len(body) > 1:
        return [Message("note.read-grid", name=name)]
    return []


def _language(chosen: Sequence[_Column]) -> str | None:
    """The language that a lone column's heading gives: German, or word (de)."""
    heading = chosen[0].heading.lower() if len(chosen) == 1 else ""
    if bracketed := re.fullmatch(r"word \((\w+)\)", heading):
        return language_code(bracketed[1])
    return LANGUAGES.get(heading)
