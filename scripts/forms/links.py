"""Working out what each word comes from.

Spelling proposes a link, and meaning confirms it. One that only spelling or sound supports is
kept as unsure, since calling a barred clue valid is worse than asking the table.
"""

import re
from collections.abc import Iterable, Iterator

from cardgen.game.clues.forms import Link
from scripts.forms import affixes, likeness
from scripts.forms.evidence import COMMON, FAMILIAR, RARE, Evidence
from scripts.forms.sources import PARTS_OF_SPEECH

_SHORT_PARTS = frozenset({"up", "by", "ox", "ax"})
# Uses in WordNet's tagged texts that make a word an everyday one.
_OFTEN = 10
# WordNet's pointers for derived form, pertains to, participle of and attribute.
_FAMILY = "+\\<="
# Those, and "member of", which leads from Dane to Denmark.
_KIN = (*_FAMILY, "#m")


def find_links(word: str, evidence: Evidence, vocabulary: set[str]) -> set[Link]:
    """The word's links to others in the vocabulary."""
    if bases := evidence.inflected_from(word) & vocabulary:
        return {Link(base, is_part=False, is_sure=True) for base in bases}
    study = _Study(word, evidence, vocabulary)
    derived = study.derived()
    parts = study.parts(is_explained=any(link.is_sure for link in derived))
    links = derived | study.related() | parts
    # One link for each base: a sure one before an unsure one, then a form before a part.
    ranked = sorted(links, key=lambda link: (link.is_sure, not link.is_part))
    return set({link.base: link for link in ranked}.values())


