"""Joining the page's modules into one classic script.

Browsers refuse to load modules from a page that was opened as a file, and one script is also one
request on a slow network. The modules keep to three forms, which is all that this understands:

    import { a, b } from "./x.js";
    import name from "./x.json" with { type: "json" };
    export function|async function|const|class name

All that is exported shares one scope, which saves a tenth of the script, so no two modules may
export the same name.
"""

import json
import posixpath
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath

from rjsmin import jsmin  # type: ignore[import-untyped]

_IMPORT = re.compile(
    r'^import \{(?:\s*\w+\s*,)*\s*\w*\s*\} from "(\.[\w./-]+\.js)";$', re.MULTILINE
)
_DATA_IMPORT = re.compile(
    r'^import (\w+) from "(\.[\w./-]+\.json)" with \{ type: "json" \};$', re.MULTILINE
)
_DECLARATION = re.compile(
    r"^(?:export )?(?:(?:async )?function\*?|const|let|class) (\w+)", re.MULTILINE
)
_EXPORT = re.compile(r"^export ((?:(?:async )?function\*?|const|class) (\w+))", re.MULTILINE)
_OTHER_FORM = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)
# No string runs over two lines: ESLint sees to that.
_LAST_SEPARATOR = re.compile(r",(?=\n *[)\]}])|;(?=\n *\})")
_STYLE_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_STYLE_SPACING = re.compile(r"(?<=[{};:,])\s+|\s+(?=[{}])")


def join_modules(entry: Path, data: Mapping[str, object] | None = None) -> str:
    """A script that runs `entry` after all that it imports. `data` stands in for JSON files."""

    def inlined(name: str, statement: re.Match[str]) -> str:
        path = _beside(name, statement[2])
        value = (data or {}).get(PurePosixPath(path).name)
        value = json.loads((entry.parent / path).read_bytes()) if value is None else value
        return f"const {statement[1]} = {compact_json(value)};"

    def own_code(name: str, source: str) -> str:
        return _IMPORT.sub("", _DATA_IMPORT.sub(lambda found: inlined(name, found), source))

    sources: dict[str, str] = {}
    _collect(entry.parent, entry.name, (), sources)
    modules = {name: own_code(name, source) for name, source in sources.items()}
    return minified(f'(() => {{\n"use strict";\n{"".join(_scoped(modules))}}})();')


def minified(script: str) -> str:
    """A script without its comments, spacing and needless punctuation."""
    return str(jsmin(_LAST_SEPARATOR.sub("", script)))


def stripped(style: str) -> str:
    """A style sheet without its comments, and the spacing round its punctuation."""
    return _STYLE_SPACING.sub("", _STYLE_COMMENT.sub("", style)).replace(";}", "}")


def compact_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _beside(name: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))


def _collect(folder: Path, name: str, importers: tuple[str, ...], sources: dict[str, str]) -> None:
    """Add a module to `sources`, after all that it imports."""
    if name in importers:
        raise ValueError(f"Modules import each other: {' -> '.join([*importers, name])}")
    if name not in sources:
        source = (folder / name).read_text(encoding="utf-8")
        for imported in _IMPORT.findall(source):
            _collect(folder, _beside(name, imported), (*importers, name), sources)
        sources[name] = source


def _scoped(modules: Mapping[str, str]) -> Iterator[str]:
    """Each module's code. One that declares a name that another does too has a scope of its own."""
    everything = "".join(modules.values())
    declared = Counter(found[1] for found in _DECLARATION.finditer(everything))
    exported = Counter(found[2] for found in _EXPORT.finditer(everything))
    if twice := [name for name, count in exported.items() if count > 1]:
        raise ValueError(f"Two modules export {twice[0]}")
    for name, source in modules.items():
        body = _EXPORT.sub(r"\1", source)
        if unknown := _OTHER_FORM.search(body):
            raise ValueError(f"{name} cannot be joined: {unknown[0]}")
        if all(declared[found[1]] == 1 for found in _DECLARATION.finditer(source)):
            yield body
        else:
            names = ", ".join(found[2] for found in _EXPORT.finditer(source))
            yield f"const {{ {names} }} = (() => {{\n{body}return {{ {names} }};\n}})();\n"
