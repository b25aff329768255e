"""Serving the page to the phones on this network."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from cardgen.app.settings.store import load_settings
from cardgen.defaults import EVERY_ADDRESS
from cardgen.errors import CardgenError
from cardgen.locales.messages import Message
from cardgen.phone import address, server
from cardgen.phone.site import site_files


def serve_site(host: str, port: int, on_ready: Callable[[str, list[Message]], object]) -> None:
    """Serve until Ctrl-C. `on_ready` is given the page's address, and who can open it."""
    with server.listen(host, port) as listener:
        host, port = listener.getsockname()[:2]
        url = address.served_url(host, port)
        server.serve_files(site_files(), listener, lambda: on_ready(url, list(_reach(url, host))))


def _reach(url: str, host: str) -> Iterator[Message]:
    if address.is_loopback(url):
        yield Message("info.no-network" if host == EVERY_ADDRESS else "info.this-computer-only")
        return
    yield Message("info.scan-it")
    printed_url = address.lan_url()
    # A faulty setting is for `make` to refuse: cards that are already printed need none.
    with suppress(CardgenError, KeyError):
        printed_url = load_settings()["url"].value
    if url != printed_url:
        yield Message("info.print-for-here", url=url)
