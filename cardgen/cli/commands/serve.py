"""`cardgen serve`."""

import sys
from typing import TYPE_CHECKING

import click

from cardgen.cli.options import examples
from cardgen.cli.terminal.console import say
from cardgen.cli.terminal.streams import styled
from cardgen.defaults import DEFAULT_PORT, EVERY_ADDRESS

if TYPE_CHECKING:
    from cardgen.locales.messages import Message


@click.command(epilog=examples("serve", "serve --port 9000", "serve --host 127.0.0.1 --port 0"))
@click.option(
    "--host",
    default=EVERY_ADDRESS,
    metavar="ADDRESS",
    help="Listen on this address alone.  [default: every one]",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    show_default=True,
    metavar="PORT",
    help="0 takes any free port.",
)
def serve(host: str, port: int) -> None:
    """Serve the verifier to phones on your network.

    Printed QR codes open it for as long as this runs. It serves the page and nothing else.
    """
    from cardgen.app.hosting.serving import serve_site

    serve_site(host, port, _announce)
    click.echo("Stopped.")


def _announce(url: str, reach: list["Message"]) -> None:
    click.echo(f"The verifier is at {url}")
    click.echo(_qr_code(url))
    say(reach)
    click.echo("Press Ctrl-C to stop.")


def _qr_code(text: str) -> str:
    """Black on white whatever the terminal's own colours, two modules to a character."""
    from qrcode import ERROR_CORRECT_L, QRCode

    code = QRCode(error_correction=ERROR_CORRECT_L)
    code.add_data(text)
    rows = code.get_matrix()
    try:
        "▀▄█".encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        # Without block characters, a module is two characters on a background of its colour.
        dark, light = (
            styled("##", fg="black", bg="black"),
            styled("  ", bg="bright_white"),
        )
        return "\n".join("".join(dark if module else light for module in row) for row in rows)
    lines = (
        "".join(" ▄▀█"[2 * upper + lower] for upper, lower in zip(top, bottom, strict=True))
        for top, bottom in zip(rows[::2], [*rows[1::2], rows[-1]], strict=True)
    )
    return "\n".join(styled(line, fg="black", bg="bright_white") for line in lines)
