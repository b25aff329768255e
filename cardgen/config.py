"""Settings that outlast a command: cardgen.yaml and the environment."""

import os
from pathlib import Path
from typing import NamedTuple

from cardgen.errors import CardgenError, suggest
from cardgen.files import MEGABYTE, read_file
from cardgen.yamlfile import parse_yaml

FILE_NAME = "cardgen.yaml"
URL_VARIABLE = "CARDGEN_URL"
NAMES = ("url", "paper", "layout", "sides", "feed", "drift", "font")
MAX_SETTINGS_BYTES = 1 * MEGABYTE


class Setting(NamedTuple):
    """`origin` says where to change it."""

    value: str
    origin: str


def load_settings() -> dict[str, Setting]:
    """The settings of the current folder by name, with CARDGEN_URL over its url."""
    path = Path(FILE_NAME)
    settings = parse_settings(read_file(path, MAX_SETTINGS_BYTES)) if path.exists() else {}
    if url := os.environ.get(URL_VARIABLE):
        settings["url"] = Setting(url, URL_VARIABLE)
    return settings


def parse_settings(data: bytes) -> dict[str, Setting]:
    tree = parse_yaml(data, FILE_NAME) or {}
    if not isinstance(tree, dict):
        raise CardgenError(
            f"{FILE_NAME} holds no settings.", "Write lines such as `paper: letter`."
        )
    settings = {}
    for name, value in tree.items():
        if name not in NAMES:
            raise CardgenError(f"{FILE_NAME}: there is no setting {name!r}.", suggest(name, NAMES))
        if name == "drift" and isinstance(value, list):
            value = ",".join(map(str, value))
        if not isinstance(value, str):
            raise CardgenError(f"{FILE_NAME}: {name} takes one value.", "Write it on one line.")
        if value:
            settings[name] = Setting(value, f"{FILE_NAME}, {name}")
    return settings