class _Study:
    """One word. `main` holds what its usual senses mention, and `every` what any sense does."""

    def __init__(self, word: str, evidence: Evidence, vocabulary: set[str]) -> None:
        self.word = word
        self.evidence = evidence
        self.wordnet = evidence.wordnet
        self.vocabulary = vocabulary
        self.main = evidence.mentions(word, self.wordnet.main_senses(word))
        self.every = evidence.mentions(word, self.wordnet.all_senses(word))
        self.is_describing = set(self.wordnet.main_parts_of_speech(word)) <= {"a", "r"}

    def derived(self) -> set[Link]:
        """Links that account for the whole of the word's spelling."""
        forms = self._links([*self._irregular(), *self._suffixed()], is_part=False)
        return forms | self._links(self._prefixed(), is_part=True)

    def related(self) -> set[Link]:
        bases = [*self._relatives(), *self._cousins(), *self._drifted(), *self._respelled()]
        return self._links(bases, is_part=False) | self._links(self._within(), is_part=True)

    def _links(self, bases: Iterable[tuple[str, bool]], *, is_part: bool) -> set[Link]:
        return {
            Link(base, is_part, is_sure)
            for base, is_sure in bases
            if base in self.vocabulary and base != self.word
            if not self.evidence.inflected_from(base) or self.word == base + "s"
        }

    def _irregular(self) -> Iterator[tuple[str, bool]]:
        """Forms that are also words in their own right: broken is sure, saw is not."""
        for base, pos in self.wordnet.irregular.get(self.word, {}).items():
            is_unused = not any(self.wordnet.uses[self.word, own] for own in PARTS_OF_SPEECH)
            is_usual = is_unused and self.wordnet.uses[base, pos] >= _OFTEN
            is_participle = pos == "v" and (self.is_describing or self.word.endswith("en"))
            yield base, base in self.main or is_usual or is_participle

    def _suffixed(self) -> Iterator[tuple[str, bool]]:
        word, evidence = self.word, self.evidence
        for base, suffix in affixes.neutral_bases(word):
            # These may change the sound of their base: wisdom, tiring.
            is_heard = suffix in ("dom", "ly", "ed", "ing") or evidence.may_be_heard(base, word)
            is_likely = is_heard and evidence.size(base) <= FAMILIAR
            if len(base) < 3 and not (suffix in ("ing", "er") and evidence.can_be(base, "v")):
                continue
            is_twice_shown = (
                is_likely and base in self.every and suffix == "y" and self.is_describing
            )
            if base in self.main or is_twice_shown or (is_likely and self._is_plain(base, suffix)):
                yield base, True
            elif base in self.every or is_likely:
                yield base, False
        for base in affixes.learned_bases(word):
            if base in self.every:
                yield base, base in self.main
            elif len(base) > 3 and evidence.size(base) <= (FAMILIAR if len(base) > 4 else COMMON):
                yield base, False

    def _is_plain(self, base: str, suffix: str) -> bool:
        """Whether the suffix is one that almost never ends a word of this kind by chance."""
        if self.evidence.is_name(self.word) or len(base) < 3:
            return False
        if suffix in ("ed", "ing"):
            return self.evidence.can_be(base, "v") and self.is_describing
        if suffix == "s":
            return self.evidence.can_be(base, "n") and self.evidence.size(base) <= COMMON
        if suffix == "ly":
            return self.wordnet.main_parts_of_speech(self.word) == ["r"] and len(base) > 4
        if suffix == "ish":
            return self.is_describing and len(base) > 3 and self.word == base + suffix
        return suffix in ("ness", "less", "ful", "like")

    def _prefixed(self) -> Iterator[tuple[str, bool]]:
        word, evidence = self.word, self.evidence
        for cut in range(1, len(word) - 2):
            prefix, base = word[:cut], word[cut:]
            if prefix not in affixes.PREFIXES:
                continue
            # A long base is there even if the prefix changes its sound, as in infamous.
            is_there = len(base) > 4 or evidence.may_be_heard(base, word, at_end=True)
            if base in self.every:
                yield base, base in self.main and prefix not in affixes.FADED_PREFIXES
            elif is_there and evidence.size(base) <= FAMILIAR:
                yield base, prefix in ("un", "non") and len(base) > 4 and not word.startswith("uni")

    def _relatives(self) -> Iterator[tuple[str, bool]]:
        """Derivations that WordNet records but no affix spells out: strength, Italian."""
        word, main = self.word, self.wordnet.main_senses(self.word)
        for sense in self.wordnet.all_senses(word):
            for other in filter(self._comes_first, self.wordnet.pointed_at(word, sense, _FAMILY)):
                is_close = len(other) > 3 and word.startswith(other[: max(4, len(other) - 2)])
                if other[0] == word[0] and (is_close or likeness.keeps_consonants(word, other)):
                    yield other, sense in main and self._is_usual_for(other)
                elif word.startswith(other[:2]) or likeness.keeps_consonants(word, other):
                    yield other, False

    def _cousins(self) -> Iterator[tuple[str, bool]]:
        """Words near in meaning that also start alike, as emperor and empire do."""
        for other in self.every:
            shorter = min(len(other), len(self.word))
            start = max(3, (shorter + 1) // 2) if other in self.main else max(4, shorter - 2)
            # One that only adds to this word has its own link, and a shared prefix shows nothing.
            is_alike = shorter > 4 and other[:start] == self.word[:start] and self.word not in other
            if is_alike and not {other[:start], other[: start - 1]} & affixes.PREFIXES:
                yield other, False

    def _drifted(self) -> Iterator[tuple[str, bool]]:
        """Words near in meaning whose spellings have drifted apart: gild, gold; papacy, pope."""
        word, senses = self.word, self.wordnet.all_senses(self.word)
        kin = {other for sense in senses for other in self.wordnet.pointed_at(word, sense, _KIN)}
        synonyms = {other for sense in senses for other in sense.words}
        for other in self.every:
            is_kin = other in kin and likeness.open_alike(word, other)
            is_clipped = other in synonyms and likeness.is_clipped(word, other)
            is_echo = other in self.main and likeness.share_root(word, other)
            # One that only adds to this word has its own link, unless it is a land: Turk, Turkey.
            is_linked = word in other and not (is_kin and self.evidence.is_name(word))
            if (is_kin or is_clipped or is_echo) and not is_linked:
                yield other, False

    def _within(self) -> Iterator[tuple[str, bool]]:
        """Words near in meaning whose root stands between two affixes: elongate, infuriate."""
        word = self.word
        rests = [word.removeprefix(start) for start in affixes.PREFIXES if word.startswith(start)]
        for other in self.every:
            if len(other) > 3 and (
                other in word[1:-1] or other[:4] in (rest[:4] for rest in rests)
            ):
                yield other, False

    def _comes_first(self, other: str) -> bool:
        """Of two relatives, the link goes from the longer to the shorter."""
        return (len(other), other) < (len(self.word), self.word)

    def _is_usual_for(self, base: str) -> bool:
        """Whether the base is meant in one of its first senses, or has no pointer to tell by."""
        ranks = [
            rank
            for senses in self.wordnet.senses[base].values()
            for rank, sense in enumerate(senses)
            if self.word in self.wordnet.pointed_at(base, sense, _FAMILY)
        ]
        return min(ranks, default=0) < 3

    def _respelled(self) -> Iterator[tuple[str, bool]]:
        """Synonyms that are the same word spelled otherwise, or cut short."""
        word, main = self.word, self.wordnet.main_senses(self.word)
        for sense in self.wordnet.all_senses(word):
            for other in filter(self._comes_first, sense.words):
                if affixes.is_respelling(word, other):
                    yield other, sense in main or sense in self.wordnet.main_senses(other)
                elif likeness.look_alike(word, other) or (len(other) > 2 and other in word):
                    yield other, False

    def parts(self, *, is_explained: bool) -> set[Link]:
        """`is_explained` if the word is known to be a form, which rules out most other readings."""
        sure: list[tuple[str, str]] = []
        possible: set[str] = set()
        for cut in range(2, len(self.word) - 1):
            head, tail = self.word[:cut], self.word[cut:]
            if not (self._is_part(head) and self._is_part(tail)):
                continue
            if self._is_compound(head, tail, is_explained):
                sure.append((head, tail))
            elif tail in affixes.WORDLIKE_SUFFIXES:
                possible.add(tail)
            elif not (is_explained or head in affixes.PREFIXES or tail in affixes.SUFFIXES):
                possible |= {head, tail}
        if sure:
            return {Link(part, True, True) for part in max(sure, key=self._likelihood)}
        if not is_explained:
            possible.update(self._lone_parts())
        return {Link(part, True, False) for part in possible}

    def _likelihood(self, halves: tuple[str, str]) -> tuple[bool, ...]:
        """Ranks tomb+stone over tombs+tone, and sports+wear over sport+swear."""
        head, tail = halves
        return self._is_meant(tail), self._is_meant(head), not self.evidence.bases(head)

    def _is_meant(self, part: str) -> bool:
        return part in self.every or not self.every.isdisjoint(self.evidence.bases(part))

    def _is_part(self, part: str) -> bool:
        if len(part) < 3:
            return part in _SHORT_PARTS
        limit = RARE if self._is_meant(part) else FAMILIAR if len(part) > 3 else COMMON
        return part in self.vocabulary and self.evidence.size(part) <= limit

    def _is_compound(self, head: str, tail: str, is_explained: bool) -> bool:
        word, evidence = self.word, self.evidence
        if head in affixes.PREFIXES or tail in ("ally", "fully"):
            return False
        meant = [self._is_meant(head), self._is_meant(tail)]
        if all(meant) or evidence.is_written_apart(head, tail):
            return True
        if is_explained or tail in affixes.SUFFIXES or evidence.is_name(word):
            return False
        are_common = max(evidence.size(head), evidence.size(tail)) <= COMMON
        if word not in evidence.sounds:
            return are_common and (any(meant) or min(len(head), len(tail)) > 3)
        is_stressed = evidence.is_stressed(tail, word, at_end=True)
        if any(meant):
            # "Man" loses its stress in postman, but is no less a part.
            return evidence.may_be_heard(head, word) and (is_stressed or meant[1] or tail == "man")
        is_familiar = are_common and evidence.size(word) <= FAMILIAR
        return is_familiar and is_stressed and evidence.is_stressed(head, word)

    def _lone_parts(self) -> Iterator[str]:
        """Words joined to something that is none: cranberry, werewolf, Kingston."""
        word = self.word
        for length in range(3, len(word)):
            for part, at_end in ((word[:length], False), (word[-length:], True)):
                is_affix = part in (affixes.SUFFIXES if at_end else affixes.PREFIXES)
                if part in self.vocabulary and not is_affix and self._may_stand_in(part, at_end):
                    yield part

    def _may_stand_in(self, part: str, at_end: bool) -> bool:
        word, evidence = self.word, self.evidence
        rest = len(word) - len(part)
        if part in self.every and (rest > 1 or (at_end and part in self.main)):
            return True
        if not at_end and word[len(part) :] in affixes.NEUTRAL_SUFFIXES:
            return False  # Already weighed as a suffix.
        if evidence.size(part) > COMMON or evidence.inflected_from(part):
            return False
        if at_end and (part[1:] in affixes.SUFFIXES or re.fullmatch("[aeiou]..", part)):
            return False  # Dele-gate, vege-table, att-end.
        if len(part) > 3:
            # Two letters may be an old suffix, as in crumble and packet.
            return rest > 2 or (rest == 2 and not at_end and evidence.may_be_heard(part, word))
        if evidence.is_name(word) or word not in evidence.sounds:
            return rest > 2 and evidence.may_be_heard(part, word, at_end=at_end)
        return rest > 2 and at_end and evidence.is_stressed(part, word, at_end=True)
