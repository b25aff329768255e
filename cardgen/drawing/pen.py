"""Turns words, phrases and symbols into marks, in a layout's style."""

import copy
from collections.abc import Callable, Hashable, Mapping
from functools import wraps
from itertools import count
from typing import Any, Concatenate, Literal, ParamSpec, TypeVar

from msgspec.structs import replace

from cardgen.art.cast import Casting
from cardgen.drawing.encoder import Encoder
from cardgen.drawing.inks import printed_colours
from cardgen.drawing.marks import Colour, Group, Mark, Marks, Picture, Shape, Stamp, Text
from cardgen.drawing.mirror import mirrored, rigid
from cardgen.drawing.qr import least_side, qr_code
from cardgen.drawing.steps import StepSetter
from cardgen.drawing.wording import Wording
from cardgen.game.dealing.subjects import PLAIN, Subject
from cardgen.game.rules.keys import Identity
from cardgen.geometry.boxes import Box, Size
from cardgen.layout.images import Artwork
from cardgen.layout.schema import Layout, Palette
from cardgen.layout.symbols import SYMBOL_GRID
from cardgen.text.shaping import Line
from cardgen.text.typesetter import Block, Typesetter

# Text that is aligned to its "start" goes right if it reads from the right.
Align = Literal["left", "centre", "right", "start"]
Arguments = ParamSpec("Arguments")
Drawn = TypeVar("Drawn")

_SLACK_BEFORE = {"left": 0, "centre": 0.5, "right": 1}
_ROOM_TO_SPARE = 1.1
_BLURRED_BELOW_DPI = 150
# Words that lie side by side come in these shares of the full size. Longer ones just fit.
_SIZE_STEPS = (1, 0.8, 0.64)


