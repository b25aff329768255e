import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.errors import CardgenError
from cardgen.text.runs import guess_cjk_language
from cardgen.text.typesetter import Typesetter
from tests.text.lettering import FOLDERS

TYPE = Typesetter(folders=FOLDERS)
BARE = Typesetter(folders=[])
PHRASES = st.lists(
    st.sampled_from(["A", "jig", "ỆỖ", "DONAUDAMPFSCHIFF", "किताब", "مُعَلِّم", "猫と犬", "น้ำ", "12"]),
    min_size=1,
    max_size=7,
).map(" ".join)


def texts(block):
    return [line.text for line, _ in block.lines]


def glyph_ids(line):
    return [glyph.id for glyph in line.glyphs]


@pytest.mark.parametrize("word", ["ŁÓDŹ", "İĞŞı", "ȚĂȘ", "ĐƯỜNG Ệ", "ΟΔΌΣ ᾠδή", "КОШКА ЇЂ", "ẞ"])
def test_latin_greek_and_cyrillic_need_no_installed_font(word):
    assert BARE.missing(word) == ""
    assert 0 not in glyph_ids(BARE.line(word)) + glyph_ids(BARE.line(word, bold=True))


@pytest.mark.parametrize(
    ("word", "fix"),
    [
        ("किताब", "Noto Sans Devanagari"),
        ("猫", "Noto Sans CJK"),
        ("한국", "Noto Sans CJK"),
        ("كتاب", "Noto Sans Arabic"),
        ("שלום", "Noto Sans Hebrew"),
        ("ไทย", "Noto Sans Thai"),
        ("ᱚᱞ", "Noto Sans Ol Chiki"),
        ("BOO 🎃", "Noto Color Emoji"),
        ("\U000f0000", "Remove that character"),
    ],
)
def test_a_word_that_no_font_covers_is_refused_with_the_fix(word, fix):
    for attempt in (BARE.line, lambda w: BARE.fit(w, 9, 9, 9), lambda w: BARE.wrap(w, 9, 1)):
        with pytest.raises(CardgenError) as refusal:
            attempt(word)
        assert word in refusal.value.cause
        assert fix in refusal.value.fix
        assert "--font" in refusal.value.fix


def test_a_control_character_is_named_and_never_reaches_the_terminal():
    with pytest.raises(CardgenError, match=r'"A\?B".*U\+001B'):
        TYPE.line("A\x1bB")


def test_missing_lists_each_uncovered_character_once():
    assert BARE.missing("A猫B猫犬") == "猫犬"
    assert BARE.missing("A\u20dd") == "\u20dd"


@given(
    st.text(st.characters(exclude_categories=()) | st.sampled_from("a ب\u200d\u0301क्"), max_size=8)
)
def test_any_text_is_set_without_a_box_or_else_refused(text):
    if TYPE.missing(text):
        with pytest.raises(CardgenError):
            TYPE.line(text, bold=True)
    else:
        assert 0 not in glyph_ids(TYPE.line(text, bold=True))


def test_no_space_or_invisible_character_becomes_a_box():
    codes = [*range(0x10000), *range(0x1BCA0, 0x1BCA4), *range(0xE0000, 0xE0200)]
    unseen = [chr(code) for code in codes if unicodedata.category(chr(code)) in ("Cf", "Zs", "Zl")]
    for character in [*unseen, *"\u115f\u1160\u180f\u3164\uffa0\ufe0f\t\n"]:
        if not BARE.missing(text := f"a{character}b"):
            assert 0 not in glyph_ids(BARE.line(text)), ascii(character)


def test_both_normal_forms_print_alike():
    for word in ("VIỆT", "한국어", "がっこう"):
        decomposed = unicodedata.normalize("NFD", word)
        assert glyph_ids(TYPE.line(decomposed)) == glyph_ids(TYPE.line(word))


def test_tracking_goes_between_letters():
    assert TYPE.line("HHH", tracking=0.1).width == pytest.approx(TYPE.line("HHH").width + 0.2)


