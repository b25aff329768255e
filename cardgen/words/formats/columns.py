"""Which of a table's columns hold the words."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.errors import CardgenError
from cardgen.game.rules.board import MAX_WORD_LENGTH
from cardgen.game.rules.variants import USUAL_CELL_COUNT
from cardgen.locales.messages import Message
from cardgen.locales.tags import LANGUAGES
from cardgen.locales.wording import argument, quoted
from cardgen.words.formats.entry import tidy
from cardgen.words.formats.headings import OWN_HEADING, is_called, may_name_words, names_words
from cardgen.words.formats.markers import counts_up, without_markers
from cardgen.words.formats.reading import Found, Reading, Row, texts
from cardgen.words.formats.table import Table, columns_of, is_figures, names_column, with_header


class _Column(NamedTuple):
    """`notes` say how its cells were changed, which matters only if it is chosen."""

    number: int
    heading: str
    cells: Row
    notes: list[Message]

    def label(self, within: str = "") -> str:
        label = within + (tidy(self.heading) or str(self.number))
        return label if label.isdecimal() else argument(label)

    def is_at(self, place: str) -> bool:
        return place.strip().upper() in (str(self.number), chr(ord("A") + self.number - 1))

    def is_index(self) -> bool:
        found = [re.fullmatch(r"#?(\d{1,9})[.)]?", word) for word in texts(self.cells)]
        return 2 * found.count(None) < len(found) and counts_up([int(n[1]) for n in found if n])

    def is_words(self) -> bool:
        """False for figures, sentences, labels that keep coming back, and the odd remark."""
        words = texts(self.cells)
        is_prose = sum(map(is_sentence, words)) > max(1, len(words) / 2)
        return not (is_figures(words) or is_prose) and 3 * len(set(words)) > len(self.cells)


def is_sentence(text: str) -> bool:
    return text.count(" ") >= 3 or len(text) > MAX_WORD_LENGTH


def find_words(table: Table, reading: Reading) -> list[Found]:
    table = with_header(table, reading)
    header, columns = dict(enumerate(table.header or ())), []
    for at, cells in enumerate(columns_of(table.rows, reading.name)):
        own = replace(reading, notes=[])
        if not (table.is_verbatim or reading.separator == "line"):
            cells = without_markers(cells, own)
        if texts(cells) or names_words(header.get(at, "")):
            columns.append(_Column(at + 1, header.get(at, ""), cells, own.notes))
    shown = [column for column in columns if column.number - 1 not in table.hidden] or columns
    glosses = _glosses(columns, reading.gloss) if reading.gloss and columns[1:] else []
    if reading.column:
        chosen = _asked_for(columns, shown, reading)
    else:
        others = [column for column in shown if column not in glosses] or shown
        chosen = _likeliest(others, table, reading, lacks_gloss=bool(reading.gloss and not glosses))
        unused = (column for column in columns if column not in chosen + glosses)
        if left_out := [word for column in unused for word in texts(column.cells)[:1]]:
            reading.note("chose-column", left_out, column=chosen[0].label())
    reading.notes += (note for column in chosen for note in column.notes)
    if len(chosen) == 1:
        own_heading = OWN_HEADING.fullmatch(heading := chosen[0].heading.lower())
        stated = own_heading[1] if own_heading else LANGUAGES.get(heading)
        reading.language = reading.language or stated
        if table.header is None and _stands_out(words := texts(chosen[0].cells)):
            reading.note("kept-first-row", words[:1], word=tidy(words[0]))
    found: list[Found] = []
    wordless = []
    for at in range(len(table.rows)):
        row = tuple((it.heading or str(it.number), it.cells[at].word) for it in columns)
        row += tuple((reading.gloss or "", it.cells[at].word) for it in glosses)
        found += ((column.cells[at], row) for column in chosen if column.cells[at].word)
        if not any(column.cells[at].word for column in chosen):
            wordless += [cell for _, cell in row if cell][-1:]
    reading.note("dropped-rows", wordless)
    return found


def _glosses(columns: list[_Column], name: str) -> list[_Column]:
    """The one column that has this heading, this language or this place, if any has."""
    called = (column for column in columns if names_column(name, column.heading))
    return [*called, *(column for column in columns if column.is_at(name))][:1]


def _asked_for(columns: list[_Column], shown: list[_Column], reading: Reading) -> list[_Column]:
    text = reading.column or ""
    for names in ([text], text.split(",")):
        called = [[it for it in columns if is_called(it.heading, each)] for each in names]
        placed = [[it for it in columns if it.is_at(each)] for each in names]
        if all(parts := [one or other for one, other in zip(called, placed, strict=True)]):
            return [column for part in parts for column in part]
    # One --column serves every list of a run, and a list with one column needs none.
    if text.lower() == "all" or [column.heading for column in columns] in ([], [""]):
        return [column for column in shown if not column.is_index()] or shown
    fix = _choices(shown, "choose-other-column", reading)
    raise CardgenError(f"{reading.name} has no column {quoted(text)}.", fix)


def _likeliest(
    columns: list[_Column], table: Table, reading: Reading, *, lacks_gloss: bool
) -> list[_Column]:
    """The one that says so, or the only one of words. If there are more, the user must choose."""
    wordy = [column for column in columns if column.is_words()]
    unnumbered = [column for column in columns if not column.is_index()] or columns
    # A column of a grid is too short for a board, so that is no plausible reading.
    is_grid = len(wordy) > 2 and len(table.rows) < USUAL_CELL_COUNT
    full = [column for column in unnumbered if column.cells[-1].word]
    if is_grid and not table.header and all(column in wordy for column in full):
        reading.note("read-grid", texts(table.rows[0]))
        return unnumbered
    headed = [column for column in columns if names_words(column.heading)]
    perhaps = [column for column in wordy if may_name_words(column.heading)]
    chosen = headed or (perhaps if len(perhaps) == 1 else wordy) or unnumbered
    if len(chosen) > 1 and lacks_gloss:
        ways = [Message("way.gloss", column=it.label(), words=texts(it.cells)[:2]) for it in chosen]
        cause = f"{reading.name} has no column {quoted(str(reading.gloss))} to print as a gloss."
        raise CardgenError(cause, Message("fix.choose-gloss-column", choices=ways[:8]))
    if len(chosen) > 1:
        cause = f"{reading.name} has {len(chosen)} columns that could be its words."
        fix = "choose-column-or-line" if table.is_text else "choose-column"
        raise CardgenError(cause, _choices(chosen, fix, reading))
    return chosen


def _choices(columns: Sequence[_Column], fix: str, reading: Reading) -> Message:
    samples = {column.label(reading.within): texts(column.cells)[:2] for column in columns[:8]}
    ways = [Message("way.column", column=label, words=words) for label, words in samples.items()]
    every = argument(f"{reading.within}all") if reading.within else "all"
    return Message(f"fix.{fix}", choices=ways, all=every)


def _stands_out(words: Sequence[str]) -> bool:
    """Whether the first word may be a title: it speaks of words, or alone is in its case."""
    odd = [[word for word in words if case(word) != word] for case in (str.lower, str.upper)]
    return len(words) > 9 and ([words[0]] in odd or any(map(names_words, words[0].split())))
