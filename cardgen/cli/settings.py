"""How a run is to be printed: its flags, over the settings, over the defaults."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.cli.options import Options
from cardgen.errors import CardgenError

if TYPE_CHECKING:
    from cardgen.kits.printing import Printing


def given_printing(options: Options) -> Options:
    """The fields of a `Printing` that were given on the command line."""
    from cardgen.layout.loading import font_from

    names = ("layout", "paper", "sides", "feed", "drift", "url", "qr")
    given = {name: options[name] for name in names if options[name] not in (None, ())}
    if "url" in given:
        # A reprint that is given an address wants its codes back.
        given.setdefault("qr", True)
    if options["fonts"]:
        given["fonts"] = tuple(font_from(Path(), font) for font in options["fonts"])
    return given


def chosen_printing(options: Options) -> "Printing":
    """Flags come first, then settings, and for the address last this computer's own."""
    from cardgen.kits.printing import Printing
    from cardgen.phone.address import lan_url

    given = given_printing(options)
    fields = _settings_beside(given) | given
    return Printing(**fields if "url" in fields else fields | {"url": lan_url()})


def _settings_beside(given: Options) -> Options:
    """The settings that no flag overrides, checked here so that an error can name its origin."""
    from cardgen.app.settings.store import load_settings

    fields: Options = {}
    for name, setting in load_settings().items():
        field = "fonts" if name == "font" else name
        if field in given:
            continue
        try:
            value = checked_setting(name, setting.value)
        except CardgenError as error:
            raise CardgenError(f"{setting.origin}, {name}: {error.cause}", error.fix) from None
        fields[field] = (value,) if name == "font" else value
    return fields


def checked_setting(name: str, value: str) -> str:
    """A sound value, in a form that means the same in any folder."""
    from cardgen.kits.kit import choose
    from cardgen.layout.loading import bundled_layouts, font_from, load_layout
    from cardgen.layout.units import parse_drift, parse_paper
    from cardgen.phone.address import checked_url
    from cardgen.sheets.impose import Sides
    from cardgen.sheets.pages import Feed
    from cardgen.text.typesetter import Typesetter

    checks: dict[str, Callable[[str], object]] = {
        "paper": parse_paper,
        "layout": load_layout,
        "sides": lambda name: choose(Sides, name),
        "feed": lambda name: choose(Feed, name),
        "drift": parse_drift,
        "font": lambda font: Typesetter(extra=[font]),
    }
    if name == "url":
        return checked_url(value)
    checks[name](value)
    if name == "layout" and value.lower() not in bundled_layouts():
        return str(Path(value).absolute())
    return font_from(Path(), value) if name == "font" else value
