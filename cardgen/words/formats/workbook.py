"""Lists in .xlsx workbooks."""

import datetime
import io
import warnings
import zipfile
from dataclasses import dataclass, replace
from typing import Any

from cardgen.errors import CardgenError
from cardgen.files.disk import MEGABYTE
from cardgen.game.rules.variants import USUAL_CELL_COUNT
from cardgen.game.spelling import fold
from cardgen.locales.messages import Message
from cardgen.words.formats.columns import ALL, Row, read_table
from cardgen.words.formats.encoding import not_text
from cardgen.words.formats.entry import Entry, Reading, check_cells, check_count, tidy

MAX_UNZIPPED_SIZE = 20 * MEGABYTE
# The most that a spreadsheet program allows.
_MAX_ROWS = 1_048_576

_OTHER_ARCHIVES = {"word/document.xml": "a Word document", "content.xml": "an OpenDocument file"}


@dataclass(frozen=True)
class _Sheet:
    title: str
    rows: list[Row]
    has_bold_header: bool

    @property
    def size(self) -> int:
        return sum(1 for row in self.rows for cell in row if cell.word)


def read_workbook(data: bytes, name: str, column: str | None) -> Reading:
    """`column` may name a sheet, or a sheet and its column as in Animals!B."""
    sheets = [sheet for sheet in _load(data, name) if sheet.rows]
    title, _, rest = (column or "").partition("!")
    notes = []
    if asked := [sheet for sheet in sheets if fold(sheet.title) == fold(title)]:
        is_also_heading = any(fold(cell.word) == fold(title) for cell in asked[0].rows[0])
        chosen, column = asked, rest or (title if is_also_heading else None)
    elif column == ALL:
        chosen = sheets
    else:
        chosen = [sheet for sheet in sheets if sheet.size >= USUAL_CELL_COUNT] or sheets
        if len(chosen) > 1:
            choices = [Message("way.list", list=sheet.title) for sheet in chosen[:8]]
            raise CardgenError(
                f"{name} has {len(chosen)} sheets that could be its words.",
                Message("fix.choose-sheet", choices=choices, example=f"{chosen[0].title}!A"),
            )
        if len(sheets) > 1:
            notes.append(
                Message(
                    "note.chose-sheet", name=name, sheet=chosen[0].title, others=len(sheets) - 1
                )
            )
    parts = [read_table(s.rows, name, column, has_header=s.has_bold_header) for s in chosen]
    entries = [entry for part in parts for entry in part.entries]
    notes += [note for part in parts for note in part.notes]
    if formulas := [entry.word for entry in entries if entry.word.startswith(("=", "#"))]:
        notes.append(Message("note.kept-formulas", name=name, words=formulas))
    return replace(parts[0] if len(parts) == 1 else Reading([]), entries=entries, notes=notes)


def _load(data: bytes, name: str) -> list[_Sheet]:
    try:
        _check_archive(data, name)
        with warnings.catch_warnings():
            # openpyxl warns of each feature that it would lose on saving.
            warnings.simplefilter("ignore")
            return _visible_sheets(data, name)
    except CardgenError:
        raise
    # openpyxl has no error of its own: a damaged file raises whatever its parser met.
    except Exception:
        raise CardgenError(
            f"{name} is a damaged workbook.", "Open it and save it again, as .xlsx or CSV."
        ) from None


def _check_archive(data: bytes, name: str) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        sizes = [(member.filename, member.file_size) for member in archive.infolist()]
    # zipfile never unpacks more than the size that a member declares.
    if sum(size for _, size in sizes) > MAX_UNZIPPED_SIZE:
        raise CardgenError(
            f"{name} unzips to more than the limit of {MAX_UNZIPPED_SIZE // MEGABYTE} MB.",
            "Copy its words to a new workbook, or save them as CSV.",
        )
    if not any(member.startswith("xl/") for member, _ in sizes):
        kinds = (_OTHER_ARCHIVES[member] for member, _ in sizes if member in _OTHER_ARCHIVES)
        raise not_text(name, next(kinds, "a zip archive"))


def _visible_sheets(data: bytes, name: str) -> list[_Sheet]:
    from openpyxl import load_workbook

    typed, results = (
        load_workbook(io.BytesIO(data), read_only=True, data_only=data_only, keep_links=False)
        for data_only in (False, True)
    )
    sheets = []
    for sheet in typed.worksheets:
        if sheet.sheet_state != "visible":
            continue
        cells = _cells(sheet, name)
        if any(cell.data_type == "f" for row in cells.values() for cell in row):
            for number, row in _cells(results[sheet.title], name).items():
                pairs = zip(cells[number], row, strict=True)
                cells[number] = [_result_or_formula(*pair) for pair in pairs]
        rows = [[Entry(_text(cell), number) for cell in row] for number, row in cells.items()]
        bold = [_is_bold(row) for row in list(cells.values())[:3]]
        is_full = bool(rows) and sum(bool(c.word) for c in rows[0]) >= max(map(_width, rows))
        sheets.append(_Sheet(sheet.title, rows, is_full and bold == [True, False, False]))
    return sheets


def _cells(sheet: Any, name: str) -> dict[int, list[Any]]:
    """The rows that hold something, by number."""
    # Some programs write a wrong size, and openpyxl would cut the sheet to it.
    sheet.reset_dimensions()
    rows, count = {}, 0
    for number, row in enumerate(sheet.iter_rows(), 1):
        count += len(row)
        check_cells(count if number <= _MAX_ROWS else number, name)
        if any(cell.value is not None for cell in row):
            rows[number] = list(row)
            check_count(len(rows), name)
    return rows


def _result_or_formula(formula: Any, result: Any) -> Any:
    return formula if result.value is None and result.data_type != "str" else result


def _width(row: Row) -> int:
    return sum(1 for cell in row if cell.word)


def _is_bold(row: list[Any]) -> bool:
    return all(cell.font.b for cell in row if cell.value is not None)


def _text(cell: Any) -> str:
    """The cell as a spreadsheet shows it, as far as a word can be a number or a date."""
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float) and value == int(value):
        padding = len(cell.number_format) if set(cell.number_format) == {"0"} else 0
        return str(int(value)).zfill(padding)
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    return tidy(str(value))
