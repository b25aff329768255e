"""A player's book: the rules in front, then a page for each game."""

from collections.abc import Sequence
from functools import partial

from cardgen.errors import CardgenError
from cardgen.game.board import Game
from cardgen.game.keys import DUET_OVERLAP, Identity, Role, Rules
from cardgen.render import paths
from cardgen.render.geometry import Box, Size
from cardgen.render.impose import Face
from cardgen.render.margins import RULER_PLACE, labelled_ruler, small_print
from cardgen.render.marks import Group, Mark, Marks, Shape
from cardgen.render.pen import Pen, stamped
from cardgen.render.pieces import parts
from cardgen.render.pieces.keys import key_grid

SMALLEST = Size(110, 160)
_LIST_ROWS = {Rules.DUET: 7, Rules.CLASSIC: 9}
_LOG_ROWS = 11
_FOOTER = 6


def book_pages(
    pen: Pen, games: Sequence[Game], role: Role, size: Size, notes: tuple[str, str]
) -> list[Face]:
    """`role` is TABLE for the guessers' book. `notes` are how to print, and the footer."""
    if not size.holds(SMALLEST):
        raise CardgenError(
            f"A book's page takes at least {SMALLEST}, and this one would be {size}.",
            "Use larger --paper, or print it without --booklet.",
        )
    area = size.box.inset(pen.layout.sheet.margin + size.width / 28)
    return [
        partial(_front_page, pen, games[0].rules, role, area, notes),
        *(
            partial(_game_page, pen, game, number, role, area, notes[1])
            for number, game in enumerate(games, 1)
        ),
    ]


def _front_page(pen: Pen, rules: Rules, role: Role, area: Box, notes: tuple[str, str]) -> Marks:
    unit = area.width / 100
    page, foot = area.split_bottom(_FOOTER, gap=3 * unit)
    masthead, hint, title, steps, figure = page.rows(15, 6, 6, 50, 40, gap=3 * unit)
    subtitle = f"{pen.phrase('book')} · {parts.holder(pen, role, 'player')}"
    notes_place, ruler_place = foot.split_right(RULER_PLACE, gap=2)
    return [
        parts.masthead(pen, rules, subtitle, masthead),
        pen.label(pen.phrase("book_hint"), hint, 2.5 * unit, pen.colours.muted, "start", lines=2),
        _heading(pen, pen.phrase("how_to_play"), title),
        pen.steps(pen.phrase_steps(f"{rules}_rules"), steps, 2.7 * unit),
        _overlap(pen, figure) if rules is Rules.DUET else _classic_legend(pen, figure),
        small_print(pen, notes, notes_place),
        labelled_ruler(pen, ruler_place),
    ]


def _heading(pen: Pen, text: str, box: Box) -> Mark:
    label = pen.label(text, box, 0.6 * box.height, align="start", bold=True)
    return Group([label, parts.rule(pen, box.x, box.right, box.bottom)])


def _overlap(pen: Pen, box: Box) -> Mark:
    """The table of how many words have each pair of roles."""
    title, body = box.rows(6, 34, gap=box.height / 20)
    table, hint = body.columns(3, 2, gap=body.width / 25)
    places = table.grid(4, 4, gap=table.height / 40)
    kinds = parts.identities(Rules.DUET)
    size = 0.5 * places[0].height
    marks = [
        _heading(pen, pen.phrase("overlap"), title),
        pen.label(pen.phrase("overlap_hint"), hint, box.width / 40, align="start", lines=8),
    ]
    for row, on_a in enumerate(kinds, 1):
        marks += [
            _axis(pen, "side_a", on_a, places[4 * row]),
            _axis(pen, "side_b", on_a, places[row]),
        ]
        for column, on_b in enumerate(kinds, 1):
            place = places[4 * row + column]
            is_agent = Identity.AGENT in (on_a, on_b)
            frame = Shape(paths.rectangle(place, place.height / 9), stroke=pen.colours.line)
            marks += [
                parts.tile(pen, Identity.AGENT, place) if is_agent else frame,
                pen.label(str(DUET_OVERLAP[on_a + on_b]), place, size, bold=is_agent),
            ]
    return Group(marks)


def _axis(pen: Pen, side: str, identity: Identity, box: Box) -> Mark:
    letter, icon = box.centred(1.6 * box.height, 0.85 * box.height).columns(2, 3)
    return Group(
        [
            pen.label(pen.phrase(side), letter, 0.4 * box.height, bold=True),
            parts.chip(pen, identity, icon),
        ]
    )


def _classic_legend(pen: Pen, box: Box) -> Mark:
    marks: list[Mark] = []
    places = box.part(0, 0.1, 1, 0.65).columns(1, 1, 1, 1)
    for identity, place in zip(parts.identities(Rules.CLASSIC), places, strict=True):
        icon, name = place.rows(3, 1, gap=1)
        label = pen.label(pen.phrase(identity.label), name, 0.55 * name.height, bold=True)
        marks += [parts.chip(pen, identity, icon), label]
    return Group(marks)


def _sections(area: Box) -> list[Box]:
    """The header, the words, the words by role, the clue log and the footer."""
    page, footer = area.split_bottom(_FOOTER / 2, gap=2)
    return [*page.rows(6, 38, 21, 31, gap=area.height / 50), footer]


