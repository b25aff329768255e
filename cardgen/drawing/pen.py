"""Turns words, phrases and symbols into marks, in a layout's style."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Concatenate, Literal, ParamSpec

from cardgen.drawing.encoder import Encoder
from cardgen.drawing.marks import Colour, Group, Mark, Marks, Picture, Shape, Stamp, Text
from cardgen.drawing.qr import least_side, qr_code
from cardgen.errors import NoRoomError
from cardgen.game.rules.keys import Identity
from cardgen.geometry.boxes import Box, Size
from cardgen.layout.phrases import PLACEHOLDER
from cardgen.layout.schema import Layout, Palette
from cardgen.layout.symbols import SYMBOL_GRID
from cardgen.text.shaping import Line
from cardgen.text.typesetter import Block, Typesetter

# Text that is aligned to its "start" goes right if it reads from the right.
Align = Literal["left", "centre", "right", "start"]
Arguments = ParamSpec("Arguments")

_SLACK_BEFORE = {"left": 0, "centre": 0.5, "right": 1}
_LEADING = 1.28
_PARAGRAPH_GAP = 0.4
_INDENT = 1.4
_COLUMN_GAP = 1.2
_SMALLEST_STEPS = 1.2
_ROOM_TO_SPARE = 1.1


class Pen:
    """One for each run. `url` is where QR codes lead; with None they hold the bare code.

    `needs_serve` is true of an address that answers only while our own server runs.
    """

    def __init__(
        self,
        layout: Layout,
        typesetter: Typesetter,
        url: str | None,
        title: str,
        *,
        has_qr: bool = True,
        needs_serve: bool = False,
    ) -> None:
        self.title = title
        self.layout = layout
        self.colours = layout.colours
        self.url = url
        self.has_qr = has_qr
        self.needs_serve = needs_serve
        self._address = f"{url}#" if url else ""
        self.encoder = Encoder()
        self.stamps: dict[Hashable, Stamp] = {}
        self.small_words: dict[str, float] = {}
        self._typesetter = typesetter

    def palette(self, identity: Identity) -> Palette:
        palette: Palette = getattr(self.colours, identity.label)
        return palette

    def phrase(self, name: str, /, **values: object) -> str:
        return PLACEHOLDER.sub(lambda found: str(values[found[1]]), self.layout.phrases[name])

    def label(
        self,
        text: str,
        box: Box,
        size: float,
        colour: Colour | None = None,
        align: Align = "centre",
        *,
        bold: bool = False,
        tracking: float = 0,
        lines: int = 1,
    ) -> Group:
        """Text of at most this size that stays inside its box."""
        text = " ".join(text.split())
        if not text or min(box.size) <= 0:
            return Group([])
        block = self._typesetter.fit(
            text, box.width, box.height, size, bold=bold, tracking=tracking, max_lines=lines
        )
        return _set(block, box, colour or self.colours.ink, align)

    def word(
        self, word: str, box: Box, size: float, colour: Colour, align: Align = "centre"
    ) -> Group:
        """A player's word. One that ends up hard to read is noted in `small_words`."""
        style = self.layout.text
        block = self._typesetter.fit(word, box.width, box.height, size * style.scale)
        if block.size < style.smallest:
            self.small_words[word] = min(block.size, self.small_words.get(word, block.size))
        return _set(block, box, colour, align)

    def is_legible(self, word: str, box: Box, size: float) -> bool:
        """Whether `word` would come out no smaller than the layout allows."""
        style = self.layout.text
        size *= style.scale
        if word.isascii():
            # Most words fit with room to spare, which their letters show without any shaping.
            ems = sum(self._typesetter.line(letter, bold=True).width for letter in word)
            if min(size, box.height / 2, box.width / (_ROOM_TO_SPARE * ems)) >= style.smallest:
                return True
        return self._typesetter.fit(word, box.width, box.height, size).size >= style.smallest

    def cell_number(self, number: int, cell: Size, colour: Colour) -> Text:
        """A number in the top left corner of a cell."""
        size = min(max(cell.height / 6.5, 2.1), cell.height / 3.6)
        line = self._typesetter.line(str(number), bold=True)
        return Text(line, 0.42 * size, 1.15 * size, size, colour)

    def steps(
        self, steps: list[str], box: Box, size: float, first: int = 1, columns: int = 1
    ) -> Group:
        """Numbered paragraphs, shrunk until they fit. No paragraph is split between columns."""
        if not steps:
            return Group([])
        while True:
            places = box.columns(*[1] * columns, gap=_COLUMN_GAP * size)
            width = places[0].width - _INDENT * size
            wrapped = [self._typesetter.wrap(step, width, size) for step in steps]
            if starts := _flow(wrapped, box.height / size, columns):
                break
            if size < _SMALLEST_STEPS:
                raise NoRoomError(
                    f'The text "{steps[0][:30]}..." does not fit in {box.size}.',
                    "Shorten that phrase in your layout.",
                )
            size *= 0.97
        if any(line.right_to_left for line in wrapped[-1][:1]):
            places.reverse()
        return Group(
            [
                self._step(number, lines, places[column].moved(0, drop * size), size)
                for number, (lines, (column, drop)) in enumerate(
                    zip(wrapped, starts, strict=True), first
                )
            ]
        )

    def _step(self, number: int, lines: list[Line], box: Box, size: float) -> Group:
        from_right = any(line.right_to_left for line in lines[:1])

        def placed(line: Line, indent: float, row: int, colour: Colour) -> Text:
            x = box.right - (indent + line.width) * size if from_right else box.x + indent * size
            return Text(line, x, box.y + (0.9 + row * _LEADING) * size, size, colour)

        numeral = placed(self._typesetter.line(str(number), bold=True), 0, 0, self.colours.muted)
        rows = (placed(line, _INDENT, row, self.colours.ink) for row, line in enumerate(lines))
        return Group([numeral, *rows])

    def phrase_steps(self, name: str) -> list[str]:
        """The lines of a phrase that is a list of steps."""
        return [step.strip() for step in self.phrase(name).splitlines() if step.strip()]

    def symbol(self, name: str, box: Box, colour: Colour) -> Group:
        square = box.square()
        stamp = _symbol(self, name, colour)
        return Group([stamp], square.x, square.y, scale=square.width / SYMBOL_GRID)

    def emblem(self, box: Box, colour: Colour | None = None) -> Mark:
        """The user's logo, or else our agent."""
        if logo := self.layout.images.logo:
            return Picture(logo.data, logo.inside(box))
        return self.symbol("agent", box, colour or self.colours.ink)

    def qr_side(self, code: str) -> float:
        """The least room that a code takes: none in a run without QR codes."""
        return least_side(self._address, code) if self.has_qr else 0

    def qr(self, code: str, box: Box) -> Group:
        return qr_code(self._address, code, box, self.encoder) if self.has_qr else Group([])

    def printable(self, text: str) -> str:
        """The text without the characters that no font has."""
        missing = self._typesetter.missing(text)
        return " ".join("".join(letter for letter in text if letter not in missing).split())


