"""A sheet that shows a printer's scale, and how far it puts a back from its front."""

from functools import partial

from cardgen.drawing.marks import BLACK, Group, Mark, Marks, Shape
from cardgen.drawing.pen import Pen
from cardgen.errors import NoRoomError
from cardgen.geometry import paths
from cardgen.geometry.boxes import Box, Size
from cardgen.layout.units import LARGEST_DRIFT, MM_PER_UNIT, paper_name
from cardgen.sheets.impose import Finish, Piece, Press
from cardgen.sheets.margins import ruler

SMALLEST = Size(120, 180)
_ARM = 34
_FOOT = LARGEST_DRIFT + 3


def calibration_sheet(pen: Pen, press: Press) -> Piece:
    size = press.room(press.paper).size
    if not size.holds(SMALLEST):
        raise NoRoomError(
            f"The calibration sheet takes {SMALLEST}, and {paper_name(press.paper)} paper has "
            f"room for {size}."
        )
    front = partial(_front, pen, size.box, press.drift)
    return Piece("calibration sheet", size, front, partial(_back, pen, size.box), Finish.SHEET)


def _front(pen: Pen, area: Box, drift: tuple[float, float]) -> Marks:
    above, _, below = area.rows(
        area.height / 2 - _ARM - 6, 2 * _ARM + 12, area.height / 2 - _ARM - 6
    )
    title, metric, inches = above.part(0, 0.3, 1, 0.95).rows(3, 2, 2, gap=3)
    steps = pen.wording.steps("calibration_steps")
    if any(drift):
        steps.append(pen.phrase("calibration_corrected", drift=f"{drift[0]:g},{drift[1]:g}"))
    return [
        Shape(_triangle(area, 1.3), stroke=BLACK, width=0.3),
        pen.label(pen.phrase("calibration"), title, 8, bold=True),
        _bar(pen, "calibration_metric", metric, 100, ruler_steps=(100, 10)),
        _bar(pen, "calibration_inches", inches, 4 * MM_PER_UNIT["in"], ruler_steps=(32, 8)),
        pen.kept([Group(_scales(pen), area.centre_x, area.centre_y)], area),
        pen.steps(steps, below.inset(area.width / 12, 2), 4),
    ]


def _back(pen: Pen, area: Box) -> Marks:
    cross = paths.join(paths.line((-_ARM, 0), (_ARM, 0)), paths.line((0, -_ARM), (0, _ARM)))
    note = area.part(0, 0.95, 1, 1)
    return [
        Shape(_triangle(area, 1), BLACK),
        Group([Shape(cross, stroke=BLACK, width=0.4)], area.centre_x, area.centre_y),
        pen.label(pen.phrase("calibration_back"), note, 3.5, pen.colours.muted),
    ]


def _triangle(area: Box, scale: float) -> paths.Outline:
    box = Box(area.centre_x - 5, area.y + 3, 10, 9).centred(10 * scale, 9 * scale)
    return paths.line(
        (box.x, box.bottom), (box.right, box.bottom), (box.centre_x, box.y), closed=True
    )


def _bar(pen: Pen, phrase: str, box: Box, length: float, ruler_steps: tuple[int, int]) -> Mark:
    bar, label = box.centred(length, min(box.height, 9)).rows(1, 1)
    return Group([ruler(bar, *ruler_steps), pen.label(pen.phrase(phrase), label, 3)])


def _scales(pen: Pen) -> Marks:
    """Numbered ticks about the origin: X along the cross's upper arm, Y along its right arm."""
    marks: list[Mark] = [
        pen.label("X", Box(-3, -_ARM - 6, 6, 5), 5, bold=True),
        pen.label("Y", Box(_ARM + 1, -3, 6, 6), 5, bold=True),
        Shape(paths.circle(Box(-1, -1, 2, 2)), stroke=BLACK),
    ]
    for step in range(-LARGEST_DRIFT, LARGEST_DRIFT + 1):
        is_numbered = step % 5 == 0
        end = _FOOT + (13 if is_numbered else 9)
        ticks = paths.join(
            paths.line((step, -_FOOT), (step, -end)), paths.line((_FOOT, step), (end, step))
        )
        marks.append(Shape(ticks, stroke=BLACK, width=0.22 if is_numbered else 0.1))
        if is_numbered:
            number = str(step).replace("-", "−")
            marks += [
                pen.label(number, Box(step - 2.4, -end - 4, 4.8, 3.5), 2.8, bold=True),
                pen.label(number, Box(end + 1, step - 2, 6, 4), 2.8, align="left", bold=True),
            ]
    return marks
