"""`cardgen config`."""

import click

from cardgen.cli.options import examples
from cardgen.errors import CardgenError, suggest


@click.group(epilog=examples("config show", "config set paper letter", "config unset url"))
def config() -> None:
    """See and change your settings, which hold in every folder.

    They are url, paper, layout, sides, feed, drift and font. A cardgen.yaml in the current folder
    wins over them, and a flag over both.
    """


@config.command(epilog=examples("config show"))
def show() -> None:
    """Print each setting, and where it comes from."""
    from cardgen.app.settings.store import NAMES, Setting, load_settings, user_file
    from cardgen.kits.printing import Printing
    from cardgen.phone.address import lan_url

    usual = Printing()
    settings = {name: Setting(getattr(usual, name, None) or "none", "default") for name in NAMES}
    if url := lan_url():
        settings["url"] = Setting(url, "default: this computer, while `cardgen serve` runs")
    settings |= load_settings()
    width = max(len(setting.value) for setting in settings.values())
    for name, (value, origin) in settings.items():
        click.echo(f"{name:7} {value:{width}}  ({origin})")
    click.echo(f"Your own settings are kept in {user_file()}")


@config.command(
    "set",
    epilog=examples("config set url https://example.org/cardgen/", "config set drift -3,0.5"),
    # A drift may start with a minus.
    context_settings={"ignore_unknown_options": True},
)
@click.argument("name")
@click.argument("value")
def set_setting(name: str, value: str) -> None:
    """Remember a setting for every later run."""
    from cardgen.cli.settings import checked_setting

    name = _known(name)
    remember(name, checked_setting(name, value))


@config.command(epilog=examples("config unset url"))
@click.argument("name")
def unset(name: str) -> None:
    """Forget a setting."""
    from cardgen.app.settings.store import store_setting

    name = _known(name)
    store_setting(name, None)
    click.echo(f"Later runs use the default {name}.")
    _warn_if_overruled(name, None)


def remember(name: str, value: str) -> None:
    """Store a checked setting, and say so."""
    from cardgen.app.settings.store import store_setting, user_file

    store_setting(name, value)
    click.echo(f"Later runs in any folder use the {name} {value} (kept in {user_file()}).")
    _warn_if_overruled(name, value)
    if name == "url" and value.endswith(".git/"):
        click.echo(
            "Warning: that looks like a repository, which phones cannot open. Give it to "
            "`cardgen publish --remote`, or set the address of its site.",
            err=True,
        )


def _known(name: str) -> str:
    from cardgen.app.settings.store import NAMES

    if name.lower() not in NAMES:
        raise CardgenError(f"There is no setting {name!r}.", suggest(name, NAMES))
    return name.lower()


def _warn_if_overruled(name: str, value: str | None) -> None:
    from cardgen.app.settings.store import load_settings

    if (here := load_settings().get(name)) and here.value != value:
        click.echo(
            f"Warning: here {here.origin} sets the {name} {here.value}, and wins. Remove it there.",
            err=True,
        )
