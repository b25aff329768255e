"""Languages, from the ways in which people write them."""

import re
from functools import cache
from typing import NamedTuple

# A language's code, then its longer codes, its English name and its own.
_NAMES = """
ar ara arabic العربية; az aze azerbaijani; bg bul bulgarian български; cs ces czech čeština;
da dan danish dansk; de deu ger german deutsch; el ell gre greek ελληνικά; en eng english;
es spa spanish español; fa fas persian فارسی; fi fin finnish suomi; fr fra fre french français;
he heb hebrew עברית; hi hin hindi हिन्दी; hu hun hungarian magyar; hy hye armenian;
it ita italian italiano; ja jpn japanese 日本語; ko kor korean 한국어; la lat latin;
nl nld dutch nederlands; no nor norwegian norsk; pl pol polish polski; pt por portuguese português;
ro ron romanian română; ru rus russian русский; sv swe swedish svenska; th tha thai ไทย;
tr tur turkish türkçe; uk ukr ukrainian українська; vi vie vietnamese; zh zho chinese 中文
"""
# Only a typed language may have these names. In a file they stay words, as they always were.
_MORE_NAMES = """
af afrikaans; am amharic አማርኛ; az azərbaycan azərbaycanca; be belarusian беларуская;
bn bengali bangla বাংলা; bs bosnian bosanski; ca catalan català; cy welsh cymraeg; et estonian eesti;
eu basque euskara; fa farsi; fil filipino tagalog; fo faroese føroyskt; ga irish gaeilge;
gd gaelic scottish_gaelic gàidhlig; gl galician galego; gu gujarati ગુજરાતી; hi हिंदी;
hr croatian hrvatski; hy հայերեն; id indonesian indonesia bahasa_indonesia; is icelandic íslenska;
jv javanese jawa; ka georgian ქართული; kk kazakh қазақша қазақ_тілі; kn kannada ಕನ್ನಡ;
ky kyrgyz кыргызча; lt lithuanian lietuvių; lv latvian latviešu; mk macedonian македонски;
ml malayalam മലയാളം; mn mongolian монгол; mr marathi मराठी; ms malay melayu bahasa_melayu;
ne nepali नेपाली; pa punjabi ਪੰਜਾਬੀ; ps pashto پښتو; sk slovak slovenčina;
sl slovenian slovene slovenščina; so somali soomaali; sq albanian shqip; sr serbian српски;
sr-Latn srpski; sw swahili kiswahili; ta tamil தமிழ்; te telugu తెలుగు;
tk turkmen türkmençe türkmen_dili; ur urdu اردو; uz uzbek o‘zbek o'zbek;
vi tiếng_việt; yue cantonese 粵語; zu zulu isizulu;
zh mandarin simplified_chinese 简体中文; zh-Hant traditional_chinese 繁體中文
"""


def _by_name(table: str) -> dict[str, str]:
    return {name: names[0] for names in map(str.split, table.split(";")) for name in names}


LANGUAGES = _by_name(_NAMES)
_TYPED_NAMES = _by_name(_MORE_NAMES)


class LanguageTag(NamedTuple):
    """The script and the region are the likeliest, where the tag leaves them out."""

    language: str
    script: str | None
    region: str | None


@cache
def parse_tag(tag: str) -> LanguageTag | None:
    """A BCP 47 tag such as de, de_AT or zh-Hant; None for what is not one."""
    from langcodes import Language

    try:
        likely = Language.get(tag).maximize()
    except ValueError:
        return None
    return LanguageTag(likely.language or tag, likely.script, likely.territory)


def language_code(typed: str) -> str | None:
    """'de' for de, DE, de-AT, de_DE.UTF-8, deu, German or Deutsch; None for what is no language."""
    return stated_language(_as_tag(typed))


def language_tag(typed: str) -> str | None:
    """The code, with its script if that is not the usual one: zh for zh-CN, zh-Hant for zh-TW."""
    code, script = language_code(typed), unusual_script(typed)
    return f"{code}-{script}" if script else code


def language_of_country(typed: str) -> str | None:
    """ja for jp, which people often type for it; None for what is no country's code."""
    from langcodes import Language

    is_country = len(typed) == 2 and Language.make(territory=typed.upper()).is_valid()
    is_language = is_country and Language.make(language=typed.lower()).is_valid()
    tag = parse_tag(f"und-{typed}") if is_country and not is_language else None
    return tag.language if tag else None


def unusual_script(typed: str) -> str | None:
    """Hant for zh-TW and Latn for sr-Latn; None for zh-CN, sr and de-AT."""
    code = language_code(typed)
    subtags = re.findall("[-_]([A-Za-z0-9]+)", _as_tag(typed).partition(".")[0])
    if not (code and subtags):
        return None
    usual, asked = parse_tag(code), parse_tag("-".join([code, *subtags]))
    return asked.script if usual and asked and asked.script != usual.script else None


def stated_language(text: str) -> str | None:
    """The code of the language that a file states: by a tag, or by a name in `LANGUAGES`."""
    name = re.split("[-_]", text.strip().lower())[0]
    if name in LANGUAGES or not re.fullmatch("[a-z]{2,3}", name):
        return LANGUAGES.get(name)
    # A language that has a code of two letters goes by it: hrv is hr.
    tag = parse_tag(name) if name != "und" else None
    return min(name, tag.language, key=len) if tag else name


def _as_tag(typed: str) -> str:
    return _TYPED_NAMES.get("_".join(typed.lower().split()), typed)
