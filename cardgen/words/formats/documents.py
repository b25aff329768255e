"""JSON and YAML as trees whose values know their lines, and stay text: NO, null, 007."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple, TypeAlias

import yaml

from cardgen.errors import CardgenError
from cardgen.files.yamlfile import MAX_NESTING, compose_yaml, too_deep
from cardgen.words.formats.entry import Entry
from cardgen.words.formats.reading import Reading, check_size
from cardgen.words.formats.script import as_json

_JSON_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"|[^\s,:\[\]{}"]+')


class Mapping(NamedTuple):
    """Pairs, since a dict would lose a key that comes twice."""

    pairs: "list[tuple[Entry, Node]]"


Node: TypeAlias = "Entry | list[Node] | Mapping"


def json_tree(text: str, name: str) -> Node:
    """One JSON value, or one a line. Single quotes and a last comma may be left from a script."""
    check_size(name, cells=text.count(","))
    try:
        return _strict_json(text, name)
    except json.JSONDecodeError as error:
        with suppress(json.JSONDecodeError):
            return _strict_json(as_json(text), name)
        raise CardgenError(
            f"{name}, line {error.lineno}: this is not valid JSON ({error.msg.lower()}).",
            "Check its quotes, commas and brackets, or save it as .txt with one word a line.",
        ) from None


def _strict_json(text: str, name: str) -> Node:
    decoder = json.JSONDecoder(object_pairs_hook=tuple, parse_int=str, parse_float=str)
    values, end = [], 0
    try:
        while start := re.compile(r"\S").search(text, end):
            value, end = decoder.raw_decode(text, start.start())
            values.append(value)
    except RecursionError:
        raise too_deep(name) from None
    # The line of each key and value, in order.
    lines = (at for at, it in enumerate(text.split("\n"), 1) for _ in _JSON_TOKEN.finditer(it))
    return _from_json(values[0] if len(values) == 1 else values, lines, name, 1)


def _from_json(value: object, lines: Iterator[int], name: str, depth: int) -> Node:
    if not isinstance(value, list | tuple):
        text = "" if value is None else value if isinstance(value, str) else json.dumps(value)
        return Entry(text, next(lines, None))
    if depth > MAX_NESTING:
        raise too_deep(name)
    if isinstance(value, list):
        return [_from_json(item, lines, name, depth + 1) for item in value]
    keys = ((Entry(key, next(lines, None)), item) for key, item in value)
    return Mapping([(key, _from_json(item, lines, name, depth + 1)) for key, item in keys])


def yaml_tree(text: str, reading: Reading) -> Node:
    check_size(reading.name, entries=text.count("\n") // 2)
    root = compose_yaml(text, reading.name)
    cut: list[tuple[int, str, str]] = []
    tree = _from_yaml(root, [*text.split("\n"), ""], cut) if root else []
    for line, _, after in cut[:1]:
        reading.note("yaml-changed", [typed for _, typed, _ in cut], line=line, after=after)
    return tree


def _from_yaml(node: yaml.Node, lines: list[str], cut: list[tuple[int, str, str]]) -> Node:
    """`cut` takes the line of each value that YAML's own signs changed, and its text and value."""
    start, end = node.start_mark, node.end_mark
    if isinstance(node, yaml.MappingNode):
        keys = ((Entry(key.value, key.start_mark.line + 1), value) for key, value in node.value)
        return Mapping([(key, _from_yaml(value, lines, cut)) for key, value in keys])
    if not isinstance(node, yaml.ScalarNode):
        return [_from_yaml(item, lines, cut) for item in node.value]
    if node.style:
        return Entry(node.value, start.line + 1 + (node.style in "|>"))
    if end.line > start.line:
        # YAML would join these lines, which are words that lack their dashes.
        rest = lines[start.line + 1 : end.line + 1]
        return Entry("\n".join([lines[start.line][start.column :], *rest]), start.line + 1)
    typed = lines[start.line][start.column : end.column + 80]
    if not typed.startswith(node.value or typed) or re.match("[!&]| *#", typed[len(node.value) :]):
        cut.append((start.line + 1, typed.strip(), node.value))
    return Entry(node.value, start.line + 1)
