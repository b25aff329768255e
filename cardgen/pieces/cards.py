"""Word cards, covers, timer tokens and rules cards."""

from functools import lru_cache, partial

from cardgen.art.sets import SHORT_CREDIT
from cardgen.drawing.marks import Group, Mark, Marks, Shape
from cardgen.drawing.pen import Pen, stamped
from cardgen.game.rules.keys import Identity
from cardgen.game.rules.variants import Rules, Variant
from cardgen.geometry import paths
from cardgen.geometry.boxes import Box, Size
from cardgen.pieces import parts, subjects
from cardgen.pieces.keys import key_size
from cardgen.sheets.impose import Face, Piece
from cardgen.sheets.pages import variant_note

_SMALL_PRINT = 2.4


def word_card(pen: Pen, words: tuple[str, ...], mark: str, *, patterned: bool) -> Piece:
    """A card with a second word behind, or else a patterned or a blank back.

    `mark` is the small print that tells decks apart.
    """
    size = pen.layout.cards.word
    behind: Face | None = None
    if len(words) > 1:
        behind = partial(_word_face, pen, words[1], mark, size)
    elif patterned:
        behind = partial(_patterned, pen, size)
    return Piece("word card", size, partial(_word_face, pen, words[0], mark, size), behind)


def cover(pen: Pen, identity: Identity) -> Piece:
    size = pen.layout.cards.word
    return Piece("cover", size, lambda: [_cover_face(pen, identity, identity.label, size)])


def double_agent(pen: Pen) -> Piece:
    size = pen.layout.cards.word
    return Piece(
        "cover",
        size,
        lambda: [_cover_face(pen, Identity.RED, "double_agent", size)],
        lambda: [_cover_face(pen, Identity.BLUE, "double_agent", size)],
    )


def timer_token(pen: Pen) -> Piece:
    """One side marks a bystander and points to who met it; the other marks a turn well spent."""
    size = pen.layout.cards.token
    return Piece(
        "token",
        size,
        lambda: [_token_face(pen, Identity.BYSTANDER, "bystander", size)],
        lambda: [_token_face(pen, Identity.AGENT, "tick", size)],
    )


def rules_card(pen: Pen, variant: Variant) -> Piece:
    """It is the size of a plain key, with as many faces, so that they share sheets."""
    rules = variant.rules
    size = key_size(pen, rules, has_words=False)
    steps = pen.wording.steps(f"{rules}_rules", variant)
    half = len(steps) if rules is Rules.CLASSIC else len(steps) // 2
    # Drawn now, since text that does not fit must be known before any advice is given.
    front = _rules_face(pen, variant, size, steps[:half], 1)
    if rules is Rules.CLASSIC:
        return Piece("rules card", size, lambda: front)
    back = _rules_face(pen, variant, size, steps[half:], half + 1)
    return Piece("rules card", size, lambda: front, lambda: back)


def _patterned(pen: Pen, size: Size) -> Marks:
    return [parts.card_back(pen, size)]


def _word_face(pen: Pen, word: str, mark: str, size: Size) -> Marks:
    subject = pen.subject(word)
    if not subject.is_picture:
        shown = subjects.both_ways(pen, word, size.box, *card_word_room(pen))
        return [_blank_word_card(pen, mark, size), shown]
    panel, _ = _picture_rows(size)
    return [
        _blank_picture_card(pen, mark, SHORT_CREDIT if subject.is_art else "", size),
        subjects.captioned(
            pen, word, panel.inset(size.height / 36), pen.colours.card, pen.colours.ink
        ),
    ]


def _picture_rows(size: Size) -> list[Box]:
    """The picture, and the small print, which may stand a little nearer to the cut."""
    area = parts.safe_area(size)
    return area._replace(height=area.height + area.y / 3).split_bottom(_SMALL_PRINT)


