"""Parts that several pieces share."""

from functools import lru_cache

from cardgen.drawing.marks import (
    HAIRLINE,
    WHITE,
    Colour,
    Group,
    Mark,
    Marks,
    Picture,
    Shape,
)
from cardgen.drawing.pen import Align, Pen, stamped
from cardgen.game.rules.board import Game
from cardgen.game.rules.keys import Identity, Role
from cardgen.game.rules.variants import SPARE_TOKENS, Rules, Variant
from cardgen.geometry import paths
from cardgen.geometry.boxes import Box, Size

# Nothing that matters comes nearer to a cut than this, so a misfeed of 3 mm spoils no card.
SAFE_EDGE = 3.5

_PATTERN_STEP = 9


def ground(pen: Pen, size: Size, colour: Colour) -> Mark:
    """A card's colour, out to the end of its bleed."""
    if colour == WHITE:
        return Group([])
    return Shape(paths.rectangle(size.box.inset(-pen.layout.sheet.bleed)), colour)


def safe_area(size: Size) -> Box:
    return size.box.inset(min(SAFE_EDGE, min(size) / 10))


def rule(pen: Pen, left: float, right: float, y: float) -> Mark:
    return Shape(paths.line((left, y), (right, y)), stroke=pen.colours.line)


@lru_cache
def places(variant: Variant, box: Box) -> tuple[Box, ...]:
    """Where the cells of a board or a key go, in reading order."""
    return tuple(box.grid(variant.columns, variant.rows, gap=min(box.size) / 70))


def tile(pen: Pen, identity: Identity, box: Box) -> Mark:
    """The coloured ground of a cell. Agents have a firm outline, which survives greyscale."""
    palette = pen.palette(identity)
    outline = paths.rectangle(box.inset(HAIRLINE), min(box.size) / 9)
    if identity is Identity.BYSTANDER:
        return Shape(outline, palette.fill, pen.colours.line)
    is_dark = sum(palette.fill) < sum(palette.accent)
    return Shape(outline, palette.fill, palette.fill if is_dark else palette.accent, 2 * HAIRLINE)


def symbol_of(pen: Pen, identity: Identity, box: Box) -> Mark:
    return pen.symbol(identity.label, box, pen.palette(identity).accent)


def chip(pen: Pen, identity: Identity, box: Box) -> Mark:
    """A small square of an identity's colour and symbol, for a legend."""
    return Group([tile(pen, identity, box.square()), symbol_of(pen, identity, box.square(0.72))])


def legend_row(pen: Pen, identity: Identity, count: int, box: Box) -> Mark:
    icon, number, name = box.columns(box.height, 1.25 * box.height, box.width - 2.25 * box.height)
    phrase = pen.phrase(identity.label if count == 1 else f"{identity.label}s", count=count)
    size = 0.62 * box.height
    return Group(
        [
            chip(pen, identity, icon),
            pen.label(str(count), number, size, bold=True),
            pen.label(phrase, name, size, align="left"),
        ]
    )


def meanings(pen: Pen, variant: Variant, box: Box) -> Mark:
    """Each identity's chip and name, in a row that ends at the right of the box."""
    size, marks = 0.7 * box.height, list[Mark]()
    names = {identity: pen.phrase(identity.label) for identity in identities_in(variant)}
    widths = [1.3 * box.height + size * pen.width_of(name) for name in names.values()]
    gap = box.height
    _, row = box.split_right(min(sum(widths) + gap * (len(widths) - 1), box.width))
    for (identity, name), place in zip(names.items(), row.columns(*widths, gap=gap), strict=True):
        icon, text = place.columns(box.height, place.width - 1.3 * box.height, gap=0.3 * box.height)
        marks += [chip(pen, identity, icon), pen.label(name, text, size, align="left")]
    return Group(marks)


def identities_in(variant: Variant) -> tuple[Identity, ...]:
    """Those that its key has."""
    return tuple(it for it in identities(variant.rules) if variant.side_counts()[it])


def identities(rules: Rules) -> tuple[Identity, ...]:
    agents = (Identity.AGENT,) if rules is Rules.DUET else (Identity.RED, Identity.BLUE)
    return (*agents, Identity.BYSTANDER, Identity.ASSASSIN)


def holder(pen: Pen, role: Role, phrase: str = "side") -> str:
    """Whose face or book this is: 'Side A', 'Player B', 'Spymasters', 'Guessers'."""
    if role in (Role.A, Role.B):
        return pen.phrase(phrase, side=pen.phrase(f"side_{role}"))
    return pen.phrase("spymasters" if role is Role.SPYMASTER else "guessers")


