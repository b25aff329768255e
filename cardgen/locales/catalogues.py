"""The catalogues: a folder for each language, with the parts paper, game and page."""

import json
from functools import cache
from pathlib import Path
from typing import Any

_FOLDER = Path(__file__).parent


@cache
def locale_tags() -> tuple[str, ...]:
    """The languages that have a catalogue, such as "de" and "zh-Hans"."""
    return tuple(sorted({path.parent.name for path in _FOLDER.glob("*/*.json")}))


@cache
def catalogue_part(tag: str, part: str) -> dict[str, Any]:
    """The templates of "paper", "game" or "page", as the file has them."""
    templates: dict[str, Any] = json.loads((_FOLDER / tag / f"{part}.json").read_bytes())
    return templates


def has_part(tag: str, part: str) -> bool:
    return (_FOLDER / tag / f"{part}.json").is_file()
