"""Crockford's base 32: it survives typing, and fits a QR code's compact alphanumeric mode."""

import re

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
BITS = 5

_LOOK_ALIKES = str.maketrans("OIL", "011", "-")
_BITS_OF = {character: f"{value:05b}" for value, character in enumerate(ALPHABET)}
_CHARACTER_OF = {bits: character for character, bits in _BITS_OF.items()}


def as_printed(typed: str) -> str:
    """Undo what typing does: small letters, spaces, hyphens, O for 0, and I or L for 1."""
    return "".join(typed.split()).upper().translate(_LOOK_ALIKES)


def from_bits(bits: str) -> str:
    """Characters for a string of 0s and 1s, padded with 0s at its end."""
    bits += "0" * (-len(bits) % BITS)
    return "".join([_CHARACTER_OF[group] for group in re.findall("." * BITS, bits)])


def to_bits(text: str) -> str:
    return "".join(_BITS_OF[character] for character in text)


def from_number(number: int, length: int) -> str:
    """The number's last `length` digits."""
    return from_bits(f"{number % 32**length:0{length * BITS}b}")
