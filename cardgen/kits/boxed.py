"""The pieces of a deck, and of a box."""

from cardgen.drawing.pen import Pen
from cardgen.game.rules.keys import Identity
from cardgen.game.rules.variants import SPARE_TOKENS, Rules, Variant
from cardgen.kits.kit import Back, Kit
from cardgen.kits.pieces import CodedGames, bookmarked, key_pieces, printed_list_title
from cardgen.pieces import cards, packaging
from cardgen.sheets.impose import (
    Piece,
    Press,
)


def _deck_name(kit: Kit, pen: Pen) -> str:
    return kit.title or printed_list_title(kit, pen) or f"{_cards_name(pen)} · {kit.seed}"


def _cards_name(pen: Pen) -> str:
    return pen.phrase("picture_deck" if pen.has_pictures else "deck")


def deck_pieces(kit: Kit, pen: Pen) -> list[Piece]:
    mark, patterned = _deck_name(kit, pen), kit.back is not Back.NONE
    deck = (cards.word_card(pen, words, mark, patterned=patterned) for words in kit.cards)
    return bookmarked(_cards_name(pen), deck)


def box_pieces(kit: Kit, games: CodedGames, pen: Pen, press: Press) -> list[Piece]:
    covers = [
        cards.cover(pen, identity)
        for variant in kit.variants
        for identity, count in _cover_counts(variant).items()
        for _ in range(count)
    ]
    if Rules.CLASSIC in kit.rules:
        covers.append(cards.double_agent(pen))
    duets = (variant for variant in kit.variants if variant.rules is Rules.DUET)
    tokens = [cards.timer_token(pen)] * sum(duet.tokens + SPARE_TOKENS for duet in duets)
    layers = 2 if press.folds and kit.back is not Back.NONE else 1
    boxes = packaging.tuck_boxes(pen, len(kit.cards), layers, _deck_name(kit, pen), press)
    return [
        *deck_pieces(kit, pen),
        *bookmarked(pen.phrase("covers"), covers),
        *key_pieces(kit, games, pen, press),
        *bookmarked(pen.phrase("how_to_play"), (cards.rules_card(pen, it) for it in kit.variants)),
        *bookmarked(pen.phrase("tokens"), tokens),
        *bookmarked(pen.phrase("stand"), [packaging.key_stand(pen)]),
        *bookmarked(pen.phrase("tuck_box"), boxes),
    ]


def _cover_counts(variant: Variant) -> dict[Identity, int]:
    if variant.rules is Rules.DUET:
        return {Identity.AGENT: variant.duet_agents, Identity.ASSASSIN: 1}
    counts = {Identity(letter): count for letter, count in variant.table.items()}
    # The double agent is the starting team's one more.
    return counts | {Identity.RED: counts[Identity.BLUE]}
