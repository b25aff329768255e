"""Our print against Chromium's, for the same font and word."""

from dataclasses import replace

import pytest

from cardgen.text.shaping import Glyph
from cardgen.text.typesetter import Typesetter
from tests.text import lettering
from tests.text.lettering import ARABIC, CJK, DEVANAGARI, FIRA, HEBREW, THAI

# The first word of each changes when it is shaped.
SAMPLES = {
    "ar": (ARABIC, ["كتاب", "السلام عليكم", "مُعَلِّم", "غرفة ١٢٣", "قناة (BBC) 2", "50% خصم"]),
    "fa": (ARABIC, ["می‌خواهم", "کتاب‌خانه", "پژوهش", "۱۲۳ سیب", "گچ", "ویتامین C"]),
    "he": (HEBREW, ["שָׁלוֹם", "בית ספר", "שנת 1948", "צה״ל", "abc שלום 12", "ספר (חדש)!"]),
    "hi": (DEVANAGARI, ["किताब", "क्षत्रिय", "धर्म", "हिन्दी", "ज़िंदगी", "श्री कृष्ण", "क्‍ष"]),
    "th": (THAI, ["น้ำแข็ง", "ผู้ใหญ่", "ที่นี่", "ญี่ปุ่น", "ฟ้า"]),
    "zh-Hans": (CJK, ["骨头直角", "熊猫", "卡拉OK"]),
    "zh-Hant": (CJK, ["骨頭直角", "臺灣", "ㄅㄆㄇ"]),
    "ja": (CJK, ["骨と直角", "ラーメン屋", "がっこう", "Tシャツ", "𠮷野家"]),
    "ko": (CJK, ["한국어", "고양이", "서울 타워"]),
    "vi": (FIRA, ["AVATAR TAY", "VIỆT NAM", "ĐƯỜNG", "Q̃uả"]),
    "pl": (FIRA, ["ŁAWA WAŁ", "ŁÓDŹ", "ŻÓŁĆ", "office"]),
    "tr": (FIRA, ["İSTANBUL", "ığdır", "fil"]),
    "ro": (FIRA, ["ȚARĂ", "ŞARPE", "Băţ"]),
    "el": (FIRA, ["ΟΔΟΣ", "οδός", "προϊόν"]),
    "ru": (FIRA, ["КОШКА", "ЁЖ", "йод"]),
    "bg": (FIRA, ["джудже", "вълк"]),
}  # fmt: skip


@pytest.fixture(scope="module")
def in_chromium(browser, tmp_path_factory):
    rows = {}

    def set_rows(language):
        if language not in rows:
            font, words = SAMPLES[language]
            folder = tmp_path_factory.mktemp("rows")
            rows[language] = lettering.chromium_rows(browser, folder, [font], language, words)
        return rows[language]

    return set_rows


def set_line(text, language, font=None):
    extra = [str(font or SAMPLES[language][0])]
    return Typesetter(extra=extra, language=language, folders=[]).line(text, bold=True)


def printed(lines):
    return lettering.ink_rows(lettering.raster(lettering.rows_pdf(lines)))


@pytest.mark.parametrize("language", SAMPLES)
def test_words_print_as_chromium_sets_them(language, in_chromium):
    words = SAMPLES[language][1]
    ours = printed([set_line(word, language) for word in words])
    strays = map(lettering.stray_pixels, ours, in_chromium(language))
    assert dict(zip(words, strays, strict=True)) == dict.fromkeys(words, 0)


@pytest.mark.parametrize("language", SAMPLES)
def test_the_comparison_fails_for_reversed_text(language, in_chromium):
    [ours] = printed([set_line(SAMPLES[language][1][0][::-1], language)])
    assert lettering.stray_pixels(ours, in_chromium(language)[0]) > 10


@pytest.mark.parametrize("language", ["ar", "fa", "he", "hi", "th", "zh-Hans", "vi"])
def test_the_comparison_fails_for_unshaped_text(language, in_chromium):
    line = set_line(SAMPLES[language][1][0], language)
    font, pen, glyphs = line.glyphs[0].font, 0, []
    for character in line.text.replace("\u200c", "")[:: -1 if line.right_to_left else 1]:
        glyph = font.shaper.get_nominal_glyph(ord(character))
        glyphs.append(Glyph(font, glyph, pen, 0, character))
        pen += font.shaper.get_glyph_h_advance(glyph)
    [ours] = printed([replace(line, glyphs=tuple(glyphs), width=pen / 1000)])
    assert lettering.stray_pixels(ours, in_chromium(language)[0]) > 10


def test_a_line_may_mix_scripts_and_fonts(browser, tmp_path):
    words = ["猫किताबكتاب", "שלוםЖУКน้ำ", "كتابשלום"]
    fonts = [ARABIC, DEVANAGARI, HEBREW, THAI, FIRA, CJK]
    typesetter = Typesetter(extra=list(map(str, fonts)), language="ja", folders=[])
    ours = printed([typesetter.line(word, bold=True) for word in words])
    theirs = lettering.chromium_rows(browser, tmp_path, fonts, "ja", words)
    assert list(map(lettering.stray_pixels, ours, theirs)) == [0, 0, 0]
