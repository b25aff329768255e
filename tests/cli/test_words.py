import json
from pathlib import Path

import pytest

from cardgen.cli.options import bundled_or_file
from cardgen.files.resources import bundled
from cardgen.words.lists.wordlist import bundled_wordlists, load_wordlist

FILLER = [f"{a}{b}ox" for a in "bcdfg" for b in "hlrwy"]
# U+0378 is unassigned, so no font has it.
FLAWED = ["snow", "mouse", "Snow", "snowman", "mice", "w" * 30, "a\u0378b", "cafÃ©", *FILLER]
WRITTEN = [it for it in bundled_wordlists() if not it.name.startswith("things-")]
THINGS = [it.name for it in bundled_wordlists() if it not in WRITTEN]
# Neither the default font nor the fonts extra has these languages' scripts.
NEED_A_SYSTEM_FONT = {"bn", "gu", "hy", "ka", "kn", "ml", "pa", "ta", "te"}


def write(words, name="list.txt"):
    Path(name).write_text("\n".join(words), encoding="utf-8")
    return name


@pytest.mark.parametrize("wordlist", WRITTEN, ids=lambda wordlist: wordlist.name)
def test_every_written_list_is_labelled_and_has_no_problem(cardgen, wordlist):
    path = bundled("wordlists") / f"{wordlist.name}.txt"
    assert wordlist.title
    assert wordlist.language
    assert "model-written" in path.read_text(encoding="utf-8").lower()
    assert load_wordlist(path).words == wordlist.words
    result = cardgen("words", "check", wordlist.name, "--strict")
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("name", THINGS)
def test_a_list_of_things_has_no_problem_but_a_missing_font(cardgen, name):
    report = json.loads(cardgen("words", "check", name, "--strict", "--json").stdout)
    allowed = {"unprintable"} if report["language"] in NEED_A_SYSTEM_FONT else set()
    assert {problem["kind"] for problem in report["problems"]} <= allowed
    assert report["count"] >= 300


def test_list_fits_one_screen_and_tells_of_every_list(cardgen):
    lines = cardgen("words", "list").stdout.splitlines()
    assert len(lines) <= 24
    assert max(map(len, lines)) < 80
    english, _, others = "\n".join(lines).partition("core-XX")
    cores, _, things = others.partition("things-XX")
    shown = {line.split()[0] for line in english.splitlines()[1:-1]}
    shown |= {f"core-{it}" for it in cores.split()} | {f"things-{it}" for it in things.split()}
    rows = map(json.loads, cardgen("words", "list", "--json").stdout.splitlines())
    assert shown == {row["name"] for row in rows}


@pytest.mark.parametrize(
    ("language", "names"),
    [("Italian", ["core-it", "things-it"]), ("fi", ["things-fi"]), ("zh-TW", ["things-zh-hant"])],
)
def test_list_shows_one_language(cardgen, language, names):
    table = cardgen("words", "list", "--language", language).stdout.splitlines()
    assert [line.split()[0] for line in table[1:]] == names
    rows = cardgen("words", "list", "--language", language, "--json").stdout.splitlines()
    assert [json.loads(row)["name"] for row in rows] == names


@pytest.mark.parametrize("language", ["la", "Klingonese"])
def test_list_refuses_a_language_that_has_none(cardgen, language):
    result = cardgen("words", "list", "--language", language)
    assert (result.exit_code, result.stdout) == (2, "")
    assert f'"{language}"' in result.stderr


def test_the_shell_completes_the_names_of_lists_alone():
    complete = bundled_or_file("wordlists")
    offered = {item.value for item in complete(None, None, "")}
    assert offered == {wordlist.name for wordlist in bundled_wordlists()}


def test_list_shows_the_core_lists_with_their_sizes(cardgen):
    lines = cardgen("words", "list", "--json").stdout.splitlines()
    found = {row["name"]: row for row in map(json.loads, lines)}
    assert found["core"]["count"] >= 800
    for language in ("de", "fr", "es"):
        assert found[f"core-{language}"]["count"] >= 400
        assert found[f"core-{language}"]["language"] == language
    first = cardgen("words", "list").stdout.splitlines()[1]
    assert first.split()[:3] == ["core", str(found["core"]["count"]), "en"]


def test_show_prints_words_alone_and_its_notes_apart(cardgen):
    result = cardgen("words", "show", "-", stdin="id,word\n1,Bär\n2,007\n")
    assert result.stdout == "Bär\n007\n"
    assert "dropped the header" in result.stderr


def test_show_converts_a_list(cardgen):
    cardgen("words", "show", write(FILLER), "-o", "list.xlsx")
    assert list(load_wordlist("list.xlsx").words) == FILLER


def test_check_gives_each_problem_its_line(cardgen):
    result = cardgen("words", "check", write(FLAWED), "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["valid"], report["count"]) == (1, False, len(FLAWED) - 1)
    assert [(p["line"], p["kind"], p["severity"], p["other_line"]) for p in report["problems"]] == [
        (3, "repeat", "warning", 1),
        (4, "inside", "warning", 1),
        (5, "form", "warning", 2),
        (6, "too-long", "warning", None),
        (7, "unprintable", "error", None),
        (8, "garbled", "warning", None),
    ]


def test_check_reports_in_sentences(cardgen):
    output = cardgen("words", "check", write(FLAWED)).stdout
    assert 'list.txt, line 4: warning: "snowman" contains "snow" (line 1).' in output
    assert "U+0378" in output
    assert output.endswith("list.txt: 32 different words, 1 error, 5 warnings.\n")


def test_warnings_fail_only_a_strict_check(cardgen):
    name = write([*FILLER, "băţ", "băț"])
    assert cardgen("words", "check", name).exit_code == 0
    assert cardgen("words", "check", name, "--strict").exit_code == 1


def test_a_phrase_that_wraps_is_not_too_long(cardgen):
    name = write([*FILLER, "the leaning tower of Pisa by moonlight"])
    assert cardgen("words", "check", name, "--strict").exit_code == 0


def test_too_few_words_is_an_error_and_no_list_is_bad_input(cardgen):
    result = cardgen("words", "check", write(FILLER[:20]))
    assert result.exit_code == 1
    assert "Add 5 more" in result.stdout
    assert cardgen("words", "check", "missing.txt").exit_code == 2


def test_the_cleaned_copy_drops_repeats_and_errors(cardgen):
    cardgen("words", "check", write(FLAWED), "-o", "clean.txt")
    kept = [word for word in FLAWED if word not in ("Snow", "a\u0378b")]
    assert Path("clean.txt").read_text(encoding="utf-8").splitlines() == kept


def test_a_strictly_cleaned_copy_has_no_problem_left(cardgen):
    result = cardgen("words", "check", write(FLAWED), "--strict", "-o", "-")
    assert result.stdout.splitlines() == ["snow", "mouse", *FILLER]


@pytest.mark.parametrize("command", ["check", "show"])
def test_the_original_is_never_changed(cardgen, command):
    before = Path(write(FLAWED)).read_bytes()
    result = cardgen("words", command, "list.txt", "-o", "./list.txt", "--force")
    assert result.exit_code == 2
    assert Path("list.txt").read_bytes() == before


def test_another_file_is_replaced_only_with_force(cardgen):
    arguments = ("words", "check", write(FILLER), "-o", write(["old"], "clean.txt"))
    assert cardgen(*arguments).exit_code == 2
    assert load_wordlist("clean.txt").words == ("old",)
    assert cardgen(*arguments, "--force").exit_code == 0
    assert list(load_wordlist("clean.txt").words) == FILLER
