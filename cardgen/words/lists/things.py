"""What everyday things are called in many languages, from the Unicode CLDR's names for emoji.

A language's file has an emoji, a tab and a name on each line. The names above its blank line are
the list things-XX; those below are unfit for a board, and only caption their pictures.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType

from cardgen.errors import CardgenError
from cardgen.locales.messages import Message
from cardgen.locales.tags import language_tag
from cardgen.locales.wording import quoted
from cardgen.words.lists.shelf import THINGS, family_languages, list_path, lists_in
from cardgen.words.lists.wordlist import WordList


def thing_languages() -> list[str]:
    """The tags of the languages that have names, such as de and zh-Hant."""
    return [language_tag(language) or language for language in family_languages(THINGS)]


def picture_names(language: str) -> Mapping[str, str]:
    """The name of every bundled picture, by its emoji. `language` is as a user types it."""
    for name in lists_in(language):
        if path := _things_path(name):
            return _names(path)
    raise CardgenError(
        f"There are no names of things in the language {quoted(language)}.",
        Message("fix.see-thing-languages"),
    )


def things_gloss(wordlist: WordList, language: str) -> Mapping[str, str] | None:
    """What each word of a things list is called in another language; None for any other list."""
    if not (path := _things_path(wordlist.name)):
        return None
    emoji_of = {name: emoji for emoji, name in reversed([*_names(path).items()])}
    if not all(word in emoji_of for word in wordlist.words):
        return None  # A user's file that has a bundled list's name.
    theirs = picture_names(language)
    return {word: theirs[emoji_of[word]] for word in wordlist.words}


def _things_path(name: str) -> Path | None:
    return list_path(name) if name.startswith(THINGS) else None


@cache
def _names(path: Path) -> MappingProxyType[str, str]:
    rows = (line.partition("\t") for line in path.read_text(encoding="utf-8").splitlines())
    return MappingProxyType({emoji: name for emoji, _, name in rows if name})
