"""The words that a theme may offer, filed by topic. `topics/README.md` gives the file format."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import chain, zip_longest
from pathlib import Path

from cardgen.game.clues.forms import uninflected
from cardgen.game.spelling import bare

TOPICS = Path(__file__).parent / "topics"
EASY_WORDS = TOPICS / "easy-words.list"
ARTICLES = frozenset({"a", "an", "the"})

_WORD = re.compile(r"[^\W_]+")
_AND_SIGN = re.compile("[,;&+/]")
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
    # Every theme does this to the whole lexicon, where `bare` has little to do.
    plain = phrase.lower() if phrase.isascii() else bare(phrase)
    return " ".join(_WORD.findall(plain.replace("'", "")))


def theme_words(theme: str) -> list[str]:
    """The words of its term, with "and" for each sign that joins."""
    return term_of(_AND_SIGN.sub(" and ", theme)).split()


def topic_named(phrase: str) -> Topic | None:
    """The topic that a term is a name of, in the singular or the plural."""
    plurals = (f"{phrase}s", f"{phrase}es", re.sub("y$", "ies", phrase))
    singulars = uninflected(phrase) if phrase.endswith("s") else []
    forms = (form.replace(" ", "") for form in (phrase, *singulars, *plurals))
    topics = _topics_by_letters()
    return next((topics[form] for form in forms if form in topics), None)


@cache
def _topics_by_letters() -> dict[str, Topic]:
    """People write super heroes and fairytales too."""
    return {name.replace(" ", ""): topic for name, topic in topics_by_name().items()}


@cache
def topics_by_name() -> dict[str, Topic]:
    topics = load_lexicon().topics
    return {term_of(name): topic for topic in topics for name in topic.names}


@cache
def load_lexicon() -> Lexicon:
    text = "\n".join(without_comments(path) for path in sorted(TOPICS.glob("*.txt")))
    return Lexicon(parse_topics(text), frozenset(without_comments(EASY_WORDS).split()))


def parse_topics(text: str) -> tuple[Topic, ...]:
    fields = _HEADING.split(text)[1:]
    entries = [fields[start : start + 4] for start in range(0, len(fields), 4)]
    words = {name: body.partition("+")[0].split() for _, name, _, body in entries}
    topics = []
    for kinds, name, aliases, body in entries:
        others = interleave(words[other] for other in comma_parted(body.partition("+")[2]))
        own = set(words[name])
        borrowed = tuple(word for word in others if word not in own)
        topics.append(Topic(name, comma_parted(aliases), tuple(words[name]), borrowed, bool(kinds)))
    return tuple(topics)


def interleave(rows: Iterable[Iterable[str]]) -> list[str]:
    """Every row's first word, then every row's second, and so on, without repeats."""
    return list(dict.fromkeys(filter(None, chain.from_iterable(zip_longest(*rows)))))


def comma_parted(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split(","))))


def without_comments(path: Path) -> str:
    return re.sub(r"#.*", "", path.read_text(encoding="utf-8"))
