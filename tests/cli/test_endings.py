"""Exit status 1 means an invalid key or list, and no failure ends in a traceback."""

import os
import subprocess
import sys

import click
import pytest
from PIL import Image

from tests import paper

CODE = "CG1A502J40GTG2594RN000410PN16KC"
COMMANDS = [
    "--help",
    "--version",
    "make game --help",
    "make keys -n 1 --no-qr",
    f"reprint {CODE} --no-qr",
    f"check {CODE}",
    f"check --key {'G' * 25} {'G' * 25}",
    f"referee {CODE}",
    "config set paper a5",
    "layouts list",
    "words show core",
    "words check core",
    "words new ocean -o -",
    "site site.zip",
    "serve --host 127.0.0.1 --port 0",
]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and ulimit")


@pytest.fixture
def shell(tmp_path, monkeypatch):
    """Run a line of sh, in which `cardgen` is the program as users have it."""
    monkeypatch.delenv("CARDGEN_TRACEBACK")
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)

    def run(line, stdout=subprocess.PIPE):
        script = f'cardgen() {{ "$0" -B -m cardgen "$@"; }}; {line}'
        return subprocess.run(
            ["sh", "-c", script, sys.executable],
            cwd=tmp_path,
            stdin=subprocess.DEVNULL,
            stdout=stdout,
            stderr=subprocess.PIPE,
            text=True,
        )

    return run


def only_error(done):
    """The cause, once it is certain that the cause and the fix are all that follows any notes."""
    cause, _fix = done.stderr[done.stderr.index("Error: ") :].splitlines()
    assert (done.returncode, "Traceback" in done.stderr) == (2, False)
    return cause


@on_linux
@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(("target", "reason"), [("/dev/full", "no space"), ("&-", "it is closed")])
def test_output_that_cannot_be_written_is_one_message(shell, command, target, reason):
    assert f"standard output: {reason}" in only_error(shell(f"cardgen {command} >{target}"))


@on_linux
def test_so_is_a_completion_script_that_cannot_be_written(shell):
    line = "export _CARDGEN_COMPLETE=zsh_source; cardgen >/dev/full"
    assert "No space" in only_error(shell(line))


@on_linux
@pytest.mark.parametrize("target", ["/dev/full", "&-"])
@pytest.mark.parametrize(
    ("command", "status"),
    [("check gone.pdf", 2), ("--no-such-flag", 2), ("--help >/dev/full", 2), (f"check {CODE}", 0)],
)
def test_the_status_holds_without_standard_error(shell, command, status, target):
    assert shell(f"cardgen {command} 2>{target}").returncode == status


@on_linux
@pytest.mark.parametrize("line", [f"cardgen check {CODE}", f"yes stop | cardgen referee {CODE}"])
def test_a_reader_that_has_gone_ends_the_run_quietly(shell, line):
    reading, writing = os.pipe()
    os.close(reading)
    done = shell(line, writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, "")


@on_linux
@pytest.mark.parametrize("blocks", [0, 4])
def test_a_workbook_with_no_room_for_its_temporary_file_is_one_message(shell, tmp_path, blocks):
    assert only_error(shell(f"ulimit -f {blocks}; cardgen words show core -o x.xlsx"))
    assert list(tmp_path.iterdir()) == []


@on_linux
def test_the_largest_photo_is_read_in_1_gb_and_is_one_message_in_less(shell, cardgen):
    cardgen("make", "keys", "-n", 1, "--url", "https://example.org/", "-o", "key.pdf")
    photo = Image.new("RGB", (12_000, 10_000), "white")
    photo.paste(paper.pages("key.pdf", 20)[0])
    photo.save("photo.png", compress_level=1)
    assert shell("ulimit -d 1000000; cardgen check photo.png").returncode == 0
    assert "not enough memory" in only_error(shell("ulimit -d 400000; cardgen check photo.png"))


@pytest.mark.parametrize(
    ("error", "status", "said"),
    [
        (ZeroDivisionError("oops"), 2, "ZeroDivisionError('oops')"),
        (EOFError(), 2, "CARDGEN_TRACEBACK=1"),
        (click.ClickException("from click"), 2, "from click"),
        (click.Abort(), 130, "Stopped."),
        (KeyboardInterrupt(), 130, "Stopped."),
    ],
)
def test_no_other_failure_exits_with_1(cardgen, monkeypatch, error, status, said):
    def fail():
        raise error

    monkeypatch.delenv("CARDGEN_TRACEBACK")
    monkeypatch.setattr("cardgen.layout.loading.bundled_layouts", fail)
    result = cardgen("layouts", "list")
    assert (result.exit_code, said in result.stderr) == (status, True)


def test_a_variable_brings_the_traceback_back(cardgen, monkeypatch):
    monkeypatch.setattr("cardgen.layout.loading.bundled_layouts", lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        cardgen("layouts", "list")
