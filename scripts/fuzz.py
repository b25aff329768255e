"""Fuzz one of cardgen's parsers. Any input must give a result or a CardgenError.

Usage, after `pip install atheris`: python scripts/fuzz.py TARGET -max_total_time=60
The `twins` target also needs node, and holds the page's code reader to the same answers.
"""

import io
import json
import subprocess
import sys
import tempfile
import zipfile
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["cardgen"]):
    from cardgen.app.settings.store import parse_settings
    from cardgen.errors import CardgenError
    from cardgen.game import base32
    from cardgen.game.codes.code import CodeError, decode
    from cardgen.game.referee.play import play, start
    from cardgen.game.referee.summary import summary
    from cardgen.kits.manifest import parse_manifest
    from cardgen.layout.loading import load_layout

    # Imported late otherwise, and not instrumented.
    from cardgen.words.formats import markdown, reader, workbook  # noqa: F401
    from cardgen.words.lists.mix import mix
    from cardgen.words.lists.wordlist import load_wordlist

ROOT = Path(__file__).resolve().parent.parent
CODES = [
    sample["code"]
    for path in sorted(ROOT.glob("tests/vectors/codes-v*.json"))
    for sample in json.loads(path.read_bytes())
]
GAMES = [decode(CODES[at]).game for at in (0, 5, 7, 9)]
LISTS = ROOT / "tests/words/formats/samples"
XLSX_SHEET = ("formats.xlsx", "xl/worksheets/sheet1.xml")
EXTENSIONS = [".txt", ".csv", ".md", ".json", ".yaml", ".js"]
READINGS = [
    *({"column": column} for column in (None, "all", "2", "word")),
    *({"separator": separator} for separator in ("line", "space", "comma", "\\n", '"', "--")),
    {"encoding": "utf-16-le"},
]
PAGE_READER = """
import { createInterface } from "node:readline";
const { decode } = await import(process.argv[1]);
for await (const line of createInterface({ input: process.stdin })) {
  try {
    const { game, role } = decode(JSON.parse(line));
    console.log(JSON.stringify([role, game.id, game.words]));
  } catch (error) {
    if (error instanceof TypeError || error instanceof RangeError) throw error;
    console.log("null");
  }
}
"""


def spellings(data):
    """The text itself, and with a right checksum, which no fuzzer would find by chance."""
    text = data.decode(errors="replace")
    body = "".join(character for character in text if character in base32.ALPHABET)
    return text, body + base32.from_number(zlib.crc32(body.encode()), 7)


def codes(data):
    for text in spellings(data):
        with suppress(CodeError):
            decode(text).game.key.defects()


@cache
def page_reader():
    module = (ROOT / "cardgen/phone/web/game/codes/code.js").as_uri()
    command = [
        "node",
        "--experimental-detect-module",
        "--input-type=module",
        "-e",
        PAGE_READER,
        module,
    ]
    return subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    )


def twins(data):
    for text in spellings(data):
        expected = None
        with suppress(CodeError):
            card = decode(text)
            expected = [card.role, card.game.id, card.game.words and list(card.game.words)]
        print(json.dumps(text), file=page_reader().stdin, flush=True)
        assert json.loads(page_reader().stdout.readline()) == expected, text


def wordlists(data):
    """The last two bytes choose the extension and the options."""
    extension, options = (b"\0\0" + data)[-2:]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "fuzz" + EXTENSIONS[extension % len(EXTENSIONS)])
        path.write_bytes(data[:-2])
        mix([load_wordlist(path, **READINGS[options % len(READINGS)])], minimum=1)


def workbooks(data):
    """The bytes are an .xls file, or else a sheet's XML, which no fuzzer would get into a zip."""
    if data.startswith(b"<"):
        name, member = ("pairs.ods", "content.xml") if b"office:" in data else XLSX_SHEET
        with (
            zipfile.ZipFile(LISTS / name) as old,
            zipfile.ZipFile(file := io.BytesIO(), "w") as new,
        ):
            for each in old.namelist():
                new.writestr(each, data if each == member else old.read(each))
        data = file.getvalue()
    load_wordlist("-", stdin=io.BytesIO(data), column="all")


def layouts(data):
    with suppress(CardgenError):
        parse_settings(data)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "fuzz.yaml")
        path.write_bytes(data)
        load_layout(path)


def manifests(data):
    parse_manifest(data, "fuzz")


def moves(data):
    for game in GAMES:
        state = start(game)
        for line in data.decode(errors="replace").splitlines():
            outcome = play(state, line)
            assert outcome.accepted or outcome.state == state
            state = outcome.state
        json.dumps(summary(state))


def files(*patterns):
    return [path.read_bytes() for pattern in patterns for path in sorted(ROOT.glob(pattern))]


SEEDS = {
    codes: [code[:-7].encode() for code in CODES],
    twins: [code[:-7].encode() for code in CODES],
    wordlists: [
        path.read_bytes() + bytes([EXTENSIONS.index(path.suffix), 0])
        for path in sorted(ROOT.glob("tests/words/*/samples/*"))
        if path.suffix in EXTENSIONS
    ],
    workbooks: [
        (LISTS / "pairs.xls").read_bytes(),
        zipfile.ZipFile(LISTS / "pairs.ods").read("content.xml"),
        zipfile.ZipFile(LISTS / XLSX_SHEET[0]).read(XLSX_SHEET[1]),
    ],
    layouts: files("layouts/*", "tests/cli/samples/*"),
    manifests: files("tests/kits/samples/*"),
    moves: [
        b"clue a weather 2\nguess STORM\nstop\nclue b\npenalty\nguess a 17\n",
        b"clue red x unlimited\nguess 4\npenalty\ncover 1\n",
    ],
}


def main():
    targets = {target.__name__: target for target in SEEDS}
    if len(sys.argv) < 2 or sys.argv[1] not in targets:
        sys.exit(f"{__doc__}\nTargets: {', '.join(targets)}")
    target = targets[sys.argv[1]]

    def try_input(data):
        with suppress(CardgenError):
            target(data)

    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(SEEDS[target]):
            Path(corpus, str(number)).write_bytes(seed)
        atheris.Setup([sys.argv[0], corpus, "-timeout=10", *sys.argv[2:]], try_input)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
