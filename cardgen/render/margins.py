"""What a sheet carries round its pieces: cut and fold marks, a ruler, and notes."""

from cardgen.render import paths
from cardgen.render.geometry import Box, Size
from cardgen.render.impose import CROP_MARK, NOTES_HEIGHT, Grid
from cardgen.render.marks import BLACK, Group, Mark, Marks, Shape
from cardgen.render.pen import Pen, stamped

RULER_LENGTH = 50
RULER_PLACE = RULER_LENGTH + 10
_NOTE_SIZE = 2.2
# Marks stop short of the bleed, so that a cut a little off never shows one.
_CLEARANCE = 0.4
_MARK_WIDTH = 0.15


@stamped
def cut_marks(pen: Pen, grid: Grid) -> Marks:
    """Solid marks for cuts and dashed ones for folds, all outside the block of cards."""
    first, last = grid.slots[0], grid.slots[-1]
    block = Box(first.x, first.y, last.right - first.x, last.bottom - first.y)
    near = block.inset(-pen.layout.sheet.bleed - _CLEARANCE)
    far = block.inset(-pen.layout.sheet.bleed - CROP_MARK)

    def above_and_below(xs: set[float]) -> list[paths.Path]:
        ends = ((far.y, near.y), (near.bottom, far.bottom))
        return [paths.line((x, top), (x, bottom)) for x in sorted(xs) for top, bottom in ends]

    def left_and_right(ys: set[float]) -> list[paths.Path]:
        ends = ((far.x, near.x), (near.right, far.right))
        return [paths.line((left, y), (right, y)) for y in sorted(ys) for left, right in ends]

    cuts = above_and_below({x for slot in grid.slots for x in (slot.x, slot.right)})
    cuts += left_and_right({y for slot in grid.slots for y in (slot.y, slot.bottom)})
    marks = [Shape(paths.join(*cuts), stroke=BLACK, width=_MARK_WIDTH)]
    if grid.is_folded:
        if grid.turn:
            folds = above_and_below({slot.centre_x for slot in grid.slots})
        else:
            folds = left_and_right({slot.centre_y for slot in grid.slots})
        marks.append(Shape(paths.join(*folds), stroke=BLACK, width=2 * _MARK_WIDTH, dash=0.52))
    return marks


def tent_fold(pen: Pen, slot: Box, turn: int) -> Mark:
    """A tent's ridge can carry a whole line to fold along."""
    if turn:
        ridge = paths.line((slot.centre_x, slot.y), (slot.centre_x, slot.bottom))
    else:
        ridge = paths.line((slot.x, slot.centre_y), (slot.right, slot.centre_y))
    return Shape(ridge, stroke=pen.colours.muted, dash=1.5)


def heading(pen: Pen, sheet: Size, text: str) -> Mark:
    """The line at the top left that tells sheets apart."""
    place, _ = _header(pen, sheet)
    return pen.label(text, place, _NOTE_SIZE, pen.colours.muted, "left")


@stamped
def notes(pen: Pen, sheet: Size, lines: tuple[str, ...]) -> Marks:
    """The ruler at the top right, and the instructions at the foot."""
    _, ruler_place = _header(pen, sheet)
    _, foot = _printable(pen, sheet).split_bottom(NOTES_HEIGHT)
    return [labelled_ruler(pen, ruler_place), small_print(pen, lines, foot)]


def small_print(pen: Pen, lines: tuple[str, ...], box: Box) -> Mark:
    """Up to two lines of notes."""
    rows = zip(lines, box.rows(1, 1), strict=False)
    return Group(
        [pen.label(line, row, _NOTE_SIZE, pen.colours.muted, "left") for line, row in rows]
    )


def labelled_ruler(pen: Pen, box: Box) -> Mark:
    place, bar = box.split_right(RULER_LENGTH, gap=1.5)
    label = pen.label(pen.phrase("ruler"), place, _NOTE_SIZE, pen.colours.muted, "right")
    return Group([label, ruler(bar.centred(RULER_LENGTH, 2.6), RULER_LENGTH, major=10)])


def ruler(box: Box, divisions: int, major: int) -> Shape:
    """A scale as long as the box, with a tall tick at every `major` one."""
    strokes = [paths.line((box.x, box.bottom), (box.right, box.bottom))]
    for tick in range(divisions + 1):
        height = 1 if tick % major == 0 else 0.65 if tick % (major // 2) == 0 else 0.35
        x = box.x + box.width * tick / divisions
        strokes.append(paths.line((x, box.bottom), (x, box.bottom - height * box.height)))
    return Shape(paths.join(*strokes), stroke=BLACK, width=_MARK_WIDTH)


def _printable(pen: Pen, sheet: Size) -> Box:
    margin = pen.layout.sheet.margin
    return sheet.box.inset(margin + CROP_MARK, margin)


def _header(pen: Pen, sheet: Size) -> list[Box]:
    strip = _printable(pen, sheet)._replace(height=NOTES_HEIGHT)
    return strip.split_right(RULER_PLACE, gap=2)
