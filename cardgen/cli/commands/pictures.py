"""`cardgen pictures`."""

import click

from cardgen.cli.options import examples
from cardgen.cli.terminal.console import say_words


@click.command(epilog=examples("pictures", "pictures animals --language de"))
@click.argument("name", metavar="[SET]", required=False)
@click.option("--language", metavar="CODE", default="en", help="The language of the names.")
def pictures(name: str | None, language: str) -> None:
    """List the sets of bundled pictures, or the pictures of one with their names.

    `cardgen make game --pictures SET` prints them.
    """
    from cardgen.app.lists.pictures import picture_lines

    say_words(picture_lines(name, language))
