"""What to say of a theme that was asked for in the wrong language."""

import re
import unicodedata

from cardgen.errors import CardgenError
from cardgen.locales.catalogues import locale_tags
from cardgen.locales.messages import Message
from cardgen.locales.wording import quoted
from cardgen.words.lists.wordlist import bundled_wordlists
from cardgen.words.themes.aligned.finding import UncoveredThemeError, topic_language, topic_names
from cardgen.words.themes.aligned.languages import TOPIC_LANGUAGES
from cardgen.words.themes.length import MAX_THEME_LENGTH
from cardgen.words.themes.lexicon import term_of, theme_words, topic_named
from cardgen.words.themes.named.directory import find_name
from cardgen.words.themes.query import known_term

# English adds -es only after these, so "animales" is no plural of its own.
_TAKES_ES = re.compile("(?:[sxzo]|[cs]h)$")


def with_english_offer(
    error: CardgenError, theme: str, code: str, *, is_glossed: bool
) -> CardgenError:
    """A refusal for want of a topic, with the way to the English words if they go by that name."""
    if not isinstance(error, UncoveredThemeError):
        return error
    name = find_name(theme)
    if not ((name and name.has_list) or topic_named(term_of(theme))):
        return error
    offer = Message("fix.english-unglossed" if is_glossed else "fix.english-has-it", theme=theme)
    if code != "en" and code in locale_tags():
        offer = Message("fix.own-labels", offer=offer, code=code)
    # No everyday topic stands in for a title, so their list would only bury the offer.
    is_title = name and name.has_list and not name.is_ordinary
    fix = Message("fix.own-words") if is_title and code in TOPIC_LANGUAGES else error.fix
    return CardgenError(error.cause, Message("fix.hint-first", hint=offer, fix=fix))


def with_language_advice(error: CardgenError, theme: str) -> CardgenError:
    """English's refusal, with the language to ask for if the theme seems to be in another."""
    if code := topic_language(theme):
        hint = _topic_hint(theme, code)
    elif _is_unknown_tongue(theme):
        codes = _written_alike(theme)
        hint = Message("fix.no-theme-in", codes=codes) if codes else Message("fix.name-a-language")
    else:
        return error
    cause = _not_english(theme) if _is_unknown_tongue(theme) else error.cause
    return CardgenError(cause, Message("fix.hint-first", hint=hint, fix=error.fix))


def notes_on_guess(theme: str) -> list[Message]:
    """For a theme that English could only guess at. One that is plainly foreign is refused."""
    if not (code := topic_language(theme)):
        return []
    hint = _topic_hint(theme, code)
    # The capitals of "LA nature" are no article.
    is_title = " " in theme.strip() and theme.strip() in _titles_as_typed(code)
    if is_title or not all(map(_is_english_word, TOPIC_LANGUAGES[code].terms(theme))):
        fix = Message("fix.hint-first", hint=hint, fix=Message("fix.guess-in-english"))
        raise CardgenError(_not_english(theme), fix)
    return [hint]


def _topic_hint(theme: str, code: str) -> Message:
    name = TOPIC_LANGUAGES[code].name
    return Message("note.topic-in-language", theme=theme, language=name, code=code)


def _not_english(theme: str) -> str:
    return f"cardgen knows no English theme {quoted(theme)}."


def _titles_as_typed(code: str) -> set[str]:
    casings = (str, str.lower, str.title, lambda title: title[0].upper() + title[1:])
    return {cased(title) for title in topic_names(code) for cased in casings}


def _is_english_word(word: str) -> bool:
    base = known_term(word)
    return base is not None and (word != f"{base}es" or bool(_TAKES_ES.search(base)))


def _is_unknown_tongue(theme: str) -> bool:
    """Whether it has a letter that English lacks, and no word that English has."""
    has_other_letter = any(char.isalpha() and not char.isascii() for char in theme)
    is_readable = len(theme) <= MAX_THEME_LENGTH
    return has_other_letter and is_readable and not any(map(known_term, theme_words(theme)))


def _written_alike(theme: str) -> list[str]:
    """The languages of the bundled lists in the theme's script. Latin tells nothing."""
    script = _script(theme)
    lists = [] if script == "LATIN" else bundled_wordlists()
    return sorted({it.language for it in lists if it.language and _script(it.words[0]) == script})


def _script(text: str) -> str:
    names = (unicodedata.name(char, "") for char in text if char.isalpha())
    return next(names, "").partition(" ")[0]
