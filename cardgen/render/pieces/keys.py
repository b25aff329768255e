"""Key cards: a game key carries its board's words, and a plain key has none."""

from functools import partial
from typing import NamedTuple

from cardgen.game.board import Game
from cardgen.game.keys import CLASSIC_COUNTS, DUET_SIDE, Identity, Role, Rules
from cardgen.render import paths
from cardgen.render.geometry import Box, Size
from cardgen.render.impose import Finish, Piece
from cardgen.render.marks import Group, Mark, Marks, Shape, turned
from cardgen.render.pen import Align, Pen, stamped
from cardgen.render.pieces import parts

# The least room for a QR code that holds a usual address.
_PLAIN_CODE = 23
_WORDS_CODE = 36


class _Plan(NamedTuple):
    """Where the parts of a face go."""

    grid: Box
    masthead: Box
    tag: Box
    code: Box
    caption: Box
    legend: Box | None


def key_size(pen: Pen, rules: Rules, *, has_words: bool) -> Size:
    size: Size = getattr(pen.layout.cards, f"{rules}_game_key" if has_words else f"{rules}_key")
    return size


def key(pen: Pen, game: Game, number: int | None = None) -> Piece:
    """A Duet key has a face for each player. A classic game key has a back, so that it stands."""
    size = key_size(pen, game.rules, has_words=bool(game.words))
    faces = [partial(_face, pen, game, role, number, size) for role in game.key.face_roles]
    if game.rules is Rules.CLASSIC and game.words:
        faces.append(partial(_guessers_side, pen, game, number, size))
    back = faces[1] if len(faces) > 1 else None
    finish = Finish.TENT if game.words else Finish.CARD
    return Piece("key", size, faces[0], back, finish, has_code=True)


def key_grid(
    pen: Pen, face: list[tuple[int, Identity]], words: tuple[str, ...] | None, box: Box
) -> Mark:
    """25 cells, each with its colour, symbol and number, and its word if it has one."""
    places = parts.cells(box)
    size = places[0].size
    marks: list[Mark] = []
    for (cell, identity), place in zip(face, places, strict=True):
        colour = pen.palette(identity).text
        content: list[Mark] = [
            _blank_cell(pen, identity, size, bool(words)),
            pen.cell_number(cell, size, colour),
        ]
        if words:
            room = size.box.part(0.05, 0.5, 0.95, 0.96)
            content.append(pen.word(words[cell - 1], room, max(size.height / 4.4, 3), colour))
        marks.append(Group(content, place.x, place.y))
    return Group(marks)


@stamped
def _blank_cell(pen: Pen, identity: Identity, size: Size, has_word: bool) -> Marks:
    box = size.box
    symbol = box.part(0.25, 0.1, 0.75, 0.52) if has_word else box.part(0.26, 0.26, 0.92, 0.92)
    if identity is Identity.BYSTANDER:
        symbol = symbol.square(0.85)
    return [parts.tile(pen, identity, box), parts.symbol_of(pen, identity, symbol)]


def _face(pen: Pen, game: Game, role: Role, number: int | None, size: Size) -> Marks:
    has_words = bool(game.words)
    team = game.key.starting_team if game.rules is Rules.CLASSIC else None
    plan = _plan(size, game.rules, has_words)
    return [
        _blank_face(pen, role, team, size, has_words),
        key_grid(pen, game.key.face(role), game.words, plan.grid),
        parts.name_tag(pen, game, number, plan.tag),
        pen.qr(game, role, plan.code),
    ]


