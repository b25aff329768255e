import pytest

from cardgen.locales.tags import language_code
from cardgen.text.fontsearch import cjk_variant


@pytest.mark.parametrize(
    ("code", "spellings"),
    [
        ("de", ["de", " DE ", "de-AT", "de_DE.UTF-8", "deu", "ger", "German", "Deutsch"]),
        ("hr", ["hr", "hrv", "hr-BA"]),
        ("tl", ["tl"]),
        ("haw", ["haw", "haw-US"]),
        ("und", ["und"]),
        (None, ["", "x", "Klingonese", "d3", "-de"]),
    ],
)
def test_a_language_goes_by_its_shortest_code(code, spellings):
    assert set(map(language_code, spellings)) == {code}


@pytest.mark.parametrize(
    ("variant", "tags"),
    [
        ("zh-hans", ["zh", "zh-CN", "zh-Hans", "zh-Hans-HK", "zh-SG", "yue-Hans"]),
        ("zh-hant", ["zh-TW", "zh-Hant"]),
        ("zh-hk", ["zh-HK", "zh-Hant-MO", "yue"]),
        ("ja", ["ja", "ja-JP"]),
        ("", ["", "en", "jam", "kok"]),
    ],
)
def test_a_tag_settles_the_forms_of_chinese_characters(variant, tags):
    assert set(map(cjk_variant, tags)) == {variant}
