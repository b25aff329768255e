"""The words of a named list. A file of them is read only when one of its lists is wanted."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np

from cardgen.words.themes.lexicon import comma_parted, load_lexicon, term_of, without_comments
from cardgen.words.themes.named.directory import LISTS, Name, name_directory
from cardgen.words.themes.vectors import Vectors, load_index, similarity

_LIST = re.compile(r"^\[(.+)\]\n([^[]*)", re.MULTILINE)
# A child who asks for a title knows its main names, which are in no list of easy words.
_KNOWN_TO_CHILDREN = 40


def entries_of(name: Name) -> tuple[str, ...]:
    """Its words and short phrases, the best known first."""
    return comma_parted(_lists_of(name.kind)[name.title])


def ranked_entries(
    name: Name, *, examples: Sequence[str], exclude: Sequence[str], kids: bool
) -> list[str]:
    """The entries that are wanted: any `examples` among them, and then those most like these."""
    entries = list(entries_of(name))
    if kids:
        best_known, easy = entries[:_KNOWN_TO_CHILDREN], load_lexicon().easy
        entries = [entry for entry in entries if entry in best_known or entry in easy]
    entries = [entry for entry in entries if not any(_mentions(entry, word) for word in exclude)]
    if not examples or not entries:
        return entries
    likeness = similarity(np.array([_meaning([entry]) for entry in entries]), _meaning(examples))
    is_example = [any(_mentions(entry, word) for word in examples) for entry in entries]
    return [entries[at] for at in np.argsort(-(likeness + is_example), kind="stable")]


def names_holding(words: Sequence[str]) -> list[Name]:
    """The names whose lists hold over half of the words, the one that holds the most first."""
    names = {name.title: name for name in name_directory().values() if name.has_list}
    wanted = set(map(term_of, words))
    held = {name: len(wanted & _terms(name)) for name in names.values()}
    return sorted((n for n in held if held[n] > len(wanted) / 2), key=lambda name: -held[name])


def list_holds(name: Name, word: str) -> bool:
    return term_of(word) in _terms(name)


def _terms(name: Name) -> set[str]:
    """Each entry, and each word of one: people say Vader for Darth Vader."""
    terms = [term_of(entry) for entry in entries_of(name)]
    return {*terms, *" ".join(terms).split()}


def _mentions(entry: str, word: str) -> bool:
    return f" {term_of(word)} " in f" {term_of(entry)} "


def _meaning(phrases: Iterable[str]) -> Vectors:
    """One vector for their ordinary words. That of a name would only say how it is spelled."""
    index = load_index()
    words = [word for phrase in phrases for word in term_of(phrase).split()]
    vector: Vectors = index.vectors(word for word in words if not index.is_name(word)).sum(axis=0)
    return vector


@cache
def _lists_of(kind: str) -> dict[str, str]:
    return dict(_LIST.findall(without_comments(LISTS / f"{kind}s.txt")))
