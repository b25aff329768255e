"""Where the parts of a key's face go, as its QR code grows or is left out."""

from typing import NamedTuple

from cardgen.drawing.pen import Pen
from cardgen.game.rules.variants import Rules, Variant
from cardgen.geometry.boxes import Box, Size
from cardgen.pieces import parts

# The least room for a QR code that holds a usual address.
_PLAIN_CODE = 23
_WORDS_CODE = 36
# What a Duet face keeps above its QR code, for its name and its id.
_LOWEST_HEADER = 10
# A Duet face so many times wider than tall has its name beside its QR code, and not above it.
_STRIP = 3.5


class FacePlan(NamedTuple):
    """`rim` is the width of the band round a classic grid."""

    grid: Box
    masthead: Box
    tag: Box
    code: Box
    caption: Box
    legend: Box | None
    rim: float = 0


def most_code_room(pen: Pen, size: Size, variant: Variant, has_words: bool) -> float:
    usual = min(face_plan(pen, size, variant, has_words, 0).code.size)
    if variant.rules is Rules.CLASSIC:
        return max(usual, parts.safe_area(size).height * (0.42 if has_words else 0.45))
    area = _duet_area(size, has_words)
    height = area.height - _caption_height(pen, area) - _LOWEST_HEADER
    return max(usual, min(area.width * (0.34 if has_words else 0.42), height))


def face_plan(
    pen: Pen, size: Size, variant: Variant, has_words: bool, code_side: float
) -> FacePlan:
    if variant.rules is Rules.CLASSIC:
        area = parts.safe_area(size)
        plan = (
            _classic_plan(pen, area, has_words, code_side) if pen.has_qr else _bare(area, has_words)
        )
        rim = min(area.size) / 18
        grid = plan.grid if has_words else _of_square_cells(variant, plan.grid)
        return plan._replace(grid=grid.inset(rim), rim=rim)
    if size.width > _STRIP * size.height:
        return _strip_plan(pen, size.box.inset(parts.SAFE_EDGE, size.height / 16))
    area = _duet_area(size, has_words)
    if has_words and not pen.has_qr:
        return _bare(area, has_words)
    return _duet_plan(pen, area, has_words, code_side)


def _of_square_cells(variant: Variant, box: Box) -> Box:
    side = min(box.width / variant.columns, box.height / variant.rows)
    return box.centred(side * variant.columns, side * variant.rows)


def _strip_plan(pen: Pen, area: Box) -> FacePlan:
    """The grid, a narrow panel, and a QR code as high as the face."""
    rest, code = area.split_right(area.height if pen.has_qr else 0, gap=0.5)
    grid, panel = rest.split_right(area.width / 7.6, gap=2)
    panel, caption = panel.split_bottom(2.6 * parts.caption_lines(pen))
    masthead, tag, legend = panel.rows(5, 4, 7, gap=panel.height / 18)
    return FacePlan(grid, masthead, tag, code, caption, legend)


def _duet_area(size: Size, has_words: bool) -> Box:
    return parts.safe_area(size).inset(0, size.height / 40 if has_words else 0)


def _caption_height(pen: Pen, area: Box) -> float:
    return min(3.6, area.height / 18) * parts.caption_lines(pen)


def _duet_plan(pen: Pen, area: Box, has_words: bool, code_side: float) -> FacePlan:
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
    return FacePlan(grid, masthead, tag, code, caption, legend)


def _classic_plan(pen: Pen, area: Box, has_words: bool, code_side: float) -> FacePlan:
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
    return FacePlan(grid, masthead, tag, code, caption, legend)


def _bare(area: Box, has_words: bool) -> FacePlan:
    """With no QR code, the grid has all but a low strip."""
    grid, foot = area.split_bottom(max(area.height / 10, 6), gap=area.height / 45)
    masthead, tag, legend = foot.columns(5, 3, 11 if has_words else 0, gap=foot.width / 40)
    tag = tag.inset(0, tag.height / 10)
    return FacePlan(grid, masthead, tag, foot, foot, legend if has_words else None)
