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
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import regex
import yaml

from cardgen.art.sets import picture_sets, plain_emoji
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
MOST_UNSPACED_LETTERS = {"zh": 4, "ja": 7, "th": 8}
# There, a name of so few characters is a plain word as it stands.
PLAIN_LENGTH = 2
# In characters, where there is no font to measure a word with.
MOST_UNMEASURED = 13
# Vietnamese puts a space between the syllables of a word.
MOST_SYLLABLES = {"vi": 2}
# In these, synonyms follow a comma: घर, भवन. In others a clause does.
LISTS_SYNONYMS = {"hi", "gu"}
# A name that is spelled as in English is a real one if this many languages spell it so: pizza.
FEWEST_BORROWERS = 4
# Without spaces to tell, a name is a phrase unless this share of languages has a word for it.
SHARE_WITH_A_WORD = 0.4
# A word that is inside more others than this leaves the list, and otherwise they do.
MOST_COMPOUNDS = 3
# The share of emoji on which a keyword and an English word must agree to mean the same.
LEAST_AGREEMENT = 0.3
# Forms of one word start alike: лисица and лисицы.
STEM_LENGTH = 4

# By language, then by emoji.
Names = Mapping[str, Mapping[str, str]]


@dataclass(frozen=True)
class Annotations:
    """A language's name and keywords for each emoji, which has no variation selector here."""

    tag: str
    names: dict[str, str]
    keywords: dict[str, list[str]]

    @property
    def language(self) -> str:
        return self.tag.partition("-")[0]

    @property
    def is_unspaced(self) -> bool:
        return self.language in MOST_UNSPACED_LETTERS

    @cached_property
    def writes_latin(self) -> bool:
        latin = sum(bool(regex.search(r"\p{Latin}", name)) for name in self.names.values())
        return latin > len(self.names) / 2

    @cached_property
    def uses(self) -> Mapping[str, set[str]]:
        """The emoji that each keyword stands for."""
        uses = defaultdict(set)
        for emoji, keywords in self.keywords.items():
            for keyword in (self.names[emoji], *keywords):
                uses[fold(keyword)].add(emoji)
        return uses

    def is_one_word(self, name: str) -> bool:
        # Japanese の and Chinese 的 join two words, but きのこ is one.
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
                names[emoji] = without_remarks(entry["tts"][0])
                keywords[emoji] = list(map(tidy, entry.get("default", [])))
    if tag in LISTS_SYNONYMS:
        names = {emoji: name.partition(",")[0].strip() for emoji, name in names.items()}
    return Annotations(tag, names, keywords)


def without_remarks(name: str) -> str:
    """Some names have a remark or a second gender: `Golfer(in)`, `זמר/ת`, `tanár / tanárnő`."""
    return tidy(regex.sub(r"[(（].*?[)）]| / .*|(?<=\p{L})/[\p{L}\p{M}-]+", "", name))


def plain_name(emoji: str, word: str, own: Annotations, english: Annotations) -> str:
    """What a language has for an English `word`, where CLDR describes the drawing instead.

    It is the keyword in the name that the language gives to the same emoji as English gives the
    word: `Apfel` marks both apples, and `rot` much else. Where no second emoji bears that out,
    the name stays. A face needs no such witness, since `tête` marks every other face.
    """
    name, meant = fold(own.names[emoji]), english.uses[word] | {emoji}
    stems = {part[:STEM_LENGTH] for part in name.split()} if " " in name else set()

    def shared(keyword: str) -> int:
        return len(own.uses[fold(keyword)] & meant)

    def agreement(keyword: str) -> float:
        return shared(keyword) / len(own.uses[fold(keyword)] | meant)

    likely = [
        it for it in own.keywords[emoji] if own.is_one_word(it) and agreement(it) >= LEAST_AGREEMENT
    ]
    witnessed = [it for it in likely if shared(it) > 1]
    if is_face(emoji, english):
        inside = [it for it in likely if fold(it) in name or fold(it)[:STEM_LENGTH] in stems]
        # The form in the name may be far from the plain one: льва and лев.
        choices = inside + (witnessed if stems else [])
    else:
        choices = [it for it in witnessed if fold(it) in (name.split() if stems else name)]
    return max(choices, key=lambda it: (agreement(it), -len(it)), default=own.names[emoji])


def is_face(emoji: str, english: Annotations) -> bool:
    """The dog face is one, and so is the lion, which many languages call a lion's head."""
    return "face" in english.keywords[emoji] and " " not in english.names[emoji].removesuffix(
        " face"
    )


