"""The second line under a word: a column of its list, or its name in another language."""

from collections.abc import Mapping

from cardgen.errors import CardgenError
from cardgen.locales.messages import Message
from cardgen.locales.tags import language_code
from cardgen.locales.wording import argument, quoted
from cardgen.words.formats.entry import tidy
from cardgen.words.formats.headings import is_called
from cardgen.words.lists.pictured import PictureList
from cardgen.words.lists.shelf import THINGS, lists_in
from cardgen.words.lists.things import picture_names, things_gloss
from cardgen.words.lists.wordlist import WordList, usual_list


def glosses_of(wordlist: WordList, asked: str) -> Mapping[str, str]:
    """Each word's gloss. There are none if the list has no such column or language."""
    language = language_code(asked)
    if isinstance(wordlist, PictureList):
        return picture_names(asked) if language and not wordlist.files else {}
    if language and (names := things_gloss(wordlist, asked)):
        return names
    glosses = {}
    for word, row in wordlist.rows.items():
        cells = (cell for heading, cell in row if is_called(heading, asked) or heading == language)
        if gloss := tidy(next(cells, "")):
            glosses[word] = gloss
    return glosses


def glossable_list(language: str | None) -> str:
    """The bundled list of a language that has a gloss in the others: that of its things."""
    usual = usual_list(language)
    return next((name for name in lists_in(language or "en") if name.startswith(THINGS)), usual)


def no_glosses(wordlist: WordList, asked: str) -> CardgenError:
    """For a run in which no word has one."""
    headings = [argument(heading) for heading, _ in next(iter(wordlist.rows.values()), ())]
    return CardgenError(
        f"{wordlist.name} has no column or language {quoted(asked)} to print as a gloss.",
        Message("fix.choose-gloss", headings=headings) if headings else Message("fix.glossable"),
    )
