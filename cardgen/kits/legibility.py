"""Whether words would print well, judged without dealing a game."""

from cardgen.drawing.pen import Pen
from cardgen.game.rules.variants import Rules, variant_of
from cardgen.kits.plan import Printing, layout_of, typesetter_for
from cardgen.layout.units import parse_paper
from cardgen.pieces.cards import card_word_room
from cardgen.pieces.keys import key_word_room
from cardgen.sheets.impose import Press


class Proofreader:
    """Tries a word where a layout gives it least room: on a word card, and on a Duet game's key."""

    def __init__(self, printing: Printing, language: str | None) -> None:
        layout = layout_of(printing)
        typesetter = typesetter_for(layout, printing, language)
        self.missing = typesetter.missing
        self._pen = pen = Pen(layout, typesetter, None, "")
        press = Press(parse_paper(printing.paper), layout.sheet)
        self._rooms = (key_word_room(pen, variant_of(Rules.DUET), press), card_word_room(pen))

    def is_legible(self, word: str) -> bool:
        return all(self._pen.is_legible(word, *room) for room in self._rooms)