def captions(
    things: list[str], own: Annotations, english: Annotations, plain: Mapping[str, str]
) -> dict[str, str]:
    """A name for every thing. It is a plain one unless another thing has that already."""
    names = {emoji: own.names[plain_emoji(emoji)] for emoji in things}
    for emoji, name in names.items():
        key = plain_emoji(emoji)
        face = english.names[key].removesuffix(" face") if is_face(key, english) else None
        if not (word := plain.get(key, face)):
            continue
        if own is english:
            plainer = word
        elif face or not own.is_one_word(name) or (own.is_unspaced and len(name) > PLAIN_LENGTH):
            plainer = plain_name(key, word, own, english)
        else:
            continue
        if fold(plainer) not in map(fold, names.values()):
            names[emoji] = plainer
    return names


def is_translated(emoji: str, own: Annotations, names: Names) -> bool:
    """Whether the name is in the language's own script, and was not left in English."""
    name = fold(names[own.tag][emoji])
    if not own.writes_latin:
        return not regex.search(r"\p{Latin}", name)
    if own.language == "en" or name != fold(names["en"][emoji]):
        return True
    borrowers = sum(fold(theirs[emoji]) == name for theirs in names.values()) - 1
    # German Ring is at home in Rettungsring.
    is_at_home = any(name in other != name for other in map(fold, own.names.values()))
    return is_at_home or borrowers >= FEWEST_BORROWERS


def has_a_word_elsewhere(emoji: str, names: Names) -> bool:
    single = sum(" " not in theirs[emoji] for theirs in names.values())
    return single >= SHARE_WITH_A_WORD * len(names)


def board_words(words: list[str], own: Annotations) -> set[str]:
    """Those that `words check --strict` passes, given a font for their script."""
    reader = Proofreader(Printing(), own.tag)

    def fits(word: str) -> bool:
        return len(word) <= MOST_UNMEASURED if reader.missing(word) else reader.is_legible(word)

    different = {fold(upper(word, own.language), own.language): word for word in reversed(words)}
    words = [it for it in different.values() if fits(upper(it, own.language))]
    compounds = Counter(it.first for it in find_clashes(words, own.language))
    # Of two that clash, the first stays.
    kept = sorted((it for it in words if compounds[it] <= MOST_COMPOUNDS), key=len)
    wordlist = WordList(own.tag, tuple(kept), language=own.language)
    problems = check_wordlist(wordlist, missing=lambda _: "", fits=fits)
    return set(cleaned(wordlist, problems, strict=True).words)


def listed_things(own: Annotations, names: Names) -> list[str]:
    """The emoji whose names make the language's list."""
    emoji_of: dict[str, str] = {}
    for emoji, name in names[own.tag].items():
        is_word = own.is_one_word(name) and (
            not own.is_unspaced or len(name) <= PLAIN_LENGTH or has_a_word_elsewhere(emoji, names)
        )
        if is_word and is_translated(emoji, own, names):
            emoji_of.setdefault(name, emoji)
    words = board_words(list(emoji_of), own)
    return [emoji for name, emoji in emoji_of.items() if name in words]


def file_text(tag: str, title: str, names: Mapping[str, str], listed: list[str]) -> str:
    lines = [
        f"# title: {title}",
        f"# language: {tag}",
        f"# Names from the Unicode CLDR {CLDR_VERSION}, © Unicode, Inc., under the LICENSE here.",
        "# Built by scripts/build_things.py. The title is model-written.",
        *(f"{emoji}\t{names[emoji]}" for emoji in listed),
        "",
        "# These are only captions and glosses.",
        *(f"{emoji}\t{name}" for emoji, name in names.items() if emoji not in listed),
    ]
    return unicodedata.normalize("NFC", "\n".join(lines)) + "\n"


def build(downloads: Path) -> None:
    choices = yaml.safe_load(CHOICES.read_bytes())
    plain, only_english = (
        {plain_emoji(emoji): word for emoji, word in choices[part].items()}
        for part in ("plain", "only in English")
    )
    fetch(downloads)
    languages = {tag: read_annotations(downloads, tag) for tag in choices["titles"]}
    english = languages["en"]
    things = [*picture_sets()["all"], *choices["more things"].split()]
    names = {tag: captions(things, own, english, plain) for tag, own in languages.items()}
    names["en"] = captions(things, english, english, plain | only_english)
    files = {"LICENSE": (downloads / "package/LICENSE").read_text(encoding="utf-8")}
    for tag, own in languages.items():
        listed = listed_things(own, names)
        print(f"{tag}: {len(listed)}")
        if len(listed) < FEWEST_WORDS:
            raise SystemExit(f"That is too few. Take {tag} out of {CHOICES.name}.")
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
