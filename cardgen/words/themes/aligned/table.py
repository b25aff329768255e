"""The topics and their meanings, from the files in `topics/`. The manual gives the format."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from cardgen.words.themes.aligned.languages import TOPIC_LANGUAGES

TOPIC_FILES = Path(__file__).with_name("topics")
_NARROWED = re.compile(r"[:,] ([^,(]+) \((.*?)\)")

# A meaning is its word in each language; "" where a language has no natural one.
Meaning = Mapping[str, str]


@dataclass(frozen=True, eq=False)
class AlignedTopic:
    """`names` has each language's names, the usual one first. `body` is its lines of meanings.

    `narrowings` has the English title of the other topic that a name asks for: Waldtiere, animals.
    `neighbours` are other subjects, for which it is the nearest topic: Silvester, for Christmas.
    """

    names: Mapping[str, tuple[str, ...]]
    narrowings: Mapping[str, str]
    neighbours: Mapping[str, tuple[str, ...]]
    body: tuple[str, ...]

    def title(self, language: str) -> str:
        return self.names[language][0]

    @property
    def meanings(self) -> list[Meaning]:
        """The most typical first."""
        return [all_meanings()[key] for line in self.body for key in _keys(line)]


@cache
def aligned_topics() -> tuple[AlignedTopic, ...]:
    texts = (path.read_text(encoding="utf-8") for path in sorted(TOPIC_FILES.glob("*.txt")))
    paragraphs = (paragraph for text in texts for paragraph in text.split("\n\n"))
    return tuple(_topic(lines) for paragraph in paragraphs if (lines := _lines(paragraph)))


@cache
def all_meanings() -> dict[str, Meaning]:
    """By the English cell, with the sense that tells it from its namesakes: "bat (animal)"."""
    rows = (line for topic in aligned_topics() for line in topic.body if line[0] != "+")
    return {key: _meaning(row) for row in rows for key in _keys(row)}


def _lines(paragraph: str) -> list[str]:
    return [line for line in paragraph.splitlines() if line and line[0] != "#"]


def _topic(lines: list[str]) -> AlignedTopic:
    heading, body = lines[: len(TOPIC_LANGUAGES)], lines[len(TOPIC_LANGUAGES) :]
    names, neighbours = {}, {}
    for line in heading:
        code, _, field = re.sub(r" \(.*?\)", "", line).partition(": ")
        own, _, near = field.partition("; ")
        names[code] = tuple(own.split(", "))
        neighbours[code] = tuple(filter(None, near.split(", ")))
    narrowings = dict(pair for line in heading if "(" in line for pair in _NARROWED.findall(line))
    return AlignedTopic(names, narrowings, neighbours, tuple(body))


def _keys(line: str) -> Iterator[str]:
    """The meanings that a line borrows from other topics, or the one that it spells out."""
    return map(str.strip, line[1:].split(",") if line[0] == "+" else line.split("|")[:1])


def _meaning(row: str) -> Meaning:
    cells = re.sub(r"\(.*?\)", "", row).split("|")
    return dict(zip(TOPIC_LANGUAGES, map(str.strip, cells), strict=True))
