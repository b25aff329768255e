"""`cardgen serve`."""

import sys
from contextlib import suppress

import click

from cardgen.cli.options import examples
from cardgen.errors import CardgenError

# The same as in cardgen.verifier.address, which is too slow to import for --help.
_DEFAULT_PORT = 8765
_EVERY_ADDRESS = "0.0.0.0"


@click.command(epilog=examples("serve", "serve --port 9000", "serve --host 127.0.0.1 --port 0"))
@click.option(
    "--host",
    default=_EVERY_ADDRESS,
    metavar="ADDRESS",
    help="Listen on this address alone.  [default: every one]",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=_DEFAULT_PORT,
    show_default=True,
    metavar="PORT",
    help="0 takes any free port.",
)
def serve(host: str, port: int) -> None:
    """Serve the verifier to phones on your network.

    Printed QR codes open it for as long as this runs. It serves the page and nothing else.
    """
    from cardgen.app.settings.store import load_settings
    from cardgen.phone.address import lan_url
    from cardgen.phone.server import listen, serve_files
    from cardgen.phone.site import site_files

    printed_url = lan_url()
    # A faulty setting is for `make` to refuse: cards that are already printed need none.
    with suppress(CardgenError, KeyError):
        printed_url = load_settings()["url"].value
    with listen(host, port) as listener:
        host, port = listener.getsockname()[:2]
        serve_files(site_files(), listener, on_ready=lambda: _announce(host, port, printed_url))
    click.echo("Stopped.")


def _announce(host: str, port: int, printed_url: str | None) -> None:
    from cardgen.phone.address import is_loopback, served_url

    url = served_url(host, port)
    click.echo(f"The verifier is at {url}")
    click.echo(_qr_code(url))
    if not is_loopback(url):
        click.echo("Scan this code, or a printed one, with a phone on the same network.")
        if url != printed_url:
            click.echo(f"To print codes that lead here: cardgen make game --url {url}")
    elif host == _EVERY_ADDRESS:
        click.echo("This computer is on no network. Join the Wi-Fi that the phones use.")
    else:
        click.echo("Only this computer can open it. For phones, leave out --host.")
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
            click.style("##", fg="black", bg="black"),
            click.style("  ", bg="bright_white"),
        )
        return "\n".join("".join(dark if module else light for module in row) for row in rows)
    lines = (
        "".join(" ▄▀█"[2 * upper + lower] for upper, lower in zip(top, bottom, strict=True))
        for top, bottom in zip(rows[::2], [*rows[1::2], rows[-1]], strict=True)
    )
    return "\n".join(click.style(line, fg="black", bg="bright_white") for line in lines)