@stamped
def _blank_picture_card(pen: Pen, mark: str, credit: str, size: Size) -> Marks:
    panel, strip = _picture_rows(size)
    name, source = strip.inset(1, 0).columns(2, 3 if credit else 0, gap=1)
    colours = pen.colours
    return [
        parts.ground(pen, size, colours.band),
        Shape(paths.rectangle(panel, size.height / 20), colours.card, colours.line),
        pen.label(mark, name, 1.8, colours.muted, "left" if credit else "centre"),
        pen.label(credit, source, 1.5, colours.muted, "right"),
    ]


def card_word_room(pen: Pen) -> tuple[Box, float]:
    """The place of a word on its card, and its largest size."""
    size, is_inverted = pen.layout.cards.word, pen.layout.text.inverted
    _, _, near = _word_rows(size, is_inverted)
    return near.inset(1.2, 0.5), size.height / (4.8 if is_inverted else 3.6)


@lru_cache
def _word_rows(size: Size, is_inverted: bool) -> tuple[Box, ...]:
    """The far word, the small print, and the near word."""
    return tuple(parts.safe_area(size).rows(3 if is_inverted else 0, 1, 3))


@stamped
def _blank_word_card(pen: Pen, mark: str, size: Size) -> Marks:
    far, strip, near = _word_rows(size, pen.layout.text.inverted)
    colours = pen.colours
    panels = (near, far) if pen.layout.text.inverted else (near,)
    return [
        parts.ground(pen, size, colours.band),
        *(
            Shape(paths.rectangle(at, size.height / 20), colours.card, colours.line)
            for at in panels
        ),
        pen.label(mark, strip, min(2.6, 0.5 * strip.height), colours.muted, tracking=0.05),
    ]


@stamped
def _cover_face(pen: Pen, identity: Identity, phrase: str, size: Size) -> Marks:
    palette = pen.palette(identity)
    frame = parts.safe_area(size)
    symbol, name = frame.inset(2, frame.height / 10).rows(7, 2, gap=frame.height / 30)
    return [
        parts.ground(pen, size, palette.fill),
        Shape(paths.rectangle(frame, size.height / 20), stroke=palette.accent, width=0.4),
        parts.symbol_of(pen, identity, symbol),
        pen.label(
            pen.phrase(phrase), name, 0.7 * name.height, palette.text, bold=True, tracking=0.05
        ),
    ]


@stamped
def _token_face(pen: Pen, identity: Identity, symbol: str, size: Size) -> Marks:
    palette = pen.palette(identity)
    ring = parts.safe_area(size).square()
    marks: list[Mark] = [
        parts.ground(pen, size, palette.fill),
        Shape(paths.circle(ring), stroke=palette.accent, width=0.4),
        pen.symbol(symbol, ring.square(0.56), palette.accent),
    ]
    if identity is Identity.BYSTANDER:
        tip = ring.part(0.39, 0.8, 0.61, 0.94)
        arrow = paths.line(
            (tip.x, tip.y), (tip.right, tip.y), (tip.centre_x, tip.bottom), closed=True
        )
        marks.append(Shape(arrow, palette.text))
    return marks


def _rules_face(pen: Pen, variant: Variant, size: Size, steps: list[str], first: int) -> Marks:
    area = parts.safe_area(size).inset(0.8)
    heading, body = area.rows(1, area.height / (size.width / 16) - 1, gap=2.5)
    title = f"{pen.phrase(variant.rules)} · {pen.phrase('how_to_play')}"
    remark = variant_note(pen, variant)
    body, foot = body.split_bottom(_SMALL_PRINT if remark else 0)
    text, emblem = heading.split_right((3 if pen.layout.images.logo else 1) * heading.height, gap=1)
    return [
        parts.ground(pen, size, pen.colours.card),
        Group(
            [
                pen.label(title, text, 0.8 * text.height, align="start", bold=True),
                pen.emblem(emblem),
            ]
        ),
        parts.rule(pen, area.x, area.right, heading.bottom + 1),
        pen.steps(steps, body, size.width / 27, first),
        pen.label(remark, foot, 0.8 * _SMALL_PRINT, pen.colours.muted, "start"),
    ]
