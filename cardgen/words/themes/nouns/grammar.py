"""What is known of a language: a dictionary of its forms, and the few facts in grammar.toml."""

import re
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

CACHED_FORMS = 1 << 16


@dataclass(frozen=True, eq=False)
class Grammar:
    """`lemma` gives a form's dictionary form, or None. grammar.toml explains the tables."""

    language: str
    lemma: Callable[[str], str | None]
    words: dict[str, frozenset[str]]
    endings: dict[str, re.Pattern[str]]
    probes: dict[str, list[tuple[str, str]]]

    def has(self, kind: str, word: str | None) -> bool:
        return word in self.words.get(kind, ())

    def ends_like(self, kind: str, word: str) -> bool:
        return bool(self.endings[kind].search(word))

    def inflects_like(self, kind: str, lemma: str) -> bool:
        """Whether a form that only such words have leads back to it: cantar has cantaba."""
        forms = (re.sub(f"{old}$", new, lemma, count=1) for old, new in self.probes[kind])
        return any(form != lemma and self.lemma(form) == lemma for form in forms)


@cache
def load_grammar(language: str) -> Grammar:
    from simplemma.strategies.dictionaries import LOW_MEMORY_DICTIONARY_FACTORY

    tables = tomllib.loads(Path(__file__).with_name("grammar.toml").read_text("utf-8"))[language]
    dictionary = LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary(language)
    return Grammar(
        language,
        lru_cache(CACHED_FORMS)(dictionary.get),
        {kind: frozenset(words.split()) for kind, words in tables["words"].items()},
        {kind: re.compile(f"(?:{it})$") for kind, it in tables.get("endings", {}).items()},
        {
            kind: [(old, new) for pair in pairs.split() for old, new in [pair.split(">")]]
            for kind, pairs in tables.get("probes", {}).items()
        },
    )
