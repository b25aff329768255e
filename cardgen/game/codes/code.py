"""The text in a QR code: a whole game, and whom it is for. docs/formats.md has the format."""

import re
import zlib
from urllib.parse import unquote

from cardgen.errors import CardgenError
from cardgen.game import base32
from cardgen.game.codes import v1, v2
from cardgen.game.codes.bits import BitReader
from cardgen.game.rules.board import Card, Game
from cardgen.game.rules.keys import Role
from cardgen.game.rules.variants import Rules
from cardgen.locales.messages import Message

PREFIX = "CG"
CHECKSUM_LENGTH = 7
MAX_CODE_LENGTH = 8000

# Quotes, brackets or a full stop round a code, and the moves that follow it in a game's link.
_WRAPPING = re.compile("^[^0-9A-Z]+|[^0-9A-Z]+$|/.*")
_CODECS = {"1": (v1.write, v1.read), "2": (v2.write, v2.read)}
_KINDS = {
    "T": (Rules.DUET, Role.TABLE),
    "A": (Rules.DUET, Role.A),
    "B": (Rules.DUET, Role.B),
    "C": (Rules.CLASSIC, Role.TABLE),
    "S": (Rules.CLASSIC, Role.SPYMASTER),
}
_KIND_LETTERS: dict[tuple[Rules, str], str] = {kind: letter for letter, kind in _KINDS.items()}


class CodeError(CardgenError):
    """Text that does not hold a game."""


class ForeignCodeError(CodeError):
    def __init__(self) -> None:
        super().__init__(Message("code.foreign"), Message("code.foreign-fix", prefix=PREFIX))


class DamagedCodeError(CodeError):
    def __init__(self) -> None:
        super().__init__(Message("code.damaged"), Message("code.damaged-fix"))


class NewerCodeError(CodeError):
    def __init__(self) -> None:
        super().__init__(Message("code.newer"), Message("code.newer-fix"))


def encode(game: Game, role: Role | str, *, in_order: bool = False) -> str:
    """The code for one face of a game, or for its table. `in_order` is as in a `Card`.

    It is of the oldest version that holds it, which the most published verifiers can read.
    """
    if (game.rules, role) not in _KIND_LETTERS:
        raise CardgenError(Message("code.no-such-role", rules=game.rules, role=role))
    card = Card(game, Role(role), in_order and role == Role.B)
    return _spell(card, "1" if v1.holds(card) else "2")


def decode(text: str) -> Card:
    """Read a code, or a URL that ends in one. A key that breaks the rules still decodes."""
    if len(text) > MAX_CODE_LENGTH:
        raise CodeError(
            Message("code.too-long", limit=MAX_CODE_LENGTH), Message("code.too-long-fix")
        )
    code = _WRAPPING.sub("", base32.as_printed(unquote(text).rpartition("#")[2]))
    if not code.startswith(PREFIX):
        raise ForeignCodeError
    body, checksum = code[:-CHECKSUM_LENGTH], code[-CHECKSUM_LENGTH:]
    parts = re.fullmatch(f"{PREFIX}([{base32.ALPHABET}])([{base32.ALPHABET}]+)", body)
    if not parts or checksum != _checksum(body):
        raise DamagedCodeError
    version, content = parts.groups()
    if version > max(_CODECS):
        raise NewerCodeError
    try:
        _, read = _CODECS[version]
        card = read(BitReader(base32.to_bits(content[1:])), *_KINDS[content[0]])
    except (LookupError, ValueError, OverflowError, CardgenError):
        raise DamagedCodeError from None
    # A card has one spelling in each version, which rules out stray bits after its end.
    if _spell(card, version) != code:
        raise DamagedCodeError
    return card


def _spell(card: Card, version: str) -> str:
    write, _ = _CODECS[version]
    kind = _KIND_LETTERS[card.game.rules, card.role]
    body = PREFIX + version + kind + base32.from_bits(write(card))
    return body + _checksum(body)


def _checksum(body: str) -> str:
    return base32.from_number(zlib.crc32(body.encode()), CHECKSUM_LENGTH)
