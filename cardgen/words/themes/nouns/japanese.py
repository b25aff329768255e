"""Nouns in Japanese, which has no spaces, but changes script where a noun meets its particle."""

import re
import unicodedata
from collections.abc import Iterator

import stopwordsiso

from cardgen.words.themes.nouns.uses import LIKELY, SURE, Noun

_KANJI, _HIRAGANA, _KATAKANA = "[\u3400-\u9fff々ヶ]", "[ぁ-ゖ]", "[ァ-ヵヷ-ヺー]"
# What follows a noun. The exceptions are the ends of verbs: 上がる, 落とす, 冷やす, 分からない.
_PARTICLE = (
    "を|は|の|へ|まで|より|など|たち|です|でし|だ(?![ちけま])|だけ|ごと|とし[てた]|"
    "が(?![らりるれろっ])|[とや](?![さしすせ])|から(?![なず])|で(?![るた])|[にも]"
)
_EDGE = f"(?!{_KANJI}|{_HIRAGANA})"
# Two kanji and a form of する are a noun as well: 噴火する.
_SURU = "す[るれ]|し(?![いくかさ])|さ[れせ]|でき"
# The kana inside a compound: 食べ物, 昼ご飯. Before another kanji, い ends an adjective.
_JOINT = "(?:[きぎしちびみりえけべめれご]|い(?=物))"
_NOUN = re.compile(
    rf"""
    (?P<katakana>{_KATAKANA}{{2,}}+)
    | (?P<joined>{_KANJI}++{_JOINT}{_KANJI}++)(?={_PARTICLE}|{_EDGE})
    | (?P<derived>{_KANJI}++(?:[きぎしちびみりいえけめれ](?=を|の{_EDGE}|の{_KANJI})|ども|だち))
    | (?P<kanji>{_KANJI}++)(?={_PARTICLE}|{_EDGE}|(?<={_KANJI}{{2}})(?:{_SURU}))
    | {_KANJI}++
    | (?<!\w)(?P<hiragana>{_HIRAGANA}{{2,6}}?)(?<![にでとてのも])[をはが](?!{_HIRAGANA})
    """,
    re.VERBOSE,
)
# Amounts, adjectives in 的, and words for places, times and people that do a pronoun's work.
_GRAMMAR = re.compile(
    "[一二三四五六七八九十百千万何数]+(?:[人個本匹枚回度年月日時分歳番台羽頭冊杯部緒方]|種類)?.?|.+的|"
    "[中上下前後内外間方時事物者他等今際為僕俺君次約的気最特実共主常別逆真]|"
    "自分|場合|以[上下外前後内来]|非常|本当|今[日年回度]|昨[日年]|明日|毎.|突然|最[初後近]|現在|当時"
)
_MIMETIC = re.compile(r"(..)\1")


def is_japanese(text: str) -> bool:
    """Chinese has no kana."""
    return len(re.findall(f"{_HIRAGANA}|{_KATAKANA}|[ｦ-ﾟ]", text)) > len(text) / 10


def japanese_nouns(text: str) -> Iterator[Noun]:
    # This makes half-width kana whole.
    text = unicodedata.normalize("NFKC", text)
    stops = stopwordsiso.stopwords("ja")
    openers = tuple(word for word in stops if len(word) > 1)
    for match in _NOUN.finditer(text):
        if not (kind := match.lastgroup):
            continue
        word = match[kind]
        is_counter = text[match.start() - 1 : match.start()].isdigit()
        is_grammar = word in stops or _GRAMMAR.fullmatch(word) or _MIMETIC.fullmatch(word)
        if is_counter or is_grammar or (kind == "hiragana" and word.startswith(openers)):
            continue
        # An adverb ends in に too: 元気に.
        is_sure = kind in ("katakana", "kanji") and not text.startswith("に", match.end())
        yield Noun(word, SURE if is_sure else LIKELY)
