"""The board: a landscape sheet, or half a sheet, that lies between the players."""

from functools import partial
from math import ceil, sqrt
from typing import NamedTuple

from cardgen.drawing.marks import Clip, Group, Mark, Marks, Shape, turned
from cardgen.drawing.pen import Pen, stamped
from cardgen.errors import NoRoomError
from cardgen.game.rules.board import Game
from cardgen.game.rules.keys import Identity, Role
from cardgen.game.rules.variants import Rules, Variant
from cardgen.geometry import paths
from cardgen.geometry.boxes import Box, Size
from cardgen.layout.units import paper_name
from cardgen.pieces import parts, subjects
from cardgen.pieces.keys import folding_phrase
from cardgen.pieces.rules import short_rules
from cardgen.sheets.impose import Finish, Piece, Press

SMALLEST = Size(150, 100)
_NARROWEST_PANEL = 36
_NARROWEST_BARE_PANEL = 28
_LOWEST_RULES = 24


class _Plan(NamedTuple):
    """Where the parts of a board go."""

    grid: Box
    seat: Box
    rules: Box
    masthead: Box
    tag: Box
    tracks: Box
    code: Box
    caption: Box


def board(pen: Pen, game: Game, number: int | None, code: str, press: Press) -> Piece:
    size = _size(press)
    folding = folding_phrase(pen, game.rules, press)
    face = partial(_face, pen, game, number, code, _area(press), folding)
    finish = Finish.CARD if half_board(press) else Finish.SHEET
    return Piece("board", size, face, finish=finish, has_code=True)


def half_board(press: Press) -> Size | None:
    """The size of two boards that share a sheet, if the layout wants that and the paper allows."""
    style = press.style
    room = press.room(press.paper).inset(style.bleed)
    size = room.rows(1, 1, gap=max(style.gutter, 2 * style.bleed))[0].size
    return size if style.half_boards and size.holds(SMALLEST) else None


def board_code_room(press: Press) -> float:
    """The most that a board gives its QR code."""
    size = _area(press).size
    return max(_usual_panel(size), min(size.width / 4, size.height / 2.4))


def _size(press: Press) -> Size:
    size = half_board(press) or press.room(press.paper.turned).size
    if not size.holds(SMALLEST):
        raise NoRoomError(
            f"A board takes at least {SMALLEST}, and {paper_name(press.paper)} paper has room "
            f"for {size}."
        )
    return size


def _area(press: Press) -> Box:
    """One that is cut out keeps clear of the cut."""
    return parts.safe_area(_size(press)) if half_board(press) else _size(press).box


def _usual_panel(size: Size) -> float:
    return max(size.width / 6.6, _NARROWEST_PANEL)


def _face(pen: Pen, game: Game, number: int | None, code: str, area: Box, folding: str) -> Marks:
    plan = _plan(pen, area.size, pen.qr_side(code))
    words, places = game.words or (), parts.places(game.variant, plan.grid)
    pictured = tuple(pen.subject(word).is_picture for word in words)
    cells: Marks = [
        _blank_cells(pen, game.variant, plan.grid, pictured),
        *map(partial(_shown, pen), words, places),
    ]
    marks: Marks = [
        pen.kept(cells, plan.grid),
        _blank_board(pen, game.variant, plan, folding),
        parts.name_tag(pen, game, number, plan.tag),
        pen.qr(code, plan.code),
    ]
    return [Group(marks, area.x, area.y)]


def _plan(pen: Pen, size: Size, code_side: float) -> _Plan:
    if pen.has_qr:
        width = code_side = max(_usual_panel(size), code_side)
    else:
        width = max(size.width / 8.5, _NARROWEST_BARE_PANEL)
    table, panel = size.box.split_right(width, size.width / 50)
    strip = max(size.height / 6.2 * min(pen.layout.text.scale, 1.2), _LOWEST_RULES)
    table, rules = table.split_bottom(strip)
    _, grid, seat = table.rows(1, 28, 1)
    panel = panel.inset(0, grid.y)._replace(height=size.height - grid.y)
    unit = panel.height / 100
    panel, caption = panel.split_bottom(max(2.2 * unit, 2.8) * parts.caption_lines(pen))
    panel, code = panel.split_bottom(code_side)
    masthead, tag, tracks = panel.rows(7, 10, panel.height / unit - 17)
    tag, tracks = tag.part(0, 0.3, 1, 1), tracks.inset(0, 2.5 * unit)
    return _Plan(grid, seat, rules, masthead, tag, tracks, code, caption)


def _shown(pen: Pen, word: str, cell: Box) -> Mark:
    if pen.subject(word).is_picture:
        _, place = _column_and_rest(cell)
        place = place.inset(cell.height / 20)
        return subjects.captioned(pen, word, place, pen.colours.card, pen.colours.ink)
    if pen.layout.text.inverted:
        near = cell.part(0.05, 0.59 if pen.has_glosses else 0.62, 0.95, 0.98)
        return subjects.both_ways(pen, word, cell, near, cell.height / 4.2)
    return subjects.both_ways(pen, word, cell, cell.part(0.05, 0.24, 0.95, 0.96), cell.height / 3.1)


@stamped
def _blank_cells(pen: Pen, variant: Variant, grid: Box, pictured: tuple[bool, ...]) -> Marks:
    places = parts.places(variant, grid)
    return [
        Group(
            (_picture_cell if is_picture else _cell)(pen, variant.rules, number, at.size),
            at.x,
            at.y,
        )
        for number, at, is_picture in zip(variant.numbers, places, pictured, strict=True)
    ]


