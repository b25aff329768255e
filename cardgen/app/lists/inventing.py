"""A new list: for a theme, like some examples, from a text, or from the user's model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import BinaryIO

from cardgen.app.exclusion import excluded_words
from cardgen.app.lists.copying import Listing
from cardgen.defaults import USUAL_THEME_WORDS
from cardgen.errors import CardgenError, collected_messages
from cardgen.files.disk import read_file, refuse_existing
from cardgen.files.text import decode_text
from cardgen.locales.messages import Message
from cardgen.words.lists.save import save_wordlist
from cardgen.words.lists.wordlist import (
    MAX_FILE_SIZE,
    STANDARD_INPUT,
    WordList,
    load_wordlist,
    read_standard_input,
)
from cardgen.words.themes.selection import empty_wordlist
from cardgen.words.themes.theme import themed_wordlist

MODEL_WRITTEN = "Chosen by cardgen from its model-written lexicon."


@dataclass(frozen=True, kw_only=True)
class Wish:
    """`grow` names a list to add to, and `text` a file to pick words from; "-" is standard input.

    With an `endpoint`, the `model` there is asked, and has `timeout` seconds to answer.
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
    endpoint: str | None = None
    model: str | None = None
    timeout: float
    is_saved: bool = False
    output: str | None = None
    force: bool = False


def new_list(wish: Wish, stdin: BinaryIO | None, environment: Mapping[str, str]) -> Listing:
    """The `environment` may hold the key to a model."""
    read = partial(
        load_wordlist,
        column=wish.column,
        separator=wish.separator,
        encoding=wish.encoding,
        stdin=stdin,
    )
    start = read(wish.grow) if wish.grow else None
    # The options for reading describe the list to grow or the text, if there is one.
    read_excluded = load_wordlist if wish.grow or wish.text else read
    wish = replace(wish, exclude=excluded_words(wish.exclude, read_excluded))
    own_count = len(start.words if start else ())
    count = wish.count or own_count + USUAL_THEME_WORDS
    if wish.endpoint is not None or wish.model is not None:
        wordlist = _from_model(wish, count, start, environment)
    elif wish.text:
        wordlist = _from_text(wish, wish.text, count, start, stdin)
    else:
        wordlist = _from_theme(wish, count, start)
    with collected_messages() as messages:
        messages += wordlist.notes
        if len(wordlist.words) < count:
            messages.append(Message("aside.no-padding", found=len(wordlist.words), wanted=count))
        if wish.is_saved:
            messages.append(_save(wordlist, wish, _origin(wish, own_count)))
    return Listing(wordlist, messages)


def _from_theme(wish: Wish, count: int, start: WordList | None) -> WordList:
    return themed_wordlist(
        wish.theme,
        count,
        like=wish.like,
        exclude=wish.exclude,
        kids=wish.kids,
        grow=start,
        language=wish.language,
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


def _from_model(
    wish: Wish, count: int, start: WordList | None, environment: Mapping[str, str]
) -> WordList:
    from cardgen.words.themes.model.asking import model_wordlist
    from cardgen.words.themes.model.chat import ChatModel
    from cardgen.words.themes.model.endpoint import find_endpoint

    if wish.endpoint is None or wish.model is None:
        raise CardgenError(
            Message("error.endpoint-or-model-alone"), Message("fix.endpoint-and-model")
        )
    if wish.text:
        raise CardgenError(Message("error.model-and-text"), "Give only one.")
    model = ChatModel(find_endpoint(wish.endpoint, environment), wish.model, wish.timeout)
    start = start or empty_wordlist(wish.theme.strip() or f"like {', '.join(wish.like)}", None)
    if wish.is_saved and not wish.force:
        # An answer may cost minutes, or money.
        refuse_existing([_output_path(start, wish)])
    wordlist = model_wordlist(
        model,
        start,
        wish.theme,
        count,
        like=wish.like,
        exclude=wish.exclude,
        kids=wish.kids,
        language=wish.language,
    )
    origin = Message("note.model-written", model=wish.model)
    return replace(wordlist, notes=(*wordlist.notes, origin))


def _output_path(wordlist: WordList, wish: Wish) -> Path:
    # A list's own file and the text often have the theme's name, and must stay.
    ending = "-grown" if wish.grow else "-words" if wish.text else ""
    return Path(wish.output or f"{Path(wordlist.name).stem}{ending}.txt")


def _origin(wish: Wish, own_count: int) -> str:
    """The file's comment, for a list that has `own_count` words of the user's at its start."""
    if not wish.model:
        return "" if wish.grow or wish.text else MODEL_WRITTEN
    which = f"All words after the first {own_count} are" if own_count else "These words are"
    return f"{which} model-written, by {wish.model}."


def _save(wordlist: WordList, wish: Wish, comment: str) -> Message:
    path = _output_path(wordlist, wish)
    save_wordlist(wordlist, path, force=wish.force, comment=comment)
    return Message("info.wrote-list", path=path, count=len(wordlist.words))
