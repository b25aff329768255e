"""Lists in plain text: one word a line, or words with something between them."""

import csv
import re
from collections.abc import Sequence
from statistics import median

from cardgen.game.rules.board import MAX_WORD_LENGTH
from cardgen.locales.messages import Message
from cardgen.words.formats.columns import Row, read_table
from cardgen.words.formats.entry import Entry, Reading, check_cells, check_count, tidy
from cardgen.words.formats.headings import is_title, names_words
from cardgen.words.formats.markers import without_markers
from cardgen.words.formats.spreadsheet import unguard

# Where two are as common, the earlier one separates the cells and the later one is in them.
_SEPARATORS = ("\t", ";", "|", " = ", " - ", " – ", " — ", ": ", ",", "、", "，", "；", "،")
_LIST_SEPARATOR = re.compile("[;,、，；،]")
_QUOTED = re.compile(r'"((?:[^"]|"")*+)"')
# A lone cell with a line break or two in it.
_BROKEN_CELL = re.compile(r'(?m)^"[^"\n]++(\n[^"\n]*+){1,2}"$')
_COMMENT = re.compile(r"#(?![\d,;\t])|//|; ")
_TRAILING_COMMENT = re.compile(r"\s(#|//)\s.*")
_FIELD = re.compile(r"(?i)#\s*(title|language)\s*:(.*)")
_RULE = re.compile(r"[-=_*|:+ ]{3,}")
_UNDERLINED = re.compile(r"(?m)^(\w[\w ]{0,80})\n={3,}$")
_LABEL = re.compile(r"([^,;:\t\"]+): (.+,.+)")

_SPACED_WIDTH = 5


def read_plain(text: str, name: str, column: str | None, *, is_csv: bool = False) -> Reading:
    if is_csv:
        text = _BROKEN_CELL.sub(lambda cell: tidy(cell[0]) + "\n" * cell[0].count("\n"), text)
    else:
        text = _UNDERLINED.sub(r"\1:\n", text)
    lines, fields, notes = _without_comments(text, name)
    check_count(len(lines), name)
    declared = re.fullmatch('(?i)"?sep=(.)"?', lines[0].word) if lines else None
    lines = lines[1:] if declared else lines
    if not is_csv:
        lines = _without_headings(lines, name, notes)
    separator = declared[1] if declared else _separator(lines)
    is_literal = 2 * sum(line.word.startswith('"') for line in lines) >= len(lines)
    if separator:
        rows = _split_cells(lines, separator)
    else:
        rows = _split_spaces(lines, name, notes) or _split_lines(
            lines, is_csv or is_literal, name, notes
        )
    if separator or is_csv or is_literal or column or _starts_with_header(rows, fields):
        reading = read_table(rows, name, column)
    else:
        reading = Reading([cell for row in rows for cell in row if cell.word])
    entries = reading.entries if is_literal else without_markers(reading.entries, name, notes)
    if is_csv or is_literal:
        entries = [entry._replace(word=unguard(entry.word)) for entry in entries]
    language = fields.get("language") or reading.language
    return Reading(entries, notes + reading.notes, fields.get("title"), language)


def _without_comments(text: str, name: str) -> tuple[list[Entry], dict[str, str], list[Message]]:
    """The lines that hold something, the `# title:` and `# language:` fields, and notes."""
    lines, hashed = [], []
    fields: dict[str, str] = {}
    texts = text.splitlines()
    for number, line in enumerate(texts, 1):
        # Tabs at the start stay, since they may be empty cells.
        line, content = line.strip(" "), line.strip()
        if field := _FIELD.fullmatch(content.strip('",;')):
            fields.setdefault(field[1].lower(), tidy(field[2]))
        elif _is_comment(content, texts[max(0, number - 2) : number + 1]):
            if re.fullmatch(r"#\w+", content):
                hashed.append(content)
        elif content and not _RULE.fullmatch(content):
            lines.append(Entry(line if '"' in line else _TRAILING_COMMENT.sub("", line), number))
    notes = [Message("note.took-comments", name=name, words=hashed)] if hashed else []
    return lines, fields, notes


def _is_comment(content: str, nearby: Sequence[str]) -> bool:
    """A lone # is a word, except as the blank line of a longer comment."""
    if content == "#":
        return sum(line.startswith("#") for line in nearby) > 1
    return bool(_COMMENT.match(content))


def _without_headings(lines: list[Entry], name: str, notes: list[Message]) -> list[Entry]:
    """Drop 'Animals:', on a line of their own or before a row of words."""
    kept, headings = [], []
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        text = line.word.strip()
        labelled = _LABEL.fullmatch(text)
        if following and re.fullmatch(r"\w[^\t]*\w:", text):
            headings.append(text)
        elif labelled and labelled[2].count(" ") < 2 * labelled[2].count(","):
            headings.append(labelled[1] + ":")
            kept.append(line._replace(word=labelled[2]))
        else:
            kept.append(line)
    if headings:
        notes.append(
            Message("note.dropped-headings", name=name, count=len(headings), headings=headings)
        )
    return kept


