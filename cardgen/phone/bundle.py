"""Joining the page's modules into one classic script.

Browsers refuse to load modules from a page that was opened as a file, and one script is also one
request on a slow network. The modules keep to two forms, which is all that this understands:
`import { a, b as c } from "./x.js";` and `export function|async function|const|class name`.
"""

import posixpath
import re
from pathlib import Path

_IMPORT = re.compile(r'^import \{([^}]*)\} from "(\.[\w./-]+\.js)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:(?:async )?function\*?|const|class) (\w+))", re.MULTILINE)
_OTHER_FORM = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)
# Whole lines only, so that no string or regular expression can be taken for a comment.
_COMMENT = re.compile(r"^ *(?://[^\n]*|/\*(?:(?!\*/).)*\*/)\n", re.MULTILINE | re.DOTALL)


def join_modules(entry: Path) -> str:
    """A script that runs `entry` after all that it imports, each in a scope of its own."""
    scopes: dict[str, str] = {}

    def add(name: str, importers: tuple[str, ...]) -> None:
        if name in importers:
            raise ValueError(f"Modules import each other: {' -> '.join([*importers, name])}")
        if name not in scopes:
            source = _COMMENT.sub("", (entry.parent / name).read_text(encoding="utf-8"))
            for _, imported in _IMPORT.findall(source):
                add(_resolve(imported, name), (*importers, name))
            scopes[name] = _scope(name, source)

    add(entry.name, ())
    return "\n".join(['"use strict";', "const modules = {};", *scopes.values()])


def _resolve(imported: str, importer: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), imported))


def _scope(name: str, source: str) -> str:
    def binding(statement: re.Match[str]) -> str:
        names = statement[1].replace(" as ", ": ")
        return f'const {{{names}}} = modules["{_resolve(statement[2], name)}"];'

    exported = ", ".join(export[2] for export in _EXPORT.finditer(source))
    body = _EXPORT.sub(r"\1", _IMPORT.sub(binding, source))
    if unknown := _OTHER_FORM.search(body):
        raise ValueError(f"{name} cannot be joined: {unknown[0]}")
    return f'modules["{name}"] = (() => {{\n{body}return {{ {exported} }};\n}})();\n'
