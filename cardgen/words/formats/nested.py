"""Where the words are in a tree of JSON or YAML."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgen.errors import CardgenError
from cardgen.game.rules.variants import USUAL_CELL_COUNT
from cardgen.locales.messages import Message
from cardgen.locales.tags import LANGUAGES
from cardgen.words.formats.columns import find_words
from cardgen.words.formats.documents import Mapping, Node
from cardgen.words.formats.entry import Entry, plain_spaces, spaced
from cardgen.words.formats.headings import is_called, may_name_words, names_words
from cardgen.words.formats.lines import read_text
from cardgen.words.formats.reading import Found, Reading, check_size
from cardgen.words.formats.table import Table

_FIELDS = ("title", "name", "language", "lang", "comment")


def read_tree(node: Node, reading: Reading, key: str = "") -> list[Found]:
    """`key` is the one that the node stands under."""
    if isinstance(node, Entry):
        return find_words(
            read_text(plain_spaces(node.word), reading, first=node.line or 1), reading
        )
    if isinstance(node, Mapping):
        return _read_mapping(node.pairs, reading)
    words = [item for item in node if isinstance(item, Entry)]
    records = [item for item in node if isinstance(item, Mapping) and not _is_group(item)]
    rows = [list(_values(item)) for item in node if isinstance(item, list)]
    if len(words) + len(records) == len(node) and len(words) >= len(records):
        # YAML takes "- Mission: Impossible" for a record; among words it is one more.
        reading.note("joined-values", [_cell(record).word for record in records])
        table = Table([[_cell(item)] for item in node], [], is_verbatim=key == "words")
    elif len(rows) == len(node) and len(set(map(len, rows))) == 1:
        table = Table([list(map(_cell, row)) for row in rows])
    elif len(records) == len(node):
        table = _records(records, reading.name)
    else:
        reading.note("joined-lists", [_cell(item).word for item in node])
        lists: list[Node] = [[item] if isinstance(item, Entry) else item for item in node]
        return [found for each in lists for found in read_tree(each, reading)]
    return find_words(table, reading)


def _values(node: Node) -> Iterator[Entry]:
    if isinstance(node, Mapping):
        yield from (Entry(f"{key.word}: {_cell(it).word}", key.line) for key, it in node.pairs)
    else:
        yield from [node] if isinstance(node, Entry) else (v for it in node for v in _values(it))


def _cell(node: Node) -> Entry:
    """A list in a record, such as its tags, is one cell."""
    values = list(_values(node))
    return Entry(spaced(", ".join(it.word for it in values)), values[0].line if values else None)


def _is_group(record: Mapping) -> bool:
    """Whether a record holds a list of words, and is not one word with its details."""
    lists = [key.word for key, value in record.pairs if not isinstance(value, Entry)]
    has_word = any(names_words(key.word) and key.word not in lists for key, _ in record.pairs)
    return not has_word and (len(lists) == len(record.pairs) or any(map(may_name_words, lists)))


def _records(records: Sequence[Mapping], name: str) -> Table:
    fields = [{spaced(key.word): value for key, value in record.pairs} for record in records]
    keys = list(dict.fromkeys(key for record in fields for key in record))
    if len(keys) > max(map(len, fields)) * 4:
        # Each record has a key of its own, as in "- cat: a pet".
        return _pairs([pair for record in records for pair in record.pairs])
    check_size(name, cells=len(keys) * len(fields))
    nested = {key for record in fields for key in record if not isinstance(record[key], Entry)}
    hidden = frozenset(at for at, key in enumerate(keys) if key in nested)
    return Table([[_cell(it.get(key, [])) for key in keys] for it in fields], keys, hidden=hidden)


def _pairs(pairs: Sequence[tuple[Entry, Node]]) -> Table:
    return Table([[_cell(key), _cell(value)] for key, value in pairs], ["keys", "values"])


def _read_mapping(pairs: list[tuple[Entry, Node]], reading: Reading) -> list[Found]:
    if all(key.word.isdecimal() for key, _ in pairs):
        reading.note("dropped-keys", [key.word for key, _ in pairs])
        return read_tree([value for _, value in pairs], reading)
    values = {key.word.lower(): it.word for key, it in pairs if isinstance(it, Entry)}
    lists = [(key.word, it) for key, it in pairs if _is_list(key.word, it, len(values))]
    if not lists or reading.column == "keys":
        return find_words(_pairs(pairs), reading)
    name, _, column = (reading.column or "").partition("!")
    names = [name, *name.split(",")]
    asked = [pair for pair in lists if any(is_called(pair[0], each) for each in names)]
    perhaps = [pair for pair in lists if may_name_words(pair[0]) or pair[0] == "data"]
    chosen = asked or [pair for pair in lists if names_words(pair[0])] or perhaps or lists
    if len(chosen) > 1 and not asked and reading.column != "all":
        ways = [Message("way.list", list=key, word=_cell(node).word) for key, node in chosen[:8]]
        cause = f"{reading.name} has {len(chosen):,} lists that could be its words."
        raise CardgenError(cause, Message("fix.choose-list", choices=ways))
    known = {*(key.lower() for key, _ in chosen), *_FIELDS}
    left_out = [key.word for key, _ in pairs if key.word.lower() not in known and not asked]
    reading.note("chose-list", left_out, list=chosen[0][0])
    inner = replace(reading, column=column, within=f"{reading.within}{name}!") if asked else reading
    found = [each for key, node in chosen for each in read_tree(node, inner, key)]
    named = LANGUAGES.get(asked[0][0].lower()) if len(asked) == 1 else None
    reading.title = values.get("title") or values.get("name") or inner.title
    reading.language = values.get("language") or values.get("lang") or inner.language or named
    return found


def _is_list(key: str, node: Node, neighbours: int) -> bool:
    """Text is one if it has a board's worth of commas, or if among a few its key is "words"."""
    is_long = not isinstance(node, Entry) or node.word.count(",") >= USUAL_CELL_COUNT - 1
    return is_long or (names_words(key) and neighbours < 10)
