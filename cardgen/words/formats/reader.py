"""Telling a list's format from its content and its extension."""

import re
from dataclasses import replace

from cardgen.words.formats.encoding import decode_with_notes, not_text
from cardgen.words.formats.entry import Reading, check_cells, visible
from cardgen.words.formats.plain import read_plain

_ZIP = b"PK\x03\x04"
# Left over from a list that was copied out of a chat or a README.
_CODE_FENCE = re.compile(r"(?m)^```\w*$")
_MARKUP = re.compile(r"(?i)\s*<(\?xml |!doctype |(html|table)\b(?s:.*)</\2>)")
_JSON = re.compile(
    r"""\s*(\[\s*([\[{"']|\d+\s*,)|\{\s*["'\w]+\s*:|\{\s*"|\[\s*\]\s*$|\{\s*\}\s*$)"""
)
# An array in a script: `const words = [...];`
_ARRAY = re.compile(r"\s*(?:export default|[\w .:\[\]]{1,80}=)\s*(\[.*\])[\s;]*", re.DOTALL)
_YAML = re.compile(r"(?im)^(words|wordlist): *([\[|>]|\n *- )|\A---\n[\w ]+:")


def read_bytes(
    data: bytes, name: str, extension: str, column: str | None, encoding: str | None
) -> Reading:
    if data.startswith(_ZIP):
        from cardgen.words.formats.workbook import read_workbook

        return read_workbook(data, name, column)
    text, notes = decode_with_notes(data, name, encoding)
    text = _CODE_FENCE.sub("", visible(re.sub(r"\r\r?\n|\r", "\n", text)))
    check_cells(sum(map(text.count, "\n\t,;|、，；،")), name)
    if _MARKUP.match(text):
        raise not_text(name, "HTML or XML")
    reading = _read_text(text, name, extension, column)
    return replace(reading, notes=notes + reading.notes)


def _read_text(text: str, name: str, extension: str, column: str | None) -> Reading:
    if array := _ARRAY.fullmatch(text):
        text = "\n" * text.count("\n", 0, array.start(1)) + array[1]
    if extension in (".yaml", ".yml") or (extension != ".json" and _YAML.search(text)):
        from cardgen.words.formats.nested import read_yaml

        return read_yaml(text, name, column)
    if extension in (".json", ".jsonl") or array or _JSON.match(text):
        from cardgen.words.formats.nested import read_json

        return read_json(text, name, column)
    return read_plain(text, name, column, is_csv=extension in (".csv", ".tsv"))
