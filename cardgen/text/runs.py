"""Splitting text into runs that each have one script, one direction and one font."""

import copy
import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb  # type: ignore[import-untyped]

from cardgen.text import bidi
from cardgen.text.fonts import BOLD, REGULAR, Font, default_font
from cardgen.text.fontsearch import CJK_SCRIPTS, EMOJI, InstalledFonts, cjk_variant

# Latin letters and everyday punctuation, which need none of the work below.
_PLAIN_LATIN = re.compile("[ -~\xa0-\xac\xae-\u024f\u2010-\u2027]*")
# Soft hyphens, zero-width spaces, fillers and explicit embeddings neither print nor shape.
# These two patterns are compiled on first use, which a run of plain Latin never comes to.
_DROPPED = (
    "[\xad\u115f\u1160\u180f\u200b\u202a-\u202e\u2060-\u206f\u3164\ufeff\uffa0"
    "\U0001bca0-\U0001bca3]"
)
_BREAKS = "[\t-\r\x85\u2028\u2029]"
# After a Latin, Greek or Cyrillic letter. In Hebrew it is another sign, and after a digit a prime.
_APOSTROPHE = re.compile("(?<=[A-Za-z\xc0-\u04ff])'")
# Text in single quotes would get half of a pair, and an address must be typed as it stands.
_KEEPS_STRAIGHT = re.compile(r"(^|\s)'|://")


class Run(NamedTuple):
    text: str
    script: str
    right_to_left: bool
    language: str
    font: Font | None


class RunSplitter:
    """Knows which fonts there are, and in what order to try them."""

    def __init__(
        self,
        regular: str,
        bold: str,
        extra: Sequence[str],
        language: str,
        folders: Sequence[Path] | None,
    ) -> None:
        self._language = language
        self._installed = InstalledFonts(folders)
        self._extra_count = sum(map(bool, extra))
        self._chosen = {
            weight: [
                *(self._installed.named(name, weight, language) for name in (*extra, own) if name),
                default_font(weight),
            ]
            for weight, own in ((REGULAR, regular), (BOLD, bold))
        }
        self._fallbacks: dict[tuple[int, str, str, frozenset[str]], Font | None] = {}

    def with_bold(self, name: str) -> "RunSplitter":
        """The same, but that it tries this font for bold text before the layout's others."""
        splitter, fonts = copy.copy(self), list(self._chosen[BOLD])
        fonts.insert(self._extra_count, self._installed.named(name, BOLD, self._language))
        splitter._chosen = self._chosen | {BOLD: fonts}
        return splitter

    def split(self, text: str, weight: int, right_to_left: bool) -> list[Run]:
        """The runs from left to right. One that no font covers has None for its font."""
        is_plain = _PLAIN_LATIN.fullmatch(text) and not right_to_left
        if is_plain and (font := _first_covering(self._chosen[weight], text, "Latn")):
            return [Run(text, "Latn", False, self._language, font)]
        parts = clusters(text)
        language = self._language
        if not cjk_variant(language):
            language = guess_cjk_language([text]) or language
        scripts = _scripts(parts)
        fonts = self._fonts_for(parts, scripts, weight, language)
        levels = bidi.levels(parts, right_to_left)
        runs, run_levels = [], []
        styled = zip(zip(scripts, levels, fonts, strict=True), parts, strict=True)
        for (script, level, font), members in groupby(styled, key=lambda pair: pair[0]):
            run_text = "".join(part for _, part in members)
            runs.append(Run(run_text, script, level % 2 == 1, language, font))
            run_levels.append(level)
        return bidi.visual_order(runs, run_levels)

    def _fonts_for(
        self, parts: list[str], scripts: list[str], weight: int, language: str
    ) -> list[Font | None]:
        """One font for all of a script's letters if there is one, and for their punctuation."""
        shared = {
            script: self._font_for(
                "".join(part for part in parts if script_of(part) == script),
                script,
                weight,
                language,
            )
            for script in dict.fromkeys(filter(None, scripts))
        }
        fonts = []
        for part, script in zip(parts, scripts, strict=True):
            # An emoji font's space is as wide as an emoji.
            font = shared.get(script) if script != EMOJI or script_of(part) else None
            if not (font and font.covers(needing_glyphs(part))):
                font = self._font_for(part, script_of(part), weight, language)
            fonts.append(font)
        return fonts

    def _font_for(self, text: str, script: str, weight: int, language: str) -> Font | None:
        needed = needing_glyphs(text)
        chosen = _first_covering(self._chosen[weight], needed, script)
        # A text font's small black heart is second best to the emoji that was typed.
        is_second_best = script == EMOJI and chosen is default_font(weight)
        if not needed or (chosen and not is_second_best):
            return chosen or default_font(weight)
        key = (weight, script, language, frozenset(needed))
        if key not in self._fallbacks:
            ranked = self._installed.ranked(weight, needed[0], script, language)
            self._fallbacks[key] = _first_covering(ranked, needed, script)
        return self._fallbacks[key] or chosen


