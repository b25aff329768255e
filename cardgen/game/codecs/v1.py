"""Version 1: a 5 by 5 key, alone or with its words."""

from cardgen.game.board import Card, Game
from cardgen.game.codecs.bits import LANGUAGE_LENGTH, BitReader, key_bits, tag_bits, word_bits
from cardgen.game.keys import Role, Rules
from cardgen.game.variants import STANDARD


def holds(card: Card) -> bool:
    game = card.game
    needs_more = card.in_order or game.board_id or game.script or game.pictures
    return game.key.variant is STANDARD and not needs_more


def write(card: Card) -> str:
    game = card.game
    if not game.words:
        return key_bits(game.key)
    return key_bits(game.key) + tag_bits(game.language, LANGUAGE_LENGTH) + word_bits(game.words)


def read(reader: BitReader, rules: Rules, role: Role) -> Card:
    key = reader.key(rules, STANDARD.cells)
    if reader.is_finished:
        return Card(Game(key), role)
    language = reader.tag(LANGUAGE_LENGTH)
    return Card(Game(key, reader.words(STANDARD.cells), language or None), role)
