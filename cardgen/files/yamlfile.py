"""Users' YAML, read as plain text values and within limits."""

from typing import TypeAlias

import yaml

from cardgen.errors import CardgenError
from cardgen.locales.wording import quoted

MAX_NESTING = 20
MAX_ALIASED_VALUES = 10_000
MAX_ALIASED_CHARACTERS = 100_000

Tree: TypeAlias = "str | list[Tree] | dict[str, Tree]"

# The base loader keeps NO, null and 007 as typed, and builds no objects.
_LOADER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader


def parse_yaml(source: bytes | str, name: str) -> Tree:
    """The one document in `source`, with every value a string. An empty one is ''."""
    root = compose_yaml(source, name)
    return _tree(root, name) if root else ""


def parse_own_yaml(source: bytes) -> Tree:
    """For a bundled file, which needs no limits, and which every run reads."""
    tree: Tree = yaml.load(source, _LOADER)
    return tree


def compose_yaml(source: bytes | str, name: str) -> yaml.Node | None:
    """The document's nodes, which know their places. Every key is a scalar."""
    try:
        _check_nesting(source, name)
        root: yaml.Node | None = yaml.compose(source, _LOADER)
    except (yaml.YAMLError, UnicodeError) as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{name}, line {mark.line + 1}" if mark else name
        problem = getattr(error, "problem", None) or getattr(error, "reason", "it is not text")
        raise CardgenError(
            f"{place}: this is not valid YAML ({problem}).",
            "Indent with spaces and not tabs, and put quotes round text with : or #.",
        ) from None
    if root:
        _check_aliases(root, name)
    return root


def too_deep(name: str) -> CardgenError:
    return CardgenError(f"{name} nests deeper than {MAX_NESTING} levels.", "Flatten it.")


def _tree(node: yaml.Node, name: str) -> Tree:
    if isinstance(node, yaml.ScalarNode):
        return str(node.value)
    if isinstance(node, yaml.SequenceNode):
        return [_tree(item, name) for item in node.value]
    lines: dict[str, int] = {}
    for key, _ in node.value:
        line = key.start_mark.line + 1
        if key.value in lines:
            raise CardgenError(
                f"{name} has {quoted(key.value)} on line {lines[key.value]} and on line {line}.",
                "Write it once, with all its values under it.",
            )
        lines[key.value] = line
    return {key.value: _tree(value, name) for key, value in node.value}


def _check_nesting(source: bytes | str, name: str) -> None:
    """Walk the events first: building the nodes would recurse as deep as the file nests."""
    depth = 0
    for event in yaml.parse(source, _LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_NESTING:
            raise too_deep(name)


def _check_aliases(root: yaml.Node, name: str) -> None:
    """An alias is the same node again, so a short file can be vast, or deep, or endless."""
    seen: set[int] = set()
    values = characters = 0
    waiting = [(root, 1)]
    while waiting:
        node, depth = waiting.pop()
        if id(node) in seen:
            values += 1
            characters += len(node.value)
        seen.add(id(node))
        if values > MAX_ALIASED_VALUES or characters > MAX_ALIASED_CHARACTERS:
            raise CardgenError(
                f"{name} repeats more than {MAX_ALIASED_VALUES:,} values or "
                f"{MAX_ALIASED_CHARACTERS:,} characters through YAML aliases.",
                "Write the values out, without * aliases.",
            )
        if isinstance(node, yaml.ScalarNode):
            continue
        if depth > MAX_NESTING:
            raise CardgenError(
                f"{name} nests deeper than {MAX_NESTING} levels through YAML aliases.",
                "Flatten it.",
            )
        items = node.value
        if isinstance(node, yaml.MappingNode):
            items = [item for pair in node.value for item in pair]
            for key in (key for key in items[::2] if not isinstance(key, yaml.ScalarNode)):
                place = f"{name}, line {key.start_mark.line + 1}"
                raise CardgenError(f"{place}: a key must be text.", "Put quotes round it.")
        waiting += ((item, depth + 1) for item in items)
