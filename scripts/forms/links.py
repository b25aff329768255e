"""Working out what each word comes from.

Spelling proposes a link, and meaning confirms it. One that only spelling or sound supports is
kept as unsure, since calling a barred clue valid is worse than asking the table.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from os.path import commonprefix

from scripts.forms import affixes
from scripts.forms.evidence import COMMON, FAMILIAR, RARE, Evidence

_SHORT_PARTS = frozenset({"up", "by", "ox", "ax"})
_SUFFIXES = affixes.NEUTRAL_SUFFIXES | affixes.LEARNED_SUFFIXES
# WordNet's pointers for derived form, pertains to, participle of and attribute.
_FAMILY = "+\\<="
# Pairs of spellings that differ by country or age, not in the word.
_RESPELLINGS = (
    ("our", "or"),
    ("re", "er"),
    ("is", "iz"),
    ("ys", "yz"),
    ("ae", "e"),
    ("oe", "e"),
    ("ll", "l"),
    ("ce", "se"),
    ("ey", "ay"),
    ("ou", "o"),
    ("y", "i"),
    ("ph", "f"),
    ("k", "c"),
    ("e", ""),
    ("ue", ""),
    ("me", ""),
    ("ugh", ""),
    ("ugh", "w"),
)


@dataclass(frozen=True, order=True)
class Link:
    base: str
    is_part: bool
    is_sure: bool

    def __str__(self) -> str:
        return ("" if self.is_sure else "?") + ("+" if self.is_part else "=") + self.base


class Analyst:
    def __init__(self, evidence: Evidence, vocabulary: set[str]) -> None:
        self._evidence = evidence
        self._wordnet = evidence.wordnet
        self._vocabulary = vocabulary

    def inflected_from(self, word: str) -> set[str]:
        """The bases of a word that is nothing but an inflection."""
        if word in self._wordnet.senses or word not in self._evidence.sizes:
            return set()
        if bases := self._vocabulary.intersection(self._wordnet.irregular.get(word, ())):
            return bases | {base for base in self._regular_bases(word) if word == base + "s"}
        if word.endswith("men") and word[:-3] + "man" in self._vocabulary:
            return {word[:-3] + "man"}
        return self._regular_bases(word)

    def _regular_bases(self, word: str) -> set[str]:
        bases = {
            base: set(affixes.INFLECTIONS[suffix]) & set(self._wordnet.senses.get(base, ()))
            for base, suffix in affixes.neutral_bases(word)
            if suffix in affixes.INFLECTIONS and base in self._vocabulary
            if base in self._evidence.sizes and (len(base) > 2 or self._is_verb(base))
        }
        fitting = {base for base in bases if bases[base]} or set(bases)
        # A base far rarer than its form is chance: "does" is rarely the deer.
        limit = max(COMMON, min(map(self._evidence.size, fitting), default=0))
        return {base for base in fitting if self._evidence.size(base) <= limit}

    def _is_verb(self, word: str) -> bool:
        return "v" in self._wordnet.senses.get(word, ())

    def links(self, word: str) -> set[Link]:
        if bases := self.inflected_from(word):
            return {Link(base, False, True) for base in bases}
        main = self._evidence.mentions(word, self._wordnet.main_senses(word))
        every = self._evidence.mentions(word, self._wordnet.all_senses(word))
        forms = {
            *self._irregular(word, main),
            *self._suffixed(word, main, every),
            *self._prefixed(word, main, every),
            *self._relatives(word),
            *self._respelled(word),
        }
        forms = {link for link in forms if link.base in self._vocabulary and link.base != word}
        is_explained = any(link.is_sure for link in forms)
        parts = self._compounded(word, every, is_explained)
        if not is_explained and not any(link.is_sure for link in parts):
            parts |= set(self._half_compounded(word, every))
        return _strongest(forms | parts)

    def _irregular(self, word: str, main: set[str]) -> Iterator[Link]:
        """Forms that are also words in their own right: broken is sure, saw is not."""
        is_describing = set(self._wordnet.main_parts_of_speech(word)) <= {"a", "r"}
        for base, pos in self._wordnet.irregular.get(word, {}).items():
            yield Link(base, False, base in main or (is_describing and pos == "v"))

    def _suffixed(self, word: str, main: set[str], every: set[str]) -> Iterator[Link]:
        evidence = self._evidence
        for base, suffix in affixes.neutral_bases(word):
            is_heard = evidence.is_heard(base, word)
            is_participle = suffix in ("ed", "ing") and self._is_verb(base)
            if len(base) < 3 and not is_participle:
                continue
            if base in main or (is_heard is not False and self._is_plain(word, base, suffix)):
                yield Link(base, False, len(base) > 2 or base in main)
            elif base in every or (is_heard is not False and evidence.size(base) <= FAMILIAR):
                yield Link(base, False, False)
            else:
                continue
            if suffix in affixes.WORDLIKE_SUFFIXES:
                yield Link(suffix, True, suffix in main)
        for base in affixes.learned_bases(word):
            if base in every:
                yield Link(base, False, base in main)
            elif len(base) > 4 and evidence.size(base) <= FAMILIAR:
                yield Link(base, False, False)

    def _is_plain(self, word: str, base: str, suffix: str) -> bool:
        """Whether the suffix is one that almost never ends a word of this kind by chance."""
        kinds = set(self._wordnet.main_parts_of_speech(word))
        if word not in self._evidence.sizes or self._evidence.size(base) > FAMILIAR:
            return False
        if suffix in ("ed", "ing"):
            return self._is_verb(base) and kinds <= {"a", "r"}
        if suffix == "s":
            return self._evidence.size(word) >= self._evidence.size(base) and not kinds - {"n"}
        return suffix in ("ness", "less", "ful", "like")

    def _prefixed(self, word: str, main: set[str], every: set[str]) -> Iterator[Link]:
        evidence = self._evidence
        for cut in range(1, len(word) - 2):
            prefix, base = word[:cut], word[cut:]
            if prefix not in affixes.PREFIXES:
                continue
            if base in every:
                yield Link(base, False, base in main)
            elif evidence.size(base) <= FAMILIAR and base not in _SUFFIXES - {"age", "like"}:
                is_heard = evidence.is_heard(base, word, at_end=True)
                if is_heard or (is_heard is None and len(base) > 3):
                    yield Link(base, False, prefix in ("un", "non") and len(base) > 4)

    def _relatives(self, word: str) -> Iterator[Link]:
        """Derivations that no affix spells out, such as strength and Italian."""
        main = self._wordnet.main_senses(word)
        for sense in self._wordnet.all_senses(word):
            family = set(self._wordnet.pointed_at(word, sense, _FAMILY))
            for other in family | self._evidence.mentions(word, [sense]):
                if (len(other), other) >= (len(word), word) or other[0] != word[0]:
                    continue
                shared = len(commonprefix([word, other]))
                if other in family and (shared >= 3 or _skeleton(word, other) or len(other) < 5):
                    is_close = shared >= max(4, len(other) - 2) or _skeleton(word, other)
                    is_main = sense in main and self._points_back(other, word)
                    yield Link(other, False, is_close and is_main)
                elif shared >= max(4, len(other) - 2) and shared < len(other):
                    yield Link(other, False, False)

    def _points_back(self, base: str, word: str) -> bool:
        """Whether the base is meant in a usual sense, or has no pointer to tell by."""
        senses = [
            sense
            for sense in self._wordnet.all_senses(base)
            if word in self._wordnet.pointed_at(base, sense, _FAMILY)
        ]
        usual = [sense for each in self._wordnet.senses[base].values() for sense in each[:3]]
        return not senses or any(sense in usual for sense in senses)

    def _respelled(self, word: str) -> Iterator[Link]:
        """Synonyms that are the same word spelled otherwise, or cut short."""
        main = self._wordnet.main_senses(word)
        for sense in self._wordnet.all_senses(word):
            for other in sense.words:
                if (len(other), other) >= (len(word), word) or len(other) < 2:
                    continue
                if any(_differs_by(word, other, *pair) for pair in _RESPELLINGS):
                    is_main = sense in main and sense in self._wordnet.main_senses(other)
                    yield Link(other, False, is_main)
                elif other[0] == word[0] and SequenceMatcher(None, word, other).ratio() >= 0.8:
                    yield Link(other, False, False)

    def _compounded(self, word: str, every: set[str], is_explained: bool) -> set[Link]:
        evidence = self._evidence
        sure: set[str] = set()
        possible: set[str] = set()
        for cut in range(2, len(word) - 1):
            head, tail = word[:cut], word[cut:]
            meant = [self._is_meant(head, every), self._is_meant(tail, every)]
            if not (self._is_part(head, meant[0]) and self._is_part(tail, meant[1])):
                continue
            if all(meant) or evidence.is_written_apart(head, tail):
                sure |= {head, tail}
            elif not (is_explained or head in affixes.PREFIXES or tail in _SUFFIXES):
                is_sure = any(meant) and self._sounds_compound(head, tail, is_tail_meant=meant[1])
                (sure if is_sure else possible).update((head, tail))
        return {Link(part, True, bool(sure)) for part in sure or possible}

    def _is_meant(self, part: str, mentions: set[str]) -> bool:
        return part in mentions or not mentions.isdisjoint(self.inflected_from(part))

    def _is_part(self, part: str, is_meant: bool) -> bool:
        if len(part) < 3:
            return part in _SHORT_PARTS
        limit = RARE if is_meant else FAMILIAR if len(part) > 3 else COMMON
        return part in self._vocabulary and self._evidence.size(part) <= limit

    def _sounds_compound(self, head: str, tail: str, *, is_tail_meant: bool) -> bool:
        evidence, word = self._evidence, head + tail
        if word not in evidence.sizes:
            return False
        if word not in evidence.sounds:
            return max(evidence.size(head), evidence.size(tail)) <= COMMON
        return bool(evidence.is_heard(head, word)) and (
            is_tail_meant or evidence.is_stressed(tail, word, at_end=True)
        )

    def _half_compounded(self, word: str, every: set[str]) -> Iterator[Link]:
        """A word joined to something that is none: cranberry, werewolf, nightingale."""
        evidence = self._evidence
        for cut in range(1, len(word)):
            for part, at_end in ((word[:cut], False), (word[cut:], True)):
                rest = len(word) - len(part)
                if len(part) < 3 or part not in self._vocabulary:
                    continue
                if part in (_SUFFIXES if at_end else affixes.PREFIXES):
                    continue
                if part in every:
                    yield Link(part, True, len(part) > 3 and rest > 2)
                elif len(part) > 3 and rest > 2 and evidence.size(part) <= COMMON:
                    is_unknown = word not in evidence.sounds
                    if is_unknown or evidence.is_stressed(part, word, at_end=at_end):
                        yield Link(part, True, False)


def _skeleton(word: str, base: str) -> bool:
    """Whether the word has its base's consonants, with at most an ending after them."""
    consonants, base_consonants = (re.sub("[aeiouy]", "", each) for each in (word, base))
    return len(base_consonants) > 1 and consonants.startswith(base_consonants)


def _differs_by(word: str, other: str, first: str, second: str) -> bool:
    return any(
        long[:at] + new + long[at + len(old) :] == short
        for long, short in ((word, other), (other, word))
        for old, new in [(first, second)]
        for at in range(1, len(long))
        if long.startswith(old, at)
    )


def _strongest(links: set[Link]) -> set[Link]:
    """One link for each base: a sure one before an unsure one, then a form before a part."""
    ranked = sorted(links, key=lambda link: (link.is_sure, not link.is_part))
    return set({link.base: link for link in ranked}.values())
