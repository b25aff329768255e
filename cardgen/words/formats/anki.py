"""Anki's text exports: `#key:value` lines, then notes whose fields may hold HTML."""

import html
import re

from cardgen.words.formats.entry import Entry, spaced
from cardgen.words.formats.lines import numbered_lines, with_whole_cells
from cardgen.words.formats.reading import Reading
from cardgen.words.formats.separators import NAMED, find_separator, split
from cardgen.words.formats.table import Table

HEADER = re.compile(r"(?im)^#(separator|html|tags|columns|notetype|deck|\w+ column):(.*)")
_MARKUP = re.compile(r"</\w+>|<br\b|<img |&#?\w+;|\[sound:|\{\{c\d+::")
_BREAK = re.compile(r"(?i)</?(br|div|p|li|tr|td|hr)\b[^<>]*>")
# Styles and the readings above kanji stand between tags, but are not the field's own text.
_UNSEEN = re.compile(r"(?i)<(style|script|r[tp])\b[^<>]*>[^<]*|</?[a-z!][^<>]*>|\[sound:[^][]*\]")
_CLOZE = re.compile(r"\{\{c\d+::([^{}:]*+)[^{}]*+\}\}")


def read_anki(text: str, reading: Reading) -> Table:
    fields = {key.lower(): value.strip(" ") for key, value in HEADER.findall(text)}
    lines = numbered_lines(with_whole_cells(text, reading), reading)
    reading.note("dropped-anki-lines", [line.word for line in lines if line.word[0] == "#"])
    lines = [line for line in lines if line.word[0] != "#"]
    stated = fields.get("separator") or find_separator(lines, reading, is_csv=True)
    separator = (NAMED | {"pipe": "|", "colon": ":", "line": "\t"}).get(stated.lower(), stated)
    names = [cell.word for cell in split(Entry(fields.get("columns", "")), separator)]
    places = [value for key, value in fields.items() if key.endswith(" column")]
    hidden = frozenset(int(place) - 1 for place in places if re.fullmatch(r"\d{1,4}", place))
    rows = [split(line, separator) for line in lines]
    table = Table(rows, names if any(names) else [], hidden=hidden)
    return table if fields.get("html") == "false" else without_html(table, reading)


def without_html(table: Table, reading: Reading) -> Table:
    cells = [cell for row in table.rows for cell in row]
    if not any(_MARKUP.search(cell.word) for cell in cells):
        return table
    plain = (_CLOZE.sub(r"\1", _UNSEEN.sub("", _BREAK.sub(" ", cell.word))) for cell in cells)
    shown = iter(
        reading.changed("took-off-html", cells, [spaced(html.unescape(it)) for it in plain])
    )
    return table._replace(rows=[[next(shown) for _ in row] for row in table.rows])
