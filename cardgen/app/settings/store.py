"""Settings that outlast a command: the user's own, cardgen.yaml and the environment."""

import os
from pathlib import Path
from typing import NamedTuple

import click
import yaml

from cardgen.errors import CardgenError, suggest
from cardgen.files.disk import MEGABYTE, read_file, write_files
from cardgen.files.yamlfile import parse_yaml
from cardgen.locales.messages import Message

FILE_NAME = "cardgen.yaml"
URL_VARIABLE = "CARDGEN_URL"
FILE_VARIABLE = "CARDGEN_SETTINGS"
NAMES = ("url", "paper", "layout", "sides", "feed", "drift", "font")
MAX_SETTINGS_BYTES = 1 * MEGABYTE


class Setting(NamedTuple):
    """`origin` is the file or the variable in which to change it."""

    value: str
    origin: str


def user_file() -> Path:
    """Where the settings for every folder are kept."""
    return Path(os.environ.get(FILE_VARIABLE) or Path(click.get_app_dir("cardgen"), FILE_NAME))


def load_settings() -> dict[str, Setting]:
    """The settings by name: the user's own, under the current folder's, under CARDGEN_URL."""
    settings = read_settings(user_file()) | read_settings(Path(FILE_NAME))
    if url := os.environ.get(URL_VARIABLE):
        settings["url"] = Setting(url, URL_VARIABLE)
    return settings


def read_settings(path: Path) -> dict[str, Setting]:
    if not os.path.exists(path):  # noqa: PTH110
        return {}
    return parse_settings(read_file(path, MAX_SETTINGS_BYTES), str(path))


def parse_settings(data: bytes, file: str = FILE_NAME) -> dict[str, Setting]:
    tree = parse_yaml(data, file) or {}
    if not isinstance(tree, dict):
        raise CardgenError(f"{file} holds no settings.", "Write lines such as `paper: letter`.")
    settings = {}
    for name, value in tree.items():
        if name not in NAMES:
            raise CardgenError(f"{file}: there is no setting {name!r}.", suggest(name, NAMES))
        if name == "drift" and isinstance(value, list):
            value = ",".join(map(str, value))
        if not isinstance(value, str):
            raise CardgenError(f"{file}: {name} takes one value.", "Write it on one line.")
        if value:
            settings[name] = Setting(value, file)
    return settings


def store_setting(name: str, value: str | None) -> None:
    """Change one of the user's own settings. None removes it."""
    path = user_file()
    earlier = {known: setting.value for known, setting in read_settings(path).items()}
    kept = {known: text for known, text in (earlier | {name: value}).items() if text}
    if kept == earlier:
        return
    text = f"# {Message('name.settings-file')}\n"
    text += yaml.safe_dump(kept, allow_unicode=True) if kept else ""
    try:
        # Resolved, so that a link into a folder of dotfiles stays a link.
        write_files({path.resolve(): text.encode()}, force=True)
    except CardgenError as error:
        fix = f"Mend that, or name another file for your settings in {FILE_VARIABLE}."
        raise CardgenError(error.cause, fix) from None
