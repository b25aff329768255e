"""A game: a key, and the words that it belongs to."""

import re
import zlib
from dataclasses import dataclass

from cardgen.errors import CardgenError, counted
from cardgen.game import base32
from cardgen.game.keys import CELLS, Key, Rules
from cardgen.game.spelling import bare, fold

MAX_WORD_LENGTH = 60
ID_LENGTH = 4

_LANGUAGE = re.compile("[a-z]{2,3}")
# Control characters would act on a terminal, and half a surrogate pair is no character.
_NOT_TEXT = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def is_word(text: str) -> bool:
    """Whether a board can hold this text."""
    return 0 < len(text) <= MAX_WORD_LENGTH and not _NOT_TEXT.search(text)


@dataclass(frozen=True)
class Game:
    """`words` is in cell order, or None for a plain key. `language` is an ISO 639 code."""

    key: Key
    words: tuple[str, ...] | None = None
    language: str | None = None

    def __post_init__(self) -> None:
        if self.language is not None and not _LANGUAGE.fullmatch(self.language):
            raise CardgenError(f"{self.language!r} is not a language code.", "Use one such as en.")
        if self.words is None:
            return
        if len(self.words) != CELLS:
            raise CardgenError(f"A board needs {CELLS} words, not {len(self.words)}.")
        for word in self.words:
            if not is_word(word):
                raise CardgenError(
                    f"{word!r} cannot go on a board.",
                    f"A word is up to {counted(MAX_WORD_LENGTH, 'character')} of plain text.",
                )

    @property
    def rules(self) -> Rules:
        return self.key.rules

    @property
    def id(self) -> str:
        """The short name that a board and its key share."""
        content = "\n".join([*self.key.sides.values(), *(self.words or ())])
        return base32.from_number(zlib.crc32(content.encode()), ID_LENGTH)

    def find_cell(self, guess: str) -> int | None:
        """The cell, 1 to 25, that a word or a number names. A board word wins over a number."""
        words = self.words or ()
        for spell in (str, lambda word: fold(word, self.language), bare):
            wanted = spell(guess)
            cells = [cell for cell, word in enumerate(words, 1) if spell(word) == wanted]
            if len(cells) == 1:
                return cells[0]
        if re.fullmatch("[0-9]{1,2}", guess) and 1 <= int(guess) <= CELLS:
            return int(guess)
        return None
