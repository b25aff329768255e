"""What is still refused is refused whatever the seed, and each piece of advice gives a PDF."""

import re
import shlex
from pathlib import Path
from random import Random

import pytest

from cardgen.layout.loading import bundled_layouts

VERY_LONG_URL = "https://example.org/".ljust(480, "a")
LAYOUTS = {
    "huge.yaml": "cards: {word: 250x180, duet_key: 300x200}",
    "tiny.yaml": "cards: {duet_key: 30x16, duet_game_key: 60x25}",
    "margins.yaml": "sheet: {margin: 50}",
}


@pytest.fixture(autouse=True)
def files(cardgen):
    for name, text in LAYOUTS.items():
        Path(name).write_text(text)
    for count in (3, 30):
        Path(f"{count}.txt").write_text("\n".join(f"w{number}" for number in range(count)))


def followed(arguments, fix):
    """The command as someone would type it again, for each way that the fix names."""
    for way in fix.removesuffix(".").split("; or "):
        if length := re.search(r"shorter --url, of up to (\d+)", way):
            yield [*arguments, "--url", "https://example.org/".ljust(int(length[1]) - 1, "b")]
            continue
        without = re.findall(r"without (\S+)", way)
        added = re.findall(r"--no-qr|--(?:paper|sides|layout) \S+", way)
        assert without or added, way
        yield [*(word for word in arguments if word not in without), *" ".join(added).split()]


def assert_advice_works(cardgen, arguments, refusal):
    cause, fix = refusal.stderr.splitlines()
    assert (refusal.exit_code, cause[:7]) == (2, "Error: ")
    for command in followed(arguments, fix):
        result = cardgen(*command, "-o", "out.pdf", "--force")
        assert result.exit_code == 0, (command, result.stderr)
        assert Path("out.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    "command",
    [
        "game --paper 100x100",
        "game --paper 100x100 --layout tiny.yaml",
        "game --layout tiny.yaml",
        "game --layout margins.yaml",
        f"game --layout mini --url {VERY_LONG_URL}",
        f"keys --url {VERY_LONG_URL}",
        f"keys --rules classic --paper 70x70 --url {VERY_LONG_URL}",
        "keys --layout large-print --paper a5",
        "keys --layout huge.yaml",
        "deck -n 4 --layout huge.yaml",
        "box -n 1 --cards 25 --rules both --layout large-print --paper a5",
        "box -n 1 --cards 25 --layout poker --paper 140x150",
        "book -n 1 --booklet --paper a5",
        "book -n 1 --booklet --paper 100x100",
        "book -n 1 --layout margins.yaml --paper a5",
    ],
    ids=lambda command: command[:60],
)
def test_a_run_with_no_room_is_refused_alike_on_every_seed_with_advice_that_works(cardgen, command):
    arguments = ["make", *command.split()]
    first, *others = (cardgen(*arguments, "--seed", seed) for seed in range(3))
    assert [other.stderr for other in others] == [first.stderr] * 2
    assert not Path("output").exists()
    assert_advice_works(cardgen, arguments, first)


def test_the_advice_works_over_settings_and_for_a_reprint(cardgen):
    Path("cardgen.yaml").write_text("layout: large-print\npaper: a5")
    cardgen("make", "keys", "--paper", "a4", "-o", "first.pdf")
    for command in ("make keys", "reprint first.json --paper a5", "make calibration --paper 99x99"):
        assert_advice_works(cardgen, command.split(), cardgen(*command.split()))


def test_random_options_give_a_pdf_or_advice_that_does(cardgen):
    rng = Random(9)
    refused = 0
    for _ in range(30):
        kind = rng.choice(["game", "keys", "book", "book --booklet", "box --cards 25"])
        flags = {
            "--rules": ["duet", "classic"],
            "--layout": [*bundled_layouts(), *LAYOUTS],
            "--paper": ["a4", "letter", "a5", "120x170"],
            "--sides": ["fold", "long-edge"],
            "--url": ["http://10.0.0.7:8765/", VERY_LONG_URL[:80], VERY_LONG_URL[:300]],
        }
        chosen = " ".join(f"{flag} {rng.choice(values)}" for flag, values in flags.items())
        arguments = f"make {kind} -n 1 {chosen}".split()
        if (result := cardgen(*arguments, "-o", "out.pdf", "--force")).exit_code:
            refused += 1
            assert_advice_works(cardgen, arguments, result)
    assert 0 < refused < 30


@pytest.mark.parametrize(
    ("command", "advice", "template"),
    [
        ("game -w 3.txt", r"list: (.*)", "game {}"),
        ("game -w 30.tx", r"Did you mean (.*)\?", "game -w {}"),
        ("game -n 0", r"from (1)", "game -n {}"),
        ("deck -w 3.txt -n 4", r"to (3)", "deck -w 3.txt -n {}"),
        ("box -w 30.txt --back words", r"(--back \w+)", "box -w 30.txt {}"),
        ("box -w 30.txt --cards 40", r"(--cards \d+)", "box -w 30.txt {}"),
        ("book --player guessers", r"from: (\w+)", "book --player {}"),
        ("game --paper leter", r"Did you mean (\w+)", "game --paper {}"),
        ("game --paper 8x10", r"unit: (\w+)", "game --paper {}"),
        ("game --layout minii", r"Did you mean (\w+)", "game --layout {}"),
        ("game --url example.org", r"such as (\S+)", "game --url {}"),
        ("game --drift 30,0", r"such as (\S+)\.", "game --drift {}"),
        ("game --kids", r"give (--words kids) in place of --kids", "game {}"),
        ("game -o 3.txt", r"such as (\S+)\.", "game -o {}"),
    ],
)
def test_the_advice_on_other_bad_input_works(cardgen, command, advice, template):
    fix = cardgen("make", *command.split()).stderr.splitlines()[1]
    assert cardgen("make", *shlex.split(template.format(re.search(advice, fix)[1]))).exit_code == 0
    assert list(Path("output").glob("*.pdf"))