def as_set(text: str) -> str:
    """The text as it is set: composed, on one line, with real apostrophes and no idle marks."""
    if "'" in text and not _KEEPS_STRAIGHT.search(text):
        text = _APOSTROPHE.sub("’", text)
    if _PLAIN_LATIN.fullmatch(text):
        return text
    return unicodedata.normalize("NFC", re.sub(_BREAKS, " ", re.sub(_DROPPED, "", text)))


def clusters(text: str) -> list[str]:
    """What a reader takes for single characters: a letter with its marks, or a whole emoji."""
    if _PLAIN_LATIN.fullmatch(text):
        return list(text)
    import regex

    return regex.findall(r"\X", text)


@cache
def needing_glyphs(text: str) -> str:
    """Without the joiners, selectors and direction marks, for which a font needs no glyph."""
    import regex

    return regex.sub(r"\p{Default_Ignorable_Code_Point}", "", text)


@cache
def script_of(cluster: str) -> str:
    """Its ISO 15924 code; empty for spaces, digits and punctuation, which all scripts share."""
    import regex

    if regex.search(r"\p{Emoji_Presentation}(?!\ufe0e)|\p{Emoji}\ufe0f", cluster):
        return EMOJI
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(cluster[0])])
    buffer.guess_segment_properties()
    # Japanese mixes three scripts in a word, and all of it should be in one font.
    return "Hani" if buffer.script in CJK_SCRIPTS - {"Hang"} else buffer.script or ""


def guess_cjk_language(words: Iterable[str]) -> str | None:
    """Japanese, Korean or Chinese, if the words show which; it settles the characters' forms."""
    text = "".join(words)
    # These patterns are slow to compile.
    if max(text, default="") < "\u3041":
        return None
    if re.search("[\u3041-\u30fa]", text):
        return "ja"
    if re.search("[\uac00-\ud7a3]", text):
        return "ko"
    if not (han := "".join(re.findall("[\u3400-\u9fff]", text))):
        return None
    # Each country's old encoding holds the characters that it uses, two bytes for each.
    encodings = {"zh-Hans": "gb2312", "zh-Hant": "big5", "ja": "shift_jis"}
    return max(encodings, key=lambda language: len(han.encode(encodings[language], "ignore")))


def _scripts(parts: list[str]) -> list[str]:
    """Shared characters take the script before them, or at the start the one after.

    A closing bracket takes that of its opening one, so that the pair is in one font.
    """
    current = next(filter(None, map(script_of, parts)), "")
    scripts, opened = [], []
    for part in parts:
        current = script_of(part) or current
        kind = unicodedata.category(part[0])
        if kind == "Ps":
            opened.append(current)
        elif kind == "Pe" and opened:
            current = opened.pop()
        scripts.append(current)
    return scripts


def _first_covering(fonts: Iterable[Font], text: str, script: str) -> Font | None:
    # An emoji font has digits and a space only to build keycaps from.
    skips_emoji_fonts = script != EMOJI and text.isascii()
    usable = (font for font in fonts if not (skips_emoji_fonts and font.is_for_emoji))
    return next((font for font in usable if font.covers(text, script)), None)
