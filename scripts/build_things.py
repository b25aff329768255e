"""Build wordlists/things/ from the Unicode CLDR's names for the bundled pictures' emoji.

    python scripts/build_things.py

It needs npm, and cardgen with its `fonts` extra. Run it again whenever the picture sets change.
"""

import argparse
import json
import re
import subprocess
import tarfile
import tempfile
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import regex
import yaml

from cardgen.art.sets import picture_sets
from cardgen.game.clues.clashes import find_clashes
from cardgen.game.spelling import fold
from cardgen.kits.legibility import Proofreader
from cardgen.kits.plan import Printing
from cardgen.words.formats.entry import tidy
from cardgen.words.lists.case import upper
from cardgen.words.lists.lint import check_wordlist, cleaned
from cardgen.words.lists.wordlist import WordList

CLDR_VERSION = "48.0.0"
PACKAGES = {
    "cldr-annotations-full": "annotations",
    "cldr-annotations-derived-full": "annotationsDerived",
}
FOLDER = Path(__file__).parent.parent / "wordlists/things"
CHOICES = Path(__file__).with_name("things.yaml")

FEWEST_WORDS = 300
# In letters as a reader counts them, and for scripts without spaces, where more are a phrase.
MOST_LETTERS = 16
MOST_UNSPACED_LETTERS = {"zh": 4, "yue": 4, "ja": 7, "th": 8}
# Vietnamese puts a space between the syllables of a word.
MOST_SYLLABLES = {"vi": 2}
# A name that is spelled as in English is a real one if this many languages spell it so: pizza.
FEWEST_BORROWERS = 4
# How far a keyword's emoji must agree with an English word's, if it is a part of the name or not.
AGREEMENT_OF_A_PART = 0.3
AGREEMENT_OF_ANY_KEYWORD = 0.6
# Forms of one word start alike: лисица and лисицы.
STEM_LENGTH = 4


@dataclass(frozen=True)
class Annotations:
    """A language's name and keywords for each emoji, which has no variation selector here."""

    tag: str
    names: dict[str, str]
    keywords: dict[str, list[str]]

    @property
    def language(self) -> str:
        return self.tag.partition("-")[0]

    @cached_property
    def uses(self) -> Mapping[str, set[str]]:
        """The emoji that each keyword stands for."""
        uses = defaultdict(set)
        for emoji, keywords in self.keywords.items():
            for keyword in (self.names[emoji], *keywords):
                uses[fold(keyword)].add(emoji)
        return uses

    def is_one_word(self, name: str) -> bool:
        # Every の in a Japanese name joins two words, unless the name is all in syllables.
        is_phrase = regex.search(r"[\p{Han}\p{Katakana}ー]の.|的", name)
        return (
            len(name.split()) <= MOST_SYLLABLES.get(self.language, 1)
            and bool(regex.fullmatch(r"\p{L}[\p{L}\p{M}\u200c\u200d ’'‘ʻ׳·-]*", name))
            and len(regex.findall(r"\X", name))
            <= MOST_UNSPACED_LETTERS.get(self.language, MOST_LETTERS)
            and not is_phrase
        )


def fetch(folder: Path) -> None:
    for package in PACKAGES:
        archive = folder / f"{package}-{CLDR_VERSION}.tgz"
        if not archive.exists():
            command = ["npm", "pack", "--silent", f"{package}@{CLDR_VERSION}"]
            subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        with tarfile.open(archive) as tar:
            tar.extractall(folder, filter="data")


def read_annotations(folder: Path, tag: str) -> Annotations:
    names, keywords = {}, {}
    for kind in PACKAGES.values():
        path = folder / "package" / kind / tag / "annotations.json"
        for emoji, entry in json.loads(path.read_bytes())[kind]["annotations"].items():
            # Skin tones would count one picture six times.
            if "tts" in entry and not re.search("[\U0001f3fb-\U0001f3ff]", emoji):
                names[emoji] = first_name(entry["tts"][0])
                keywords[emoji] = list(map(tidy, entry.get("default", [])))
    return Annotations(tag, names, keywords)


def first_name(text: str) -> str:
    """Some names go on with a synonym or a remark: `घर, भवन`, `Koch (m/w)`, `agricultor/a`."""
    return tidy(re.split(r"[,،、(（/]|(?<=\w)[:*·](?:in|e|a)\b", text)[0] or text)


def unqualified(emoji: str) -> str:
    return emoji.replace("\ufe0f", "")


def plain_name(emoji: str, word: str, own: Annotations, english: Annotations) -> str:
    """What a language has for an English `word`, where CLDR describes the drawing instead.

    That is the name of a twin which English calls just that. Otherwise it is the keyword that the
    language gives to the same emoji as English gives the word: лев marks the lion and Leo too.
    """
    name, meant = own.names[emoji], english.uses[word] | {emoji}
    for twin in sorted(meant - {emoji}):
        if english.names[twin] == word and own.is_one_word(own.names[twin]):
            return own.names[twin]

    def agreement(keyword: str) -> float:
        uses = own.uses[fold(keyword)]
        return len(uses & meant) / len(uses | meant)

    def is_likely(keyword: str) -> bool:
        stems = {part[:STEM_LENGTH] for part in fold(name).split()}
        if fold(keyword) in fold(name) or fold(keyword)[:STEM_LENGTH] in stems:
            return agreement(keyword) >= AGREEMENT_OF_A_PART
        # Any keyword of this emoji alone would agree with a word that is of this emoji alone.
        is_telling = len(own.uses[fold(keyword)]) > 1
        return is_telling and agreement(keyword) >= AGREEMENT_OF_ANY_KEYWORD

    likely = [it for it in own.keywords[emoji] if own.is_one_word(it) and is_likely(it)]
    return max(likely, key=lambda it: (agreement(it), -len(it)), default=name)


