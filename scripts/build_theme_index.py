"""Build the word vectors and links that themes use, from WordNet and all-MiniLM-L6-v2.

    pip install onnxruntime "tokenizers<1" huggingface_hub
    python scripts/build_theme_index.py --wordnet /usr/share/wordnet --cache vectors.pickle

The index holds words and numbers alone. A definition is read only to place its word, and to link it
to the lexicon's words.
"""

import argparse
import pickle
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import onnxruntime  # type: ignore[import-untyped]
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from tokenizers import Tokenizer

from cardgen.game.clues.forms import is_listed, uninflected
from cardgen.words.themes.lexicon import load_lexicon, term_of
from cardgen.words.themes.vectors import TermSort

INDEX = Path(__file__).parent.parent / "cardgen/words/themes/index/vectors.npz"
MODEL = "Xenova/all-MiniLM-L6-v2"
DIMENSIONS = 160
# A vector's length in the index. Small whole numbers compress to under 4 bits each.
LENGTH = 30
# On its own a rare word lands among words that are spelled like it; its definition prevents that.
DEFINITION_WEIGHT = 0.6
DEFINITION_WORDS = 18
MOST_PIECES = 4
BATCH = 128

# WordNet's numbers for its lexicographer files, and its usage labels for offensive senses.
ANIMALS_AND_PLANTS = {5, 20}
PEOPLE = 18
NOUN_FILES = range(3, 29)
PLACE_FILES = {15, 17}
EVENT_FILES = {4, 11, 28}
PHRASE_FILES = {6, 9, 13, 19, PEOPLE, *EVENT_FILES, *PLACE_FILES}
OFFENSIVE = {"07124340", "06718862", "06717170"}
# Its pointers to a sense's kind, its derivations, its subject and the whole that it is part of.
POINTER = re.compile(r" (@i?|\+|\\|;c|#p) (\d{8}) ([nva])")
# Its files of places hold these too.
IN_THE_SKY = re.compile(r"\b(planet|star|constellation|satellite|galaxy|asteroid)s?\b")
PARTS = {"n": "noun", "a": "adj", "v": "verb"}

Vectors = NDArray[np.float32]


@dataclass(frozen=True)
class Sense:
    definition: str
    file: int
    is_name: bool
    is_offensive: bool
    is_attested: bool
    relatives: frozenset[str]
    is_also_plain: bool = False
    """Whether the word is an ordinary adjective or verb too, as nice is."""


def read_wordnet(folder: Path) -> dict[str, Sense]:
    """Each word's commonest sense, as a noun if it is one. A verb also counts in its -ing form."""
    synsets = {
        line[:8] + letter: line
        for letter, part in PARTS.items()
        for line in _entries(folder / f"data.{part}")
    }
    irregular = (line.split()[:2] for line in _entries(folder / "verb.exc"))
    gerunds = {verb: form for form, verb in irregular if form.endswith("ing")}
    senses: dict[str, Sense] = {}
    for letter, part in PARTS.items():
        for line in _entries(folder / f"index.{part}"):
            lemma, _, count, *rest = line.split()
            first = len(rest) - int(count)
            fields, _, gloss = synsets[rest[first] + letter].partition(" | ")
            definition = re.sub(r"\(.*?\)", "", gloss.split('"')[0]).strip("; ")
            sense = Sense(
                definition=" ".join(definition.split()[:DEFINITION_WORDS]),
                file=int(fields.split()[1]),
                is_name=lemma not in fields.split() and part == "noun",
                is_offensive=not OFFENSIVE.isdisjoint(re.findall(r";u (\d+)", fields)),
                is_attested=rest[first - 1] != "0",
                relatives=frozenset(_relatives(fields, synsets)),
            )
            commonest = senses.setdefault(term_of(lemma), sense)
            if part != "noun" and lemma in fields.split():
                senses[term_of(lemma)] = replace(commonest, is_also_plain=True)
            if part == "verb" and lemma.isalpha():
                senses.setdefault(gerunds.get(lemma, re.sub("(?<!e)e$", "", lemma) + "ing"), sense)
    return senses


def _relatives(synset: str, synsets: dict[str, str]) -> Iterator[str]:
    """Its synonyms, and the words it points to. A place leads on to its region and its country."""
    yield from _lemmas(synset)
    for pointer, offset, letter in POINTER.findall(synset):
        other = synsets[offset + letter]
        is_region = pointer == "#p" and int(other.split()[1]) in PLACE_FILES
        yield from _relatives(other, synsets) if is_region else _lemmas(other)


def _lemmas(synset: str) -> list[str]:
    _, _, _, count, *rest = synset.split()
    return [term_of(lemma) for lemma in rest[: 2 * int(count, 16) : 2]]


def _entries(path: Path) -> Iterator[str]:
    return (line for line in path.read_text("utf-8").splitlines() if not line.startswith(" "))


