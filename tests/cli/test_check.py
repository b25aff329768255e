import json
import subprocess
import sys

import pytest

from tests.game.referee.referees import CODES, SAMPLES, sample_game

DUET = sample_game("duet table")
TABLE, FACE_A, FACE_B = (CODES[f"duet {piece}"] for piece in ("table", "face a", "face b"))
A, B_AS_SEEN = DUET.key.a, DUET.key.b[::-1]


def objects(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_json_with_reveal_has_the_fields_of_the_contract(cardgen):
    result = cardgen("check", f"http://192.168.1.20:8765/#{FACE_B}", "--json", "--reveal")
    expected = {
        "valid": True,
        "rules": "duet",
        "id": DUET.id,
        "role": "b",
        "words": list(DUET.words),
        "defects": [],
        "key": {"a": DUET.key.a, "b": DUET.key.b},
    }
    [found] = objects(result)
    assert {name: found[name] for name in expected} == expected
    assert result.exit_code == 0


def test_a_plain_classic_key_has_no_words_and_one_side(cardgen):
    [found] = objects(cardgen("check", CODES["plain classic face"], "--json", "--reveal"))
    assert (found["words"], list(found["key"]), found["role"]) == (None, ["a"], "spymaster")


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_without_reveal_two_keys_differ_only_in_their_ids(cardgen, flags):
    outputs = []
    for sides in ([A, B_AS_SEEN], [A[::-1], B_AS_SEEN[::-1]]):
        [found] = objects(cardgen("check", "--key", *sides, "--json"))
        outputs.append(cardgen("check", "--key", *sides, *flags).stdout.replace(found["id"], ""))
    assert outputs[0] == outputs[1]


def test_the_verdict_gives_the_counts_and_the_overlap(cardgen):
    output = " ".join(cardgen("check", FACE_A).stdout.split())
    assert "Side B: 9 agents, 13 bystanders, 3 assassins." in output
    assert "15 different agents" in output
    assert "agent 3 5 1 bystander 5 7 1 assassin 1 1 1" in output


def test_reveal_shows_a_face_alone_as_its_player_sees_it(cardgen):
    output = cardgen("check", FACE_B, "--reveal").stdout
    assert output.count("ANCHOR") == 1
    assert output.index("25  assassin") < output.index("ANCHOR") < output.index("STORM")


def test_reveal_shows_a_books_face_b_from_cell_1(cardgen):
    output = cardgen("check", CODES["book face b"], "--reveal").stdout
    assert output.index("STORM") < output.index("25  assassin") < output.index("ANCHOR")


@pytest.mark.parametrize("sample", SAMPLES.values(), ids=SAMPLES)
def test_every_frozen_code_is_reported_whole(cardgen, sample):
    [found] = objects(cardgen("check", sample["code"], "--json", "--reveal"))
    shared = sample.keys() - {"name", "code", "in_order"}
    assert {name: found[name] for name in shared} == {name: sample[name] for name in shared}
    assert cardgen("check", sample["code"], "--reveal").exit_code == bool(sample["defects"])


def test_reveal_shows_both_faces_for_a_board(cardgen):
    assert cardgen("check", TABLE, "--reveal").stdout.count("ANCHOR") == 2


def test_an_invalid_key_exits_1_with_every_defect(cardgen):
    result = cardgen("check", CODES["classic with two assassins"])
    assert result.exit_code == 1
    assert "6 bystanders, not 7" in result.stdout
    assert "2 assassins, not 1" in result.stdout


def test_guesses_are_judged_on_the_side_that_is_named(cardgen):
    assert cardgen("check", TABLE, "--side", "a", "storm", "25").stdout.splitlines()[1:] == [
        "STORM (1) on side A: bystander",
        "ANCHOR (25) on side A: agent",
    ]
    [found] = objects(cardgen("check", TABLE, "--side", "B", "25", "--json"))
    assert found["guesses"] == [{"cell": 25, "word": "ANCHOR", "result": "assassin"}]
    assert "key" not in found


def test_a_board_word_wins_over_a_cell_number(cardgen):
    result = cardgen("check", CODES["mixed scripts and markup"], "--side", "a", "17")
    assert "17 (7) on side A: assassin" in result.stdout


def mirrored(side):
    return "".join(side[at : at + 5][::-1] for at in range(0, 25, 5))


@pytest.mark.parametrize(
    ("sides", "status", "message"),
    [
        ([A, B_AS_SEEN], 0, "Duet key: valid."),
        ([A.lower().replace("...", "…"), " / ".join(B_AS_SEEN)], 0, "Duet key: valid."),
        ([A, B_AS_SEEN[::-1]], 1, "upside down"),
        ([A, mirrored(B_AS_SEEN)], 1, "mirrored left to right"),
        ([sample_game("classic table").key.a], 0, "Red starts."),
        (["R" * 25], 1, "25 red agents, not 9"),
    ],
)
def test_a_typed_key_is_read_as_each_player_sees_it(cardgen, sides, status, message):
    result = cardgen("check", "--key", *sides)
    assert result.exit_code == status
    assert message in result.stdout


@pytest.mark.parametrize(
    ("name", "ours", "theirs"),
    [
        ("duet table", "G.X", ["🟩", "🟨", "⬛\ufe0f"]),
        ("duet table", "G.X", "🟢⚪⚫"),
        *(("duet table", "G.X", letters) for letters in ("GNA", "gtb", "ABX", "GBA", "ANB", "G_K")),
        ("classic table", "RB.X", "🟥🟦⬜⬛"),
        *(("classic table", "RB.X", letters) for letters in ("RBNA", "rbyk", "RBID", "RB0X")),
    ],
)
def test_a_typed_key_may_be_in_emoji_or_in_other_letters(cardgen, name, ours, theirs):
    key = sample_game(name).key
    signs = str.maketrans(dict(zip(ours, theirs, strict=True)))
    sides = [side.translate(signs) for side in (key.a, *([key.b[::-1]] if key.b else []))]
    [found] = objects(cardgen("check", "--key", *sides, "--json", "--reveal"))
    assert found["key"] == key.sides


@pytest.mark.parametrize(
    ("names", "status", "faces", "board", "message"),
    [
        (["duet face a", "duet face b"], 0, True, None, "belong together."),
        (["duet face a", "plain duet face b"], 1, False, None, "do not belong together."),
        (["duet table", "duet face b"], 0, None, True, "belong to one game."),
        (["greek table", "duet face a"], 1, None, False, "do not belong to one game."),
        (["classic table", "classic face"], 0, None, True, "belong to one game."),
        (["duet table", "duet face b without words"], 0, None, True, "belong to one game."),
        (["duet table without words", "duet face a"], 0, None, True, "belong to one game."),
        (["duet face a without words", "book face b"], 0, True, None, "belong together."),
        (["greek table", "duet face a without words"], 1, None, False, "not belong to one game."),
        (["duet table without words", "plain duet face a"], 1, None, False, "to one game."),
        (["duet face a", "plain duet face a"], 0, None, None, "every key valid."),
    ],
)
def test_it_says_whether_pieces_belong_together(cardgen, names, status, faces, board, message):
    codes = [CODES[name] for name in names]
    result = cardgen("check", *codes)
    assert result.exit_code == status
    assert result.stdout.endswith(f"{message}\n")
    found = objects(cardgen("check", *codes, "--json"))
    assert [(card["faces_match"], card["board_matches"]) for card in found] == [(faces, board)] * 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "nothing to check"),
        ([TABLE[:-1]], "damaged or cut off"),
        (["hello"], "not a cardgen code"),
        (["https://example.org/menu.html"], "not a cardgen code"),
        (["cg-photo.jpg"], "There is no file cg-photo.jpg"),
        (["."], "Cannot read"),
        (["CG" + "0" * 9000], "longer than any code"),
        ([TABLE, "STORM"], "--side a"),
        ([TABLE, "--side", "a"], "no guess"),
        ([TABLE, "--side", "a", "1", "strom"], "Did you mean STORM?"),
        ([TABLE, "--side", "a", "26"], "from 1 to 25"),
        ([CODES["plain duet face a"], "--side", "a", "STORM"], "no words"),
        ([CODES["classic table"], "--side", "b", "1"], "one side"),
        (["--key"], "not 0"),
        (["--key", A], "two sides"),
        (["--key", A, B_AS_SEEN[1:]], "Side B has 24 letters"),
        (["--key", A, "Q" * 25], "the letter 'Q'"),
        (["--key", A, f"B{B_AS_SEEN[1:]}"], "the letter 'B'"),
        (["--key", A, B_AS_SEEN, "--side", "a"], "needs a code"),
    ],
)
def test_bad_input_gets_one_message(cardgen, arguments, message):
    result = cardgen("check", *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
    assert result.stderr.count("Error:") == 1


def test_checking_a_code_loads_no_library_for_pictures():
    command = [sys.executable, "-X", "importtime", "-m", "cardgen", "check", TABLE]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert "click" in loaded
    assert not loaded & {"PIL", "numpy", "pypdfium2", "zxingcpp", "wcwidth", "yaml"}
