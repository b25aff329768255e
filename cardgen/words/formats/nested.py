"""Lists in JSON and YAML."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias, cast

import yaml

from cardgen.errors import CardgenError
from cardgen.files.yamlfile import MAX_NESTING, parse_yaml
from cardgen.game.spelling import fold
from cardgen.locales.messages import Message
from cardgen.locales.tags import LANGUAGES
from cardgen.words.formats.columns import ALL, read_table
from cardgen.words.formats.entry import Entry, Reading, check_cells, check_count, tidy
from cardgen.words.formats.headings import may_name_words, names_words
from cardgen.words.formats.plain import read_plain

MAX_ALIASED_CHARACTERS = 100_000

_JSON_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"|[^\s,:\[\]{}"]+|\n')
_SCRIPT_STRING = re.compile(r"""'[^'\\\n]*+'|"(?:[^"\\\n]|\\.)*+"?""")
_SCRIPT_COMMENT = re.compile(r"(?m)^[ \t]*//.*")


@dataclass(frozen=True)
class _Mapping:
    """Pairs, since a dict would lose a key that comes twice."""

    pairs: "list[tuple[Entry, _Node]]"


_Node: TypeAlias = "Entry | list[_Node] | _Mapping"


def read_json(text: str, name: str, column: str | None) -> Reading:
    """One JSON value, or one a line. Single quotes and a last comma may be left from a script."""
    decoder = json.JSONDecoder(
        object_pairs_hook=tuple, parse_int=str, parse_float=str, parse_constant=str
    )
    values, end = [], 0
    try:
        while start := re.compile(r"\S").search(text, end):
            value, end = decoder.raw_decode(text, start.start())
            values.append(value)
            check_count(len(values), name)
    except json.JSONDecodeError as error:
        if _is_loose_json(text):
            return read_yaml(_SCRIPT_COMMENT.sub("", text).replace("\t", " "), name, column)
        raise CardgenError(
            f"{name}, line {error.lineno}: this is not valid JSON ({error.msg.lower()}).",
            "Check its quotes, commas and brackets, or save it as .txt with one word a line.",
        ) from None
    except RecursionError:
        raise _too_deep(name) from None
    root = _from_json(values[0] if len(values) == 1 else values, _token_lines(text), name, 1)
    return _read(root, name, column)


def read_yaml(text: str, name: str, column: str | None) -> Reading:
    check_count(text.count("\n"), name)
    # This holds the limits and words the errors, but its values have no line numbers.
    if isinstance(parse_yaml(text, name), str):
        return read_plain(text, name, column)
    loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
    root = _from_yaml(cast(yaml.Node, yaml.compose(text, loader)), name, 1)
    if _length(root) > len(text) + MAX_ALIASED_CHARACTERS:
        raise CardgenError(
            f"{name} repeats more than {MAX_ALIASED_CHARACTERS:,} characters through YAML aliases.",
            "Write the values out, without * aliases.",
        )
    return _read(root, name, column)


def _length(node: _Node) -> int:
    if isinstance(node, _Mapping):
        return sum(len(key.word) + _length(value) for key, value in node.pairs)
    return len(node.word) if isinstance(node, Entry) else sum(map(_length, node))


def _is_loose_json(text: str) -> bool:
    """Whether YAML reads it as its writer meant: every value is quoted, so none runs together."""
    outline = _SCRIPT_STRING.sub("s", _SCRIPT_COMMENT.sub("", text))
    outline = re.sub(r"\s", "", re.sub(r"\b\w++\s*+:", "", outline))
    return bool(re.fullmatch(r"[\[{](?:[\[\]{},]|s(?!s))*+", outline)) and outline[-1] in "]}"


def _token_lines(text: str) -> Iterator[int]:
    """The line of each key and value in valid JSON, in order."""
    line = 1
    for token in _JSON_TOKEN.finditer(text):
        if token[0] == "\n":
            line += 1
        else:
            yield line


def _from_json(value: object, lines: Iterator[int], name: str, depth: int) -> _Node:
    if not isinstance(value, list | tuple):
        text = "" if value is None else value if isinstance(value, str) else json.dumps(value)
        return Entry(text, next(lines, None))
    if depth > MAX_NESTING:
        raise _too_deep(name)
    if isinstance(value, list):
        return [_from_json(item, lines, name, depth + 1) for item in value]
    return _Mapping(
        [(Entry(key, next(lines)), _from_json(item, lines, name, depth + 1)) for key, item in value]
    )


def _from_yaml(node: yaml.Node, name: str, depth: int) -> _Node:
    def scalar(node: yaml.Node) -> Entry:
        is_block = getattr(node, "style", None) in ("|", ">")
        return Entry(node.value, node.start_mark.line + 1 + is_block)

    if isinstance(node, yaml.ScalarNode):
        return scalar(node)
    # Aliases can nest a document deeper than it is written.
    if depth > MAX_NESTING:
        raise _too_deep(name)
    if isinstance(node, yaml.SequenceNode):
        return [_from_yaml(item, name, depth + 1) for item in node.value]
    return _Mapping([(scalar(key), _from_yaml(item, name, depth + 1)) for key, item in node.value])


def _too_deep(name: str) -> CardgenError:
    return CardgenError(f"{name} nests deeper than {MAX_NESTING} levels.", "Flatten it.")


