"""Print the share of each theme's words that are on theme, by the labels in theme_labels/.

    python scripts/score_themes.py

A word fits if a player who is told the theme would accept it as about that theme, and not only
about a neighbour or a rival. A place that a short list leaves empty counts as a miss, and so does
a word without a label, which is printed so that it can be given one.
"""

from dataclasses import dataclass
from pathlib import Path
from statistics import mean

import yaml

from cardgen.errors import CardgenError
from cardgen.words.themes.lexicon import comma_parted, term_of, topics_by_name
from cardgen.words.themes.named.directory import find_name
from cardgen.words.themes.theme import themed_wordlist

LABELS = Path(__file__).with_name("theme_labels")
TOPS = (25, 50)


@dataclass(frozen=True)
class Result:
    theme: str
    is_named: bool
    shares: tuple[float, ...]
    unlabelled: tuple[str, ...]


def labelled_words(text: str) -> list[str]:
    """Labels that include a phrase have commas between them."""
    return list(comma_parted(text)) if "," in text else text.split()


def score(theme: str, labels: dict[str, str]) -> Result:
    fits, misfits = (labelled_words(labels.get(label, "")) for label in ("fits", "misfits"))
    try:
        words = themed_wordlist(theme, max(TOPS), at_least=0).words
    except CardgenError:
        words = ()
    parts = term_of(theme).split(" and ")
    return Result(
        theme=theme,
        is_named=all(part in topics_by_name() or find_name(part) for part in parts),
        shares=tuple(sum(word in fits for word in words[:top]) / top for top in TOPS),
        unlabelled=tuple(word for word in words if word not in (*fits, *misfits)),
    )


def row(name: str, results: list[Result]) -> str:
    shares = zip(*(result.shares for result in results), strict=True)
    return f"  {name:32}" + "".join(f"{mean(column):8.0%}" for column in shares)


def main() -> None:
    for path in sorted(LABELS.glob("*.yaml")):
        labelled = yaml.safe_load(path.read_text(encoding="utf-8"))
        results = [score(theme, labels) for theme, labels in labelled.items()]
        print(f"{path.stem:34}" + "".join(f"  top {top}" for top in TOPS))
        for result in results:
            unlabelled = f"  no label: {' '.join(result.unlabelled)}" if result.unlabelled else ""
            print(row(result.theme, [result]) + unlabelled)
        groups = {
            "named": [result for result in results if result.is_named],
            "not named": [result for result in results if not result.is_named],
            "in all": results,
        }
        for name, group in groups.items():
            if group:
                print(row(f"= {len(group)} {name}", group))


if __name__ == "__main__":
    main()
