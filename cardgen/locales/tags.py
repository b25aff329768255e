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
LANGUAGES = {name: names[0] for names in map(str.split, _NAMES.split(";")) for name in names}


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
    name = re.split("[-_]", typed.strip().lower())[0]
    if name in LANGUAGES or not re.fullmatch("[a-z]{2,3}", name):
        return LANGUAGES.get(name)
    # A language that has a code of two letters goes by it: hrv is hr.
    tag = parse_tag(name) if name != "und" else None
    return min(name, tag.language, key=len) if tag else name
