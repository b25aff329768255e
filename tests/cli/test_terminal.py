"""Text from outside is shown on the terminal, and never acts on it."""

import ast
import json
import re
import shutil
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from cardgen.cli import main
from tests.sources import SOURCES

CODE = "CG1A502J40GTG2594RN000410PN16KC"
# A window's title, hidden text, a one-byte sequence, and a return to the start of the line.
NASTY = "\x1b]0;hi\x07\x1b[8m\x9b2J\rx"
SHOWN = r"\x1b]0;hi\x07\x1b[8m\x9b2J\rx"
odd_names = pytest.mark.skipif(sys.platform == "win32", reason="Windows allows no such file name")


@pytest.fixture
def terminal(cardgen):
    """All that a command shows where click keeps colours."""
    return lambda *arguments: CliRunner().invoke(main, arguments, color=True).output_bytes.decode()


def test_a_layouts_field_is_escaped(terminal):
    layout = Path(__file__).parents[1] / "layout" / "samples" / "escape-sequence.yaml"
    assert r"no field \x1b]0;hi\x07." in terminal("make", "game", "--layout", str(layout))


@odd_names
@pytest.mark.parametrize(
    "command",
    [
        "check @.pdf",
        "reprint @.json",
        "words show @.txt",
        "make keys -n 1 -o @.pdf",
        "make keys --font @.ttf",
        "make keys --layout image.yaml",
        "layouts list @",
    ],
)
def test_a_name_is_escaped(terminal, command):
    Path("image.yaml").write_text(f"images: {{logo: {json.dumps(NASTY)}}}")
    shown = terminal(*(part.replace("@", NASTY) for part in command.split(" ")))
    assert SHOWN in shown
    assert shown.replace("\n", "").isprintable()


@odd_names
def test_our_own_colours_act_beside_an_escaped_name_and_json_is_exact(terminal, cardgen):
    cardgen("reprint", CODE, "--url", "https://example.org/", "-o", "key.pdf")
    name = shutil.copy("key.pdf", f"{NASTY}\x7f.pdf")
    shown = terminal("check", name)
    assert shown.startswith(SHOWN)
    assert set(re.findall("\x1b.*?m", shown)) == {"\x1b[32m", "\x1b[0m"}
    assert json.loads(terminal("check", name, "--json").splitlines()[0])["file"] == name


def test_a_layout_keeps_its_tabs_and_line_ends(terminal):
    Path("mine.yaml").write_bytes(b"extends: mini\r\n#\ta comment\r\n")
    assert "#\ta comment\r" in terminal("layouts", "show", "mine.yaml")


def test_every_colour_comes_from_styled():
    """Those of click's own functions would be shown as escapes."""
    assert [
        name
        for name, tree in SOURCES.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute) and ast.unparse(node) in ("click.style", "click.secho")
    ] == ["cli/terminal/streams.py"]
