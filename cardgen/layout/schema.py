"""What a layout holds. layouts/default.yaml explains each field."""

from typing import Any

from msgspec import Struct

from cardgen.layout.values import (
    Bleed,
    CardSize,
    EmbeddedImage,
    Factor,
    HexColour,
    Spacing,
    Switch,
    Symbol,
    Thickness,
    TypeSize,
)
from cardgen.locales.messages import Message


class _Section(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class SheetStyle(_Section, frozen=True):
    margin: Spacing
    bleed: Bleed
    gutter: Spacing
    crop_marks: Switch
    card_per_page: Switch
    half_boards: Switch


class Cards(_Section, frozen=True):
    word: CardSize
    token: CardSize
    duet_key: CardSize
    classic_key: CardSize
    duet_game_key: CardSize
    classic_game_key: CardSize
    thickness: Thickness


class TextStyle(_Section, frozen=True):
    regular: str
    bold: str
    scale: Factor
    smallest: TypeSize
    inverted: Switch


class Palette(_Section, frozen=True):
    """The colours of one identity: its ground, its symbol and its words."""

    fill: HexColour
    accent: HexColour
    text: HexColour


class Colours(_Section, frozen=True):
    ink: HexColour
    muted: HexColour
    line: HexColour
    card: HexColour
    band: HexColour
    agent: Palette
    red: Palette
    blue: Palette
    bystander: Palette
    assassin: Palette


class Symbols(_Section, frozen=True):
    agent: Symbol
    red: Symbol
    blue: Symbol
    bystander: Symbol
    assassin: Symbol
    tick: Symbol


class Images(_Section, frozen=True):
    logo: EmbeddedImage
    back: EmbeddedImage
    line_art: Switch
    grey_photos: Switch


class LayoutFields(_Section, frozen=True):
    """All that a file may set. `phrases` are only those that it words for itself."""

    description: str
    sheet: SheetStyle
    cards: Cards
    text: TextStyle
    colours: Colours
    symbols: Symbols
    images: Images
    phrases: dict[str, Any]


class Layout(LayoutFields, frozen=True):
    """`source` is the YAML tree with all that it extends and its images: a manifest keeps it."""

    name: str
    source: dict[str, Any]
    notes: tuple[Message, ...] = ()
