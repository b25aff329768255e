"""Lists in plain text and CSV. A line is an entry, unless the whole file has another shape."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import dropwhile, groupby, pairwise
from statistics import mode

from cardgen.game.rules.variants import USUAL_CELL_COUNT
from cardgen.words.formats.columns import is_sentence
from cardgen.words.formats.entry import Entry, spaced
from cardgen.words.formats.headings import OWN_HEADING
from cardgen.words.formats.reading import Reading, Row, check_size, nearly_all, texts
from cardgen.words.formats.separators import COMMAS, QUOTED, find_separator, split, unfolded
from cardgen.words.formats.spreadsheet import unguard
from cardgen.words.formats.table import Table

_FIELD = re.compile(r'(?im)^ *"?# *(title|language) *:(.*)$')
# cardgen writes its own comments right under those fields, and no blank line.
_OWN_COMMENTS = re.compile(r"\A(?:# (?:title|language): .*\n)+(?:#(?: .*)?\n)*")
SAVED = re.compile(r'# (?:title|language): .*\n(?!(?s:.*)\n\n)|(?:#.*\n)*word\n"')
_COMMENT = re.compile(r'#(?![\d,;\t|]|$)|//|; |"?sep=."?$|[-=_*|:+ ]{3,}$')
_HEADING = re.compile(r"\w[^\t]*[:：]")
_LABEL = re.compile(r'[^,;:\t"]+: (?=.+,.)')
_QUOTED_CELL = re.compile(rf"(?m)(?:^|(?<=[,;\t|])){QUOTED.pattern}(?=[,;\t|]|$)")


def read_text(text: str, reading: Reading, *, is_csv: bool = False, first: int = 1) -> Table:
    """`first` is the number of the text's first line."""
    text = without_fields(text, reading)
    lines = numbered_lines(text, reading, first)
    header, *rows = list(dropwhile(lambda line: line.word[0] == "#", lines)) or [Entry("")]
    is_quoted = rows and all(QUOTED.fullmatch(row.word) for row in rows)
    if is_quoted and OWN_HEADING.fullmatch(header.word):
        reading.note("dropped-header", texts(lines[: -len(rows)]))
        saved = [[Entry(spaced(unguard(_unquoted(row.word))), row.line)] for row in rows]
        return Table(saved, [header.word], is_verbatim=True)
    if reading.separator == "line":
        cells = [[Entry(spaced(line.word), line.line)] for line in lines]
        return Table(cells, None if reading.column else [], is_text=True)
    lines = numbered_lines(with_whole_cells(text, reading), reading, first)
    comments = {line: line.word.strip() for line in lines if _COMMENT.match(line.word.strip())}
    # A lone # is a word, except as the blank line of a longer comment.
    comments |= {line: "#" for line in lines if comments and line.word == "#"}
    comments |= {it: it.word for it, below in pairwise(lines) if re.fullmatch("===+", below.word)}
    reading.note("dropped-comments", list(comments.values()))
    lines = [line for line in lines if line not in comments]
    cut = [it.word if '"' in it.word else re.sub(" (#|//) .*", "", it.word) for it in lines]
    lines = reading.changed("cut-comments", lines, [text.rstrip(" ") for text in cut])
    return table_of_lines(lines, reading, is_csv=is_csv)


def table_of_lines(lines: list[Entry], reading: Reading, *, is_csv: bool = False) -> Table:
    if reading.separator == "\\n":
        # Quizlet can give each cell a line, and each card a paragraph.
        cards = groupby(enumerate(lines), lambda pair: (pair[1].line or 0) - pair[0])
        return Table([[Entry(spaced(it.word), it.line) for _, it in card] for _, card in cards])
    if not is_csv:
        lines = unfolded(_without_headings(lines, reading), reading)
    separator = find_separator(lines, reading, is_csv=is_csv)
    if separator == "line":
        is_csv = is_csv or 2 * sum(line.word[0] == '"' for line in lines if line.word) > len(lines)
        return Table([[it] for it in _whole(lines, reading, is_csv=is_csv)], is_text=not is_csv)
    check_size(reading.name, cells=sum(line.word.count(separator) for line in lines))
    rows = [split(line, separator) for line in lines]
    is_run = _is_run(rows, separator, reading) and not reading.column
    # The columns of a CSV file are no news.
    is_csv_table = is_csv and len(separator) == 1 and any(texts(row)[1:] for row in rows)
    at = next((at for at, row in enumerate(rows) if row[1:]), None)
    if at is not None and (is_run or not is_csv_table):
        reading.note("split", texts(rows[at]) or [""], line=lines[at].word, separator=separator)
    if is_run:
        return Table([[cell] for row in rows for cell in row], [])
    usual = mode(map(len, rows))
    uneven = [line.word for line, row in zip(lines, rows, strict=True) if len(row) != usual]
    reading.note("kept-uneven", uneven, cells=usual)
    return Table(rows, is_text=not is_csv)


