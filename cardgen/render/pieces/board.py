"""The board: a whole landscape sheet that lies between the players."""

from functools import partial

from cardgen.errors import CardgenError
from cardgen.game.board import Game
from cardgen.game.keys import Role, Rules
from cardgen.render import paths
from cardgen.render.geometry import Box, Size
from cardgen.render.impose import Finish, Piece, Press
from cardgen.render.marks import Group, Mark, Marks, Shape, turned
from cardgen.render.pen import Pen, stamped
from cardgen.render.pieces import parts
from cardgen.render.units import paper_name

SMALLEST = Size(150, 100)
_NARROWEST_PANEL = 36


def board(pen: Pen, game: Game, number: int | None, press: Press) -> Piece:
    size = press.room(press.paper.turned).size
    if not size.holds(SMALLEST):
        raise CardgenError(
            f"A board takes at least {SMALLEST}, and {paper_name(press.paper)} paper has room "
            f"for {size}.",
            "Use --paper a5 or larger, or a smaller sheet.margin.",
        )
    face = partial(_face, pen, game, number, size)
    return Piece("board", size, face, finish=Finish.SHEET, has_code=True)


def _face(pen: Pen, game: Game, number: int | None, size: Size) -> Marks:
    grid, panel = _grid_and_panel(size)
    _, tag, _, code, _ = _panel_rows(panel)
    words = [
        parts.both_ways(pen, word, cell, _word_place(cell), cell.height / 4.6)
        for word, cell in zip(game.words or (), parts.cells(grid), strict=True)
    ]
    return [
        _blank_board(pen, game.rules, size),
        *words,
        parts.name_tag(pen, game, number, tag),
        pen.qr(game, Role.TABLE, code),
    ]


def _grid_and_panel(size: Size) -> list[Box]:
    table, panel = size.box.split_right(max(size.width / 6.6, _NARROWEST_PANEL), size.width / 50)
    return [table.inset(0, size.height / 32), panel.inset(0, size.height / 32)]


def _panel_rows(panel: Box) -> list[Box]:
    """The masthead, the name tag, the tracks, the QR code and its caption."""
    unit = panel.height / 100
    tracks = 100 - 7 - 7 - 3 - panel.width / unit
    masthead, tag, middle, code, caption = panel.rows(7, 10, tracks - 3, panel.width / unit, 3)
    return [masthead, tag.part(0, 0.3, 1, 1), middle.inset(0, 3 * unit), code, caption]


def _word_place(cell: Box) -> Box:
    return cell.part(0.05, 0.63, 0.95, 0.97)


@stamped
def _blank_board(pen: Pen, rules: Rules, size: Size) -> Marks:
    grid, panel = _grid_and_panel(size)
    masthead, _, tracks, _, caption = _panel_rows(panel)
    edge = Box(grid.x, grid.bottom, grid.width, size.height - grid.bottom)
    near, far = (Role.A, Role.B) if rules is Rules.DUET else (Role.SPYMASTER, Role.TABLE)
    return [
        *(_cell(pen, rules, number, cell) for number, cell in enumerate(parts.cells(grid), 1)),
        _seat(pen, near, edge),
        turned([_seat(pen, far, edge)], grid),
        parts.masthead(pen, rules, pen.phrase(f"{rules}_motto"), masthead),
        _duet_tracks(pen, tracks) if rules is Rules.DUET else _classic_tracks(pen, tracks),
        pen.label(pen.phrase("scan_table"), caption, 0.55 * caption.height, pen.colours.muted),
    ]


def _seat(pen: Pen, role: Role, edge: Box) -> Mark:
    text = parts.holder(pen, role, "player")
    place = edge.part(0, 0.2, 1, 1)
    return pen.label(text, place, 0.6 * edge.height, pen.colours.muted, bold=True, tracking=0.06)


def _cell(pen: Pen, rules: Rules, number: int, place: Box) -> Mark:
    cell = place.size.box
    corner = _strip(cell).part(0.04, 0, 0.2, 1)
    size = 0.44 * corner.height
    numeral = pen.label(str(number), corner, size, pen.colours.muted, "left", bold=True)
    return Group(
        [_blank_cell(pen, rules, cell), numeral, turned([numeral], cell)], place.x, place.y
    )


def _strip(cell: Box) -> Box:
    return cell.part(0, 0.39, 1, 0.61)


@stamped
def _blank_cell(pen: Pen, rules: Rules, cell: Box) -> Marks:
    """A card with a strip across its middle, for the cell's number and for marks."""
    outline, strip = paths.rectangle(cell, cell.height / 14), _strip(cell)
    marks: list[Mark] = [
        Shape(outline, pen.colours.card),
        Shape(paths.rectangle(strip), pen.colours.band),
        Shape(outline, stroke=pen.colours.line, width=0.35),
    ]
    if rules is Rules.DUET:
        ring = strip.square(0.68).moved(-0.48 * strip.height, 0)
        marks += [_ring(pen, "side_a", ring), turned([_ring(pen, "side_b", ring)], cell)]
    return marks


def _ring(pen: Pen, side: str, ring: Box) -> Mark:
    letter = pen.label(pen.phrase(side), ring.square(0.8), 0.5 * ring.height, pen.colours.muted)
    return Group([Shape(paths.circle(ring), pen.colours.card, pen.colours.line), letter])


def _duet_tracks(pen: Pen, box: Box) -> Mark:
    title, rings, hints = box.rows(1, 10.5, 2.5, gap=box.height / 50)
    hint = f"{pen.phrase('timer_hint')} {pen.phrase('marks_hint')}"
    return Group(
        [
            pen.label(pen.phrase("timer"), title, 0.65 * title.height, align="start", bold=True),
            parts.timer(pen, rings.grid(3, 4)),
            pen.label(hint, hints, box.height / 30, pen.colours.muted, "start", lines=4),
        ]
    )


def _classic_tracks(pen: Pen, box: Box) -> Mark:
    """A tally for each team. Only the team that starts uses its ninth ring."""
    marks: list[Mark] = []
    for team, half in zip(parts.identities(Rules.CLASSIC), box.rows(1, 1, gap=2), strict=False):
        title, rings = half.rows(1, 5, gap=1)
        icon, name = title.columns(title.height, title.width - title.height, gap=1.5)
        marks += [
            parts.symbol_of(pen, team, icon.square(0.8)),
            pen.label(
                pen.phrase(f"{team.label}s"), name, 0.55 * name.height, align="left", bold=True
            ),
        ]
        places, palette = rings.grid(3, 3), pen.palette(team)
        marks += [
            Shape(paths.circle(at.square(0.84)), stroke=palette.accent, width=0.3)
            for at in places[:-1]
        ]
        marks.append(Shape(paths.circle(places[-1].square(0.84)), stroke=palette.accent, dash=0.7))
    return Group(marks)
