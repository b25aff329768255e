"""Whatever stops a write, there is no half-written file and nothing is lost."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from cardgen.errors import CardgenError
from cardgen.files.disk import read_file, write_files

KILLED_AT_STEP = """
import os, sys
from cardgen.cli import main

steps = iter(range(int(sys.argv[1]), -1, -1))

def die_in_turn(event, arguments):
    is_write = event in ("open", "os.link", "os.rename", "os.remove")
    if is_write and ".part" in str(arguments[0]) and next(steps) == 0:
        os._exit(9)

sys.addaudithook(die_in_turn)
main(["make", "keys", "-n", "1", "-o", "keys.pdf"])
"""


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def fail_on_call(monkeypatch, owner, name, number, error):
    real, calls = getattr(owner, name), iter(range(1, 99))

    def failing(*arguments):
        if next(calls) == number:
            raise error
        return real(*arguments)

    monkeypatch.setattr(owner, name, failing)


def test_an_existing_file_is_kept_unless_forced(tmp_path):
    (tmp_path / "b").write_bytes(b"old")
    files = {tmp_path / "a": b"new", tmp_path / "b": b"new"}
    with pytest.raises(CardgenError, match="--force"):
        write_files(files)
    assert contents(tmp_path) == {"b": b"old"}
    write_files(files, force=True)
    assert contents(tmp_path) == {"a": b"new", "b": b"new"}


def test_a_full_disk_leaves_the_earlier_files_as_they_were(tmp_path, monkeypatch):
    write_files({tmp_path / "a": b"old", tmp_path / "b": b"old"})
    fail_on_call(monkeypatch, os, "fsync", 2, OSError(errno.ENOSPC, "No space left on device"))
    with pytest.raises(CardgenError, match="Free some space"):
        write_files({tmp_path / "a": b"new", tmp_path / "b": b"new"}, force=True)
    assert contents(tmp_path) == {"a": b"old", "b": b"old"}


def test_ctrl_c_between_two_files_takes_the_first_back(tmp_path, monkeypatch):
    fail_on_call(monkeypatch, Path, "hardlink_to", 2, KeyboardInterrupt())
    with pytest.raises(KeyboardInterrupt):
        write_files({tmp_path / "a": b"new", tmp_path / "b": b"new"})
    assert contents(tmp_path) == {}


@pytest.mark.parametrize("error", [KeyboardInterrupt(), PermissionError(errno.EACCES, "In use")])
def test_a_forced_write_that_stops_halfway_puts_the_old_files_back(tmp_path, monkeypatch, error):
    write_files({tmp_path / "a": b"old", tmp_path / "b": b"old"})
    real = Path.replace

    def replace(draft, target):
        if target.name == "b":
            raise error
        return real(draft, target)

    monkeypatch.setattr(Path, "replace", replace)
    with pytest.raises((KeyboardInterrupt, CardgenError)):
        write_files({tmp_path / "a": b"new", tmp_path / "b": b"new"}, force=True)
    assert contents(tmp_path) == {"a": b"old", "b": b"old"}


def test_a_run_that_loses_the_race_for_a_name_leaves_the_winner_alone(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: (tmp_path / "b").write_bytes(b"theirs"))
    with pytest.raises(CardgenError, match="already exists"):
        write_files({tmp_path / "a": b"ours", tmp_path / "b": b"ours"})
    assert contents(tmp_path) == {"b": b"theirs"}


def test_a_drive_without_links_still_gets_its_files(tmp_path, monkeypatch):
    fail_on_call(monkeypatch, Path, "hardlink_to", 1, PermissionError(errno.EPERM, "No links"))
    write_files({tmp_path / "a": b"new"})
    assert contents(tmp_path) == {"a": b"new"}


def test_a_kill_at_any_step_leaves_no_partial_pdf_and_none_without_its_manifest(tmp_path):
    outcomes = []
    for step in range(5):
        (folder := tmp_path / str(step)).mkdir()
        assert (
            subprocess.run([sys.executable, "-c", KILLED_AT_STEP, str(step)], cwd=folder).returncode
            == 9
        )
        files = contents(folder)
        outcomes.append(sorted(name for name in files if name.startswith("keys")))
        assert files.get("keys.pdf", b"%%EOF").rstrip().endswith(b"%%EOF")
    assert outcomes == [[], [], [], ["keys.json"], ["keys.json", "keys.pdf"]]


def test_a_file_past_its_limit_or_a_folder_is_refused(tmp_path):
    (tmp_path / "big").write_bytes(b"x" * 11)
    with pytest.raises(CardgenError, match="limit"):
        read_file(tmp_path / "big", 10)
    with pytest.raises(CardgenError, match="Cannot read"):
        read_file(tmp_path, 10)


def before_the_second_file(monkeypatch, method, rival):
    real, calls = getattr(Path, method), iter(range(1, 99))

    def interrupted(*arguments):
        if next(calls) == 2:
            rival()
        return real(*arguments)

    monkeypatch.setattr(Path, method, interrupted)


def test_two_forced_runs_leave_a_matching_pair_and_nothing_else(tmp_path, monkeypatch):
    def run(data):
        write_files({tmp_path / "a": data, tmp_path / "b": data}, force=True)

    before_the_second_file(monkeypatch, "replace", lambda: run(b"theirs"))
    run(b"ours")
    assert contents(tmp_path) == {"a": b"ours", "b": b"ours"}


def test_a_run_that_a_forced_one_overtakes_leaves_that_pair_whole(tmp_path, monkeypatch):
    theirs = {tmp_path / "a": b"theirs", tmp_path / "b": b"theirs"}
    before_the_second_file(monkeypatch, "hardlink_to", lambda: write_files(theirs, force=True))
    with pytest.raises(CardgenError, match="already exists"):
        write_files(dict.fromkeys(theirs, b"ours"))
    assert contents(tmp_path) == {"a": b"theirs", "b": b"theirs"}


def test_a_forced_run_gives_up_on_a_rival_that_never_stops(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "replace", lambda _, target: target.write_bytes(b"theirs"))
    with pytest.raises(CardgenError, match="keeps replacing"):
        write_files({tmp_path / "a": b"ours", tmp_path / "b": b"ours"}, force=True)


def test_a_forced_run_writes_its_manifest_even_if_it_found_the_same(cardgen, monkeypatch):
    arguments = ("make", "keys", "-n", 1, "--seed", "ours", "--no-qr", "-o", "k.pdf", "--force")
    cardgen(*arguments)
    pair, rivals = contents(Path()), [b"theirs"]
    monkeypatch.setattr(os, "fsync", lambda _: rivals and Path("k.json").write_bytes(rivals.pop()))
    cardgen(*arguments)
    assert (rivals, contents(Path())) == ([], pair)
