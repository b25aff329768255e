import json
from pathlib import Path

import pytest

from cardgen import CardgenError, Identity, Key, Request, check, make, typed_key
from tests.game.referee.referees import CODES, sample_game

DUET = sample_game("duet table")


def test_a_report_has_the_json_of_the_command(cardgen):
    codes = [CODES["duet face a"], CODES["duet face b"]]
    printed = cardgen("check", *codes, "--json", "--reveal").stdout.splitlines()
    assert list(map(json.dumps, check(codes).as_json(reveal=True))) == printed


def test_a_pdf_gives_a_finding_for_each_code_and_an_unread_input_hides_none(tmp_path):
    result = make(Request(count=2, output=tmp_path / "two.pdf"))
    whole = check(result.files[-1])
    assert (whole.is_valid, whole.games) == (True, list(result.kit.games))
    partly = check([tmp_path / "gone.pdf", result.files[-1]])
    assert (partly.is_valid, len(partly.errors), partly.findings) == (False, 1, whole.findings)


def test_a_defect_is_an_id_with_arguments():
    [finding] = check(Key("R" * 9 + "B" * 8 + "." * 8)).findings
    assert [(defect.id, defect.arguments) for defect in finding.defects] == [
        ("defect.key-count", {"identity": "bystander", "found": 8, "wanted": 7}),
        ("defect.key-count", {"identity": "assassin", "found": 0, "wanted": 1}),
    ]


def test_a_typed_key_has_side_b_as_its_player_sees_it():
    assert typed_key(DUET.key.a.lower(), DUET.key.b[::-1]) == DUET.key


def test_guesses_are_words_or_numbers_and_need_a_side():
    report = check(CODES["duet table"], side="b", guesses=[DUET.words[4].lower(), 17])
    assert [(cell.word, identity) for cell, identity in report.answers(DUET)] == [
        (DUET.words[at], Identity(DUET.key.b[at])) for at in (4, 16)
    ]
    with pytest.raises(CardgenError, match="side a or side b"):
        check(CODES["duet table"], guesses=[17])


@pytest.mark.parametrize("layout", ["default", "mini", "large-print"])
def test_a_list_is_too_long_just_where_a_game_would_warn(cardgen, layout):
    words = ["m" * length for length in range(6, 31)]
    Path("mine.txt").write_text("\n".join(words))
    report = json.loads(cardgen("words", "check", "mine.txt", "--layout", layout, "--json").stdout)
    too_long = {it["word"].upper() for it in report["problems"] if it["kind"] == "too-long"}
    made = make(Request(words="mine.txt", layout=layout))
    assert 0 < len(too_long) < len(words)
    assert too_long == set(made.printout.small_words)


@pytest.mark.parametrize("guess", ["12", 12, DUET.words[11]])
def test_one_guess_needs_no_list(guess):
    assert check(CODES["duet table"], side="a", guesses=guess).guessed == (12,)


def test_nothing_is_not_valid(tmp_path):
    with pytest.raises(CardgenError, match="nothing to check"):
        check(tmp_path.glob("*.pdf"))


def test_the_games_of_two_files_are_not_blamed_on_the_first(tmp_path):
    files = [make(Request(seed=seed, output=tmp_path / f"{seed}.pdf")).files[-1] for seed in "ab"]
    with pytest.raises(CardgenError, match="The input holds 2 games"):
        check(files, side="a", guesses=1)
