"""The words of a text, where they stand."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

# What one use adds to a noun's score.
SURE, LIKELY = 1.0, 0.6


class Use(NamedTuple):
    """`previous` is the word before it in the sentence, and `gap` is what stands between them."""

    spelling: str
    opens_sentence: bool
    previous: str
    gap: str

    @property
    def neighbour(self) -> str:
        """The word before, if no punctuation parts them."""
        return "" if self.gap.strip(" \t\u00a0'’") else self.previous

    @property
    def is_capitalised(self) -> bool:
        """Whether it has a capital that neither its place nor shouting explains."""
        return (
            not self.opens_sentence and self.spelling[0].isupper() and self.spelling[-1].islower()
        )


class Noun(NamedTuple):
    """A use that is taken for a noun: its dictionary form, and how sure that is."""

    base: str
    weight: float


def word_uses(text: str) -> Iterator[Use]:
    # The \w of regular expressions leaves out vowel signs, and would cut Hindi words apart.
    letters = {char for char in set(text) if unicodedata.category(char)[0] in "LM"}
    letter = f"[{''.join(sorted(letters | {'a'}))}]"
    # An apostrophe ends a word in l'eau and Anna's, but is part of one in Ukrainian.
    word = re.compile(f"({letter}+(?:(?:[\u200c\u200d]|['’](?=[яюєї])){letter}+)*)")
    for sentence in re.split('[.!?:\n\r«“„"]', text):
        parts = word.split(sentence)
        for at in range(1, len(parts), 2):
            yield Use(parts[at], at == 1, parts[at - 2].lower() if at > 1 else "", parts[at - 1])
