"""The text in a QR code: a whole game, and whom it is for. docs/formats.md has the format."""

import re
import zlib
from dataclasses import dataclass
from itertools import accumulate, pairwise
from urllib.parse import unquote

from cardgen.errors import CardgenError
from cardgen.game import base32
from cardgen.game.board import Game
from cardgen.game.keys import CELLS, LETTERS, Key, Role, Rules

PREFIX = "CG"
VERSION = "1"
CHECKSUM_LENGTH = 7
MAX_CODE_LENGTH = 8000

_KINDS = {
    "T": (Rules.DUET, Role.TABLE),
    "A": (Rules.DUET, Role.A),
    "B": (Rules.DUET, Role.B),
    "C": (Rules.CLASSIC, Role.TABLE),
    "S": (Rules.CLASSIC, Role.SPYMASTER),
}
_KIND_LETTERS: dict[tuple[Rules, str], str] = {kind: letter for letter, kind in _KINDS.items()}
_LANGUAGE_LETTERS = " abcdefghijklmnopqrstuvwxyz"
_LANGUAGE_LENGTH = 3


class CodeError(CardgenError):
    """Text that does not hold a game."""


class ForeignCodeError(CodeError):
    def __init__(self) -> None:
        super().__init__(
            "This is not a cardgen code.",
            f"A code starts with {PREFIX}, and follows the # in a QR code's address.",
        )


class DamagedCodeError(CodeError):
    def __init__(self) -> None:
        super().__init__(
            "This code is damaged or cut off.", "Scan the QR code again, or copy all of the code."
        )


class NewerCodeError(CodeError):
    def __init__(self) -> None:
        super().__init__(
            "This code comes from a newer version of cardgen.", "Upgrade cardgen to read it."
        )


@dataclass(frozen=True)
class Card:
    """What a code holds."""

    game: Game
    role: Role


def encode(game: Game, role: Role | str) -> str:
    """The code for one face of a game, or for its table."""
    kind = _KIND_LETTERS.get((game.rules, role))
    if kind is None:
        raise CardgenError(f"A {game.rules} game has no code for the role {role}.")
    letters = LETTERS[game.rules]
    bits = "".join(f"{letters.index(letter):02b}" for letter in "".join(game.key.sides.values()))
    if game.words:
        bits += _language_bits(game.language) + _word_bits(game.words)
    body = PREFIX + VERSION + kind + base32.from_bits(bits)
    return body + _checksum(body)


def decode(text: str) -> Card:
    """Read a code, or a URL that ends in one. A key that breaks the rules still decodes."""
    if len(text) > MAX_CODE_LENGTH:
        raise CodeError(
            f"This is longer than any code: the limit is {MAX_CODE_LENGTH:,} characters.",
            "Give one code, or one QR code's address.",
        )
    code = base32.tidy(unquote(text).rpartition("#")[2])
    if not code.startswith(PREFIX):
        raise ForeignCodeError
    body, checksum = code[:-CHECKSUM_LENGTH], code[-CHECKSUM_LENGTH:]
    parts = re.fullmatch(f"{PREFIX}([{base32.ALPHABET}])([{base32.ALPHABET}]+)", body)
    if not parts or checksum != _checksum(body):
        raise DamagedCodeError
    version, content = parts.groups()
    if version > VERSION:
        raise NewerCodeError
    try:
        rules, role = _KINDS[content[0]]
        game = _read_game(_BitReader(base32.to_bits(content[1:])), rules)
    except (LookupError, ValueError, OverflowError, CardgenError):
        raise DamagedCodeError from None
    # A card has one spelling, which rules out stray bits after its end.
    if encode(game, role) != code:
        raise DamagedCodeError
    return Card(game, role)


def _checksum(body: str) -> str:
    return base32.from_number(zlib.crc32(body.encode()), CHECKSUM_LENGTH)


def _language_bits(language: str | None) -> str:
    letters = (language or "").ljust(_LANGUAGE_LENGTH)
    return "".join(f"{_LANGUAGE_LETTERS.index(letter):05b}" for letter in letters)


def _word_bits(words: tuple[str, ...]) -> str:
    """The board's own alphabet, then its words in it: Greek costs no more than English."""
    alphabet = sorted(set("".join(words)))
    gaps = [high - low for low, high in pairwise([0, *map(ord, alphabet)])]
    width = len(alphabet).bit_length()
    bits_of = {letter: f"{place:0{width}b}" for place, letter in enumerate(alphabet, 1)}
    spelled = ("".join(bits_of[letter] for letter in word) + "0" * width for word in words)
    return "".join([*map(_gamma_bits, [len(alphabet), *gaps]), *spelled])


def _gamma_bits(number: int) -> str:
    """Elias's gamma code: a 0 for each binary digit but the first, then the digits."""
    return f"{number:0{2 * number.bit_length() - 1}b}"


class _BitReader:
    def __init__(self, bits: str) -> None:
        self._bits = bits
        self._position = 0

    @property
    def is_finished(self) -> bool:
        return self._position == len(self._bits)

    def number(self, width: int) -> int:
        start, self._position = self._position, self._position + width
        if self._position > len(self._bits):
            raise ValueError("the bits ran out")
        return int(self._bits[start : self._position], 2)

    def gamma(self) -> int:
        zeros = self._bits.index("1", self._position) - self._position
        return self.number(2 * zeros + 1)


def _read_game(reader: _BitReader, rules: Rules) -> Game:
    def side() -> str:
        return "".join(LETTERS[rules][reader.number(2)] for _ in range(CELLS))

    key = Key(side(), side() if rules is Rules.DUET else None)
    if reader.is_finished:
        return Game(key)
    language = "".join(_LANGUAGE_LETTERS[reader.number(5)] for _ in range(_LANGUAGE_LENGTH))
    return Game(key, _read_words(reader), language.rstrip() or None)


def _read_words(reader: _BitReader) -> tuple[str, ...]:
    gaps = [reader.gamma() for _ in range(reader.gamma())]
    alphabet = [chr(point) for point in accumulate(gaps)]
    width = len(alphabet).bit_length()

    def word() -> str:
        return "".join(alphabet[place - 1] for place in iter(lambda: reader.number(width), 0))

    return tuple(word() for _ in range(CELLS))