def _read(node: _Node, name: str, column: str | None) -> Reading:
    if isinstance(node, Entry):
        reading = read_plain(node.word, name, column)
        above = (node.line or 1) - 1
        entries = [Entry(entry.word, above + (entry.line or 1)) for entry in reading.entries]
        return replace(reading, entries=entries)
    if isinstance(node, _Mapping):
        return _read_mapping(node, name, column)
    items = [item for item in node if not isinstance(item, Entry) or tidy(item.word)]
    if sum(isinstance(item, Entry) for item in items) > len(items) / 2:
        items = list(map(_rejoined, items))
    records = [item for item in items if isinstance(item, _Mapping)]
    rows = [item for item in items if isinstance(item, list) and _are_scalars(item)]
    if _are_scalars(items):
        return Reading([_cell(item) for item in items])
    if len(rows) == len(items):
        return read_table([[_cell(item) for item in row] for row in rows], name, column)
    if len(records) == len(items) and not any(map(_holds_list, records)):
        return _read_records(records, name, column)
    return _joined([_read(_as_list(item), name, column) for item in items])


def _rejoined(node: _Node) -> _Node:
    """YAML takes "- Mission: Impossible" for a mapping; among words it is one more."""
    match node:
        case _Mapping([(key, Entry(text))]):
            return Entry(f"{key.word}: {text}", key.line)
    return node


def _as_list(node: _Node) -> _Node:
    """A lone value among lists is one word."""
    return [node] if isinstance(node, Entry) else node


def _are_scalars(nodes: Sequence[_Node]) -> bool:
    return all(isinstance(node, Entry) for node in nodes)


def _cell(node: _Node) -> Entry:
    return Entry(tidy(node.word), node.line) if isinstance(node, Entry) else Entry("")


def _holds_list(record: _Mapping) -> bool:
    """Whether a record is a group of words, and not one word with its details."""
    keys = [key.word for key, value in record.pairs if not isinstance(value, Entry)]
    has_word = any(names_words(key.word) for key, value in record.pairs if isinstance(value, Entry))
    return not has_word and (len(keys) == len(record.pairs) or any(map(may_name_words, keys)))


def _read_records(records: Sequence[_Mapping], name: str, column: str | None) -> Reading:
    cells = [{tidy(key.word): _cell(value) for key, value in each.pairs} for each in records]
    keys = list(dict.fromkeys(key for record in cells for key in record))
    if len(keys) > max(map(len, cells)) * 4:
        # Each record has a key of its own, as in "- cat: a pet".
        return _read_pairs([pair for each in records for pair in each.pairs], name, column)
    check_cells(len(keys) * len(cells), name)
    rows = [[record.get(key, Entry("")) for key in keys] for record in cells]
    return read_table([[Entry(key) for key in keys], *rows], name, column, has_header=True)


def _read_pairs(pairs: Sequence[tuple[Entry, _Node]], name: str, column: str | None) -> Reading:
    rows = [[_cell(key), _cell(value)] for key, value in pairs]
    return read_table([[Entry("keys"), Entry("values")], *rows], name, column, has_header=True)


def _read_mapping(mapping: _Mapping, name: str, column: str | None) -> Reading:
    pairs = mapping.pairs
    if all(key.word.isdecimal() for key, _ in pairs):
        return _read([value for _, value in pairs], name, column)
    texts = [(key.word, value) for key, value in pairs if isinstance(value, Entry)]
    # Among many values, "words" is one more word; among a few, it holds the list.
    lists = [
        (key.word, value)
        for key, value in pairs
        if not isinstance(value, Entry) or (names_words(key.word) and len(texts) < 10)
    ]
    if not lists or column == "keys":
        return _read_pairs(pairs, name, column)
    reading = _read_lists(lists, name, column)
    fields = {key.lower(): tidy(value.word) for key, value in texts}
    return replace(
        reading,
        title=fields.get("title") or fields.get("name") or reading.title,
        language=fields.get("language") or fields.get("lang") or reading.language,
    )


def _read_lists(lists: Sequence[tuple[str, _Node]], name: str, column: str | None) -> Reading:
    """Choose among named lists, as asked or by their names."""
    wanted = {fold(part) for part in [column, *column.split(",")]} if column else set()
    if asked := [(key, node) for key, node in lists if fold(key) in wanted]:
        reading = _joined([_read(node, name, None) for _, node in asked])
        language = LANGUAGES.get(asked[0][0].lower()) if len(asked) == 1 else None
        return replace(reading, language=reading.language or language)
    chosen = (
        [(key, node) for key, node in lists if names_words(key)]
        or [(key, node) for key, node in lists if may_name_words(key) or key == "data"]
        or lists
    )
    if column == ALL:
        return _joined([_read(node, name, column) for _, node in chosen])
    if len(chosen) > 1:
        choices = [Message("way.list", list=key) for key, _ in chosen[:8]]
        raise CardgenError(
            f"{name} has {len(chosen):,} lists that could be its words.",
            Message("fix.choose-list", choices=choices),
        )
    key, node = chosen[0]
    reading = _read(node, name, column)
    if len(lists) == 1:
        return reading
    note = Message("note.chose-list", name=name, list=key, others=len(lists) - 1)
    return replace(reading, notes=[note, *reading.notes])


def _joined(readings: Sequence[Reading]) -> Reading:
    if len(readings) == 1:
        return readings[0]
    notes = dict.fromkeys(note for reading in readings for note in reading.notes)
    return Reading([entry for reading in readings for entry in reading.entries], list(notes))
