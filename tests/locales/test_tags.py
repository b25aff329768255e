import pytest

from cardgen.locales.tags import language_code, language_tag
from cardgen.text.fontsearch import cjk_variant


@pytest.mark.parametrize(
    ("code", "spellings"),
    [
        ("de", ["de", " DE ", "de-AT", "de_DE.UTF-8", "deu", "ger", "German", "Deutsch"]),
        ("hr", ["hr", "hrv", "hr-BA", "Croatian", "hrvatski"]),
        ("tl", ["tl"]),
        ("haw", ["haw", "haw-US"]),
        ("und", ["und"]),
        (None, ["", "x", "Klingonese", "d3", "-de"]),
    ],
)
def test_a_language_goes_by_its_shortest_code(code, spellings):
    assert set(map(language_code, spellings)) == {code}


@pytest.mark.parametrize(
    ("tag", "spellings"),
    [
        ("zh", ["zh", "zh-CN", "zh-Hans", "zh-Hans-TW", "Chinese", "简体中文"]),
        ("zh-Hant", ["zh-TW", "zh_TW.UTF-8", "ZH-HANT", "zh-HK", "Traditional  Chinese"]),
        ("sr-Latn", ["sr-Latn", "sr-Latn-RS", "srpski"]),
        ("de", ["de-AT", "de_DE@euro", "German-Austria", "de-", "de-?!"]),
        (None, ["", "Klingonese-Hant"]),
    ],
)
def test_a_tag_keeps_only_an_unusual_script(tag, spellings):
    assert set(map(language_tag, spellings)) == {tag}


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
