"""Time cardgen and its peers as whole processes, side by side. It needs Linux or macOS.

Usage: python benchmarks/run.py [--protograf PYTHON] [--rounds N]
"""

import argparse
import compileall
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
CARDGEN = str(Path(sys.executable).with_name("cardgen"))
FLAGS = "--seed bench --force --url http://192.168.1.20:8765/"
EMPTY_PAGE = """
import qrcode
from reportlab.pdfgen.canvas import Canvas
canvas = Canvas("empty.pdf")
canvas.showPage()
canvas.save()
"""
PHOTOS = 50
# Smooth shapes with grain, which packs to about 3.5 MB, as a phone's photo does.
TAKE_PHOTOS = f"""
import os
from PIL import Image
os.mkdir("photos")
grain = Image.effect_noise((4000, 3000), 48).convert("RGB")
for number in range({PHOTOS}):
    scene = Image.merge("RGB", [Image.effect_noise((160, 120), 80) for _ in "RGB"])
    photo = Image.blend(scene.resize(grain.size, Image.Resampling.BICUBIC), grain, 0.1)
    photo.save(f"photos/{{number}}.jpg", quality=92)
"""
DECODE_PHOTOS = """
import glob
from PIL import Image
for name in glob.glob("photos/*"):
    Image.open(name).load()
"""
# Jobs that take a moment are repeated more, since their times are the noisiest.
QUICK_SECONDS = 3
QUICK_REPEATS = 5


class Job(NamedTuple):
    command: list[str]
    pdf: str | None = None


class Result(NamedTuple):
    seconds: float
    megabytes: float
    pdf_bytes: int


def make(arguments, name):
    return Job([CARDGEN, "make", *f"{arguments} {FLAGS} -o {name}.pdf".split()], f"{name}.pdf")


def peer(python, script, name):
    return Job([python, str(HERE / script), f"{name}.json", f"{name}-peer.pdf"], f"{name}-peer.pdf")


def jobs(protograf):
    subprocess.run(make("game", "one").command, check=True, stdout=subprocess.DEVNULL)
    code = json.loads(Path("one.json").read_bytes())["games"][0]["codes"]["a"]
    subprocess.run([sys.executable, "-c", TAKE_PHOTOS], check=True)
    listed = {
        "import click": Job([sys.executable, "-c", "import click"]),
        "--help": Job([CARDGEN, "--help"]),
        "check CODE": Job([CARDGEN, "check", code]),
        "empty page": Job([sys.executable, "-c", EMPTY_PAGE], "empty.pdf"),
        "1 game": make("game", "one"),
        "100 games": make("game -n 100", "hundred"),
        "100 games, plain script": peer(sys.executable, "plain_games.py", "hundred"),
        "1,000 games": make("game -n 1000", "thousand"),
        "400-word deck": make("deck -n 400 --sides long-edge", "deck"),
        "100 keys": make("keys -n 100 --sides long-edge", "keys"),
        "1 game of pictures": make("game --pictures all", "pictures"),
        "50 photos": make("deck --pictures photos", "photos"),
        "50 photos, decoded by Pillow": Job([sys.executable, "-c", DECODE_PHOTOS]),
        "50 themed words": Job([CARDGEN, "words", "new", "ocean animals", "-n", "50", "-o", "-"]),
    }
    if protograf:
        listed["400-word deck, protograf"] = peer(protograf, "protograf_cards.py", "deck")
        listed["100 keys, protograf"] = peer(protograf, "protograf_cards.py", "keys")
    return listed


def measure(job):
    start = time.perf_counter()
    process = subprocess.Popen(job.command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"This failed: {' '.join(job.command)}")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Result(seconds, peak / 1e6, Path(job.pdf).stat().st_size if job.pdf else 0)


def medians(listed, rounds):
    """Every round runs every job, so that a busy moment falls on all of them alike."""
    results = {name: [] for name in listed}
    for _ in range(rounds):
        for repeat in range(QUICK_REPEATS):
            for name, job in listed.items():
                if not repeat or results[name][0].seconds < QUICK_SECONDS:
                    results[name].append(measure(job))
    return {
        name: Result(*map(statistics.median, zip(*runs, strict=True)))
        for name, runs in results.items()
    }


def targets(results):
    """What is compared, the figure, and the least and the most that it may be."""

    def ratio(first, second, field="seconds"):
        return getattr(results[first], field) / getattr(results[second], field)

    yield "--help / import click", ratio("--help", "import click"), 0, 2
    yield "check CODE / import click", ratio("check CODE", "import click"), 0, 2
    yield "1 game / empty page", ratio("1 game", "empty page"), 0, 2
    yield "plain script / 100 games", ratio("100 games, plain script", "100 games"), 8, None
    yield (
        "100 games / plain script, in bytes",
        ratio("100 games", "100 games, plain script", "pdf_bytes"),
        0,
        1,
    )
    if "100 keys, protograf" in results:
        yield "protograf / deck", ratio("400-word deck, protograf", "400-word deck"), 10, None
        yield "protograf / keys", ratio("100 keys, protograf", "100 keys"), 25, None
    yield "1,000 games / 100 games", ratio("1,000 games", "100 games"), 0, 11
    yield "1,000 games, peak MB", results["1,000 games"].megabytes, 0, 300
    yield "50 photos / decoding them", ratio("50 photos", "50 photos, decoded by Pillow"), 0, 1
    yield "50 photos, peak MB", results["50 photos"].megabytes, 0, 500
    yield "50 photos, PDF MB", results["50 photos"].pdf_bytes / 1e6, 0, 15
    yield "themed words, seconds", results["50 themed words"].seconds, 0, 2


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--protograf", metavar="PYTHON", type=os.path.abspath, help="a Python with protograf 0.6"
    )
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    # pip compiles every library that it installs, but not a checkout.
    compileall.compile_dir(HERE.parent / "cardgen", quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["CARDGEN_SETTINGS"] = str(Path(folder, "no-settings.yaml"))
        results = medians(jobs(arguments.protograf), arguments.rounds)
    print("| job | seconds | peak MB | PDF kB |\n|---|--:|--:|--:|")
    for name, (seconds, megabytes, pdf_bytes) in results.items():
        size = f"{pdf_bytes / 1000:,.0f}" if pdf_bytes else ""
        print(f"| {name} | {seconds:.3f} | {megabytes:.0f} | {size} |")
    print("\n| comparison | measured | target | met |\n|---|--:|---|---|")
    for name, figure, least, most in targets(results):
        target, is_met = (
            (f"at most {most}", figure <= most) if most else (f"at least {least}", figure >= least)
        )
        print(f"| {name} | {figure:.2f} | {target} | {'yes' if is_met else 'NO'} |")


if __name__ == "__main__":
    main()
