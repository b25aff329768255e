"""A new list: for a theme, like some examples, or from a text."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import BinaryIO

from cardgen.app.lists.copying import Listing
from cardgen.defaults import USUAL_THEME_WORDS
from cardgen.errors import CardgenError, collected_messages
from cardgen.files.disk import read_file
from cardgen.files.text import decode_text
from cardgen.locales.messages import Message
from cardgen.locales.tags import language_code
from cardgen.words.lists.save import save_wordlist
from cardgen.words.lists.wordlist import (
    MAX_FILE_SIZE,
    STANDARD_INPUT,
    WordList,
    load_wordlist,
    read_standard_input,
)
from cardgen.words.themes.english import LANGUAGE
from cardgen.words.themes.theme import themed_wordlist

MODEL_WRITTEN = "Chosen by cardgen from its model-written lexicon."


@dataclass(frozen=True, kw_only=True)
class Wish:
    """`grow` names a list to add to, and `text` a file to pick words from; "-" is standard input.

    Unless it `is_saved`, the list is only returned. With no `output` it takes its theme's name.
    """

    theme: str = ""
    count: int | None = None
    like: Sequence[str] = ()
    exclude: Sequence[str] = ()
    kids: bool = False
    grow: str | None = None
    text: str | None = None
    column: str | None = None
    separator: str | None = None
    encoding: str | None = None
    language: str | None = None
    is_saved: bool = False
    output: str | None = None
    force: bool = False


def new_list(wish: Wish, stdin: BinaryIO | None = None) -> Listing:
    start = None
    if wish.grow:
        start = load_wordlist(
            wish.grow,
            column=wish.column,
            separator=wish.separator,
            encoding=wish.encoding,
            stdin=stdin,
        )
    count = wish.count or USUAL_THEME_WORDS + len(start.words if start else ())
    if wish.text:
        wordlist = _from_text(wish, wish.text, count, start, stdin)
    else:
        wordlist = _from_theme(wish, count, start)
    with collected_messages() as messages:
        messages += wordlist.notes
        if len(wordlist.words) < count:
            messages.append(Message("aside.no-padding", found=len(wordlist.words), wanted=count))
        if wish.is_saved:
            messages.append(_save(wordlist, wish))
    return Listing(wordlist, messages)


def _from_theme(wish: Wish, count: int, start: WordList | None) -> WordList:
    if wish.language and language_code(wish.language) != LANGUAGE:
        raise CardgenError("Themes give English words.", Message("fix.text-for-other-language"))
    return themed_wordlist(
        wish.theme, count, like=wish.like, exclude=wish.exclude, kids=wish.kids, grow=start
    )


def _from_text(
    wish: Wish, file: str, count: int, start: WordList | None, stdin: BinaryIO | None
) -> WordList:
    from cardgen.words.themes.passage import passage_wordlist

    if wish.like:
        raise CardgenError(Message("error.like-and-text"), "Give only one.")
    if file == "-":
        data, name, title = read_standard_input(stdin), STANDARD_INPUT, "text"
    else:
        data, name, title = read_file(Path(file), MAX_FILE_SIZE), file, Path(file).stem
    notes: list[Message] = []
    text = decode_text(data, name, wish.encoding, notes)
    wordlist = passage_wordlist(
        text,
        wish.theme or title,
        count,
        exclude=wish.exclude,
        kids=wish.kids,
        language=wish.language,
        grow=start,
    )
    return replace(wordlist, notes=(*notes, *wordlist.notes))


def _save(wordlist: WordList, wish: Wish) -> Message:
    # A list's own file and the text often have the theme's name, and must stay.
    ending = "-grown" if wish.grow else "-words" if wish.text else ""
    path = Path(wish.output or f"{Path(wordlist.name).stem}{ending}.txt")
    save_wordlist(wordlist, path, force=wish.force, comment="" if ending else MODEL_WRITTEN)
    return Message("info.wrote-list", path=path, count=len(wordlist.words))
