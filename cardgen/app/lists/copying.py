"""Reading a list, and perhaps saving it in another file."""

from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from cardgen.errors import CardgenError, collected_messages
from cardgen.locales.messages import Message
from cardgen.words.lists.save import save_wordlist
from cardgen.words.lists.wordlist import WordList, load_wordlist, source_path


class ListSource(NamedTuple):
    """A bundled list's name, a file, or "-" for `stdin`; and how to read it."""

    name: str
    column: str | None = None
    encoding: str | None = None
    language: str | None = None
    stdin: BinaryIO | None = None
    separator: str | None = None

    def read(self) -> WordList:
        options = self._asdict()
        return load_wordlist(options.pop("name"), **options)


class Listing(NamedTuple):
    """A list, and what there is to say about getting it."""

    wordlist: WordList
    messages: list[Message]


def copy_list(source: ListSource, output: Path | None = None, *, force: bool = False) -> Listing:
    with collected_messages() as messages:
        wordlist = source.read()
        messages += wordlist.notes
        if output:
            messages.append(save_copy(wordlist, source, output, force=force))
    return Listing(wordlist, messages)


def save_copy(wordlist: WordList, source: ListSource, path: Path, *, force: bool) -> Message:
    original = source_path(source.name)
    with suppress(OSError, ValueError):
        if original and original.samefile(path):
            raise CardgenError(
                f"{path} is the list itself, which is never changed.", Message("fix.other-output")
            )
    save_wordlist(wordlist, path, force=force)
    return Message("info.wrote-list", path=path, count=len(wordlist.words))


def list_summary(wordlist: WordList) -> dict[str, object]:
    """Ready for JSON."""
    return {
        "name": wordlist.name,
        "title": wordlist.title,
        "language": wordlist.language,
        "script": wordlist.script,
        "count": len(wordlist.words),
    }
