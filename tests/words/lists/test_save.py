import csv
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import load_workbook

from cardgen.errors import CardgenError
from cardgen.game.spelling import fold
from cardgen.words.formats.entry import tidy
from cardgen.words.lists.save import save_wordlist
from cardgen.words.lists.wordlist import WordList, load_wordlist

EXTENSIONS = ["", ".txt", ".csv", ".tsv", ".xlsx", ".json", ".yaml", ".md", ".js", ".jsonl"]
RISKY = (
    *("=1+1", "+44", "-ish", "@home", "007", "1/2", "TRUE", "May 4"),
    *("Dec 25, 2026", "1 Jan 2020", "12-Mar-21", "#N/A", "#DIV/0!"),
)
AWKWARD = (
    *("word", "#hash", "- dash", "1. one", "a, b, c", 'say "hi"', '"', "NO", "null", "a: b"),
    *("'=1", "'tis", "---", "end:", "x # y", "[", "猫", "کتاب\u200cها", *RISKY),
)
SAMPLES = Path(__file__).parent / "samples"


@pytest.mark.parametrize("extension", EXTENSIONS)
def test_a_saved_list_reads_back_the_same(tmp_path, extension):
    path = tmp_path / f"list{extension}"
    save_wordlist(WordList("", AWKWARD, "Odd", "de"), path, comment="Two\nlines")
    again = load_wordlist(path)
    assert (again.words, again.language) == (AWKWARD, "de")


@pytest.mark.parametrize("extension", EXTENSIONS)
@given(
    words=st.lists(
        (st.text("ab1 ,;:#'\"=-|[{.é/", min_size=1, max_size=6) | st.sampled_from(AWKWARD))
        .map(tidy)
        .filter(bool),
        min_size=1,
        unique_by=fold,
    )
)
def test_any_words_survive_saving(tmp_path_factory, extension, words):
    path = tmp_path_factory.getbasetemp() / f"saved{extension}"
    save_wordlist(WordList("", tuple(words)), path, force=True)
    assert load_wordlist(path).words == tuple(words)


@pytest.mark.parametrize("extension", EXTENSIONS)
@pytest.mark.parametrize(
    "shape", ["{n}. a{n}", "- a{n}", "a{n} - b", "a{n}///b", "*a{n}*", "a{n} :"]
)
@pytest.mark.parametrize("title", [None, "Mine"])
def test_a_shape_that_every_word_has_survives_saving(tmp_path, extension, shape, title):
    words = tuple(shape.format(n=n) for n in range(1, 6))
    save_wordlist(WordList("", words, title), tmp_path / f"list{extension}")
    assert load_wordlist(tmp_path / f"list{extension}").words == words


def test_text_is_one_word_a_line_under_its_header(tmp_path):
    save_wordlist(WordList("", ("cat", "007"), "Pets", "en"), tmp_path / "a.txt", comment="Mine.")
    assert (
        tmp_path / "a.txt"
    ).read_bytes() == b"# title: Pets\n# language: en\n# Mine.\ncat\n007\n"


def test_csv_stays_text_in_a_spreadsheet(tmp_path):
    save_wordlist(WordList("", ("café", *RISKY)), tmp_path / "a.csv")
    lines = (tmp_path / "a.csv").read_bytes().decode().splitlines()
    cells = [cell for [cell] in csv.reader(lines)]
    assert cells == ["\ufeffword", "café", *(f"'{word}" for word in RISKY)]


def test_a_workbook_holds_no_formula_and_no_number(tmp_path):
    save_wordlist(WordList("", RISKY), tmp_path / "a.xlsx")
    assert {cell.data_type for cell in load_workbook(tmp_path / "a.xlsx").active["A"]} == {"s"}


def test_a_format_that_cannot_be_written_is_refused(tmp_path):
    with pytest.raises(CardgenError, match=r"as \.ods"):
        save_wordlist(WordList("", ("cat",)), tmp_path / "a.ods")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["saved.txt", "saved.csv", "saved.json", "saved.yaml"])
def test_lists_that_earlier_versions_saved_still_read(name):
    wordlist = load_wordlist(SAMPLES / name)
    assert (wordlist.words, wordlist.language) == (("Bär", "#hash", "007", "=1+1"), "de")
