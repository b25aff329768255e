"""Input far past a limit is refused by a process that is short of both memory and time."""

import io
import os
import subprocess
import sys
import zipfile

import pytest
from PIL import Image

CAPPED = """
import sys
if sys.platform == "linux":
    import resource
    resource.setrlimit(resource.RLIMIT_DATA, (10**9, 10**9))
    resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
from cardgen.__main__ import run
run()
"""
ALIASES = "a0: &a0 [x, y]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))


def huge(path):
    with path.open("wb") as file:
        file.truncate(2 * 10**9 if sys.platform != "win32" else 201 * 10**6)


def zip_bomb(path):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", b" " * 50_000_000)


def vast_picture(path):
    Image.new("1", (20_000, 20_000)).save(path)


def vast_page(path):
    Image.new("L", (90, 90)).save(pdf := io.BytesIO(), "PDF", resolution=0.5)
    path.write_bytes(pdf.getvalue())


def text(content):
    return lambda path: path.write_text(content)


CASES = [
    ("make game -n 1000000000", None, None, "5,000"),
    ("make game -w in.txt", "in.txt", huge, "limit"),
    ("make game -w in.txt", "in.txt", text("".join(f"w{n}\n" for n in range(200_000))), "100,000"),
    ("make deck -w in.txt", "in.txt", text("".join(f"w{n}\n" for n in range(20_001))), "20,000"),
    ("make game -w in.txt", "in.txt", text("w" * 4_000_000), "60"),
    ("make game -w in.json", "in.json", text("[" * 1_000_000), "nest"),
    ("make game -w in.yaml", "in.yaml", text(ALIASES), "alias"),
    ("make game -w in.xlsx", "in.xlsx", zip_bomb, "20 MB"),
    ("make game --layout in.yaml", "in.yaml", huge, "limit"),
    ("make game --layout in.yaml", "in.yaml", text(ALIASES), "alias"),
    ("make game --layout in.yaml", "in.yaml", text("a: " + "[" * 900_000), "nest"),
    ("make game --layout logo.yaml", "in.png", vast_picture, "pixels"),
    ("reprint in.json", "in.json", huge, "limit"),
    ("check " + "CG" * 5000, None, None, "8,000"),
    ("check in.png", "in.png", vast_picture, "pixels"),
    ("check in.pdf", "in.pdf", vast_page, "2,000 mm"),
    ("check in.pdf", "in.pdf", huge, "limit"),
    ("referee CG1A502J40GTG2594RN000410PN16KC in.txt", "in.txt", huge, "limit"),
]


@pytest.mark.parametrize(
    ("command", "name", "write", "limit"),
    CASES,
    ids=[f"{case[0][:26]}-{case[3]}" for case in CASES],
)
def test_the_refusal_names_the_limit(tmp_path, command, name, write, limit):
    (tmp_path / "logo.yaml").write_text("images: {logo: in.png}")
    if write:
        write(tmp_path / name)
    # numpy would reserve memory for each of a large machine's cores.
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    done = subprocess.run(
        [sys.executable, "-c", CAPPED, *command.split()],
        cwd=tmp_path,
        env=environment,
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr[:7]) == (2, "Error: "), done.stderr[-500:]
    assert limit in done.stderr
    assert len(done.stderr) < 400
    assert not (tmp_path / "output").exists()
