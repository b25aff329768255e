"""`cardgen config`."""

import click

from cardgen.cli.options import examples
from cardgen.cli.terminal.console import say


@click.group(epilog=examples("config show", "config set paper letter", "config unset url"))
def config() -> None:
    """See and change your settings, which hold in every folder.

    They are url, paper, layout, sides, feed, drift and font. A cardgen.yaml in the current folder
    wins over them, and a flag over both.
    """


@config.command("show", epilog=examples("config show"))
def show_settings() -> None:
    """Print each setting, and where it comes from."""
    from cardgen.app.settings.editing import every_setting
    from cardgen.app.settings.store import user_file

    settings = every_setting()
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
    from cardgen.app.settings.editing import change_setting

    say(change_setting(name, value))


@config.command(epilog=examples("config unset url"))
@click.argument("name")
def unset(name: str) -> None:
    """Forget a setting."""
    from cardgen.app.settings.editing import change_setting

    say(change_setting(name, None))
