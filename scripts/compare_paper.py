"""Show whether a change moved any ink: `python scripts/compare_paper.py REVISION`.

It prints every piece in every layout with this checkout and with that revision, and compares the
pages pixel by pixel. It exits with 1 if any differ.
"""

import argparse
import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
from itertools import product
from pathlib import Path

import pypdfium2

ROOT = Path(__file__).resolve().parent.parent
DPI = 200
PIECES = (
    "game --rules-page",
    "game --rules classic --rules-page -n 2 --title Club",
    "game --words long.txt",
    "game --words scripts.txt",
    "box --rules both -n 1 --cards 25",
    "deck -n 4 --back pattern",
    "book -n 1",
    "book -n 1 --rules classic --booklet",
    "calibration --drift 1,-2",
)
PRINTINGS = (
    "--url https://example.org/cardgen/",
    "--url http://192.168.1.20:8765/ --paper letter --sides long-edge",
    "--url https://example.org/cardgen/ --no-qr --sides short-edge --feed manual",
)
LISTS = {
    "long.txt": (ROOT / "tests/kits/long/with-glosses.txt").read_text(encoding="utf-8"),
    "scripts.txt": "\n".join(
        f"{word}{number}" for word in ("γάτα", "кот", "كتاب", "किताब", "猫") for number in "vwxyz"
    ),
}
# One process prints all of a tree's runs. A refused run leaves no file.
PRINT_ALL = """
import json, sys
from click.testing import CliRunner
from cardgen.cli import main
for name, arguments in json.load(sys.stdin).items():
    CliRunner().invoke(main, ["make", *arguments.split(), "-o", name], catch_exceptions=False)
"""


def runs() -> dict[str, str]:
    layouts = sorted(path.stem for path in (ROOT / "layouts").glob("*.yaml"))
    listed = (
        f"{piece} --layout {layout} {printing}" + ("" if "calibration" in piece else " --seed ink")
        for layout, piece, printing in product(layouts, PIECES, PRINTINGS)
    )
    return {f"{number}.pdf": arguments for number, arguments in enumerate(listed)}


def print_all(tree: Path, folder: Path) -> None:
    folder.mkdir()
    for name, text in LISTS.items():
        (folder / name).write_text(text, encoding="utf-8")
    environment = os.environ | {"PYTHONPATH": str(tree), "CARDGEN_SETTINGS": str(folder / "none")}
    command = [sys.executable, "-c", PRINT_ALL]
    subprocess.run(
        command, input=json.dumps(runs()), text=True, cwd=folder, env=environment, check=True
    )


def pixels(pdf: Path) -> list[tuple[object, int]]:
    if not pdf.exists():
        return []
    with pypdfium2.PdfDocument(pdf) as document:
        bitmaps = (page.render(scale=DPI / 72) for page in document)
        return [((it.width, it.height), hash(bytes(it.buffer))) for it in bitmaps]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("revision")
    archive = subprocess.check_output(["git", "archive", parser.parse_args().revision], cwd=ROOT)
    with tempfile.TemporaryDirectory() as name:
        earlier, before, after = (Path(name, part) for part in ("tree", "before", "after"))
        with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
            tar.extractall(earlier, filter="data")
        print_all(earlier, before)
        print_all(ROOT, after)
        pages = refused = moved = 0
        for file, arguments in runs().items():
            then, now = pixels(before / file), pixels(after / file)
            pages, refused = pages + len(now), refused + (not now)
            if then != now:
                moved += 1
                print(f"Differs: cardgen make {arguments}")
    print(f"{len(runs())} runs ({refused} refused), {pages} pages at {DPI} dpi: {moved} differ.")
    return 1 if moved else 0


if __name__ == "__main__":
    sys.exit(main())
