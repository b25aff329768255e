"""--exclude, wherever words are dealt."""

import json
from pathlib import Path

import pytest

WORDS = [f"w{number:02}x" for number in range(60)]


@pytest.fixture
def dealt(cardgen):
    Path("words.txt").write_text("\n".join(WORDS))

    def run(*arguments, name="out"):
        result = cardgen("make", *arguments, "--no-qr", "-o", f"{name}.pdf", "--force")
        assert result.exit_code == 0, result.output
        manifest = json.loads(Path(f"{name}.json").read_bytes())
        return {
            *manifest["words"],
            *(it for game in manifest["games"] for it in game["words"] or ()),
        }

    return run


@pytest.mark.parametrize("kind", ["game -n 3", "deck", "box -n 1", "book -n 3"])
def test_words_and_files_are_left_out_of_every_piece(dealt, kind):
    Path("own, old.csv").write_text("word\nW02X\nw03x")
    found = dealt(
        *kind.split(), "-w", "words.txt", "--exclude", "w00x, W01x", "--exclude", "own, old.csv"
    )
    assert found == {word.upper() for word in WORDS[4:]}


@pytest.mark.parametrize("earlier", ["last.json", "last.pdf"])
@pytest.mark.parametrize(
    "source",
    [
        "-w words.txt",
        "--theme animals",
        "--pictures animals",
        "--language el",
        "--language tr",
        "--language de",
    ],
)
def test_this_weeks_run_leaves_out_last_weeks(dealt, source, earlier):
    last = dealt("game", *source.split(), "--seed", 1, name="last")
    assert last.isdisjoint(dealt("deck", *source.split(), "--seed", 1, "--exclude", earlier))


def test_a_list_in_json_is_no_manifest(dealt):
    Path("own.json").write_text(json.dumps(WORDS[:58]))
    assert dealt("deck", "-w", "words.txt", "--exclude", "own.json") == {"W58X", "W59X"}


def test_an_included_word_stays(dealt):
    assert "W00X" in dealt("game", "-w", "words.txt", "--include", "w00x", "--exclude", "w00x")


def test_it_says_what_went_and_what_matched_nothing(dealt, cardgen):
    said = cardgen("make", "game", "-w", "words.txt", "--exclude", "w00x,w0x").stderr
    assert 'left out "w00x"' in said
    assert 'nothing to leave out for "w0x"' in said


@pytest.mark.parametrize(
    ("item", "message"),
    [("gone.json", "There is no file gone.json"), ("words.txt", 'left out "w00x"')],
)
def test_a_missing_file_or_a_list_that_is_used_up_is_explained(dealt, cardgen, item, message):
    result = cardgen("make", "game", "-w", "words.txt", "--exclude", item)
    assert (result.exit_code, message in result.stderr) == (2, True)


def test_the_file_need_not_have_the_runs_column(dealt):
    Path("weeks.csv").write_text("Week 1,Week 2\ncat,dog\nhen,cow")
    Path("known.csv").write_text("word,level\ndog,1\nfox,2")
    assert dealt("deck", "-w", "weeks.csv", "--column", "Week 2", "--exclude", "known.csv") == {
        "COW"
    }
