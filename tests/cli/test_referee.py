import io
import json
import subprocess
import sys

import pytest
import wcwidth
from click.testing import CliRunner

from cardgen.cli import main
from cardgen.cli.terminal.refereeing import MAX_MOVES_SIZE
from tests.game.referee.referees import CODES

DUET, CLASSIC = CODES["duet table"], CODES["classic table"]
DUET_WIN = [
    "clue a",
    *(f"guess {cell}" for cell in (2, 3, 12, 10, 16, 19, 20, 21, 25)),
    "clue b",
    *(f"guess {cell}" for cell in (4, 9, 11, 13, 22, 7)),
]
RED_WIN = ["clue red", *(f"guess {cell}" for cell in (7, 8, 9, 10, 12, 13, 18, 19, 20))]


class Terminal(io.BytesIO):
    def isatty(self):
        return True


@pytest.fixture
def reports(cardgen):
    def run(code, lines, *flags):
        result = cardgen("referee", code, "--json", *flags, stdin="\n".join(lines))
        assert result.exit_code == 0
        return [json.loads(line) for line in result.stdout.splitlines()]

    return run


def test_json_has_one_object_a_move_with_the_fields_of_the_contract(reports):
    lines = ["# a comment", "clue a weather 2", "", "guess BOOT", "gess 1", "guess 1"]
    names = ("accepted", "result", "phase", "tokens", "verdict")
    assert [tuple(report[name] for name in names) for report in reports(DUET, lines)] == [
        (True, None, "guess", 9, "valid"),
        (True, "agent", "guess", 9, None),
        (False, None, "guess", 9, None),
        (True, "bystander", "clue", 8, None),
    ]


def test_a_verdict_is_advice_and_names_the_board_word(reports):
    [report] = reports(DUET, ["clue a storm 2"])
    assert (report["accepted"], report["verdict"], report["word"]) == (True, "invalid", "STORM")
    assert "STORM" in report["reason"]


@pytest.mark.parametrize(
    ("code", "flags", "lines", "expected"),
    [
        (DUET, ["--tokens", "11"], ["clue a"], {"tokens": 11, "mistakes": 11}),
        (DUET, ["--mission", "8-0"], ["clue a", "guess 1"], {"tokens": 6, "mistakes": 0}),
        (DUET, ["--strict-count"], ["clue a 1", "guess 2"], {"phase": "clue"}),
        (DUET, ["--loose-turns"], ["clue a", "guess 1"], {"givers": ["a", "b"]}),
        (CLASSIC, ["--one-team"], RED_WIN, {"phase": "won", "score": 8, "tokens": None}),
        (
            CODES["plain classic face"],
            ["--rotation", "90"],
            ["clue red", "guess 6"],
            {"result": "assassin"},
        ),
    ],
)
def test_flags_set_the_rules(reports, code, flags, lines, expected):
    assert reports(code, lines, *flags)[-1].items() >= expected.items()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_moves_are_read_from_a_file_as_windows_saves_it(cardgen, tmp_path, encoding):
    (tmp_path / "moves.txt").write_bytes("# ένα\r\nclue a\r\nguess γάτα\r\n".encode(encoding))
    result = cardgen("referee", f"https://example.org/#{CODES['greek table']}", "moves.txt")
    assert "ΓΑΤΑ is an agent." in result.stdout
    assert "Refused" not in result.stdout


def test_moves_on_standard_input_are_decoded_too(cardgen, tmp_path):
    code, moves = CODES["greek table"], "clue a\nguess γάτα\n"
    piped = cardgen("referee", code, "--encoding", "cp1253", stdin=moves.encode("cp1253"))
    assert "ΓΑΤΑ is an agent." in piped.stdout
    assert cardgen("referee", code, "--encoding", "klingon", stdin=b"stop").exit_code == 2
    (tmp_path / "moves.txt").write_bytes(moves.encode("utf-16"))
    command = [sys.executable, "-X", "utf8", "-m", "cardgen", "referee", code]
    with (tmp_path / "moves.txt").open("rb") as file:
        assert "ΓΑΤΑ is an agent." in subprocess.check_output(command, stdin=file, encoding="utf-8")


