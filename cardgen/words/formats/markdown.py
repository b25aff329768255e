"""Lists in Markdown: its tables, its list items or its other lines, whichever it has most of."""

import re
from collections import defaultdict

from markdown_it import MarkdownIt
from markdown_it.token import Token

from cardgen.words.formats.entry import Entry, spaced
from cardgen.words.formats.lines import numbered_lines, table_of_lines, without_fields
from cardgen.words.formats.reading import Reading, Row, check_size, texts
from cardgen.words.formats.table import Table

# Markdown would take these from "- 3. Oktober" and M*A*S*H, so it sees private-use characters.
_NO_MARKUP = re.compile(r"(?m)^ *[-+] \d+\.|(?<=^\* )\d+\.|(?<=\w)\*(?=\w)")
_HIDDEN = "\U000f002e\U000f002a"
_HIDE, _SHOW = str.maketrans(".*", _HIDDEN), str.maketrans(_HIDDEN, ".*")


def read_markdown(text: str, reading: Reading) -> Table:
    text = without_fields(text, reading)
    typed = {line.line: spaced(line.word) for line in numbered_lines(text, reading)}
    check_size(reading.name, cells=len(re.findall(r"[][*_|<`\n]", text)))
    text = _NO_MARKUP.sub(lambda sign: sign[0].translate(_HIDE), re.sub("(?m)^---+$", "", text))
    tokens = MarkdownIt().enable(["table", "strikethrough"]).parse(text)
    parts: dict[str, list[Entry]] = defaultdict(list)
    for at, token in enumerate(tokens):
        number = token.map[0] + 1 + (token.type == "fence") if token.map else 0
        opened = [before.tag for before in tokens[max(0, at - 2) : at] if before.nesting == 1]
        if token.type == "inline" and opened[-1] in ("th", "td"):
            parts[opened[-1]].append(Entry(spaced(_shown(token)), number))
        elif token.content:
            lines = numbered_lines(_shown(token), reading, number)
            # Only an item's first line is the item.
            parts["item"] += [lines.pop(0)] if lines and opened == ["li", "p"] else []
            parts["heading" if re.search(r"h\d$", "".join(opened)) else "text"] += lines
    reading.note("dropped-headings", texts(parts["heading"]))
    most = max(("text", "item", "td"), key=lambda kind: len({it.line for it in parts[kind]}))
    used = {line.line for line in parts[most] + parts["heading"]}
    used |= {(cell.line or 0) + step for cell in parts["th"] if most == "td" for step in (0, 1)}
    reading.note("dropped-text", [line for number, line in typed.items() if number not in used])
    sources = [Entry(typed.get(line.line, "")) for line in parts[most]]
    reading.changed("took-off-marks", sources, [spaced(line.word) for line in parts[most]])
    return _one_table(parts, reading) if most == "td" else table_of_lines(parts[most], reading)


def _shown(token: Token) -> str:
    """The text that a reader would see."""
    if token.type == "inline":
        return re.sub(r"^\[[ xX]\] ", "", "".join(map(_shown, token.children or ())))
    if token.type in ("html_inline", "image"):
        return " " if token.content.lower().startswith("<br") else ""
    return "\n" if token.type.endswith("break") else token.content.translate(_SHOW)


def _one_table(parts: dict[str, list[Entry]], reading: Reading) -> Table:
    """A later table's columns follow the first table's headings, where it has those."""
    rows: dict[int, Row] = defaultdict(list)
    for cell in parts["th"] + parts["td"]:
        rows[cell.line or 0].append(cell)
    headers = {cell.line for cell in parts["th"]}
    first = [cell.word for cell in next(iter(rows.values()))]
    body = []
    for number, row in sorted(rows.items()):
        if number in headers:
            names = [cell.word for cell in row]
            shared = list(map(names.index, first)) if set(first) <= set(names) else []
            order = dict.fromkeys([*shared, *range(len(row))])
        else:
            body.append([row[at] for at in order])
    dropped = dict.fromkeys(", ".join(texts(rows[at])) for at in rows if at in headers)
    reading.note("dropped-header", list(filter(None, dropped)))
    return Table(body, first if any(first) else [])
