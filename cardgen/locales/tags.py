"""Language codes, from the ways in which people write them."""

import re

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


def language_code(typed: str) -> str | None:
    """'de' for de, DE, de-AT, de_DE, deu, German or Deutsch; None for what is no language."""
    name = re.split("[-_]", typed.strip().lower())[0]
    return LANGUAGES.get(name) or (name if re.fullmatch("[a-z]{2,3}", name) else None)