def _header(box: Box) -> list[Box]:
    """The masthead, who starts, and the name tag."""
    masthead, team, tag = box.columns(9, 6, 5, gap=box.width / 30)
    return [masthead, team.inset(0, box.height / 4), tag.inset(0, box.height / 10)]


def _log_and_code(box: Box) -> list[Box]:
    """The clue log, the timer, the QR code and its caption."""
    log, side = box.split_right(max(36, box.width / 4.4), gap=box.width / 30)
    side, caption = side.split_bottom(3)
    return [log, *side.split_bottom(min(side.width, 0.72 * side.height)), caption]


def _game_page(pen: Pen, game: Game, number: int, role: Role, area: Box, footer: str) -> Marks:
    header, grid, groups, log, _ = _sections(area)
    _, team, tag = _header(header)
    marks = [
        _blank_page(pen, game.rules, role, area, footer),
        parts.name_tag(pen, game, number, tag),
        pen.qr(game, role, _log_and_code(log)[2]),
    ]
    if game.rules is Rules.CLASSIC:
        marks.append(parts.starting_team(pen, game.key.starting_team, team))
    if role is Role.TABLE:
        return [*marks, _bare_grid(pen, game, grid._replace(height=groups.bottom - grid.y))]
    # No board lies between the players, so both books read from 1 to 25.
    face = sorted(game.key.face(role))
    return [*marks, key_grid(pen, face, game.words, grid), _groups(pen, game, face, groups)]


def _bare_grid(pen: Pen, game: Game, box: Box) -> Mark:
    marks: list[Mark] = []
    for cell, (word, place) in enumerate(zip(game.words or (), parts.cells(box), strict=True), 1):
        frame = Shape(paths.rectangle(place, place.height / 12), stroke=pen.colours.line, width=0.3)
        marks += [
            frame,
            Group([pen.cell_number(cell, place.size, pen.colours.muted)], place.x, place.y),
            pen.word(word, place.part(0.05, 0.5, 0.95, 0.96), place.height / 5, pen.colours.ink),
        ]
    return Group(marks)


def _groups(pen: Pen, game: Game, face: list[tuple[int, Identity]], box: Box) -> Mark:
    """The player's words, listed under their roles."""
    words, rows = game.words or (), _LIST_ROWS[game.rules]
    groups = {
        identity: [cell for cell, found in face if found is identity]
        for identity in parts.identities(game.rules)
    }
    groups = {identity: cells for identity, cells in groups.items() if cells}
    widths = [-(-len(cells) // rows) for cells in groups.values()]
    marks: list[Mark] = []
    for (identity, cells), width, place in zip(
        groups.items(), widths, box.columns(*(width + 0.25 for width in widths), gap=2), strict=True
    ):
        title, body = place.rows(rows / 5.4, rows, gap=1)
        marks.append(parts.legend_row(pen, identity, len(cells), title))
        lines = [line for column in body.columns(*[1] * width) for line in column.rows(*[1] * rows)]
        for cell, line in zip(cells, lines, strict=False):
            numeral, text = line.columns(title.height, line.width - title.height, gap=0.5)
            size = 0.64 * line.height
            marks += [
                pen.label(str(cell), numeral, 0.85 * size, pen.colours.muted),
                pen.word(words[cell - 1], text.part(0, 0, 0.97, 1), size, pen.colours.ink, "left"),
            ]
    return Group(marks)


@stamped
def _blank_page(pen: Pen, rules: Rules, role: Role, area: Box, footer: str) -> Marks:
    header, _, _, bottom, foot = _sections(area)
    log, timer, _, caption = _log_and_code(bottom)
    scan = pen.phrase("scan_table" if role is Role.TABLE else "scan_key")
    marks: list[Mark] = [
        parts.masthead(pen, rules, parts.holder(pen, role, "player"), _header(header)[0]),
        _clue_log(pen, log),
        pen.label(scan, caption, 2.4, pen.colours.muted),
        pen.label(footer, foot, 2.2, pen.colours.muted, "start"),
    ]
    if rules is Rules.DUET:
        title, rings = timer.split_bottom(timer.height - log.height / (_LOG_ROWS + 1))
        marks += [
            pen.label(pen.phrase("timer"), title, 0.55 * title.height, align="left", bold=True),
            parts.timer(
                pen, rings.grid(4, 3) if rings.width < 2 * rings.height else rings.grid(6, 2)
            ),
        ]
    return marks


def _clue_log(pen: Pen, box: Box) -> Mark:
    head, *rows = box.rows(*[1] * (_LOG_ROWS + 1))
    columns = head.columns(1.3, 4, 1.1, 6)
    names = ("clue_giver", "clue", "clue_number", "guesses")
    uprights = [paths.line((column.x, box.y), (column.x, box.bottom)) for column in columns[1:]]
    return Group(
        [
            Shape(paths.rectangle(head), pen.colours.band),
            *(
                pen.label(
                    pen.phrase(name),
                    column.inset(1.2, 0),
                    0.5 * head.height,
                    align="left",
                    bold=True,
                )
                for name, column in zip(names, columns, strict=True)
            ),
            *(parts.rule(pen, row.x, row.right, row.bottom) for row in (head, *rows)),
            Shape(paths.join(*uprights), stroke=pen.colours.line),
        ]
    )
