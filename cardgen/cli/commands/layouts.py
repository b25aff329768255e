"""`cardgen layouts`."""

import click

from cardgen.cli.options import encoding_option, examples
from cardgen.cli.terminal.console import say


@click.group(epilog=examples("layouts list", "layouts show mini"))
def layouts() -> None:
    """See the bundled layouts, and check your own."""


@layouts.command("list", epilog=examples("layouts list"))
def list_layouts() -> None:
    """Name each bundled layout."""
    from cardgen.layout.loading import bundled_layouts, load_layout

    names = bundled_layouts()
    for name in names:
        click.echo(f"{name:{max(map(len, names))}}  {load_layout(name).description}")


@layouts.command(
    "show", epilog=examples("layouts show", "layouts show mini", "layouts show mine.yaml --full")
)
@click.argument("layout", metavar="[NAME|FILE]", default="default")
@click.option("--full", is_flag=True, help="Every field, with those that it inherits.")
@encoding_option
def show_layout(layout: str, full: bool, encoding: str | None) -> None:
    """Check a layout and print its YAML. The default one explains every field."""
    from cardgen.layout.loading import layout_yaml

    text, notes = layout_yaml(layout, full=full, encoding=encoding)
    say(notes)
    click.echo(text, nl=False)
