"""Key cards: a game key carries its board's words, and a plain key has none."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from cardgen.game.board import Game
from cardgen.game.keys import CLASSIC_COUNTS, DUET_SIDE, Identity, Role, Rules
from cardgen.render import paths
from cardgen.render.geometry import Box, Size
from cardgen.render.impose import Finish, Piece, Press, folds_as_a_sheet, shrunk_to_fit
from cardgen.render.marks import Group, Mark, Marks, Shape, turned
from cardgen.render.pen import Pen, stamped
from cardgen.render.pieces import parts

# The least room for a QR code that holds a usual address.
_PLAIN_CODE = 23
_WORDS_CODE = 36
# What a Duet face keeps above its QR code, for its name and its id.
_LOWEST_HEADER = 10
_SMALLEST_GAME_KEY = Size(90, 55)


class _Plan(NamedTuple):
    """Where the parts of a face go."""

    grid: Box
    masthead: Box
    tag: Box
    code: Box
    caption: Box
    legend: Box | None
    rim: float = 0


def key_size(pen: Pen, rules: Rules, *, has_words: bool) -> Size:
    size: Size = getattr(pen.layout.cards, f"{rules}_game_key" if has_words else f"{rules}_key")
    return size


def game_key_size(pen: Pen, rules: Rules, press: Press) -> Size:
    """A key with words goes in no sleeve or stand, so it gives way to small paper."""
    wanted = key_size(pen, rules, has_words=True)
    shrunk = shrunk_to_fit(wanted, press)
    return shrunk if shrunk.holds(_SMALLEST_GAME_KEY) else wanted


def folding_phrase(pen: Pen, rules: Rules, press: Press) -> str:
    """The phrase that says how to fold a Duet game key and see one side only, if it is folded."""
    if rules is Rules.CLASSIC or not press.folds:
        return ""
    is_whole = folds_as_a_sheet(game_key_size(pen, rules, press), press)
    return "fold_unseen" if is_whole else "cut_unseen"


def key_code_room(pen: Pen, game: Game, press: Press) -> float:
    """The most that a face gives its QR code."""
    size, has_words = _size(pen, game, press), bool(game.words)
    usual = min(_plan(pen, size, game.rules, has_words, 0).code.size)
    if game.rules is Rules.CLASSIC:
        return max(usual, parts.safe_area(size).height * (0.5 if has_words else 0.45))
    area = _duet_area(size, has_words)
    height = area.height - _caption_height(pen, area) - _LOWEST_HEADER
    return max(usual, min(area.width * (0.34 if has_words else 0.42), height))


def _size(pen: Pen, game: Game, press: Press) -> Size:
    if game.words:
        return game_key_size(pen, game.rules, press)
    return key_size(pen, game.rules, has_words=False)


def key(pen: Pen, game: Game, number: int | None, codes: Mapping[Role, str], press: Press) -> Piece:
    """A Duet key has a face for each player. A classic game key has a back, so that it stands."""
    size = _size(pen, game, press)
    faces = [
        partial(_face, pen, game, role, number, codes[role], size) for role in game.key.face_roles
    ]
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
            room = size.box.part(0.05, 0.53, 0.95, 0.96)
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


def _face(pen: Pen, game: Game, role: Role, number: int | None, code: str, size: Size) -> Marks:
    team = game.key.starting_team if game.rules is Rules.CLASSIC else None
    plan = _plan(pen, size, game.rules, bool(game.words), pen.qr_side(code))
    return [
        _blank_face(pen, role, team, size, plan),
        key_grid(pen, game.key.face(role), game.words, plan.grid),
        parts.name_tag(pen, game, number, plan.tag),
        pen.qr(code, plan.code),
    ]


def _plan(pen: Pen, size: Size, rules: Rules, has_words: bool, code_side: float) -> _Plan:
    if rules is Rules.CLASSIC:
        area = parts.safe_area(size)
        plan = (
            _classic_plan(pen, area, has_words, code_side) if pen.has_qr else _bare(area, has_words)
        )
        rim = min(area.size) / 18
        return plan._replace(
            grid=(plan.grid if has_words else plan.grid.square()).inset(rim), rim=rim
        )
    area = _duet_area(size, has_words)
    if has_words and not pen.has_qr:
        return _bare(area, has_words)
    return _duet_plan(pen, area, has_words, code_side)


def _duet_area(size: Size, has_words: bool) -> Box:
    return parts.safe_area(size).inset(0, size.height / 40 if has_words else 0)


def _caption_height(pen: Pen, area: Box) -> float:
    return min(3.6, area.height / 18) * parts.caption_lines(pen)


def _duet_plan(pen: Pen, area: Box, has_words: bool, code_side: float) -> _Plan:
    """The grid, and beside it a panel with the QR code at its foot."""
    if has_words:
        width, gap, share = max(_WORDS_CODE, area.width / 4.6), area.width / 45, 0.7
    elif pen.has_qr:
        width, gap, share = max(_PLAIN_CODE, area.width - area.height - 3), 3, 0.56
    else:
        width, gap, share = area.width / 3.8, 3, 0
    grid, panel = area.split_right(max(width, code_side), gap=gap)
    panel, caption = panel.split_bottom(_caption_height(pen, area))
    top, code = panel.split_bottom(max(min(panel.width, share * panel.height), code_side))
    top = top.part(0, 0, 1, 0.95)
    legend = None
    if top.height < top.width / 3.2:
        masthead, tag = top.columns(3, 2, gap=1)
    elif top.height < top.width:
        masthead, tag = top.rows(3, 2, gap=top.height / 7)
    else:
        top = top._replace(height=min(top.height, 2 * top.width))
        masthead, tag, legend = top.rows(1, 1, 2, gap=top.height / 14)
        legend = legend._replace(height=min(legend.height, 0.7 * legend.width))
    return _Plan(grid, masthead, tag, code, caption, legend)


def _classic_plan(pen: Pen, area: Box, has_words: bool, code_side: float) -> _Plan:
    """The grid, above a strip with the QR code."""
    strip = max(_WORDS_CODE if has_words else _PLAIN_CODE, area.height / 3.2)
    grid, foot = area.split_bottom(max(min(strip, area.height / 2), code_side))
    text, code = foot.split_right(foot.height, gap=1)
    text = text.centred(text.width, min(text.height, strip)).part(0, 0.14, 1, 0.92)
    text, caption = text.split_bottom(text.height / 7 * parts.caption_lines(pen), gap=0.8)
    legend = None
    if has_words:
        text, legend = text.columns(5, 4, gap=text.width / 16)
        legend = legend._replace(height=min(legend.height, 0.8 * legend.width))
    masthead, tag = text.rows(4, 3, gap=text.height / 10)
    tag = tag._replace(width=min(tag.width, 4 * tag.height))
    return _Plan(grid, masthead, tag, code, caption, legend)


def _bare(area: Box, has_words: bool) -> _Plan:
    """With no QR code, the grid has all but a low strip."""
    grid, foot = area.split_bottom(max(area.height / 10, 6), gap=area.height / 45)
    masthead, tag, legend = foot.columns(5, 3, 11 if has_words else 0, gap=foot.width / 40)
    tag = tag.inset(0, tag.height / 10)
    return _Plan(grid, masthead, tag, foot, foot, legend if has_words else None)


@stamped
def _blank_face(pen: Pen, role: Role, team: Identity | None, size: Size, plan: _Plan) -> Marks:
    rules = Rules.CLASSIC if team else Rules.DUET
    subtitle = f"{pen.phrase('key')} · {parts.holder(pen, role)}"
    marks: list[Mark] = [
        parts.ground(pen, size, pen.colours.card),
        parts.masthead(pen, rules, subtitle, plan.masthead),
        parts.caption(
            pen, role, plan.caption, min(2.6, size.height / 27), "right" if team else "centre"
        ),
    ]
    if team:
        marks.append(_rim(pen, team, plan.grid, plan.rim))
    if plan.legend:
        marks.append(_legend(pen, rules, team, plan.legend))
    return marks


def _legend(pen: Pen, rules: Rules, team: Identity | None, box: Box) -> Mark:
    counts, kinds = CLASSIC_COUNTS[team] if team else DUET_SIDE, parts.identities(rules)
    if box.width < 4 * box.height:
        places = box.rows(*[1] * len(kinds), gap=box.height / 16)
    else:
        places = (
            box.grid(2, 2, gap=box.height / 12) if team else box.part(0, 0.25, 1, 0.75).grid(3, 1)
        )
    return Group(
        [
            parts.legend_row(pen, identity, counts[identity], place)
            for identity, place in zip(kinds, places, strict=True)
        ]
    )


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
