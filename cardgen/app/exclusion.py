"""The words that a user wants left out."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from cardgen.files.disk import read_file
from cardgen.words.lists.wordlist import WordList

_LIST_FILES = (".txt", ".csv", ".tsv", ".md", ".xlsx", ".xls", ".ods", ".json", ".yaml", ".yml")
_RUN_FILES = (".json", ".pdf")


def names_a_file(item: str) -> bool:
    """Whether something that may be a word or a file of words is the file."""
    return item.lower().endswith((*_LIST_FILES, *_RUN_FILES))


def excluded_words(items: Iterable[str], read: Callable[[str], WordList]) -> list[str]:
    """Each item is a word, a list that `read` reads, or an earlier run's manifest or PDF."""
    return [word for item in items for word in _words_of(item, read)]


def _words_of(item: str, read: Callable[[str], WordList]) -> Iterator[str]:
    if not names_a_file(item):
        yield item
    elif (dealt := _dealt_in(Path(item))) is not None:
        yield from dealt
    else:
        yield from read(item).words


def _dealt_in(path: Path) -> Sequence[str] | None:
    """None if the file is not of a run."""
    if path.suffix.lower() not in _RUN_FILES:
        return None
    from cardgen.kits.manifest import FORMAT, MAX_MANIFEST_BYTES, parse_manifest

    is_pdf = path.suffix.lower() == ".pdf"
    manifest = path.with_suffix(".json") if is_pdf else path
    data = read_file(manifest, MAX_MANIFEST_BYTES)
    if not is_pdf and FORMAT.encode() not in data:
        return None
    kit, _ = parse_manifest(data, str(manifest))
    return kit.dealt
