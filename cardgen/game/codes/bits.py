"""The fields that versions share, as strings of 0s and 1s."""

from functools import lru_cache
from itertools import accumulate, pairwise

from cardgen.game.rules.keys import LETTERS, Key
from cardgen.game.rules.variants import Variant

LANGUAGE_LENGTH = 3

_TAG_LETTERS = " abcdefghijklmnopqrstuvwxyz"


def key_bits(key: Key) -> str:
    bits_of = {ord(letter): f"{place:02b}" for place, letter in enumerate(LETTERS[key.rules])}
    return "".join(key.sides.values()).translate(bits_of)


def tag_bits(tag: str | None, length: int) -> str:
    """A language's or a script's code."""
    letters = (tag or "").lower().ljust(length)
    return "".join(f"{_TAG_LETTERS.index(letter):05b}" for letter in letters)


@lru_cache(maxsize=1)  # A game's codes are written one after another.
def word_bits(words: tuple[str, ...]) -> str:
    """The board's own alphabet, then its words in it: Greek costs no more than English."""
    alphabet = sorted(set("".join(words)))
    gaps = [high - low for low, high in pairwise([0, *map(ord, alphabet)])]
    width = len(alphabet).bit_length()
    bits_of = {ord(letter): f"{place:0{width}b}" for place, letter in enumerate(alphabet, 1)}
    spelled = (word.translate(bits_of) + "0" * width for word in words)
    return "".join([*map(_gamma_bits, [len(alphabet), *gaps]), *spelled])


def _gamma_bits(number: int) -> str:
    """Elias's gamma code: a 0 for each binary digit but the first, then the digits."""
    return f"{number:0{2 * number.bit_length() - 1}b}"


class BitReader:
    """Reads those fields back. Nonsense raises LookupError, ValueError or OverflowError."""

    def __init__(self, bits: str) -> None:
        self._bits = bits
        self._position = 0

    @property
    def is_finished(self) -> bool:
        return self._position == len(self._bits)

    def take(self, width: int) -> str:
        start, self._position = self._position, self._position + width
        if self._position > len(self._bits):
            raise ValueError("the bits ran out")
        return self._bits[start : self._position]

    def number(self, width: int) -> int:
        return int(self.take(width), 2)

    def key(self, variant: Variant) -> Key:
        letters = LETTERS[variant.rules]
        sides = ("".join(letters[self.number(2)] for _ in variant.numbers) for _ in variant.sides)
        return Key(*sides, variant=variant)

    def tag(self, length: int) -> str:
        return "".join(_TAG_LETTERS[self.number(5)] for _ in range(length)).rstrip()

    def words(self, count: int) -> tuple[str, ...]:
        gaps = [self._gamma() for _ in range(self._gamma())]
        alphabet = [chr(point) for point in accumulate(gaps)]
        width = len(alphabet).bit_length()

        def word() -> str:
            return "".join(alphabet[place - 1] for place in iter(lambda: self.number(width), 0))

        return tuple(word() for _ in range(count))

    def _gamma(self) -> int:
        zeros = self._bits.index("1", self._position) - self._position
        return self.number(2 * zeros + 1)
