"""The language of a run's printed phrases."""

from cardgen.errors import CardgenError
from cardgen.kits.kit import Kit
from cardgen.locales.catalogues import catalogue_part, locale_tags
from cardgen.locales.messages import Message
from cardgen.locales.tags import language_code
from cardgen.text.fontsearch import cjk_variant
from cardgen.text.runs import guess_cjk_language
from cardgen.text.typesetter import Typesetter

ENGLISH = "en"
_SIMPLIFIED = "zh-Hans"
_TRADITIONAL = ("zh-hant", "zh-hk")


def chosen_locale(asked: str | None, kit: Kit) -> str:
    """The catalogue that is asked for; or that of the words, if there is one; or English."""
    if asked is not None:
        if locale := _catalogue_for(asked):
            return locale
        raise CardgenError(
            f"The paper has no translation for {asked!r}.",
            Message("fix.other-locale", tags=locale_tags()),
        )
    # A list's language does not say which Chinese it is in. Its words do.
    language = guess_cjk_language(kit.texts(kit.dealt)) if kit.language == "zh" else None
    return _catalogue_for(language or kit.language or ENGLISH) or ENGLISH


def printable_locale(locale: str, typesetter: Typesetter, asked: str | None) -> str:
    """For want of a font, a language that nobody asked for gives way to English."""
    if locale == ENGLISH:
        return locale
    try:
        typesetter.require(" ".join(catalogue_part(locale, "paper").values()).split())
    except CardgenError:
        if asked:
            raise
        return ENGLISH
    return locale


def forms_language(kit: Kit, locale: str) -> str | None:
    """The language that settles the forms of letters, and above all of Chinese characters."""
    if kit.language != "zh" and cjk_variant(kit.language or ""):
        return kit.language
    of_phrases = locale if cjk_variant(locale) else None
    return guess_cjk_language(kit.texts(kit.dealt)) or of_phrases or kit.language


def _catalogue_for(tag: str) -> str | None:
    if tag == ENGLISH:
        return tag
    if (language := language_code(tag)) == "zh":
        return None if cjk_variant(tag) in _TRADITIONAL else _SIMPLIFIED
    return language if language in locale_tags() else None
