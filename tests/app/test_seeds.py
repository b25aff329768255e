"""A seed with the user's own list deals what it dealt in the first release."""

import json
import shutil
from pathlib import Path

import pytest

SAMPLES = Path(__file__).parent / "samples"
RUNS = json.loads((SAMPLES / "seeds-v1.json").read_bytes())


@pytest.mark.parametrize("run", RUNS, ids=lambda run: run["make"])
def test_a_frozen_seed_deals_the_same_games(cardgen, run):
    shutil.copytree(SAMPLES, ".", dirs_exist_ok=True)
    cardgen("make", *run["make"].split(), "--no-qr", "-o", "out.pdf")
    manifest = json.loads(Path("out.json").read_bytes())
    # An id is a checksum of a game's key and of its words in their order.
    assert [game["id"] for game in manifest["games"]] == run["ids"].split()
    assert (manifest["words"] or manifest["games"][0]["words"] or []) == run["words"].split()
