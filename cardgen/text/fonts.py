"""One font: reading it, and what it can print."""

import struct
import unicodedata
from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path

import fontpkg_fira_sans_condensed  # type: ignore[import-untyped]
import uharfbuzz as hb  # type: ignore[import-untyped]

from cardgen.errors import CardgenError
from cardgen.files.disk import MEGABYTE, read_file

# Glyphs are measured in thousandths of an em, as PDF measures them.
EM = 1000
REGULAR = 400
BOLD = 600
MAX_FONT_BYTES = 100 * MEGABYTE
MAX_FACES = 200

_USUAL_CAP_HEIGHT = 700
# A font that has these scripts' letters but no rules for joining them prints nonsense.
_SCRIPTS_WITH_RULES = frozenset(
    {"Arab", "Beng", "Deva", "Gujr", "Guru", "Khmr", "Knda", "Mlym", "Mong"}
    | {"Mymr", "Nkoo", "Orya", "Sinh", "Syrc", "Taml", "Telu", "Tibt"}
)
_SIGNATURES = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf")
# Bits of OS/2 fsType.
_LICENCE_BITS, _RESTRICTED, _NO_SUBSET_OR_BITMAP_ONLY = 0x000F, 0x0002, 0x0300

Ink = tuple[int, int, int, int]


class Font:
    """One face of a font file; a variable one is set as near to `weight` as it goes."""

    def __init__(self, face: hb.Face, weight: int) -> None:
        self.face = face
        self.shaper = hb.Font(face)
        self.shaper.scale = (EM, EM)
        self.axes: dict[str, float] = {}
        for axis in face.axis_infos:
            wanted = {"wght": weight, "wdth": 100}.get(axis.tag, axis.default_value)
            self.axes[axis.tag] = min(max(wanted, axis.min_value), axis.max_value)
        if self.axes:
            self.shaper.set_variations(self.axes)
        self._covered: dict[str, bool] = {}
        self._ink: dict[int, Ink | None] = {}

    @cached_property
    def family(self) -> str:
        names = hb.OTNameIdPredefined
        return self.name(names.TYPOGRAPHIC_FAMILY) or self.name(names.FONT_FAMILY)

    @cached_property
    def weight(self) -> float:
        return float(self.shaper.get_style_value(hb.StyleTag.WEIGHT))

    @cached_property
    def is_slanted(self) -> bool:
        style = self.shaper.get_style_value
        return bool(style(hb.StyleTag.ITALIC) or style(hb.StyleTag.SLANT_ANGLE))

    @cached_property
    def stretch(self) -> float:
        """How far it is condensed or expanded, in percent."""
        return abs(float(self.shaper.get_style_value(hb.StyleTag.WIDTH)) - 100)

    @cached_property
    def cap_height(self) -> int:
        capital = self.shaper.get_nominal_glyph(ord("H"))
        return ink[3] if capital and (ink := self.ink(capital)) else _USUAL_CAP_HEIGHT

    @cached_property
    def is_for_emoji(self) -> bool:
        return self.has_colour and not self.shaper.get_nominal_glyph(ord("A"))

    @cached_property
    def has_colour(self) -> bool:
        return not self._tables.isdisjoint({"CBDT", "COLR", "sbix"})

    @cached_property
    def is_embeddable(self) -> bool:
        """Whether it is plain TrueType whose licence flags let a subset into a PDF."""
        flags = int.from_bytes(self.face.reference_table("OS/2").data[8:10])
        is_barred = flags & _LICENCE_BITS == _RESTRICTED or flags & _NO_SUBSET_OR_BITMAP_ONLY
        return "glyf" in self._tables and not self.has_colour and not is_barred

    def name(self, name_id: int) -> str:
        return self.face.get_name(name_id) or ""

    def covers(self, characters: Iterable[str], script: str = "") -> bool:
        """Whether it prints all of these, which are visible and of one script."""
        for character in characters:
            if character not in self._covered:
                # The shaper builds an accented letter from its parts if it has to.
                parts = unicodedata.normalize("NFD", character)
                self._covered[character] = self._has(character) or all(map(self._has, parts))
            if not self._covered[character]:
                return False
        return script not in _SCRIPTS_WITH_RULES or self._has_rules(script)

    def ink(self, glyph: int) -> Ink | None:
        """Left, bottom, right and top of a glyph's ink; None for a blank one."""
        if glyph not in self._ink:
            left, top, width, height = self.shaper.get_glyph_extents(glyph) or (0, 0, 0, 0)
            self._ink[glyph] = (left, top + height, left + width, top) if width else None
        return self._ink[glyph]

    @cached_property
    def _tables(self) -> frozenset[str]:
        return frozenset(self.face.table_tags)

    def _has(self, character: str) -> bool:
        kind = unicodedata.category(character)
        if kind in ("Cc", "Cs"):
            return False
        # The shaper makes every kind of space but Ogham's from the ordinary one.
        is_space = kind == "Zs" and character != "\u1680"
        glyph = self.shaper.get_nominal_glyph(ord(" " if is_space else character))
        # Some fonts list letters that they leave blank. Marks and a keycap's digit may well be.
        may_be_blank = kind[0] in "MZ" or (self.is_for_emoji and character.isascii())
        return bool(glyph) and (may_be_blank or self.ink(glyph) is not None)

    def _has_rules(self, script: str) -> bool:
        tags = self.face.get_table_script_tags("GSUB")
        return "morx" in self._tables or script in map(hb.ot_tag_to_script, tags)


