"""`cardgen serve` and `cardgen site`: two ways to get the verifier to a phone."""

import sys
from pathlib import Path

import click

from cardgen.cli.options import examples
from cardgen.errors import counted

# The same as in cardgen.verifier.address, which is too slow to import for --help.
_DEFAULT_PORT = 8765
_EVERY_ADDRESS = "0.0.0.0"

_GITHUB_PAGES = """\
A permanent address on GitHub Pages:
  1. Run `cardgen site docs` in a repository, then commit and push.
  2. Under Settings > Pages, deploy from that branch and its /docs folder.
  3. Put `url: https://NAME.github.io/REPOSITORY/` in cardgen.yaml, and print.
"""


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
    from cardgen.verifier.server import listen, serve_files
    from cardgen.verifier.site import site_files

    with listen(host, port) as listener:
        serve_files(site_files(), listener, on_ready=lambda: _announce(*listener.getsockname()[:2]))
    click.echo("Stopped.")


def _announce(host: str, port: int) -> None:
    from cardgen.verifier.address import is_loopback, lan_url, served_url

    url = served_url(host, port)
    click.echo(f"The verifier is at {url}")
    click.echo(_qr_code(url))
    if not is_loopback(url):
        click.echo("Scan this code, or a printed one, with a phone on the same network.")
        if url != lan_url():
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


@click.command(epilog=examples("site public", "site public --force", then=_GITHUB_PAGES))
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path, readable=False))
@click.option("--force", is_flag=True, help="Replace files of the same names, as in an update.")
def site(folder: Path, force: bool) -> None:
    """Write the verifier for a static host.

    It works under any path, and from a file. On HTTPS it installs and works offline.
    """
    from cardgen.verifier.site import write_site

    if written := write_site(folder, force=force):
        click.echo(f"Wrote the verifier to {folder} ({counted(len(written), 'file')}).")
    else:
        click.echo(f"The verifier in {folder} is up to date.")
    click.echo("Publish that folder, then print with --url ADDRESS, or set url in cardgen.yaml.")
