"""Measure how often clues are misjudged: python -m scripts.forms.measure"""

from collections import Counter

from cardgen.game.clues.judge import Verdict, judge_clue
from tests.game.clues.clue_examples import random_verdicts, read_examples

RANDOM_CLUES = 20_000


def main() -> None:
    print(f"{'':28}{'clues':>7}" + "".join(f"{verdict:>17}" for verdict in Verdict))
    misses = []
    for name in ("rules", "tuning", "held-out", "everyday"):
        for label, worst in (("barred", Verdict.VALID), ("allowed", Verdict.INVALID)):
            verdicts: Counter[Verdict] = Counter()
            for example in read_examples(name, barred=label == "barred"):
                verdict = judge_clue(example.clue, [example.word], "en").verdict
                verdicts[verdict] += 1
                if verdict is worst:
                    misses.append(f"{example.clue} for {example.word} ({example.kind}): {verdict}")
            if verdicts:
                _print_row(f"{name}, {label}", verdicts)
    _print_row("common words on core boards", random_verdicts(RANDOM_CLUES))
    print("", "Misjudged:", *misses or ["none"], sep="\n")


def _print_row(title: str, verdicts: Counter[Verdict]) -> None:
    total = verdicts.total()
    cells = (f"{verdicts[verdict]:,} ({verdicts[verdict] / total:.1%})" for verdict in Verdict)
    print(f"{title:28}{total:>7,}" + "".join(f"{cell:>17}" for cell in cells))


if __name__ == "__main__":
    main()