def captions(own: Annotations, english: Annotations, plain: Mapping[str, str]) -> dict[str, str]:
    """A name for every picture. It is a plain one unless another picture has that already."""
    names = {emoji: own.names[unqualified(emoji)] for emoji in picture_sets()["all"]}
    for emoji, name in names.items():
        key = unqualified(emoji)
        is_face = "face" in english.keywords[key] and "animal" in english.keywords[key]
        word = plain.get(key) or (is_face and english.names[key].removesuffix(" face"))
        may_be_compound = is_face or own.language in MOST_UNSPACED_LETTERS
        if word and (may_be_compound or not own.is_one_word(name)):
            plainer = word if own is english else plain_name(key, word, own, english)
            if fold(plainer) not in map(fold, names.values()):
                names[emoji] = plainer
    return names


def translated(names: Mapping[str, Mapping[str, str]], tag: str) -> Iterator[str]:
    """The emoji whose name is in the language's script, and was not left in English."""
    is_latin = {emoji: regex.search(r"\p{Latin}", name) for emoji, name in names[tag].items()}
    writes_latin = sum(map(bool, is_latin.values())) > len(is_latin) / 2
    for emoji, name in names[tag].items():
        alike = sum(fold(theirs[emoji]) == fold(name) for theirs in names.values())
        is_english = tag != "en" and fold(name) == fold(names["en"][emoji])
        is_left = is_english and alike <= FEWEST_BORROWERS
        if not is_left and (writes_latin or not is_latin[emoji]):
            yield emoji


def board_words(words: list[str], own: Annotations) -> set[str]:
    """Those that `words check --strict` would pass. Of two that clash, the one in fewer stays."""
    reader = Proofreader(Printing(), own.tag)

    def fits(word: str) -> bool:
        return bool(reader.missing(word)) or reader.is_legible(word)

    different = {fold(upper(word, own.language), own.language): word for word in reversed(words)}
    words = [it for it in different.values() if fits(upper(it, own.language))]
    pairs = [(it.first, it.second) for it in find_clashes(words, own.language)]
    while pairs:
        counts = Counter(word for pair in pairs for word in pair)
        worst = max(counts, key=lambda word: (counts[word], len(word), word))
        words.remove(worst)
        pairs = [pair for pair in pairs if worst not in pair]
    wordlist = WordList(own.tag, tuple(words), language=own.language)
    problems = check_wordlist(wordlist, missing=lambda _: "", fits=fits)
    return set(cleaned(wordlist, problems, strict=True).words)


def file_text(tag: str, title: str, names: Mapping[str, str], listed: list[str]) -> str:
    lines = [
        f"# title: {title}",
        f"# language: {tag}",
        f"# Names from the Unicode CLDR {CLDR_VERSION}, © Unicode, Inc., under the LICENSE here.",
        "# Built by scripts/build_things.py. The title is model-written.",
        *(f"{emoji}\t{names[emoji]}" for emoji in listed),
        "",
        "# These only caption their pictures.",
        *(f"{emoji}\t{name}" for emoji, name in names.items() if emoji not in listed),
    ]
    return unicodedata.normalize("NFC", "\n".join(lines)) + "\n"


def build(downloads: Path) -> None:
    choices = yaml.safe_load(CHOICES.read_bytes())
    plain = {unqualified(emoji): word for emoji, word in choices["plain"].items()}
    fetch(downloads)
    languages = {tag: read_annotations(downloads, tag) for tag in choices["titles"]}
    names = {tag: captions(own, languages["en"], plain) for tag, own in languages.items()}
    files = {"LICENSE": (downloads / "package/LICENSE").read_text(encoding="utf-8")}
    for tag, own in languages.items():
        fit = [emoji for emoji in translated(names, tag) if own.is_one_word(names[tag][emoji])]
        first = {names[tag][emoji]: emoji for emoji in reversed(fit)}
        words = board_words([names[tag][emoji] for emoji in fit], own)
        listed = [emoji for emoji in fit if emoji in {first[word] for word in words}]
        print(f"{tag}: {len(listed)}", "" if len(listed) >= FEWEST_WORDS else "is too few")
        if len(listed) >= FEWEST_WORDS:
            text = file_text(tag, choices["titles"][tag], names[tag], listed)
            files[f"things-{tag.lower()}.tsv"] = text
    FOLDER.mkdir(exist_ok=True)
    for path in FOLDER.iterdir():
        if path.name not in files:
            path.unlink()
    for name, text in files.items():
        (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, help="a folder that keeps the downloads")
    with tempfile.TemporaryDirectory() as temporary:
        build(parser.parse_args().cache or Path(temporary))
