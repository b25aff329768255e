"""Check the aligned topics and the core lists against Hunspell's dictionaries.

    python scripts/check_spelling.py [LANGUAGE ...]

A language is checked if its dictionary is installed; docs/topics.md names the packages. Words that
are right though a dictionary lacks them are listed in spelling/. Any other unknown word is printed,
and the exit status is 1.
"""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from cardgen.locales.tags import parse_tag
from cardgen.words.lists.wordlist import bundled_wordlists
from cardgen.words.themes.aligned.languages import TOPIC_LANGUAGES
from cardgen.words.themes.aligned.table import aligned_topics, all_meanings

ACCEPTED = Path(__file__).with_name("spelling")


def sources() -> Iterator[tuple[str, str, set[str]]]:
    """Each body of words: its name, its language and its different entries."""
    for code in TOPIC_LANGUAGES:
        words = {meaning[code] for meaning in all_meanings().values()}
        names = {name for topic in aligned_topics() for name in topic.names[code]}
        names |= {name for topic in aligned_topics() for name in topic.neighbours[code]}
        yield "topics", code, (words | names) - {""}
    for wordlist in bundled_wordlists():
        if wordlist.name.startswith("core") and wordlist.language:
            yield wordlist.name, wordlist.language, set(wordlist.words)


def hunspell(*arguments: str, text: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        ["hunspell", "-i", "utf-8", *arguments],
        input=text,
        capture_output=True,
        encoding="utf-8",
        env={"LC_ALL": "C.UTF-8"},
        executable=shutil.which("hunspell"),
        check=False,
    )


def dictionary_for(language: str) -> str | None:
    """The installed dictionary of the language's likeliest region, or else one that names none."""
    tag = parse_tag(language)
    names = (f"{tag.language}_{tag.region}", tag.language) if tag else ()
    return next((name for name in names if hunspell("-d", name, "-l").returncode == 0), None)


def unknown(entries: set[str], dictionary: str) -> set[str]:
    """The entries that have a word which the dictionary lacks."""
    # With -1 a word is all that precedes a tab. Left to itself, Hunspell cuts Hindi at its vowels.
    text = "".join(f"{word}\t\n" for entry in entries for word in entry.split())
    found = hunspell("-d", dictionary, "-1", "-l", text=text)
    found.check_returncode()
    lacking = set(found.stdout.split())
    return {entry for entry in entries if lacking.intersection(entry.split())}


def accepted(language: str) -> set[str]:
    path = ACCEPTED / f"{language}.txt"
    text = path.read_text(encoding="utf-8") if path.exists() else ""
    return set(re.findall(r"(?m)^[^#\n].*", text))


def main(languages: list[str]) -> int:
    if not shutil.which("hunspell"):
        sys.exit("Hunspell is not installed. docs/topics.md names the packages.")
    verdicts = []
    for name, language, entries in sources():
        if languages and language not in languages:
            continue
        if not (dictionary := dictionary_for(language)):
            print(f"{name} ({language}): no dictionary")
            continue
        lacking = unknown(entries, dictionary)
        doubtful = sorted(lacking - accepted(language))
        print(
            f"{name} ({dictionary}): {len(entries)} entries, {len(entries - lacking)} known, "
            f"{len(lacking) - len(doubtful)} accepted, {len(doubtful)} doubtful",
            *doubtful,
            sep="\n  ",
        )
        verdicts.append(not doubtful)
    if not verdicts:
        sys.exit("Nothing was checked. Give codes such as es, and install their dictionaries.")
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
