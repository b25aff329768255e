from pathlib import Path
from random import Random

import pytest

from cardgen.errors import CardgenError
from cardgen.text.fontsearch import font_folders, system_folders
from cardgen.text.typesetter import Typesetter
from tests.text.lettering import ARABIC, CJK, CJK_COLLECTION, FIRA, FOLDERS, block_font, rows_pdf

DEFAULT = "Fira Sans Condensed"


def families(typesetter, text, bold=True):
    glyphs = typesetter.line(text, bold=bold).glyphs
    return list(dict.fromkeys(glyph.font.family for glyph in glyphs))


def test_a_word_takes_the_first_font_that_covers_all_of_it(tmp_path):
    first, second, layout = (
        str(block_font(tmp_path / f"{name}.ttf", letters, name))
        for name, letters in (("First", "A"), ("Second", "AB"), ("Layout", "ABC"))
    )
    typesetter = Typesetter(bold=layout, extra=[first, second], folders=[])
    chosen = [families(typesetter, word) for word in ("A", "AB", "ABC", "ABCD")]
    assert chosen == [["First"], ["Second"], ["Layout"], [DEFAULT]]
    assert families(typesetter, "ABC", bold=False) == [DEFAULT]


def test_installed_fonts_are_not_searched_for_what_the_default_covers(monkeypatch):
    monkeypatch.setattr("cardgen.text.fontsearch.font_folders", pytest.fail)
    assert families(Typesetter(), "ŁÓDŹ · КОШКА — ΟΔΟΣ\u200d 12") == [DEFAULT]


def test_font_packages_are_found_without_being_named():
    assert any(ARABIC.is_relative_to(folder) for folder in font_folders())
    assert CJK.parent in font_folders()


@pytest.mark.parametrize(
    ("platform", "own", "shared"),
    [
        ("linux", ".local/share/fonts", "/usr/share/fonts"),
        ("darwin", "Library/Fonts", "/System/Library/Fonts"),
        ("win32", "AppData/Local/Microsoft/Windows/Fonts", "C:/Windows/Fonts"),
    ],
)
def test_each_system_has_a_users_folder_and_a_shared_one(platform, own, shared, tmp_path):
    assert {tmp_path / own, Path(shared)} <= set(system_folders(platform, tmp_path))


def test_an_upright_sans_of_the_right_weight_is_preferred(tmp_path):
    block_font(tmp_path / "a.ttf", "ก", "A Serif", usWeightClass=600)
    block_font(tmp_path / "b.ttf", "ก", "B Sans", usWeightClass=600, usWidthClass=3)
    block_font(tmp_path / "c.ttf", "ก", "C Sans", usWeightClass=400)
    block_font(tmp_path / "d.TTF", "ก", "D Sans", usWeightClass=700)
    typesetter = Typesetter(folders=[tmp_path])
    assert families(typesetter, "ก") == ["D Sans"]
    assert families(typesetter, "ก", bold=False) == ["C Sans"]


@pytest.mark.parametrize(
    ("language", "family"),
    [
        ("ja", "Yu Gothic"),
        ("ko", "Malgun Gothic"),
        ("zh", "Microsoft YaHei"),
        ("zh_TW", "Microsoft JhengHei"),
    ],
)
def test_chinese_characters_come_from_the_languages_own_font(language, family, tmp_path):
    for name in ("Yu Gothic", "Malgun Gothic", "Microsoft YaHei", "Microsoft JhengHei"):
        block_font(tmp_path / f"{name}.ttf", "骨", name)
    assert families(Typesetter(language=language, folders=[tmp_path]), "骨") == [family]


@pytest.mark.parametrize(("language", "face"), [("ko", "KR"), ("zh-Hant", "TC"), ("zh-HK", "HK")])
def test_a_collection_gives_the_languages_own_face(language, face):
    typesetter = Typesetter(extra=[str(CJK_COLLECTION)], language=language, folders=[])
    assert families(typesetter, "骨") == [f"Noto Sans CJK {face}"]


def test_a_pair_of_brackets_is_in_one_font():
    glyphs = Typesetter(folders=FOLDERS).line("猫(CAT)").glyphs
    assert glyphs[1].font is glyphs[-1].font is not glyphs[2].font


