"""The pieces that are folded into shape: the key stand and the tuck box."""

from functools import partial
from itertools import accumulate

from cardgen.drawing.marks import Clip, Group, Mark, Marks, Shape, turned
from cardgen.drawing.pen import Pen
from cardgen.errors import NoRoomError
from cardgen.geometry import paths
from cardgen.geometry.boxes import Box, Size
from cardgen.layout.units import paper_name
from cardgen.pieces import parts
from cardgen.sheets.impose import Finish, Piece, Press

# A tab, a wall and a slope, then the base, and the same again. Folded, they make two wedges
# whose walls are a card's thickness apart, and low enough to hide no symbol.
_STAND_PANELS = (8, 5, 22, 43.6, 22, 5, 8)
_STAND_WIDTH = 60

_PLAY = 1
_SHALLOWEST = 8
_GLUE_TAB = 8
_TUCK = 11
_TAPER = 2


def key_stand(pen: Pen) -> Piece:
    size = Size(_STAND_WIDTH, sum(_STAND_PANELS))
    return Piece("key stand", size, partial(_stand_face, pen, size))


def _stand_face(pen: Pen, size: Size) -> Marks:
    panels = size.box.rows(*_STAND_PANELS)
    *_, base, slope, _, tab = panels
    title, hint = base.inset(6).rows(1, 3)
    wedge = [
        turned([pen.emblem(slope.square(0.6))], slope),
        pen.label(pen.phrase("glue"), tab, 3, pen.colours.muted),
    ]
    folds = [paths.line((0, panel.y), (size.width, panel.y)) for panel in panels[1:]]
    return [
        parts.ground(pen, size, pen.colours.band),
        *wedge,
        turned(wedge, size.box),
        pen.label(pen.phrase("stand"), title, 4.5, bold=True),
        pen.label(pen.phrase("stand_hint"), hint, 3, lines=6),
        _fold_lines(pen, folds),
    ]


def tuck_boxes(pen: Pen, cards: int, layers: int, name: str, press: Press) -> list[Piece]:
    """As few equal boxes as hold the deck and fit the paper. A folded card has two `layers`."""
    card, thickness = pen.layout.cards.word, pen.layout.cards.thickness * layers
    room = press.room(press.paper.turned).size
    upright_room = press.room(press.paper).size
    for boxes in range(1, cards + 1):
        share = -(-cards // boxes)
        inside = Size(card.width + _PLAY, card.height + _PLAY)
        depth = max(share * thickness + _PLAY, _SHALLOWEST)
        net = Size(
            2 * (inside.width + depth) + _GLUE_TAB, inside.height + 2 * (depth + _tuck(inside))
        )
        if (room if net.width > net.height else upright_room).holds(net):
            counts = [cards // boxes + (extra < cards % boxes) for extra in range(boxes)]
            return [
                Piece(
                    "tuck box",
                    net,
                    partial(_net, pen, inside, depth, name, count),
                    None,
                    Finish.OUTLINE,
                )
                for count in counts
            ]
    raise NoRoomError(
        f"A tuck box for cards of {card} does not fit on {paper_name(press.paper)} paper."
    )


def _tuck(inside: Size) -> float:
    return min(_TUCK, inside.height / 2)


def _net(pen: Pen, inside: Size, depth: float, name: str, count: int) -> Marks:
    """Back, side, front, side and a glue tab in a row. Both lids hinge on the back."""
    widths = (inside.width, depth, inside.width, depth, _GLUE_TAB)
    top = depth + _tuck(inside)
    back, left, front, right, tab = (
        Box(x, top, width, inside.height)
        for x, width in zip(accumulate(widths, initial=0), widths, strict=False)
    )
    upper = _upper_edge(back, (left, right), tab, depth, _tuck(inside))
    outline = upper + [(x, 2 * back.centre_y - y) for x, y in reversed(upper)]
    lids = [
        Box(back.x, top - depth, back.width, depth),
        Box(back.x, back.bottom, back.width, depth),
    ]
    contents = pen.phrase("box_contents", count=count)
    folds = [
        paths.line((panel.x, panel.y), (panel.x, panel.bottom))
        for panel in (left, front, right, tab)
    ]
    folds += [
        paths.line((panel.x, y), (panel.right, y))
        for panel in (*lids, left, right)
        for y in (panel.y, panel.bottom)
    ]
    return [
        Shape(paths.line(*outline, closed=True), pen.colours.band),
        Clip([Group([parts.card_back(pen, back.size)], back.x, back.y)], back),
        _front_panel(pen, name, contents, front),
        turned([_name_plate(pen, name, lids[0])], lids[0]),
        *(
            turned([_name_plate(pen, name, side.centred(*side.size.turned))], side, 90)
            for side in (left, right)
        ),
        turned(
            [pen.label(pen.phrase("glue"), tab.centred(*tab.size.turned), 3, pen.colours.muted)],
            tab,
            90,
        ),
        _fold_lines(pen, folds),
        Shape(paths.line(*outline, closed=True), stroke=pen.colours.ink, width=0.25),
    ]


def _upper_edge(
    back: Box, sides: tuple[Box, Box], tab: Box, depth: float, tuck: float
) -> list[tuple[float, float]]:
    """The net's outline above its row of panels, from left to right."""
    crease = back.y - depth
    points = [
        (back.x, crease),
        (back.x + _TAPER, crease - tuck),
        (back.right - _TAPER, crease - tuck),
        (back.right, crease),
    ]
    flap = back.y - min(depth, back.width / 3)
    for side in sides:
        points += [
            (side.x, side.y),
            (side.x + _TAPER, flap),
            (side.right - _TAPER, flap),
            (side.right, side.y),
        ]
    return [*points, (tab.right, tab.y + _TAPER)]


def _front_panel(pen: Pen, name: str, contents: str, panel: Box) -> Mark:
    plate = parts.safe_area(panel.size).moved(panel.x, panel.y)
    emblem, title, count = plate.inset(2, plate.height / 12).rows(4, 3, 1.4)
    return Group(
        [
            Shape(paths.rectangle(plate, 2), pen.colours.card, pen.colours.line),
            pen.emblem(emblem.square(0.9)),
            pen.label(name, title, 0.65 * title.height, bold=True, lines=2),
            pen.label(contents, count, 0.65 * count.height, pen.colours.muted),
        ]
    )


def _name_plate(pen: Pen, name: str, panel: Box) -> Mark:
    return pen.label(name, panel.inset(3, 1.5), 5, bold=True, lines=2)


def _fold_lines(pen: Pen, folds: list[paths.Outline]) -> Mark:
    return Shape(paths.join(*folds), stroke=pen.colours.muted, dash=1.2)
