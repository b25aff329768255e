"""Rows of cells, whatever file they came from, and the titles and the header above them."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest
from statistics import median_high
from typing import NamedTuple

from cardgen.locales.tags import LANGUAGES
from cardgen.words.formats.entry import Entry
from cardgen.words.formats.headings import is_called, is_heading, may_name_words, names_words
from cardgen.words.formats.reading import Reading, Row, check_size, nearly_all, texts

_MOST_TITLES = 10
# Numbers, amounts, dates, times and ticks.
_FIGURE = re.compile(r"(?i)[-+#(]?[$€£]? ?\d[-+\d.,:/'’ tz]*[%$€£)]?|true|false|yes|no|[x✓✔]")
# A row that only counts the columns, as spreadsheets, pandas and R write it.
_RULER = re.compile(r"x|0|(0 1 2|1 2 3|A B C|V1 V2 V3)( \w{1,3})*")


class Table(NamedTuple):
    """`header` is None while the first rows may still hold one."""

    rows: list[Row]
    header: list[str] | None = None
    is_text: bool = False
    # cardgen saves its lists so, and no marker is taken off them.
    is_verbatim: bool = False
    # Columns that are not offered, by their place from 0.
    hidden: frozenset[int] = frozenset()


def columns_of(rows: Sequence[Row], name: str) -> list[Row]:
    check_size(name, cells=len(rows) * max(map(len, rows), default=0))
    return [list(column) for column in zip_longest(*rows, fillvalue=Entry(""))]


def is_figures(cells: Sequence[str]) -> bool:
    return len(cells) > 1 and nearly_all(sum(map(bool, map(_FIGURE.fullmatch, cells))), len(cells))


def names_column(name: str, heading: str) -> bool:
    """By its heading, or by its heading's language: en names the column English."""
    language = LANGUAGES.get(name.lower())
    is_of_language = language is not None and language == LANGUAGES.get(heading.lower())
    return not name.isdecimal() and (is_called(heading, name) or is_of_language)


def with_header(table: Table, reading: Reading) -> Table:
    """Titles stand above the header, or else are lone cells above the first full row."""
    rows = [row for row in table.rows if texts(row)]
    if table.header is not None or len(rows) < 2:
        return table._replace(rows=rows)
    width, titles = median_high(len(texts(row)) for row in rows), 0
    for at, row in enumerate(rows[: min(_MOST_TITLES, len(rows) - 1)]):
        cells, below = texts(row), rows[at + 1 :]
        if _is_header(row, below[:200], reading, is_text=table.is_text):
            reading.note("dropped-titles", [" ".join(texts(title)) for title in rows[:at]])
            reading.note("dropped-header", [", ".join(cells)])
            # A table that goes on over pages or weeks has its header again.
            below = [other for other in below if len(cells) == 1 or texts(other) != cells]
            header = [] if _RULER.fullmatch(" ".join(cells)) else [cell.word for cell in row]
            return table._replace(rows=below, header=header)
        if len(cells) == 1 and _is_title(row, below, width):
            titles += titles == at
        elif len(cells) == width and not cells[0].startswith("#"):
            break
    reading.note("dropped-titles", [texts(title)[0] for title in rows[:titles]])
    return table._replace(rows=rows[titles:])


def _is_title(row: Row, below: Sequence[Row], width: int) -> bool:
    """Whether a lone cell is unlike the rows below: they are fuller, or have no blank line."""
    is_phrase = " " in texts(row)[0]
    if width > 1:
        return is_phrase or all(len(texts(other)) > 1 for other in below[1:])
    lines = [other[0].line or 0 for other in (row, *below)]
    gaps = [at for at, (line, after) in enumerate(pairwise(lines)) if after > line + 1]
    return is_phrase and bool(gaps) and gaps[-1] < 2


def _is_header(row: Row, below: Sequence[Row], reading: Reading, *, is_text: bool) -> bool:
    """It is asked for, or half of it is known headings, or it has text above figures."""
    cells = texts(row)
    columns = [it for it in columns_of([row, *below], reading.name) if texts(it[1:])]
    over_figures = [column[0].word for column in columns if is_figures(texts(column[1:]))]
    if len(cells) == 1 < median_high(len(texts(other)) for other in below):
        # pandas leaves the heading of its index empty.
        return over_figures[:1] == [""] == [columns[0][0].word]
    asked = [reading.column, *reading.column.split(",")] if reading.column else []
    if any(is_called(cell, name) for cell in cells for name in asked if not name.isdecimal()):
        return True
    if reading.gloss and cells[1:] and any(names_column(reading.gloss, cell) for cell in cells):
        return True
    if _RULER.fullmatch(" ".join(cells)) and (cells[1:] or not is_text):
        return texts(below[0]) not in (["y"], ["1"])
    # Neither "noun" in "apple,noun" nor "word1" is a heading if more of their like follow.
    tops = [it[0].word for it in columns if 4 * sum(map(is_heading, texts(it[1:]))) <= len(it)]
    named = [cell for cell in cells[:2] if cell in tops or not re.search(r"\d", cell)]
    if len(cells) == 1:
        is_plain = any(map(names_words, named)) and not (reading.title or reading.language)
        return is_plain if is_text else any(map(may_name_words, named))
    is_known = 2 * sum(map(is_heading, tops)) >= len(cells) or all(map(is_heading, cells))
    is_likely = (is_known or any(over_figures)) and not any(map(_FIGURE.fullmatch, over_figures))
    return is_likely or any(map(names_words, named))
