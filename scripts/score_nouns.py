"""Print the share of nouns among the first 25 words picked from the texts in noun_labels/.

    python scripts/score_nouns.py

A word counts if it is a form of a noun or a name that the text uses as one. A place that a short
or refused list leaves empty is a miss, and so is a word without a label, which is printed so that
it can be given one. The language is detected, not given. To score another revision, put its
checkout on PYTHONPATH.
"""

from pathlib import Path

import yaml

from cardgen.errors import CardgenError
from cardgen.words.themes.passage import passage_wordlist

LABELS = Path(__file__).with_name("noun_labels")
TOP = 25


def picked(text: str) -> tuple[str, ...]:
    try:
        return passage_wordlist(text, "text", TOP, at_least=0).words
    except CardgenError:
        return ()


def row(language: str, samples: list[dict[str, str]]) -> str:
    hits, unlabelled = 0, []
    for sample in samples:
        nouns, others = (sample.get(label, "").split() for label in ("nouns", "others"))
        words = picked(sample["text"])
        hits += sum(word in nouns for word in words)
        unlabelled += [word for word in words if word not in (*nouns, *others)]
    missing = f"  no label: {' '.join(unlabelled)}" if unlabelled else ""
    return f"  {language}{hits / (TOP * len(samples)):6.0%}{missing}"


def main() -> None:
    for path in sorted(LABELS.glob("*.yaml")):
        print(path.stem)
        for language, samples in yaml.safe_load(path.read_text(encoding="utf-8")).items():
            print(row(language, samples))


if __name__ == "__main__":
    main()