def _separator(lines: Sequence[Entry]) -> str | None:
    """What stands between cells on at least half of the lines, if anything does."""
    texts = [_QUOTED.sub("_", line.word) for line in lines[:1000]]
    # A tab that only indents a line, or follows its bullet, separates nothing.
    texts = [re.sub(r"^\t*(\W\t)?|\t+$", "", text[:1000]) for text in texts]
    counts = {mark: sum(mark in text for text in texts) for mark in _SEPARATORS}
    best = max(counts, key=counts.__getitem__)
    return best if counts[best] >= max(1, len(texts) / 2) else None


def _split_cells(lines: Sequence[Entry], separator: str) -> list[Row]:
    if len(separator) > 1:
        return [_row(line.word.split(separator, 1), line) for line in lines]
    texts = [line.word + "\n" for line in lines]
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=separator != " ", strict=True)
    rows, start = [], 0
    try:
        for cells in reader:
            rows.append(_row(cells, lines[start]))
            start = reader.line_num
    except csv.Error:
        # A stray quote would swallow the lines after it, so each line stands alone.
        return [_row(_split_loosely(line.word, separator), line) for line in lines]
    return rows


def _split_loosely(text: str, separator: str) -> list[str]:
    mark = re.escape(separator)
    cells = re.findall(rf'(?:^|{mark})( *"(?:[^"]|"")*+" *(?={mark}|$)|[^{mark}]*)', text)
    empty_first = [""] if text.startswith(separator) and cells[:1] != [""] else []
    return [*empty_first, *(_unquoted(cell.strip()) for cell in cells)]


def _split_spaces(lines: Sequence[Entry], name: str, notes: list[Message]) -> list[Row]:
    """Rows, if the lines are clearly several words each and not phrases or prose."""
    texts = [line.word.strip() for line in lines]
    if not texts or any(text.startswith('"') for text in texts):
        return []
    widths = [len(text.split()) for text in texts]
    check_cells(sum(widths), name)
    if median(len(re.findall(r"\S  +", text)) for text in texts) >= 2:
        cells = [re.split("  +", text) for text in texts]
    elif median(widths) >= _SPACED_WIDTH and (
        min(widths[:-1], default=widths[0]) >= _SPACED_WIDTH - 1
        or max(map(len, texts)) > MAX_WORD_LENGTH
    ):
        cells = [text.split() for text in texts]
        if sum(cell[-1] in ".!?," for row in cells for cell in row) > max(1, sum(widths) / 30):
            return []
    else:
        return []
    notes.append(Message("note.split-at-spaces", name=name))
    return [_row(row, line) for row, line in zip(cells, lines, strict=True)]


def _split_lines(
    lines: Sequence[Entry], unquote: bool, name: str, notes: list[Message]
) -> list[Row]:
    """A row a line. One comma may belong to a word, as in Washington, D.C.; more make a list."""
    rows: list[Row] = []
    whole: list[str] = []
    for line in lines:
        text = line.word.strip().rstrip(",;\t ") or line.word.strip(",;")
        inner = _QUOTED.fullmatch(text)
        if inner and (unquote or re.search('^#|[,;"]', inner[1])):
            cells = [_unquoted(text)]
        elif is_title(text) or re.fullmatch(r"[\d,]+", text):
            cells = [text]
        elif len(_LIST_SEPARATOR.findall(text)) > 1:
            cells = _LIST_SEPARATOR.split(text)
        else:
            cells = [text] if unquote else re.split(r"(?<=\w\w)\t", text)
            whole += filter(_LIST_SEPARATOR.search, cells)
        rows += [_row([cell], line) for cell in cells]
    if whole:
        notes.append(Message("note.kept-whole", name=name, words=whole))
    return rows


def _unquoted(text: str) -> str:
    inner = _QUOTED.fullmatch(text)
    return inner[1].replace('""', '"') if inner else text


def _row(cells: Sequence[str], line: Entry) -> Row:
    return [Entry(tidy(cell), line.line) for cell in cells]


def _starts_with_header(rows: Sequence[Row], fields: dict[str, str]) -> bool:
    """Without columns the first line is a word, unless it says plainly that it is not."""
    if len(rows) < 2 or fields:
        return False
    first, second = rows[0][0], rows[1][0]
    is_set_apart = (second.line or 0) > (first.line or 0) + 1
    return (is_set_apart and " " in first.word) or names_words(first.word) or is_title(first.word)
