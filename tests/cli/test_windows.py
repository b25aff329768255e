"""On Windows, cardgen expands the names of files and leaves all other text as typed."""

import json
import sys
from pathlib import Path

import pytest

from cardgen.cli import main
from cardgen.cli.windows import with_files_expanded


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("USERPROFILE", "HOME")
    monkeypatch.setenv("HERE", "there")
    Path("a.pdf").touch()


def expanded(line):
    return " ".join(with_files_expanded(main, line.split()))


@pytest.mark.parametrize(
    "line",
    [
        "make game --title Ca$$h --seed %HERE% --theme * --column ~ --url https://a.example/$HERE",
        "make game --force --title --layout --seed * --include Ca$$HERE,100%% -o Ca$$h.pdf",
        "words new * ~ --like $HERE",
        "check CODE --side a Ca$$h",
        "check none*.pdf",
        "make game --title",
    ],
)
def test_text_stays_as_typed(line):
    assert expanded(line) == line


@pytest.mark.parametrize(
    "command",
    [
        *("check", "check --reveal", "reprint", "referee CODE", "site", "layouts show"),
        *("words show", "words check x --font", "words new --from", "words new --grow"),
        *(f"make game {flag}" for flag in ("-o", "-w", "--layout", "--font", "--include")),
        *("config set font", "publish --remote"),
    ],
)
def test_the_name_of_a_file_is_expanded(command):
    names = {"*.pdf": "a.pdf", "~/x": "HOME/x", "%HERE%/x": "there/x", "${HERE}/x": "there/x"}
    for typed, meant in names.items():
        assert expanded(f"{command} {typed}") == f"{command} {meant}"


def test_a_pattern_gives_every_file():
    Path("b.pdf").touch()
    assert sorted(expanded("check *.pdf").split()) == ["a.pdf", "b.pdf", "check"]


def test_the_program_does_so(monkeypatch):
    arguments = ["make", "keys", "-n1", "--no-qr", "--title=Ca$$h", "--output=%HERE%.pdf"]
    monkeypatch.setattr("cardgen.cli._SHELL_EXPANDS", False)
    monkeypatch.setattr(sys, "argv", ["cardgen", *arguments])
    main(standalone_mode=False)
    assert json.loads(Path("there.json").read_bytes())["title"] == "Ca$$h"