@cache
def default_font(weight: int) -> Font:
    style = "SemiBold" if weight == BOLD else "Regular"
    path = fontpkg_fira_sans_condensed.ROOT / "files" / f"FiraSansCondensed-{style}.ttf"
    return Font(read_faces(path)[0], weight)


def read_faces(path: Path) -> list[hb.Face]:
    """The faces of a file that a user named: one, or several in a collection."""
    data = read_file(path, MAX_FONT_BYTES)
    fix = "Give a TrueType or OpenType file: .ttf, .otf, .ttc or .otc."
    if data.startswith((b"wOFF", b"wOF2")):
        raise CardgenError(f"{path} is a web font (WOFF), which cannot go into a PDF.", fix)
    if not data.startswith(_SIGNATURES):
        raise CardgenError(f"{path} is not a font.", fix)
    faces = faces_in(hb.Blob(data))
    if not (faces and _is_whole(data) and len(faces[0].unicodes)):
        raise CardgenError(f"The font {path} is damaged.", "Download or copy it again.")
    return faces


def faces_in(blob: hb.Blob) -> list[hb.Face]:
    """The faces that can be read."""
    faces = (hb.Face(blob, index) for index in range(min(hb.Face(blob).count, MAX_FACES)))
    return list(filter(_is_readable, faces))


def _is_readable(face: hb.Face) -> bool:
    try:
        axes = [axis.tag for axis in face.axis_infos]
        tags = [*face.table_tags, *face.get_table_script_tags("GSUB"), *axes]
    except UnicodeDecodeError:
        return False
    return bool(face.glyph_count) and all(map(str.isascii, tags))


def _is_whole(data: bytes) -> bool:
    """HarfBuzz reads a file that was cut short without complaint, and loses glyphs or rules."""
    try:
        starts = [0]
        if data.startswith(b"ttcf"):
            count = min(int.from_bytes(data[8:12]), MAX_FACES)
            starts = list(struct.unpack_from(f">{count}L", data, 12))
        return all(
            sum(struct.unpack_from(">8xLL", data, start + 12 + 16 * table)) <= len(data)
            for start in starts
            for table in range(int.from_bytes(data[start + 4 : start + 6]))
        )
    except struct.error:
        return False