class Pen:
    """One for each run. `url` is where QR codes lead; with None they hold the bare code.

    `needs_serve` is true of an address that answers only while our own server runs. `subjects`
    has the words that are shown as more than themselves.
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
        locale: str = "en",
        subjects: Mapping[str, Subject] | None = None,
        dedication: str = "",
    ) -> None:
        self._subjects = subjects or {}
        self.has_glosses = any(it.gloss for it in self._subjects.values())
        self.has_pictures = any(it.is_picture for it in self._subjects.values())
        self.has_art = any(it.is_art for it in self._subjects.values())
        self.wording = Wording(
            locale,
            layout.phrases,
            has_pictures=self.has_pictures,
            is_gentle=bool(layout.text.gentle),
        )
        self.phrase = self.wording.phrase
        self.title = title
        self.dedication = dedication
        self.layout = layout
        self.colours = self._usual = printed_colours(layout)
        self.url = url
        self.has_qr = has_qr
        self.needs_serve = needs_serve
        self._address = f"{url}#" if url else ""
        self.encoder = Encoder()
        self.drawn: dict[Hashable, Any] = {}
        self.stamp_numbers = count()
        self.small_words: dict[str, float] = {}
        self.blurred_photos: dict[str, float] = {}
        self._photos: dict[bytes, Artwork] = {}
        self._typesetter = typesetter
        display = layout.text.display
        self._titler = typesetter.with_bold(display) if display else typesetter
        self.surface: Palette | None = None
        self._by_surface: dict[Palette | None, Pen] = {None: self}

    def on(self, surface: Palette | None) -> "Pen":
        """The pen whose ink shows on a surface. That for None is for cards and white paper."""
        if surface not in self._by_surface:
            assert surface
            pen, usual = copy.copy(self), self._usual
            muted = usual.muted if surface.text == usual.ink else surface.text
            pen.colours = replace(usual, ink=surface.text, muted=muted, line=surface.accent)
            pen.surface = surface
            self._by_surface[surface] = pen
        return self._by_surface[surface]

    def casting(self, identity: Identity) -> Casting | None:
        """Red and blue agents are played as agents are."""
        role = getattr(self.layout.cast, identity.label, self.layout.cast.agent)
        return next(iter(role), None)

    def palette(self, identity: Identity) -> Palette:
        palette: Palette = getattr(self.colours, identity.label)
        return palette

    def subject(self, word: str | None) -> Subject:
        return self._subjects.get(word or "", PLAIN)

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
            text,
            box.width,
            box.height,
            size,
            bold=bold,
            tracking=tracking,
            max_lines=lines,
            is_prose=True,
        )
        return _set(block, box, colour or self.colours.ink, self._settled(align, block))

    def title_text(self, text: str, box: Box, size: float, align: Align = "centre") -> Group:
        """As a label, in the look's display font."""
        if not text.strip() or min(box.size) <= 0:
            return Group([])
        block = self._title_block(text, box, size)
        return _set(block, box, self.colours.ink, self._settled(align, block))

    def title_size(self, text: str, box: Box, size: float) -> float:
        """That at which `title_text` would set it."""
        return self._title_block(text, box, size).size

    def _title_block(self, text: str, box: Box, size: float) -> Block:
        text = " ".join(text.split())
        return self._titler.fit(text, box.width, box.height, size, max_lines=2, is_prose=True)

    def _settled(self, align: Align, block: Block) -> Align:
        if align != "start":
            return align
        return "right" if self._starts_at_the_right(block.lines[0][0]) else "left"

    def _starts_at_the_right(self, line: Line) -> bool:
        """On a face that will be mirrored, everything is set from the left."""
        return line.right_to_left and not self.wording.is_mirrored

    def word(
        self, word: str, box: Box, size: float, colour: Colour, align: Align = "centre"
    ) -> Group:
        """A player's word. One that ends up hard to read is noted in `small_words`."""
        return _set(
            self._noted(word, box, size * self.layout.text.scale, is_word=True), box, colour, align
        )

    def gloss(self, text: str, box: Box, size: float, colour: Colour) -> Group:
        """As a word, but lighter, and no smaller than is legible unless its box makes it."""
        if not text:
            return Group([])
        size = max(size * self.layout.text.scale, self.layout.text.smallest)
        return _set(self._noted(text, box, size, is_word=False), box, colour, "centre")

    def _noted(self, text: str, box: Box, size: float, *, is_word: bool) -> Block:
        block = self._typesetter.fit(
            text, box.width, box.height, size, bold=is_word, is_prose=not is_word
        )
        if block.size < self.layout.text.smallest:
            self.small_words[text] = min(block.size, self.small_words.get(text, block.size))
        return block

    def width_of(self, text: str) -> float:
        """In em, as a label."""
        return self._typesetter.line(" ".join(text.split())).width

    def word_size(self, word: str, box: Box, size: float) -> float:
        """That at which `word` would set it."""
        return self._typesetter.fit(word, box.width, box.height, size * self.layout.text.scale).size

    def stepped(self, word: str, box: Box, size: float) -> float:
        """The size to give `word` so that it comes out at one of a few, if that is legible."""
        style = self.layout.text
        fitted = self.word_size(word, box, size) / style.scale
        for share in _SIZE_STEPS:
            if (step := size * share) <= fitted + 1e-6 and step * style.scale >= style.smallest:
                return step
        return fitted

    def photo(self, data: bytes) -> Artwork:
        if data not in self._photos:
            from cardgen.layout.printable import upright_pixels, without_colour

            shown = without_colour(data) if self.layout.images.grey_photos else data
            self._photos[data] = Artwork(shown, upright_pixels(shown))
        return self._photos[data]

    def note_sharpness(self, word: str, dpi: float) -> None:
        if dpi < self.blurred_photos.get(word, _BLURRED_BELOW_DPI):
            self.blurred_photos[word] = dpi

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

    def cell_number(
        self, number: int, cell: Size, colour: Colour, *, is_quiet: bool = False
    ) -> Text:
        """A number in the top left corner of a cell. A quiet one leaves the middle to a symbol."""
        size = min(max(cell.height / 6.5, 1.7 if is_quiet else 2.1), cell.height / 3.6)
        line = self._typesetter.line(str(number), bold=not is_quiet)
        # A large corner takes the room where it would stand.
        nudge = min(0.6 * self.layout.frame.radius_in(cell), 0.45 * size)
        return Text(line, 0.36 * size + nudge, 1.08 * size + nudge / 3, size, colour)

    def steps(
        self, steps: list[str], box: Box, size: float, first: int = 1, columns: int = 1
    ) -> Group:
        setter = StepSetter(self._typesetter, self.colours, self._starts_at_the_right)
        return setter.steps(steps, box, size, first, columns)

    def symbol(self, name: str, box: Box, colour: Colour) -> Group:
        square = box.square()
        stamp = _symbol(self, name, colour)
        return self.kept(
            [Group([stamp], square.x, square.y, scale=square.width / SYMBOL_GRID)], box
        )

    def emblem(self, box: Box, colour: Colour | None = None) -> Mark:
        """The user's logo, or else the look's emblem."""
        if logo := self.layout.images.logo:
            return Picture(logo.data, logo.inside(box))
        return self.symbol("emblem", box, colour or self.colours.ink)

    def qr_side(self, code: str) -> float:
        """The least room that a code takes: none in a run without QR codes."""
        return least_side(self._address, code) if self.has_qr else 0

    def qr(self, code: str, box: Box) -> Group:
        if not self.has_qr:
            return Group([])
        return self.kept([qr_code(self._address, code, box, self.encoder)], box)

    def kept(self, marks: Marks, box: Box) -> Group:
        """Marks that keep their own left and right when their face is mirrored."""
        return rigid(marks, box) if self.wording.is_mirrored else Group(marks)

    def facing(self, marks: Marks, width: float) -> Marks:
        """A whole face of this width, the way round that its language reads."""
        return mirrored(marks, width) if self.wording.is_mirrored else marks

    def printable(self, text: str) -> str:
        """The text without the characters that no font has."""
        missing = self._typesetter.missing(text)
        return " ".join("".join(letter for letter in text if letter not in missing).split())


def remembered(
    draw: Callable[Concatenate[Pen, Arguments], Drawn],
) -> Callable[Concatenate[Pen, Arguments], Drawn]:
    """Draw once for each pen and set of arguments."""

    @wraps(draw)
    def recall(pen: Pen, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Drawn:
        key = (draw, pen.surface, args, *kwargs.items())
        drawn: Drawn | None = pen.drawn.get(key)
        if drawn is None:
            drawn = pen.drawn[key] = draw(pen, *args, **kwargs)
        return drawn

    return recall


def stamped(
    draw: Callable[Concatenate[Pen, Arguments], Marks],
) -> Callable[Concatenate[Pen, Arguments], Stamp]:
    """As `remembered`, and the PDF holds it once too."""

    @remembered
    @wraps(draw)
    def stamp(pen: Pen, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Stamp:
        marks = draw(pen, *args, **kwargs)
        return Stamp(f"S{next(pen.stamp_numbers)}", marks)

    return stamp


@stamped
def _symbol(pen: Pen, name: str, colour: Colour) -> Marks:
    return [Shape(getattr(pen.layout.symbols, name) or pen.layout.symbols.agent, colour)]


def _set(block: Block, box: Box, colour: Colour, align: Align) -> Group:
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
