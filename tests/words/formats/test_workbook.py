import re
import zipfile
from pathlib import Path
from random import Random

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font

from cardgen.errors import CardgenError
from cardgen.words.formats.workbook import MAX_UNZIPPED_SIZE
from cardgen.words.lists.wordlist import load_wordlist

PETS = [["cat"], ["dog"], ["fish"]]
MANY = [[f"{a}{b}ee"] for a in "bcdfg" for b in "hlrwy"]
SHEET = "xl/worksheets/sheet1.xml"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "list.xlsx"


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


def rewrite(path, member, change):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    changed = change(members[member])
    assert changed != members[member]
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in {**members, member: changed}.items():
            archive.writestr(name, data)


def test_cells_read_as_the_spreadsheet_shows_them(path):
    book = workbook(List=[["cat"], [1984], [7], [True], ["NO"], [" ice\u00a0cream "]])
    book.active["A3"].number_format = "000"
    book.save(path)
    assert load_wordlist(path).words == ("cat", "1984", "007", "TRUE", "NO", "ice cream")


def test_a_table_may_start_anywhere_below_a_title(path):
    rows = [["Class 4b"], [], [None, "No.", "Word"], [None, 1, "cat"], [None, 2, "dog"]]
    workbook(List=rows).save(path)
    assert [(e.word, e.line) for e in load_wordlist(path).entries] == [("cat", 4), ("dog", 5)]


def test_a_bold_first_row_is_a_header(path):
    book = workbook(List=[["Animal"], *PETS])
    book.active["A1"].font = Font(bold=True)
    book.save(path)
    wordlist = load_wordlist(path)
    assert wordlist.words == ("cat", "dog", "fish")
    assert 'dropped the header "Animal"' in wordlist.notes[0]


def test_a_formula_gives_its_saved_result(path):
    workbook(List=[["cat"], ['="d"&"og"']]).save(path)
    assert "no saved result" in load_wordlist(path).notes[0]
    result = b'<c r="A2" t="str"><f>"d"&amp;"og"</f><v>dog</v></c>'
    rewrite(path, SHEET, lambda xml: re.sub(rb'<c r="A2".*?</c>', result, xml))
    assert load_wordlist(path).words == ("cat", "dog")


def test_a_wrong_stated_size_loses_no_word(path):
    workbook(List=PETS).save(path)
    rewrite(path, SHEET, lambda xml: xml.replace(b"A1:A3", b"A1:A1"))
    assert len(load_wordlist(path).words) == 3


def test_two_sheets_of_words_need_the_flag(path):
    workbook(Pets=[["cat", "Katze"], ["dog", "Hund"]], Food=[["jam"]]).save(path)
    with pytest.raises(CardgenError, match=r'--column "Pets" \("Hund"\), --column "Food"'):
        load_wordlist(path)
    assert load_wordlist(path, column="food").words == ("jam",)
    assert load_wordlist(path, column="Pets!B").words == ("Katze", "Hund")
    assert len(load_wordlist(path, column="all").words) == 5


def test_a_column_can_be_taken_from_every_sheet_or_from_one(path):
    header = ["English", "German"]
    workbook(One=[header, ["cat", "Katze"]], Two=[header, ["dog", "Hund"]]).save(path)
    assert load_wordlist(path, column="German").words == ("Katze", "Hund")
    with pytest.raises(CardgenError, match="--column 'Two!German'"):
        load_wordlist(path, column="Two")


def test_a_cell_with_an_error_is_not_lost_in_silence(path):
    workbook(List=[*PETS, ["#N/A"]]).save(path)
    assert '"#N/A"' in load_wordlist(path).notes[0]


def test_empty_hidden_and_cover_sheets_are_passed_over(path):
    book = workbook(Cover=[["Read me"]], Empty=[], Hidden=MANY, List=MANY)
    book["Hidden"].sheet_state = "hidden"
    book.save(path)
    wordlist = load_wordlist(path)
    assert len(wordlist.words) == 25
    assert 'read the sheet "List" and left out "Cover"' in wordlist.notes[0]


def test_a_workbook_that_unzips_past_the_limit_is_refused(path):
    workbook(List=PETS).save(path)
    rewrite(path, SHEET, lambda xml: xml + b" " * MAX_UNZIPPED_SIZE)
    with pytest.raises(CardgenError, match="unzips to more than"):
        load_wordlist(path)


@pytest.mark.parametrize("name", ["pairs.xls", "pairs.ods"])
def test_older_and_open_workbooks_are_read_alike(name):
    wordlist = load_wordlist(Path(__file__).with_name("samples") / name, column="Week 1!German")
    assert (wordlist.words, wordlist.language) == (("Katze", "Fuß", "Eis"), "de")


def test_a_stray_cell_far_away_is_refused_before_room_is_made_for_it(path):
    book = workbook(List=PETS)
    book.active["ZZ90000"] = "x"
    book.save(path)
    with pytest.raises(CardgenError, match="limit of 500,000 cells"):
        load_wordlist(path)


def test_a_word_document_is_named_as_one(path):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("word/document.xml", "<document/>")
    with pytest.raises(CardgenError, match="a Word document"):
        load_wordlist(path)


def test_a_damaged_workbook_gives_its_words_or_our_own_error(path):
    workbook(List=PETS).save(path)
    whole, rng, refusals = path.read_bytes(), Random(1), 0
    for _ in range(40):
        at = rng.randrange(4, len(whole))
        path.write_bytes(whole[:at] + rng.randbytes(3) + whole[at + 3 :])
        try:
            assert load_wordlist(path).words == ("cat", "dog", "fish")
        except CardgenError:
            refusals += 1
    assert refusals