def choose_vocabulary(senses: dict[str, Sense], tokenizer: Tokenizer) -> list[str]:
    """The terms that someone might type as a theme."""
    common = {word for word in tokenizer.get_vocab() if re.fullmatch("[a-z]{3,}", word)}

    def is_likely(term: str, sense: Sense) -> bool:
        parts = term.split()
        if not re.fullmatch("[a-z ]{3,}", term):
            return False
        if len(parts) > 1:
            # Most names of several words are those of obscure people and bodies.
            if sense.is_name and sense.file in EVENT_FILES:
                return True
            is_known = sense.is_attested or not sense.is_name or sense.file in PLACE_FILES
            return is_known and sense.file in PHRASE_FILES and common.issuperset(parts)
        if sense.is_name and sense.file in ANIMALS_AND_PLANTS:
            return False
        pieces = len(tokenizer.encode(term, add_special_tokens=False).ids)
        # The more pieces the model cuts a word into, the rarer it is.
        is_plain_noun = sense.file in NOUN_FILES and not (sense.is_name and sense.file == PEOPLE)
        is_likely_kind = is_plain_noun or term.endswith("ing")
        return sense.is_attested or pieces <= (MOST_PIECES if is_likely_kind else 2)

    # A theme's plural is looked up by its singular, which has the definition.
    chosen = {
        word for word in common if word in senses or senses.keys().isdisjoint(uninflected(word))
    }
    chosen |= {term for term, sense in senses.items() if is_likely(term, sense)}
    chosen -= {term for term, sense in senses.items() if sense.is_offensive}
    return sorted(chosen | lexicon_terms())


def lexicon_terms() -> set[str]:
    lexicon = load_lexicon()
    names = [name for topic in lexicon.topics for name in topic.names]
    return set(map(term_of, (*lexicon.words, *names)))


def sort_of(term: str, sense: Sense | None, plain_words: set[str]) -> TermSort:
    if term in plain_words:
        return TermSort.WORD
    if sense is None:
        return TermSort.WORD if is_listed(term) else TermSort.UNGUESSABLE
    if not sense.is_name or sense.is_also_plain:
        return TermSort.WORD
    is_place = sense.file in PLACE_FILES and not IN_THE_SKY.search(sense.definition)
    return TermSort.UNGUESSABLE if is_place else TermSort.NAME


def links(term: str, sense: Sense | None, targets: set[str]) -> list[str]:
    """The targets among a term's own words, its relatives and the words that define it."""
    if sense is None:
        return []
    words = {*term.split(), *sense.relatives, *term_of(sense.definition).split()}
    forms = {form for word in words if len(word) > 2 for form in (word, *uninflected(word))}
    forms |= {f"{word}s" for word in words if len(word) > 2 and word not in targets}
    return sorted(forms & targets - {term})


def embed(texts: Sequence[str], tokenizer: Tokenizer, known: dict[str, Vectors]) -> Vectors:
    """A unit vector for each text. New ones are added to `known`."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    model = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"), options)
    tokens = {text: tokenizer.encode(text).ids for text in texts if text not in known}
    # Texts of one length need no padding.
    by_length = defaultdict(list)
    for text in tokens:
        by_length[len(tokens[text])].append(text)
    for group in by_length.values():
        for start in range(0, len(group), BATCH):
            batch = group[start : start + BATCH]
            ids = np.array([tokens[text] for text in batch], dtype=np.int64)
            inputs = {
                "input_ids": ids,
                "attention_mask": np.ones_like(ids),
                "token_type_ids": np.zeros_like(ids),
            }
            known.update(zip(batch, unit(model.run(None, inputs)[0].mean(axis=1)), strict=True))
    return np.array([known[text] for text in texts])


def unit(vectors: Vectors) -> Vectors:
    scaled: Vectors = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    return scaled


def compress(vectors: Vectors) -> NDArray[np.int8]:
    """Keep the directions in which words differ most, as small whole numbers."""
    centred = vectors - vectors.mean(axis=0)
    directions = np.linalg.svd(centred.T @ centred)[2][:DIMENSIONS]
    whole: NDArray[np.int8] = np.rint(unit(centred @ directions.T) * LENGTH).astype(np.int8)
    return whole


def as_lines(texts: Sequence[str]) -> NDArray[np.uint8]:
    return np.frombuffer("\n".join(texts).encode(), dtype=np.uint8)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument("--cache", type=Path, help="keeps embeddings, so that a rebuild is quick")
    arguments = parser.parse_args()

    tokenizer = load_tokenizer()
    senses = read_wordnet(arguments.wordnet)
    vocabulary = choose_vocabulary(senses, tokenizer)
    print(f"Embedding {len(vocabulary):,} terms", flush=True)
    defined = [
        f"{term}: {senses[term].definition}" if term in senses else term for term in vocabulary
    ]

    cache: Path | None = arguments.cache
    known = pickle.loads(cache.read_bytes()) if cache and cache.exists() else {}
    vectors = DEFINITION_WEIGHT * embed(defined, tokenizer, known)
    vectors += (1 - DEFINITION_WEIGHT) * embed(vocabulary, tokenizer, known)
    if cache:
        cache.write_bytes(pickle.dumps(known))

    targets = lexicon_terms()
    linked = [",".join(links(term, senses.get(term), targets)) for term in vocabulary]
    plain_words = {word for word in load_lexicon().words if word.islower()}
    sorts = [sort_of(term, senses.get(term), plain_words) for term in vocabulary]
    np.savez_compressed(
        INDEX,
        terms=as_lines(vocabulary),
        links=as_lines(linked),
        sorts=np.array(sorts, dtype=np.int8),
        vectors=compress(unit(vectors)),
    )
    print(f"Wrote {INDEX.name}: {INDEX.stat().st_size / 1e6:.1f} MB")


def load_tokenizer() -> Tokenizer:
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    tokenizer.no_padding()
    return tokenizer


if __name__ == "__main__":
    main()
