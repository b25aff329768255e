"""Users' YAML, read as plain text values and within limits."""

from typing import TypeAlias

import yaml

from cardgen.errors import CardgenError

MAX_NESTING = 20
MAX_ALIASED_VALUES = 10_000

Tree: TypeAlias = "str | list[Tree] | dict[str, Tree]"

# The base loader keeps NO, null and 007 as typed, and builds no objects.
_LOADER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader


def parse_yaml(source: bytes | str, name: str) -> Tree:
    """The one document in `source`, with every value a string. An empty one is ''."""
    try:
        _check_limits(source, name)
        tree: Tree | None = yaml.load(source, _LOADER)
    except (yaml.YAMLError, UnicodeError) as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{name}, line {mark.line + 1}" if mark else name
        problem = getattr(error, "problem", None) or getattr(error, "reason", "it is not text")
        raise CardgenError(
            f"{place}: this is not valid YAML ({problem}).",
            "Check the indentation, put quotes round text with : or #, and save it as UTF-8.",
        ) from None
    return "" if tree is None else tree


def _check_limits(source: bytes | str, name: str) -> None:
    """Walk the events first: building the tree would recurse as deep as the file nests."""
    opened: list[tuple[str | None, int]] = []
    sizes: dict[str | None, int] = {}
    values = aliased = 0
    for event in yaml.parse(source, _LOADER):
        if isinstance(event, yaml.AliasEvent):
            aliased += sizes.get(event.anchor, 1)
        elif isinstance(event, yaml.ScalarEvent):
            values += 1
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values + aliased))
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = values + aliased - before
        if len(opened) > MAX_NESTING:
            raise CardgenError(f"{name} nests deeper than {MAX_NESTING} levels.", "Flatten it.")
        if aliased > MAX_ALIASED_VALUES:
            raise CardgenError(
                f"{name} repeats more than {MAX_ALIASED_VALUES:,} values through YAML aliases.",
                "Write the values out, without * aliases.",
            )
