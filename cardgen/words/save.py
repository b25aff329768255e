"""Writing a word list."""

from pathlib import Path

from cardgen.files import write_files
from cardgen.words.wordlist import WordList


def save_wordlist(
    wordlist: WordList, path: Path, *, force: bool = False, comment: str = ""
) -> None:
    header = {"title": wordlist.title, "language": wordlist.language}
    lines = [f"# {key}: {value}" for key, value in header.items() if value]
    lines += [f"# {line}" for line in comment.splitlines()]
    write_files({path: "\n".join([*lines, *wordlist.words, ""]).encode()}, force=force)
