"""How a run is printed: as it asks, or else as the settings say, or else as usual."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardgen.app.request import Request
from cardgen.app.settings.store import load_settings
from cardgen.errors import CardgenError
from cardgen.kits.kit import choose
from cardgen.kits.plan import Printing
from cardgen.layout.loading import bundled_layouts, font_from, load_layout
from cardgen.layout.units import parse_drift, parse_paper
from cardgen.phone import address
from cardgen.sheets.impose import Sides
from cardgen.sheets.pages import Feed
from cardgen.text.typesetter import Typesetter

_CHECKS: dict[str, Callable[[str], object]] = {
    "paper": parse_paper,
    "layout": load_layout,
    "sides": lambda name: choose(Sides, name),
    "feed": lambda name: choose(Feed, name),
    "drift": parse_drift,
    "font": lambda font: Typesetter(extra=[font]),
}


def chosen_printing(request: Request) -> Printing:
    """With settings, an address that is given nowhere is this computer's own."""
    fields = _asked(request)
    if request.use_settings:
        fields = _settings_beside(fields) | fields
        if "url" not in fields:
            fields["url"] = address.lan_url()
    return Printing(**fields)


def changed_printing(earlier: Printing, request: Request) -> Printing:
    """A reprint heeds no settings: only what it asks for differs from the first time."""
    return replace(earlier, **_asked(request))


def checked_setting(name: str, value: str) -> str:
    """A sound value, in a form that means the same in any folder."""
    if name == "url":
        return address.checked_url(value)
    _CHECKS[name](value)
    if name == "layout" and value.lower() not in bundled_layouts():
        return str(Path(value).absolute())
    return font_from(Path(), value) if name == "font" else value


def _asked(request: Request) -> dict[str, Any]:
    """The fields of a `Printing` that the request sets."""
    names = ("paper", "sides", "feed", "drift", "url", "encoding", "locale")
    fields = {name: getattr(request, name) for name in names}
    fields["layout"] = tuple(request.layout) or None
    fields["fonts"] = tuple(font_from(Path(), font) for font in request.fonts) or None
    # A reprint that is given an address wants its codes back.
    fields["qr"] = True if request.qr is None and request.url is not None else request.qr
    return {name: value for name, value in fields.items() if value is not None}


def _settings_beside(asked: dict[str, Any]) -> dict[str, Any]:
    """The settings that are not overruled, checked here so that an error can name its origin."""
    fields: dict[str, Any] = {}
    for name, setting in load_settings().items():
        field = "fonts" if name == "font" else name
        if field in asked:
            continue
        try:
            value = checked_setting(name, setting.value)
        except CardgenError as error:
            raise CardgenError(f"{setting.origin}, {name}: {error.cause}", error.fix) from None
        fields[field] = (value,) if name == "font" else value
    return fields