def test_a_variable_font_gives_both_weights():
    typesetter = Typesetter(folders=FOLDERS)
    assert typesetter.line("كتاب", bold=True).width > typesetter.line("كتاب").width


@pytest.mark.parametrize(
    ("word", "options"),
    [
        ("ก", {"characters": "A", "blank": "ก"}),
        ("ก", {"characters": "ก", "family": "LastResort"}),
        ("कि", {"characters": "कि"}),
    ],
    ids=["blank glyph", "placeholder boxes", "no rules for joining"],
)
def test_a_font_that_only_claims_a_letter_does_not_count(word, options, tmp_path):
    block_font(tmp_path / "font.ttf", **options)
    assert Typesetter(folders=[tmp_path]).missing(word)


def test_emoji_prefer_colour_and_other_symbols_do_not(tmp_path):
    block_font(tmp_path / "a.ttf", "🎃☂", "Plain Sans")
    block_font(tmp_path / "b.ttf", "🎃☂", "Colourful", colour="layers")
    typesetter = Typesetter(folders=[tmp_path])
    chosen = [families(typesetter, text) for text in ("🎃", "☂\ufe0f", "☂", "🎃\ufe0e")]
    assert chosen == [["Colourful"], ["Colourful"], ["Plain Sans"], ["Plain Sans"]]


def test_an_emoji_font_is_not_used_for_digits(tmp_path):
    font = block_font(tmp_path / "emoji.ttf", "🎃1", "Emoji", colour="picture")
    typesetter = Typesetter(extra=[str(font)], folders=[])
    assert families(typesetter, "1") == [DEFAULT]
    assert families(typesetter, "🎃 1") == ["Emoji", DEFAULT]


def test_an_emoji_font_may_leave_a_keycaps_digit_blank(tmp_path):
    block_font(tmp_path / "emoji.ttf", "\u20e3", "Emoji", blank="1", colour="layers")
    assert families(Typesetter(folders=[tmp_path]), "1\ufe0f\u20e3") == ["Emoji"]


def test_a_family_is_found_by_name_however_it_is_spaced():
    assert families(Typesetter(extra=["notosans-THAI"], folders=FOLDERS), "A") == ["Noto Sans Thai"]


def test_a_mistyped_family_gets_the_nearest_name():
    with pytest.raises(CardgenError, match=r"Did you mean Noto Sans Thai\?"):
        Typesetter(regular="Noto Sans Tai", folders=FOLDERS)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "There is no file"),
        (b"", "is not a font"),
        (b"<html>Not found</html>", "is not a font"),
        (b"wOF2" + bytes(60), "web font"),
        (b"OTTO" + bytes(60), "damaged"),
        (b"ttcf" + b"\xff" * 60, "damaged"),
        (FIRA.read_bytes()[:-2000], "damaged"),
    ],
    ids=["missing", "empty", "a page", "woff", "no tables", "bad collection", "cut short"],
)
def test_a_bad_font_file_is_refused_by_name(content, cause, tmp_path):
    path = tmp_path / "bad.ttf"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(CardgenError, match=cause) as refusal:
        Typesetter(extra=[str(path)])
    assert "bad.ttf" in refusal.value.cause


def test_bad_installed_fonts_are_passed_over(tmp_path):
    (tmp_path / "empty.ttf").touch()
    (tmp_path / "folder.ttf").mkdir()
    (tmp_path / "noise.otf").write_bytes(Random(1).randbytes(999))
    block_font(tmp_path / "güt 字.ttf", "ก")
    assert families(Typesetter(folders=[tmp_path / "gone", tmp_path]), "ก") == ["Blocks"]


@pytest.mark.parametrize("colour", [None, "layers", "paint", "picture"])
def test_a_corrupted_font_gives_a_pdf_or_our_own_error(colour, tmp_path):
    path = block_font(tmp_path / "font.ttf", "ABא", colour=colour)
    sound, random, outcomes = path.read_bytes(), Random(4), set()
    for _ in range(150):
        data = bytearray(sound)
        for _ in range(6):
            data[random.randrange(len(data))] = random.randrange(256)
        path.write_bytes(data)
        try:
            typesetter = Typesetter(extra=[str(path)], folders=[])
            outcomes.add(rows_pdf([typesetter.line("AB"), typesetter.line("א")])[:4])
        except CardgenError:
            outcomes.add("refused")
    assert outcomes == {b"%PDF", "refused"}
