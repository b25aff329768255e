"""Seeing and changing the user's own settings."""

from cardgen.app.settings.order import checked_setting
from cardgen.app.settings.store import NAMES, Setting, load_settings, store_setting, user_file
from cardgen.errors import CardgenError, suggest
from cardgen.kits.plan import Printing
from cardgen.locales.messages import Message
from cardgen.phone import address


def every_setting() -> dict[str, Setting]:
    """What a run here would use, defaults included."""
    usual, default = Printing(), Message("origin.default")
    settings = {name: Setting(getattr(usual, name, None) or "none", default) for name in NAMES}
    if url := address.lan_url():
        settings["url"] = Setting(url, Message("origin.this-computer"))
    return settings | load_settings()


def change_setting(name: str, value: str | None) -> list[Message]:
    """Keep a setting for every later run. None forgets it."""
    if name.lower() not in NAMES:
        raise CardgenError(f"There is no setting {name!r}.", suggest(name, NAMES))
    name = name.lower()
    if value is None:
        messages = [Message("info.setting-unset", name=name)]
    else:
        value = checked_setting(name, value)
        messages = [Message("info.setting-set", name=name, value=value, file=user_file())]
    store_setting(name, value)
    if (here := load_settings().get(name)) and here.value != value:
        messages.append(Message("warning.overruled", name=name, **here._asdict()))
    if name == "url" and value and value.endswith(".git/"):
        messages.append(Message("warning.url-is-repository"))
    return messages