@stamped
def _blank_board(pen: Pen, variant: Variant, plan: _Plan, folding: str) -> Marks:
    rules = variant.rules
    near, far = (Role.A, Role.B) if rules is Rules.DUET else (Role.SPYMASTER, Role.TABLE)
    tracks = _duet_tracks if rules is Rules.DUET else _classic_tracks
    return [
        _seat(pen, near, plan.seat),
        turned([_seat(pen, far, plan.seat)], plan.grid),
        short_rules(pen, variant, folding and pen.phrase(folding), plan.rules),
        parts.masthead(pen, rules, pen.phrase(f"{rules}_motto", variant), plan.masthead),
        tracks(pen, variant, plan.tracks),
        parts.caption(pen, Role.TABLE, plan.caption, max(plan.grid.height / 52, 2.2)),
    ]


def _seat(pen: Pen, role: Role, edge: Box) -> Mark:
    text = parts.holder(pen, role, "player")
    place = edge.part(0, 0.2, 1, 1)
    return pen.label(text, place, 0.6 * edge.height, pen.colours.muted, bold=True, tracking=0.06)


def _cell(pen: Pen, rules: Rules, number: int, card: Size) -> Marks:
    cell = card.box
    corner = _strip(pen, cell).part(0.04, 0, 0.2, 1)
    size = 0.11 * cell.height
    numeral = pen.label(str(number), corner, size, pen.colours.muted, "left", bold=True)
    far = [turned([numeral], cell)] if pen.layout.text.inverted else []
    return [_blank_cell(pen, rules, cell), numeral, *far]


def _picture_cell(pen: Pen, rules: Rules, number: int, card: Size) -> Marks:
    """The strip stands at the side, which leaves a picture all of the height."""
    column, _ = _column_and_rest(card.box)
    top, _, a, b = column.inset(0, column.width / 8).rows(1, 1, 1, 1)
    numeral = pen.label(str(number), top, 0.56 * min(top.size), pen.colours.muted, bold=True)
    sides = (("side_a", a), ("side_b", b)) if rules is Rules.DUET else ()
    rings = (_ring(pen, side, place.square(0.8)) for side, place in sides)
    return [*_card(pen, card.box, column), numeral, *rings]


def _column_and_rest(cell: Box) -> list[Box]:
    width = min(0.22 * cell.height, 0.14 * cell.width)
    return cell.columns(width, cell.width - width)


def _strip(pen: Pen, cell: Box) -> Box:
    """It lies between a word's two copies, or above its only one."""
    if not pen.layout.text.inverted:
        return cell.part(0, 0, 1, 0.22)
    return cell.part(0, 0.42, 1, 0.58) if pen.has_glosses else cell.part(0, 0.39, 1, 0.61)


@stamped
def _blank_cell(pen: Pen, rules: Rules, cell: Box) -> Marks:
    """A card with a strip across it, for the cell's number and for marks."""
    strip = _strip(pen, cell)
    marks = list(_card(pen, cell, strip))
    if rules is Rules.DUET:
        ring = strip.square(0.76).moved(-0.52 * strip.height, 0)
        beside = ring.moved(1.04 * strip.height, 0)
        far = _ring(pen, "side_b", beside)
        is_inverted = pen.layout.text.inverted
        marks += [_ring(pen, "side_a", ring), turned([far], beside) if is_inverted else far]
    return marks


def _card(pen: Pen, cell: Box, strip: Box) -> Marks:
    outline = paths.rectangle(cell, cell.height / 14)
    return [
        Shape(outline, pen.colours.card),
        Clip([Shape(outline, pen.colours.band)], strip),
        Shape(outline, stroke=pen.colours.line, width=0.35),
    ]


def _ring(pen: Pen, side: str, ring: Box) -> Mark:
    letter = pen.label(pen.phrase(side), ring.square(0.8), 0.58 * ring.height, pen.colours.muted)
    return Group([Shape(paths.circle(ring), pen.colours.card, pen.colours.line), letter])


def _duet_tracks(pen: Pen, variant: Variant, box: Box) -> Mark:
    size = min(max(box.height / 32, 2), 2.8)
    box = box._replace(height=min(box.height, 3.6 * box.width))
    body, hints = box.split_bottom(min(box.height / 4, 70 * size**2 / box.width), gap=size / 2)
    title, rings = body.rows(2 * size, body.height - 2 * size)
    hint = f"{pen.phrase('timer_hint', variant)} {pen.phrase('marks_hint')}"
    return Group(
        [
            pen.label(pen.phrase("timer"), title, 1.4 * size, align="start", bold=True),
            parts.timer(pen, variant, rings),
            pen.label(hint, hints, size, pen.colours.muted, "start", lines=5),
        ]
    )


def _classic_tracks(pen: Pen, variant: Variant, box: Box) -> Mark:
    """A tally for each team. Only the team that starts uses its last ring."""
    marks: list[Mark] = []
    agents = variant.table[Identity.RED]
    side = ceil(sqrt(agents))
    box = box._replace(height=min(box.height, 2.7 * box.width))
    halves = box.rows(1, 1, gap=2) if box.height > box.width else box.columns(1, 1, gap=2)
    for team, half in zip(parts.identities(Rules.CLASSIC), halves, strict=False):
        title, rings = half.rows(1, 5, gap=1)
        icon, name = title.columns(title.height, title.width - title.height, gap=1.5)
        marks += [
            parts.symbol_of(pen, team, icon.square(0.8)),
            pen.label(
                pen.phrase(f"{team.label}_team"), name, 0.55 * name.height, align="left", bold=True
            ),
        ]
        places, palette = rings.grid(side, side)[:agents], pen.palette(team)
        marks += [
            Shape(paths.circle(at.square(0.84)), stroke=palette.accent, width=0.3)
            for at in places[:-1]
        ]
        marks.append(Shape(paths.circle(places[-1].square(0.84)), stroke=palette.accent, dash=0.7))
    return Group(marks)
