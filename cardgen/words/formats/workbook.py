"""Lists in workbooks: .xlsx, .xls and .ods."""

import io
import warnings
import zipfile
from collections import defaultdict
from dataclasses import replace
from typing import Any, NamedTuple

from python_calamine import CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from cardgen.errors import CardgenError
from cardgen.files.disk import MEGABYTE
from cardgen.game.rules.variants import USUAL_CELL_COUNT
from cardgen.game.spelling import fold
from cardgen.locales.messages import Message
from cardgen.words.formats.columns import find_words
from cardgen.words.formats.entry import Entry, spaced
from cardgen.words.formats.headings import OWN_HEADING
from cardgen.words.formats.reading import Found, Reading, Row, check_size, texts
from cardgen.words.formats.table import Table

MAX_UNZIPPED_SIZE = 20 * MEGABYTE
# openpyxl's cells of a sheet, by their row and column from 1.
_Styled = dict[tuple[int, int], Any]


class _Sheet(NamedTuple):
    """`figures` are the cells that are no text, and so may show otherwise."""

    title: str
    rows: list[Row]
    figures: set[Entry]
    has_bold_header: bool


def read_workbook(data: bytes, reading: Reading) -> list[Found]:
    """The column may name a sheet, or a sheet and its column as in Animals!B."""
    sheets = chosen = [sheet for sheet in _load(data, reading.name) if sheet.rows]
    title, _, rest = (reading.column or "").partition("!")
    if asked := [sheet for sheet in sheets if fold(sheet.title) == fold(title)]:
        is_also_heading = fold(title) in map(fold, texts(asked[0].rows[0]))
        chosen, reading.column = asked, rest or (title if is_also_heading else None)
        reading.within = f"{asked[0].title}!"
    elif reading.column != "all" and len(sheets) > 1:
        chosen = [it for it in sheets if sum(map(len, it.rows)) >= USUAL_CELL_COUNT] or sheets
        if len(chosen) > 1 and not reading.column:
            ways = [
                Message("way.list", list=it.title, word=it.rows[:2][-1][-1].word) for it in chosen
            ]
            fix = Message("fix.choose-sheet", choices=ways[:8])
            raise CardgenError(
                f"{reading.name} has {len(ways)} sheets that could be its words.", fix
            )
        others = [sheet.title for sheet in sheets if sheet not in chosen]
        reading.note("chose-sheet", others, sheets=[sheet.title for sheet in chosen])
    found = []
    for sheet in chosen:
        table, header = Table(sheet.rows), [cell.word for cell in sheet.rows[0]]
        is_saved = bool(OWN_HEADING.fullmatch(",".join(header)))
        if is_saved or sheet.has_bold_header:
            reading.note("dropped-header", [", ".join(filter(None, header))])
            table = Table(sheet.rows[1:], header, is_verbatim=is_saved)
        words = find_words(table, reading if len(chosen) == 1 else replace(reading))
        reading.note("kept-figures", [entry.word for entry, _ in words if entry in sheet.figures])
        found += words
    return found


def _load(data: bytes, name: str) -> list[_Sheet]:
    try:
        styled = _styled_cells(data, name) if data.startswith(b"PK") else {}
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        shown = [it.name for it in book.sheets_metadata if it.visible == SheetVisibleEnum.Visible]
        return [_sheet(book.get_sheet_by_name(it), styled.get(it, {}), name) for it in shown]
    except (CardgenError, KeyboardInterrupt):
        raise
    # A damaged file raises whatever its parser met, and a panic in calamine is no Exception.
    except BaseException:
        cause = f"{name} is a Word document, an archive, or a damaged or locked workbook."
        raise CardgenError(cause, "Save its words as .xlsx, CSV or plain text.") from None


def _styled_cells(data: bytes, name: str) -> dict[str, _Styled]:
    """calamine sees no bold type, no zeros that pad a number, and no formula without a result."""
    from openpyxl import load_workbook

    with zipfile.ZipFile(file := io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNZIPPED_SIZE:
            cause = f"{name} unzips to more than the limit of {MAX_UNZIPPED_SIZE // MEGABYTE} MB."
            raise CardgenError(cause, "Copy its words to a new workbook, or save them as CSV.")
        is_xlsx = "xl/workbook.xml" in archive.namelist()
    styled: dict[str, _Styled] = defaultdict(dict)
    # openpyxl warns of each feature that it would lose on saving.
    with warnings.catch_warnings(action="ignore"):
        for sheet in load_workbook(file, read_only=True).worksheets if is_xlsx else ():
            # Some programs write a wrong size, and openpyxl would cut the sheet to it.
            sheet.reset_dimensions()
            width = 0
            for cell in (it for row in sheet.iter_rows() for it in row if it.value is not None):
                # calamine would set aside room for every cell up to this one.
                check_size(name, cells=cell.row * (width := max(width, cell.column)))
                styled[sheet.title][cell.row, cell.column] = cell
    return styled


def _sheet(sheet: CalamineSheet, styled: _Styled, name: str) -> _Sheet:
    height, width = sheet.end or (0, 0)
    check_size(name, cells=(height + 1) * (width + 1))
    values = {place: cell.value for place, cell in styled.items() if cell.data_type in "fe"}
    for number, row in enumerate(sheet.to_python(skip_empty_area=False), 1):
        values |= {(number, at): value for at, value in enumerate(row, 1) if value != ""}
    rows: dict[int, Row] = defaultdict(list)
    figures, light = set(), set()
    for (number, at), value in sorted(values.items()):
        style = styled.get((number, at))
        cell = Entry(_text(value, style.number_format if style else ""), number)
        rows[number] += [*[Entry("", number)] * (at - 1 - len(rows[number])), cell]
        figures |= set() if isinstance(value, str) and value[0] not in "=#" else {cell}
        light |= set() if style and style.font.b else {number}
    full = [row for row in rows.values() if texts(row)]
    is_bold = [row[0].line in light for row in full[:3]] == [False, True, True]
    return _Sheet(sheet.name, full, figures, is_bold and len(full[0]) == max(map(len, full)))


def _text(value: object, number_format: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float) and value % 1 == 0:
        return str(int(value)).zfill(len(number_format) if set(number_format) == {"0"} else 0)
    return spaced(str(value))
