import json
from pathlib import Path

import pytest


@pytest.fixture
def make(cardgen):
    """Run `cardgen make` with a fixed seed and address, and give the path of its PDF."""

    def run(*arguments, name="out.pdf", seed="test", url="https://example.org/cardgen/"):
        seeded = () if arguments[0] == "calibration" else ("--seed", seed)
        result = cardgen("make", *arguments, *seeded, "--url", url, "-o", name, "--force")
        assert result.exit_code == 0, result.output
        return Path(name)

    return run


@pytest.fixture
def manifest_of():
    return lambda pdf: json.loads(pdf.with_suffix(".json").read_text(encoding="utf-8"))