def stamped(
    draw: Callable[Concatenate[Pen, Arguments], Marks],
) -> Callable[Concatenate[Pen, Arguments], Stamp]:
    """Draw once for each pen and set of arguments, and put that in the PDF once."""

    @wraps(draw)
    def stamp(pen: Pen, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Stamp:
        key = (draw, args, *kwargs.items())
        if key not in pen.stamps:
            marks = draw(pen, *args, **kwargs)
            pen.stamps[key] = Stamp(f"S{len(pen.stamps)}", marks)
        return pen.stamps[key]

    return stamp


@stamped
def _symbol(pen: Pen, name: str, colour: Colour) -> Marks:
    return [Shape(getattr(pen.layout.symbols, name), colour)]


def _flow(paragraphs: list[list[Line]], height: float, columns: int) -> list[tuple[int, float]]:
    """Each paragraph's column and its drop from the top, in em; nothing if they do not fit."""
    starts = []
    column, drop = 0, 0.0
    for lines in paragraphs:
        if drop and drop + len(lines) * _LEADING > height:
            column, drop = column + 1, 0.0
        if column == columns or len(lines) * _LEADING > height:
            return []
        starts.append((column, drop))
        drop += len(lines) * _LEADING + _PARAGRAPH_GAP
    return starts


def _set(block: Block, box: Box, colour: Colour, align: Align) -> Group:
    if align == "start":
        align = "right" if block.lines[0][0].right_to_left else "left"
    return Group(
        [
            Text(
                line,
                box.x + (box.width - line.width * block.size) * _SLACK_BEFORE[align],
                box.centre_y + baseline,
                block.size,
                colour,
            )
            for line, baseline in block.lines
        ]
    )
