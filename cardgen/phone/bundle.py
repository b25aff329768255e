"""Joining the page's modules into one classic script.

Browsers refuse to load modules from a page that was opened as a file, and one script is also one
request on a slow network. The modules keep to three forms, which is all that this understands:

    import { a, b as c } from "./x.js";
    import name from "./x.json" with { type: "json" };
    export function|async function|const|class name
"""

import json
import posixpath
import re
from collections.abc import Callable
from pathlib import Path

_IMPORT = re.compile(r'^import \{([^}]*)\} from "(\.[\w./-]+\.js)";$', re.MULTILINE)
_DATA_IMPORT = re.compile(
    r'^import (\w+) from "(\.[\w./-]+\.json)" with \{ type: "json" \};$', re.MULTILINE
)
_EXPORT = re.compile(r"^export ((?:(?:async )?function\*?|const|class) (\w+))", re.MULTILINE)
_OTHER_FORM = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)
# Whole lines only, so that no string or regular expression can be taken for a comment.
_COMMENT = re.compile(r"^ *(?://[^\n]*|/\*(?:(?!\*/).)*\*/)\n", re.MULTILINE | re.DOTALL)
# Indents and empty lines. No string runs over two lines: ESLint sees to that.
_SPACING = re.compile(r"^\s+", re.MULTILINE)


def join_modules(entry: Path) -> str:
    """A script that runs `entry` after all that it imports, each in a scope of its own."""
    values: dict[str, str] = {}

    def add(name: str, importers: tuple[str, ...]) -> str:
        """What the script calls a module: by number, which is shorter than by path."""
        if name in importers:
            raise ValueError(f"Modules import each other: {' -> '.join([*importers, name])}")
        if name not in values:
            source = (entry.parent / name).read_text(encoding="utf-8")
            values[name] = (
                _compact(source)
                if name.endswith(".json")
                else _scope(name, source, lambda imported: add(imported, (*importers, name)))
            )
        return f"modules[{list(values).index(name)}]"

    add(entry.name, ())
    pushes = (f"modules.push({value});\n" for value in values.values())
    return "".join(['"use strict";\nconst modules = [];\n', *pushes])


def stripped(style: str) -> str:
    """A style sheet without its comments and indents, which go as a script's do."""
    return _SPACING.sub("", _COMMENT.sub("", style))


def _compact(data: str) -> str:
    return json.dumps(json.loads(data), ensure_ascii=False, separators=(",", ":"))


def _scope(name: str, source: str, add: Callable[[str], str]) -> str:
    def binding(statement: re.Match[str]) -> str:
        names = statement[1].replace(" as ", ": ")
        target = names if statement.re is _DATA_IMPORT else f"{{{names}}}"
        imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), statement[2]))
        return f"const {target} = {add(imported)};"

    source = _COMMENT.sub("", source)
    exported = ", ".join(export[2] for export in _EXPORT.finditer(source))
    body = _EXPORT.sub(r"\1", _IMPORT.sub(binding, _DATA_IMPORT.sub(binding, source)))
    if unknown := _OTHER_FORM.search(body):
        raise ValueError(f"{name} cannot be joined: {unknown[0]}")
    return f"(() => {{\n{_SPACING.sub('', body)}return {{ {exported} }};\n}})()"
