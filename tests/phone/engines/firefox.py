"""Stock Firefox over Marionette, its built-in WebDriver.

Debian has no geckodriver, and Playwright's experimental BiDi asks for commands that the ESR lacks.
"""

import json
import shutil
import socket
from contextlib import contextmanager
from functools import partial

import pytest

from tests.phone.engines.browser import Browser, WebDriverError, running
from tests.phone.engines.waiting import SECONDS_TO_START, until

QUIET_FIREFOX = {
    # Marionette turns most services off. Without names, any that is left can find no host.
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
}
PREFERENCES = QUIET_FIREFOX | {
    "marionette.port": 0,
    "toolkit.legacyUserProfileCustomizations.stylesheets": True,
    "ui.prefersReducedMotion": 1,
    "ui.useOverlayScrollbars": 1,
    # One process for all pages spares each tab the start of its own.
    "fission.autostart": False,
    "dom.ipc.processCount": 1,
    "dom.ipc.keepProcessesAlive.web": 1,
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.sessionhistory.max_total_viewers": 0,
}
# With its toolbars, the window is never as narrow as a phone.
BARE_WINDOW = ":root { min-width: 0 !important } #navigator-toolbox { display: none !important }"


@contextmanager
def launch(home):
    if not shutil.which("firefox-esr"):
        pytest.skip("Firefox is not available: Debian has it as firefox-esr")
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in PREFERENCES.items()]
    (home / "user.js").write_text("\n".join(lines))
    (home / "chrome").mkdir()
    (home / "chrome" / "userChrome.css").write_text(BARE_WINDOW)
    command = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", home]
    with running(command, home, {}):
        file = home / "MarionetteActivePort"
        port = until(lambda: file.exists() and file.read_text(), "Firefox", SECONDS_TO_START)
        address = ("127.0.0.1", int(port))
        link = socket.create_connection(address, SECONDS_TO_START)
        with link, link.makefile("rwb") as stream:
            _receive(stream)  # The greeting.
            _send(stream, "NewSession")
            yield Browser(partial(_send, stream), tab_type="tab")


def _send(stream, command, **parameters):
    message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
    stream.write(b"%d:%s" % (len(message), message))
    stream.flush()
    *_, error, result = _receive(stream)
    if error:
        raise WebDriverError(error["message"])
    return result.get("value", result) if isinstance(result, dict) else result


def _receive(stream):
    """A message is its length, a colon, and JSON."""
    length = b""
    while (digit := stream.read(1)).isdigit():
        length += digit
    return json.loads(stream.read(int(length)))