@pytest.mark.parametrize("word", ["كتاب", "किताब"])
def test_tracking_never_parts_letters_that_join(word):
    assert TYPE.line(word, tracking=0.1).glyphs == TYPE.line(word).glyphs


def test_a_word_that_fits_keeps_its_size_and_one_line():
    block = TYPE.fit("ICE CREAM", 60, 20, 8)
    assert (block.size, texts(block)) == (8, ["ICE CREAM"])


def test_a_long_word_shrinks_to_the_width_and_is_never_broken():
    block = TYPE.fit("DONAUDAMPFSCHIFFFAHRT", 40, 30, 8)
    [(line, _)] = block.lines
    assert line.width * block.size == pytest.approx(40)


def test_a_phrase_wraps_at_spaces_into_even_lines():
    assert texts(TYPE.fit("HHH HHH HHH HHH", 30, 20, 8)) == ["HHH HHH", "HHH HHH"]
    assert texts(TYPE.fit("LEANING TOWER OF PISA", 30, 30, 8)) == ["LEANING", "TOWER", "OF PISA"]


@pytest.mark.parametrize(
    ("text", "height", "max_lines"),
    [("ICE CREAM", 5, 3), ("ICE CREAM", 30, 1), ("ICE\xa0CREAM", 30, 3)],
    ids=["no larger", "not allowed", "no-break space"],
)
def test_a_phrase_may_stay_on_one_line(text, height, max_lines):
    assert texts(TYPE.fit(text, 20, height, 8, max_lines=max_lines)) == [text]


def test_capitals_are_centred_and_share_a_baseline():
    baselines = {TYPE.fit(word, 60, 14, 8).lines[0][1] for word in ("HE", "SO", "JQ", "ÉÅ")}
    [baseline] = baselines
    assert baseline == pytest.approx(TYPE.line("H", bold=True).top * 8 / 2)


@given(PHRASES, st.floats(1, 80), st.floats(1, 40), st.floats(1, 20))
def test_ink_stays_in_the_box_and_lines_never_touch(text, width, height, size):
    block = TYPE.fit(text, width, height, size)
    assert 0 < block.size <= size
    assert " ".join(texts(block)) == text
    edges = [-height / 2 - 1e-9]
    for line, baseline in block.lines:
        assert line.width * block.size <= width + 1e-9
        edges += [baseline - line.top * block.size, baseline - line.bottom * block.size]
    assert [*edges, height / 2 + 1e-9] == sorted([*edges, height / 2 + 1e-9])


@given(PHRASES, st.floats(3, 30))
def test_a_paragraph_fits_its_width_and_loses_nothing(text, width):
    lines = TYPE.wrap(text, width, 1)
    assert max(line.width for line in lines) <= width
    assert "".join(line.text for line in lines).replace(" ", "") == text.replace(" ", "")


def test_a_paragraph_fills_each_line_and_keeps_newlines():
    lines = TYPE.wrap("one two one two one\nend", TYPE.line("one two").width + 0.01, 1)
    assert [line.text for line in lines] == ["one two", "one two", "one", "end"]


def test_japanese_breaks_between_characters_but_not_before_a_full_stop():
    lines = TYPE.wrap("猫と犬。「鳥」です", 3.2, 1)
    assert [line.text for line in lines] == ["猫と", "犬。", "「鳥」", "です"]


def test_every_line_keeps_the_direction_of_its_paragraph():
    lines = TYPE.wrap("שלום cardgen serve", 4, 1)
    assert [line.right_to_left for line in lines] == [True] * 3


@pytest.mark.parametrize(
    ("words", "language"),
    [
        (["骨", "ラーメン"], "ja"),
        (["駅", "桜"], "ja"),
        (["骨", "고양이"], "ko"),
        (["骨", "电脑"], "zh-Hans"),
        (["骨", "電腦"], "zh-Hant"),
        (["BONE"], None),
    ],
)
def test_words_show_whose_chinese_characters_they_use(words, language):
    assert guess_cjk_language(words) == language