def without_fields(text: str, reading: Reading) -> str:
    """Take in the `# title:` and `# language:` lines, and leave them blank."""
    fields = {key.lower(): spaced(it).strip('",;') for key, it in reversed(_FIELD.findall(text))}
    reading.title = reading.title or fields.get("title")
    reading.language = reading.language or fields.get("language")
    return _FIELD.sub("", _OWN_COMMENTS.sub(lambda own: "\n" * own[0].count("\n"), text))


def with_whole_cells(text: str, reading: Reading) -> str:
    """A line break in a quoted cell becomes \\r, which ends no row."""
    text = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", "\r"), text)
    reading.note("joined-lines", [spaced(line) for line in text.split("\n") if "\r" in line])
    return text


def numbered_lines(text: str, reading: Reading, number: int = 1) -> list[Entry]:
    """Those that hold something. Tabs at either end stay, since they may be empty cells."""
    lines = []
    for line in text.split("\n"):
        if line.strip():
            lines.append(Entry(line.replace("\r", " ").strip(" "), number))
            # Headers and comments are lines too, so the limit here is a loose one.
            check_size(reading.name, entries=len(lines) // 2)
        number += 1 + line.count("\r")
    return lines


def _without_headings(lines: Sequence[Entry], reading: Reading) -> list[Entry]:
    """Drop 'Animals:', on a line of its own or before each of a few rows of words."""
    headings = {it: it.word.strip() for it in lines[:-1] if _HEADING.fullmatch(it.word.strip())}
    lines = [line for line in lines if line not in headings]
    labels = {line: label[0] for line in lines if (label := _LABEL.match(line.word))}
    items = [item.strip() for line in labels for item in line.word.split(":")[1].split(",")]
    is_free = len(lines) < USUAL_CELL_COUNT and not (reading.column or reading.separator)
    if not (is_free and nearly_all(len(labels), len(lines))) or any(map(is_sentence, items)):
        labels = {}
    reading.note("dropped-headings", [text.strip() for text in (headings | labels).values()])
    return [Entry(line.word.removeprefix(labels.get(line, "")), line.line) for line in lines]


def _whole(lines: Sequence[Entry], reading: Reading, *, is_csv: bool) -> list[Entry]:
    """Each line as one word, without a last comma, or the quotes that it needed."""
    cells = [Entry(spaced(line.word), line.line) for line in lines]
    words = [cell.word.rstrip(",; ") for cell in cells]
    quoted = {word for word in words if QUOTED.fullmatch(word)}
    reading.note("kept-whole", [it for it in words if it not in quoted and set(it) & set(COMMAS)])
    if not is_csv:
        quoted = {word for word in quoted if re.search('^#|[,;"]', word[1:-1])}
    words = [spaced(_unquoted(word)) if word in quoted else word for word in words]
    return reading.changed("took-off-marks", cells, list(map(unguard, words)) if is_csv else words)


def _is_run(rows: Sequence[Row], separator: str, reading: Reading) -> bool:
    """Whether the cells are words one after another: on one line, or on lines of any length."""
    widths = Counter(len(texts(row)) for row in rows)
    if separator == " " or len(rows) < 2 or (reading.separator and 2 * widths[1] > len(rows)):
        return True
    is_wide = separator in COMMAS and 2 * (widths[1] + widths[2]) <= len(rows)
    is_ragged = not nearly_all(max(Counter(map(len, rows)).values()), len(rows))
    is_wrapped = rows[-1][-1].word and not any(row[-1].word for row in rows[:-1])
    is_prose = any(is_sentence(cell.word) for row in rows for cell in row)
    return is_wide and bool(is_ragged or is_wrapped) and not is_prose


def _unquoted(text: str) -> str:
    return text[1:-1].replace('""', '"')
