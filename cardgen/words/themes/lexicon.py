"""The words that a theme may offer, filed by topic. `topics/README.md` gives the file format."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import chain, zip_longest
from pathlib import Path

from cardgen.game.spelling import bare

TOPICS = Path(__file__).parent / "topics"
EASY_WORDS = TOPICS / "easy-words.list"

_HEADING = re.compile(r"^\[(kinds of )?(.+)\](.*)$", re.MULTILINE)


@dataclass(frozen=True)
class Topic:
    """Words that belong together, the most typical first."""

    name: str
    aliases: tuple[str, ...]
    words: tuple[str, ...]
    borrowed: tuple[str, ...]
    """More words, from related topics, for a longer list."""
    is_kind: bool
    """Whether each word is one of them (an animal), and not merely to do with it (the ocean)."""

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.aliases)


@dataclass(frozen=True)
class Lexicon:
    topics: tuple[Topic, ...]
    easy: frozenset[str]

    @property
    def words(self) -> list[str]:
        return sorted({word for topic in self.topics for word in topic.words})


def term_of(phrase: str) -> str:
    """The phrase as themes are matched: without case, accents or punctuation."""
    return " ".join(re.findall(r"[^\W_]+", bare(phrase).replace("'", "")))


@cache
def load_lexicon() -> Lexicon:
    text = "\n".join(_without_comments(path) for path in sorted(TOPICS.glob("*.txt")))
    return Lexicon(parse_topics(text), frozenset(_without_comments(EASY_WORDS).split()))


def parse_topics(text: str) -> tuple[Topic, ...]:
    fields = _HEADING.split(text)[1:]
    entries = [fields[start : start + 4] for start in range(0, len(fields), 4)]
    words = {name: body.partition("+")[0].split() for _, name, _, body in entries}
    topics = []
    for kinds, name, aliases, body in entries:
        others = interleave(words[other] for other in _names(body.partition("+")[2]))
        borrowed = tuple(word for word in others if word not in words[name])
        topics.append(Topic(name, _names(aliases), tuple(words[name]), borrowed, bool(kinds)))
    return tuple(topics)


def interleave(rows: Iterable[Iterable[str]]) -> list[str]:
    """Every row's first word, then every row's second, and so on, without repeats."""
    return list(dict.fromkeys(filter(None, chain.from_iterable(zip_longest(*rows)))))


def _names(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split(","))))


def _without_comments(path: Path) -> str:
    return re.sub(r"#.*", "", path.read_text(encoding="utf-8"))
