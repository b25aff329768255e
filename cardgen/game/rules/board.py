"""A game: a key, and the words that it belongs to. A card: a game, and whom it is for."""

import re
import zlib
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

from cardgen.errors import CardgenError
from cardgen.game import base32
from cardgen.game.rules.keys import Identity, Key, Role
from cardgen.game.rules.variants import Rules, Variant
from cardgen.game.spelling import bare, fold
from cardgen.locales.wording import counted

MAX_WORD_LENGTH = 60
ID_LENGTH = 4

_LANGUAGE = re.compile("[a-z]{2,3}")
_SCRIPT = re.compile("[A-Z][a-z]{3}")
_ID = re.compile(f"[{base32.ALPHABET}]{{{ID_LENGTH}}}")
# Control characters would act on a terminal, and half a surrogate pair is no character.
_NOT_TEXT = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def is_word(text: str) -> bool:
    """Whether a board can hold this text."""
    return 0 < len(text) <= MAX_WORD_LENGTH and not _NOT_TEXT.search(text)


class Cell(NamedTuple):
    """A place on the board, and what it holds: a word, a picture that a word names, or nothing."""

    number: int
    word: str | None = None
    is_picture: bool = False


@dataclass(frozen=True)
class Game:
    """`words` is in cell order, or None for a plain key. `language` is an ISO 639 code.

    `script` is an ISO 15924 code. `pictures` are the cells that show a picture, which their word
    names. A game whose words are left out has a `board_id`: the id that it has with them.
    """

    key: Key
    words: tuple[str, ...] | None = None
    language: str | None = None
    _: KW_ONLY
    script: str | None = None
    pictures: frozenset[int] = frozenset()
    board_id: str | None = None

    def __post_init__(self) -> None:
        if self.language is not None and not _LANGUAGE.fullmatch(self.language):
            raise CardgenError(f"{self.language!r} is not a language code.", "Use one such as en.")
        if self.script is not None and not _SCRIPT.fullmatch(self.script):
            raise CardgenError(f"{self.script!r} is not a script code.", "Use one such as Hant.")
        if self.board_id is not None and (self.words or not _ID.fullmatch(self.board_id)):
            raise CardgenError(f"{self.board_id!r} is not the id of a game without its words.")
        if not self.pictures.issubset(self.variant.numbers if self.words else ()):
            raise CardgenError("A picture needs a cell of the board, and a word that names it.")
        if self.words is None:
            return
        if len(self.words) != (needed := self.variant.cell_count):
            raise CardgenError(f"A board needs {needed} words, not {len(self.words)}.")
        for word in self.words:
            if not is_word(word):
                raise CardgenError(
                    f"{word!r} cannot go on a board.",
                    f"A word is up to {counted(MAX_WORD_LENGTH, 'character')} of plain text.",
                )

    @property
    def variant(self) -> Variant:
        return self.key.variant

    @property
    def rules(self) -> Rules:
        return self.key.rules

    @property
    def cells(self) -> tuple[Cell, ...]:
        numbered = zip_longest(self.variant.numbers, self.words or ())
        return tuple(Cell(number, word, number in self.pictures) for number, word in numbered)

    def face(self, role: Role, in_order: bool = False) -> list[tuple[Cell, Identity]]:
        """What a face of the key shows, in the order in which its player reads it."""
        cells = self.cells
        return [(cells[number - 1], it) for number, it in self.key.face(role, in_order)]

    @cached_property
    def id(self) -> str:
        """The short name that a board and its key share."""
        content = "\n".join([*self.key.sides.values(), *(self.words or ())])
        return self.board_id or base32.from_number(zlib.crc32(content.encode()), ID_LENGTH)

    @property
    def has_board(self) -> bool:
        """Whether the key belongs to one board, even if its words are not known here."""
        return bool(self.words or self.board_id)

    def without_words(self) -> "Game":
        """What every code of a game holds, however short."""
        return Game(self.key, board_id=self.id) if self.words else self

    def find_cell(self, guess: str) -> int | None:
        """The cell that a word or a number names. A board word wins over a number."""
        words = self.words or ()
        for spell in (str, lambda word: fold(word, self.language), bare):
            wanted = spell(guess)
            cells = [cell for cell, word in enumerate(words, 1) if spell(word) == wanted]
            if len(cells) == 1:
                return cells[0]
        if re.fullmatch("[0-9]{1,2}", guess) and int(guess) in self.variant.numbers:
            return int(guess)
        return None


@dataclass(frozen=True)
class Card:
    """What a code holds. Face B is `in_order` if it reads from cell 1, as in a book."""

    game: Game
    role: Role
    in_order: bool = False

    def __post_init__(self) -> None:
        if self.in_order and self.role != Role.B:
            raise CardgenError("Only face B has two orders.", "Leave out in_order.")
