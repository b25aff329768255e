"""Readers for the three dictionaries that the word forms are built from."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterator
from dataclasses import dataclass
from pathlib import Path

from cardgen.game.spelling import bare

PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_SENSE_KEY_TYPES = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
_SCOWL_LIST = re.compile(
    r"(english|american|british|variant_[12]|british_variant_1)"
    r"-(words|upper|proper-names|contractions)\.(\d+)"
)
_LARGEST_SCOWL_SIZE = 70


@dataclass(frozen=True)
class Pointer:
    """`source` and `target` number words of the two synsets from 1, or are 0 for all of them."""

    symbol: str
    synset: str
    source: int
    target: int


@dataclass(frozen=True)
class Synset:
    words: tuple[str, ...]
    pointers: tuple[Pointer, ...]
    definition: str


class WordNet:
    """The database files as wndb(5) describes them."""

    def __init__(self, folder: Path) -> None:
        self.synsets: dict[str, Synset] = {}
        self.senses: dict[str, dict[str, list[Synset]]] = {}
        self.irregular: dict[str, dict[str, str]] = defaultdict(dict)
        self.uses: Counter[tuple[str, str]] = Counter()
        for pos, name in PARTS_OF_SPEECH.items():
            for line in _records(folder / f"data.{name}"):
                self.synsets[pos + line[:8]] = _synset(line)
            for word, _, count, *fields in map(str.split, _records(folder / f"index.{name}")):
                senses = [self.synsets[pos + offset] for offset in fields[-int(count) :]]
                self.senses.setdefault(word, {})[pos] = senses
            for form, *bases in map(str.split, _records(folder / f"{name}.exc")):
                self.irregular[form] |= {base: pos for base in bases if base != form}
        for key, _, count in map(str.split, _records(folder / "cntlist.rev")):
            word, _, sense = key.partition("%")
            self.uses[word, _SENSE_KEY_TYPES[sense[0]]] += int(count)

    def all_senses(self, word: str) -> list[Synset]:
        return [sense for senses in self.senses.get(word, {}).values() for sense in senses]

    def main_parts_of_speech(self, word: str) -> list[str]:
        """Those used at least a third as often as the most used."""
        uses = {pos: self.uses[word, pos] for pos in self.senses.get(word, {})}
        return [pos for pos in uses if 3 * uses[pos] >= max(uses.values())]

    def main_senses(self, word: str) -> list[Synset]:
        """What comes to mind: the first sense of each main part of speech."""
        return [self.senses[word][pos][0] for pos in self.main_parts_of_speech(word)]

    def pointed_at(self, word: str, sense: Synset, symbols: Container[str] = ()) -> Iterator[str]:
        """The words that this sense of the word points to, by any pointer or by some."""
        for pointer in sense.pointers:
            is_ours = not pointer.source or sense.words[pointer.source - 1] == word
            if is_ours and (not symbols or pointer.symbol in symbols):
                words = self.synsets[pointer.synset].words
                yield from [words[pointer.target - 1]] if pointer.target else words


def read_scowl(folder: Path) -> tuple[dict[str, int], dict[str, int]]:
    """Words, then names, each with the size of the smallest list that has it: 10 is commonest."""
    words: dict[str, int] = {}
    names: dict[str, int] = {}
    for path in sorted(folder.iterdir()):
        listing = _SCOWL_LIST.fullmatch(path.name)
        if not listing or (size := int(listing[3])) > _LARGEST_SCOWL_SIZE:
            continue
        sizes = words if listing[2] in ("words", "contractions") else names
        for word in map(bare, path.read_text(encoding="utf-8").split()):
            if re.fullmatch("[a-z']+", word) and not word.endswith("'s"):
                sizes[word] = min(size, sizes.get(word, size))
    return words, names


def _records(path: Path) -> list[str]:
    """The lines after the licence, which is indented."""
    return [line for line in path.read_text(encoding="utf-8").splitlines() if line[0] != " "]


def _synset(line: str) -> Synset:
    head, _, gloss = line.partition(" | ")
    fields = head.split()
    words_end = 4 + 2 * int(fields[3], 16)
    words = tuple(word.lower().partition("(")[0] for word in fields[4:words_end:2])
    pointers = []
    for at in range(words_end + 1, words_end + 1 + 4 * int(fields[words_end]), 4):
        symbol, offset, pos, ends = fields[at : at + 4]
        synset = pos.replace("s", "a") + offset
        pointers.append(Pointer(symbol, synset, int(ends[:2], 16), int(ends[2:], 16)))
    return Synset(words, tuple(pointers), gloss.partition('"')[0].lower())
