"""What a layout holds. Each field's annotation carries the function that reads its text."""

import base64
import re
from collections.abc import Callable, Mapping
from typing import Annotated, NamedTuple

from cardgen.drawing.marks import Colour
from cardgen.errors import CardgenError
from cardgen.files.yamlfile import Tree
from cardgen.geometry import paths
from cardgen.geometry.boxes import Size
from cardgen.layout.images import Image, read_image
from cardgen.layout.units import LARGEST_PAPER, parse_length, parse_size

SMALLEST_CARD = 15
EMBEDDED_IMAGE = "data:;base64,"

_SWITCHES = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


def _length(lowest: float, highest: float) -> Callable[[str], float]:
    def parse(text: str) -> float:
        if not lowest <= (length := parse_length(text)) <= highest:
            raise CardgenError(f"{text} is out of range.", f"Use {lowest:g} to {highest:g} mm.")
        return length

    return parse


def _card_size(text: str) -> Size:
    size = parse_size(text)
    if min(size) < SMALLEST_CARD or max(size) > LARGEST_PAPER:
        raise CardgenError(
            f"a card cannot be {size}.",
            f"Each side must be from {SMALLEST_CARD} to {LARGEST_PAPER} mm. "
            "For inches, add the unit: 3.5x2.5in.",
        )
    return size


def _wide_size(text: str) -> Size:
    """Cards lie on their long edge, however their size was written."""
    return Size(*sorted(_card_size(text), reverse=True))


def _factor(text: str) -> float:
    if not re.fullmatch(r"[0-9](\.[0-9]+)?", text) or not 0.5 <= float(text) <= 3:
        raise CardgenError(f"{text!r} is not a factor.", "Use a number from 0.5 to 3.")
    return float(text)


def _switch(text: str) -> bool:
    if text.lower() not in _SWITCHES:
        raise CardgenError(f"{text!r} is neither yes nor no.", "Write yes or no.")
    return _SWITCHES[text.lower()]


def _colour(text: str) -> Colour:
    if not (match := re.fullmatch("#?((?:[0-9a-f]{3}){1,2})", text.lower())):
        raise CardgenError(
            f"{text!r} is not a colour.",
            'Write one like "#1f8a4c", in quotes: without them, # starts a comment.',
        )
    digits = match[1] if len(match[1]) == 6 else "".join(digit * 2 for digit in match[1])
    red, green, blue = bytes.fromhex(digits)
    return red, green, blue


def _image(text: str) -> Image | None:
    if not text:
        return None
    try:
        data = base64.b64decode(text.removeprefix(EMBEDDED_IMAGE))
    except ValueError:
        data = b""
    return read_image(data)


_Text = Annotated[str, str]
_Switch = Annotated[bool, _switch]
_Colour = Annotated[Colour, _colour]
_Card = Annotated[Size, _wide_size]
_Symbol = Annotated[paths.Path, paths.from_svg]
_Image = Annotated[Image | None, _image]


class SheetStyle(NamedTuple):
    margin: Annotated[float, _length(0, 50)]
    bleed: Annotated[float, _length(0, 10)]
    gutter: Annotated[float, _length(0, 50)]
    crop_marks: _Switch
    card_per_page: _Switch


class Cards(NamedTuple):
    word: _Card
    token: _Card
    duet_key: _Card
    classic_key: _Card
    duet_game_key: _Card
    classic_game_key: _Card
    thickness: Annotated[float, _length(0.05, 3)]


class TextStyle(NamedTuple):
    regular: _Text
    bold: _Text
    scale: Annotated[float, _factor]
    smallest: Annotated[float, _length(0, 20)]
    inverted: _Switch


class Palette(NamedTuple):
    """The colours of one identity: its ground, its symbol and its words."""

    fill: _Colour
    accent: _Colour
    text: _Colour


class Colours(NamedTuple):
    ink: _Colour
    muted: _Colour
    line: _Colour
    card: _Colour
    band: _Colour
    agent: Palette
    red: Palette
    blue: Palette
    bystander: Palette
    assassin: Palette


class Symbols(NamedTuple):
    agent: _Symbol
    red: _Symbol
    blue: _Symbol
    bystander: _Symbol
    assassin: _Symbol
    tick: _Symbol


class Images(NamedTuple):
    logo: _Image
    back: _Image


class Layout(NamedTuple):
    """`source` is the YAML tree with all that it extends and its images: a manifest keeps it."""

    name: str
    source: Mapping[str, Tree]
    description: str
    sheet: SheetStyle
    cards: Cards
    text: TextStyle
    colours: Colours
    symbols: Symbols
    images: Images
    phrases: Mapping[str, str]