def _plan(size: Size, rules: Rules, has_words: bool) -> _Plan:
    area = parts.safe_area(size)
    if rules is Rules.CLASSIC:
        return _classic_plan(area, has_words)
    if has_words:
        area = area.inset(0, size.height / 40)
        grid, panel = area.split_right(max(_WORDS_CODE, area.width / 4.6), gap=area.width / 45)
    else:
        grid, panel = area.split_right(max(_PLAIN_CODE, area.width - area.height - 3), gap=3)
    panel, caption = panel.split_bottom(min(4, panel.height / 18))
    top, code = panel.split_bottom(min(panel.width, (0.7 if has_words else 0.56) * panel.height))
    top = top.part(0, 0, 1, 0.95)
    if top.height < top.width:
        masthead, tag = top.rows(3, 2, gap=top.height / 7)
        return _Plan(grid, masthead, tag, code, caption, None)
    masthead, tag, legend = top.rows(1, 1, 2, gap=top.height / 14)
    return _Plan(grid, masthead, tag, code, caption, legend)


def _classic_plan(area: Box, has_words: bool) -> _Plan:
    """The grid sits in a rim that shows who starts, above a strip with the QR code."""
    strip = max(_WORDS_CODE if has_words else _PLAIN_CODE, area.height / 3.2)
    top, foot = area.split_bottom(min(strip, area.height / 2))
    rim = area.width / 18
    grid = top.inset(rim) if has_words else top.square().inset(rim)
    text, code = foot.split_right(foot.height, gap=1)
    text = text.part(0, 0.14, 1, 0.9)
    legend = None
    if has_words:
        text, legend = text.columns(5, 4, gap=5)
    masthead, below = text.rows(4, 5, gap=text.height / 12)
    tag, caption = below.rows(2, 1, gap=below.height / 12)
    return _Plan(
        grid, masthead, tag._replace(width=min(tag.width, 4 * tag.height)), code, caption, legend
    )


@stamped
def _blank_face(pen: Pen, role: Role, team: Identity | None, size: Size, has_words: bool) -> Marks:
    rules = Rules.CLASSIC if team else Rules.DUET
    plan = _plan(size, rules, has_words)
    subtitle = f"{pen.phrase('key')} · {parts.holder(pen, role)}"
    caption_size = min(2.6, 0.75 * plan.caption.height)
    align: Align = "right" if team else "centre"
    marks: list[Mark] = [
        parts.ground(pen, size, pen.colours.card),
        parts.masthead(pen, rules, subtitle, plan.masthead),
        pen.label(pen.phrase("scan_key"), plan.caption, caption_size, pen.colours.muted, align),
    ]
    if team:
        marks.append(_rim(pen, team, plan.grid, parts.safe_area(size).width / 18))
    if plan.legend:
        counts = CLASSIC_COUNTS[team] if team else DUET_SIDE
        kinds = parts.identities(rules)
        rows = plan.legend.rows(*[1] * len(kinds), gap=plan.legend.height / 16)
        marks += [
            parts.legend_row(pen, identity, counts[identity], row)
            for identity, row in zip(kinds, rows, strict=True)
        ]
    return marks


def _rim(pen: Pen, team: Identity, grid: Box, width: float) -> Mark:
    """The starting team on all four edges, so that it reads in any rotation."""
    marks: list[Mark] = [
        Shape(
            paths.rectangle(grid.inset(-0.6 * width), width / 2),
            stroke=pen.palette(team).accent,
            width=0.35,
        )
    ]
    for turn in (0, 90, 180, 270):
        reach = (grid.width if turn % 180 else grid.height) / 2 + 0.6 * width
        pill = grid.centred(5.6 * width, 0.8 * width).moved(0, -reach)
        marks.append(turned([parts.starting_team(pen, team, pill)], grid, turn))
    return Group(marks)


def _guessers_side(pen: Pen, game: Game, number: int | None, size: Size) -> Marks:
    """All that the guessers may know: which game this is, and who starts."""
    plate = size.box.part(0.29, 0.78, 0.71, 0.95)
    tag, team = plate.inset(plate.height / 9).rows(3, 2, gap=plate.height / 12)
    return [
        parts.card_back(pen, size),
        Shape(paths.rectangle(plate, plate.height / 8), pen.colours.card, pen.colours.line),
        parts.name_tag(pen, game, number, tag),
        parts.starting_team(pen, game.key.starting_team, team),
    ]