def masthead(pen: Pen, rules: Rules, subtitle: str, box: Box) -> Mark:
    """The emblem, beside the title and a line under it."""
    box = box.centred(box.width, min(box.height, box.width / 2.9))
    emblem, text = box.columns(box.height, box.width - 1.15 * box.height, gap=0.15 * box.height)
    above, below = text.rows(3, 2)
    title = pen.title or pen.phrase(rules)
    return Group(
        [
            pen.emblem(emblem),
            pen.label(title, above, 0.6 * box.height, align="left", bold=True, lines=2),
            pen.label(subtitle, below, 0.28 * box.height, pen.colours.muted, "left"),
        ]
    )


def name_tag(pen: Pen, game: Game, number: int | None, box: Box) -> Mark:
    """What pairs a board with its key: the game's number in the run, and its id."""
    box = box.centred(box.width, min(box.height, box.width / 3))
    size = 0.56 * box.height
    marks: list[Mark] = [
        Shape(paths.rectangle(box, box.height / 6), stroke=pen.colours.ink, width=0.3)
    ]
    if number is not None:
        badge, box = box.columns(2, 3)
        marks += [
            Shape(paths.rectangle(badge, badge.height / 6), pen.colours.ink),
            pen.label(str(number), badge.inset(1, 0), 1.25 * size, pen.colours.card, bold=True),
        ]
    marks.append(pen.label(game.id, box.inset(1, 0), size, bold=True, tracking=0.08))
    return Group(marks)


def starting_team(pen: Pen, team: Identity, box: Box) -> Mark:
    """A pill that says who starts a classic game."""
    palette = pen.palette(team)
    inner = box.inset(0.35 * box.height, 0.16 * box.height)
    left, text, right = inner.columns(inner.height, inner.width - 2 * inner.height, inner.height)
    phrase = pen.phrase(f"{team.label}_starts")
    return Group(
        [
            Shape(paths.rectangle(box, box.height / 2), palette.accent),
            *(pen.symbol(team.label, end, pen.colours.card) for end in (left, right)),
            pen.label(phrase, text.inset(0.5, 0), 0.62 * box.height, pen.colours.card, bold=True),
        ]
    )


def caption_lines(pen: Pen) -> int:
    """How many lines a QR code's caption takes."""
    return 1 + pen.needs_serve if pen.has_qr else 0


def caption(pen: Pen, role: Role, box: Box, size: float, align: Align = "centre") -> Mark:
    """What a QR code is for, and whether it will outlast the evening."""
    if not pen.has_qr:
        return Group([])
    names = ("scan_table" if role is Role.TABLE else "scan_key", "needs_serve")
    rows = zip(names, box.rows(*[1] * caption_lines(pen)), strict=False)
    return Group(
        [pen.label(pen.phrase(name), row, size, pen.colours.muted, align) for name, row in rows]
    )


def roomiest_grid(box: Box, count: int) -> list[Box]:
    """Places for so many circles, in the rows and columns that make them largest."""
    grids = (box.grid(columns, -(-count // columns)) for columns in range(2, count + 1))
    return max(grids, key=lambda grid: round(min(grid[0].size), 1))[:count]


def timer(pen: Pen, variant: Variant, box: Box) -> Mark:
    """A circle for each token. Those that make a game easier are dashed."""
    marks: list[Mark] = []
    for number, place in enumerate(roomiest_grid(box, variant.tokens + SPARE_TOKENS), 1):
        ring = place.square(0.88)
        if number <= variant.tokens:
            marks.append(Shape(paths.circle(ring), pen.colours.band, pen.colours.ink, 0.3))
        else:
            marks.append(Shape(paths.circle(ring), stroke=pen.colours.muted, dash=0.7))
        marks.append(pen.label(str(number), ring, 0.42 * ring.height, pen.colours.muted, bold=True))
    return Group(marks)


@stamped
def card_back(pen: Pen, size: Size) -> Marks:
    """The user's image, or a pattern with no border to give a misfeed away."""
    bled = size.box.inset(-pen.layout.sheet.bleed)
    if image := pen.layout.images.back:
        return [Picture(image.data, image.over(bled))]
    seal = size.box.square(0.5)
    return [
        ground(pen, size, pen.colours.band),
        _lattice(pen, bled),
        Shape(paths.circle(seal), pen.colours.card, pen.colours.ink, 0.35),
        pen.emblem(seal.square(0.64)),
    ]


def _lattice(pen: Pen, box: Box) -> Mark:
    """Diagonals through the middle of a box. The placement's clip trims their ends."""
    reach = int((box.width + box.height) / 2 / _PATTERN_STEP * 2) + 1
    lean = box.height / 2
    diagonals = [
        paths.line((x - slope * lean, box.y), (x + slope * lean, box.bottom))
        for step in range(-reach, reach + 1)
        for x in [box.centre_x + step * _PATTERN_STEP / 2]
        for slope in (-1, 1)
    ]
    return Shape(paths.join(*diagonals), stroke=pen.colours.line)