def test_moves_in_a_code_page_get_a_note_or_the_flag(cardgen, tmp_path):
    (tmp_path / "moves.txt").write_bytes("clue a\nguess γάτα\n".encode("cp1253"))
    assert "--encoding" in cardgen("referee", CODES["greek table"], "moves.txt").stderr
    result = cardgen("referee", CODES["greek table"], "moves.txt", "--encoding", "cp1253")
    assert "ΓΑΤΑ is an agent." in result.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([DUET, "missing.txt"], "There is no file missing.txt"),
        ([DUET, "binary"], "a binary file"),
        ([DUET[:-3]], "damaged"),
        ([DUET, "--tokens", "12"], "12 tokens"),
        ([DUET, "--tokens", "0"], "0 tokens"),
        ([DUET, "--mission", "5-9"], "9 mistakes"),
        ([DUET, "--mission", "hard"], "not a mission"),
        ([DUET, "--mission", "9-5", "--tokens", "9"], "its own tokens"),
        ([DUET, "--one-team"], "for classic games"),
        ([CLASSIC, "--tokens", "9"], "for duet games"),
        ([DUET, "--rotation", "180"], "belongs to a board"),
        ([CODES["plain duet face a"], "--rotation", "90"], "0, 180"),
    ],
)
def test_bad_input_gets_one_message(cardgen, tmp_path, arguments, message):
    (tmp_path / "binary").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    result = cardgen("referee", *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_an_endless_line_is_refused(cardgen):
    result = cardgen("referee", DUET, stdin="x" * (MAX_MOVES_SIZE + 1))
    assert result.exit_code == 2


def test_a_closed_standard_input_gets_a_message(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", None)
    assert main(["referee", DUET], standalone_mode=False) == 2
    assert "Standard input is closed" in capsys.readouterr().err


def test_an_invalid_key_exits_1_with_its_defects(cardgen):
    result = cardgen("referee", CODES["back upside down"], stdin="clue a")
    assert result.exit_code == 1
    assert "upside down" in result.stderr


def test_the_board_shows_only_what_was_guessed(cardgen):
    board = cardgen("referee", DUET, stdin="clue a\nguess 2\nguess 1").stdout.partition("┌")[2]
    assert [board.count(note) for note in ("agent ", "marked A", "bystander", "assassin")] == [
        1,
        1,
        0,
        0,
    ]


def test_seat_b_sees_the_board_turned_half_round(cardgen):
    board = cardgen("referee", DUET, "--seat", "b").stdout
    assert board.index("ANCHOR") < board.index("CLOUD") < board.index("STORM")


def test_the_board_is_square_with_wide_and_long_words(cardgen, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    *board, _ = cardgen("referee", CODES["mixed scripts and markup"]).stdout.splitlines()
    [width] = set(map(wcwidth.width, board))
    assert width <= 80


def test_a_console_without_unicode_gets_a_square_board():
    result = CliRunner(charset="cp1252").invoke(main, ["referee", CODES["greek table"]])
    *board, _ = result.stdout.splitlines()
    assert board[0].startswith("+--")
    assert len(set(map(len, board))) == 1


def test_a_pipe_gets_no_escapes_even_from_the_moves(cardgen):
    result = cardgen("referee", DUET, stdin="clue a\nguess 2\nguess \x1b]0;title\x07")
    assert "Refused" in result.stdout
    assert "\x1b" not in result.stdout


@pytest.mark.parametrize(
    ("code", "flags", "lines", "news"),
    [
        (DUET, [], DUET_WIN, "Won, with a score of 22."),
        (DUET, [], ["clue a", "guess 8"], "Lost: the assassin."),
        (DUET, ["--tokens", "1"], ["clue a", "guess 1"], "Sudden death: A or B guesses."),
        (CLASSIC, [], RED_WIN, "Red wins."),
        (CLASSIC, [], ["clue red", "guess 22"], "Red found the assassin. Blue wins."),
        (CLASSIC, [], ["clue red", "penalty"], "Blue may cover an agent, then gives a clue."),
        (
            CLASSIC,
            ["--one-team"],
            ["clue red", "guess 1", "cover 4", *RED_WIN],
            "Won, with 1 enemy agent covered and 7 left: a score of 7.",
        ),
    ],
)
def test_the_last_line_says_how_the_game_stands(cardgen, code, flags, lines, news):
    assert cardgen("referee", code, *flags, stdin="\n".join(lines)).stdout.endswith(f"{news}\n")


def test_the_prompt_takes_back_a_wrong_move(cardgen):
    typed = Terminal(b"undo\nhelp\nclue a\nguess 8\nundo\nguess 2\nquit\nguess 3\n")
    output = cardgen("referee", DUET, stdin=typed).stdout
    assert "There is no move to undo." in output
    assert output.index("Lost: the assassin.") < output.index("RAINBOW is an agent.")
    assert "BOOT is" not in output
