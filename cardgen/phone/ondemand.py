"""The verifier's files that a phone fetches only if it needs them: languages and pictures."""

from collections.abc import Iterator
from typing import Any

from cardgen.art.sets import CREDIT, picture_sets, plain_emoji
from cardgen.art.svg import has_pictures, picture_svg
from cardgen.locales.catalogues import catalogue_part, has_part, locale_tags
from cardgen.phone.bundle import compact_json

# Not "pictures", which a user's own site may well have.
PICTURE_FOLDER = "openmoji"


def language_names() -> dict[str, str]:
    """What each language calls itself, by its tag."""
    return {tag: catalogue_part(tag, "page")["language"]["own-name"] for tag in _page_tags()}


def language_files(font_characters: str) -> Iterator[tuple[str, bytes]]:
    """As scripts, because a page that was opened as a file may not fetch()."""
    from babel import Locale

    for tag in _page_tags():
        parts = {part: _completed(tag, part) for part in ("game", "page")}
        letters = set(filter(str.isalpha, compact_json(parts)))
        catalogue = {
            "tag": tag,
            "direction": Locale.parse(tag, sep="-").text_direction,
            "isInOurFont": letters <= set(font_characters),
            **parts,
        }
        yield f"language-{tag}.js", f"self.cardgenCatalogue={compact_json(catalogue)};\n".encode()


def picture_files() -> Iterator[tuple[str, bytes]]:
    """Each is named after its code points, as pictures.js expects. They need the extra."""
    if not has_pictures():
        return
    yield f"{PICTURE_FOLDER}/licence.txt", f"{CREDIT}\n".encode()
    for emoji in picture_sets()["all"]:
        name = "-".join(f"{ord(letter):x}" for letter in plain_emoji(emoji))
        yield f"{PICTURE_FOLDER}/{name}.svg", picture_svg(emoji)


def _page_tags() -> list[str]:
    """A language may have been translated for the paper alone."""
    return [tag for tag in locale_tags() if has_part(tag, "page")]


def _completed(tag: str, part: str) -> dict[str, Any]:
    """A phrase that is not yet translated stays English."""
    own = catalogue_part(tag, part) if has_part(tag, part) else {}
    english = catalogue_part("en", part)
    return {family: templates | own.get(family, {}) for family, templates in english.items()}
