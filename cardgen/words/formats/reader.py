"""Reading a list in the format that its extension names, or else that its content shows."""

import re
import unicodedata

from cardgen.errors import CardgenError
from cardgen.files.text import decode_text
from cardgen.words.formats import anki, script
from cardgen.words.formats.columns import find_words
from cardgen.words.formats.documents import json_tree, yaml_tree
from cardgen.words.formats.entry import Entry, plain_spaces, tidy
from cardgen.words.formats.lines import SAVED, read_text
from cardgen.words.formats.nested import read_tree
from cardgen.words.formats.reading import Found, Reading, check_size

_ALIASES = {".tsv": ".csv", ".jsonl": ".json", ".yml": ".yaml", ".markdown": ".md"}
_ZIP_OR_OLD_OFFICE = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_MARKUP = re.compile(r"(?i)\s*(<\?xml |<!doctype |<(html|table)\b(?s:.*)</\2>|\{\\rtf)")
# Left over from a list that was copied out of a chat.
_CODE_FENCE = re.compile(r"(?m)^```\w*$")
_JSON = re.compile(r"""\s*(\[\s*([\[{"']|\d+\s*,)|\{\s*["'\w]+\s*:|\{\s*"|(\[\s*\]|\{\s*\})\s*$)""")
_YAML = re.compile(r"(?im)^(words|wordlist): *([\[|>]|\n *- )|\A---\n[\w ]+:")


def read_bytes(data: bytes, extension: str, reading: Reading, encoding: str | None) -> list[Found]:
    """The list's words, repeats included."""
    if data.startswith(_ZIP_OR_OLD_OFFICE):
        from cardgen.words.formats.workbook import read_workbook

        found = read_workbook(data, reading)
    else:
        text = decode_text(data, reading.name, encoding, reading.notes)
        found = _read(plain_spaces(text), _ALIASES.get(extension, extension), reading)
    check_size(reading.name, entries=len(found))
    # NFC is the same text in other code points, so it needs no note.
    typed = [Entry(unicodedata.normalize("NFC", it.word[:999]), it.line) for it, _ in found]
    words = reading.changed("took-off-invisible", typed, [tidy(entry.word) for entry in typed])
    return [(entry, row) for entry, (_, row) in zip(words, found, strict=True) if entry.word]


def _read(text: str, extension: str, reading: Reading) -> list[Found]:
    if extension == ".csv" and reading.column and reading.separator == "line":
        # That was meant for another list of the run.
        reading.separator = None
    if extension != ".md" and reading.separator != "line":
        reading.note("dropped-comments", _CODE_FENCE.findall(text))
        text = _CODE_FENCE.sub("", text)
    match form := _format(text, extension, reading):
        case ".md":
            from cardgen.words.formats.markdown import read_markdown

            return find_words(read_markdown(text, reading), reading)
        case ".csv" | ".txt":
            if anki.HEADER.match(text):
                return find_words(anki.read_anki(text, reading), reading)
            table = read_text(text, reading, is_csv=form == ".csv")
            # Anki's older exports have no `#` lines, so any table may hold its markup.
            if any(row[1:] for row in table.rows):
                table = anki.without_html(table, reading)
            return find_words(table, reading)
        case ".yaml":
            tree = yaml_tree(text, reading)
        case _:
            code = script.only_array(text, reading.name) if form == "script" else text
            tree = json_tree(code, reading.name)
    found = read_tree(tree, reading)
    if form != extension:
        reading.note("read-as", [entry.word for entry, _ in found], format=form)
    return found


def _format(text: str, extension: str, reading: Reading) -> str:
    """Any text may be called .txt, so that names no format. Nor does the name of a saved list."""
    if _MARKUP.match(text) and extension != ".md":
        cause = f"{reading.name} is an HTML, XML or rich-text document."
        raise CardgenError(cause, "Save its words as plain text (UTF-8) or as CSV.")
    if extension in (".csv", ".yaml"):
        return extension
    if extension == ".json":
        return "script" if not _JSON.match(text) and script.CODE.search(text) else extension
    if SAVED.match(text) or reading.separator == "line":
        return ".txt"
    if extension == ".md" or script.EXTENSION.fullmatch(extension):
        return extension if extension == ".md" else "script"
    shapes = {".json": _JSON.match, ".yaml": _YAML.search, "script": script.CODE.search}
    return next((form for form, is_shaped in shapes.items() if is_shaped(text)), ".txt")
