"""WebKitGTK's MiniBrowser on a virtual screen, over WebDriver."""

import json
import shutil
import socket
import subprocess
from contextlib import closing, contextmanager
from functools import partial
from http.client import HTTPConnection

import pytest

from tests.phone.engines.browser import Browser, WebDriverError, running
from tests.phone.engines.waiting import SECONDS_TO_START, until

ROUTES = {
    "Back": "POST /back",
    "CloseWindow": "DELETE /window",
    "ExecuteScript": "POST /execute/sync",
    "GetWindowHandle": "GET /window",
    "Navigate": "POST /url",
    "NewSession": "POST ",
    "NewWindow": "POST /window/new",
    "PerformActions": "POST /actions",
    "ReleaseActions": "DELETE /actions",
    "Refresh": "POST /refresh",
    "SetWindowRect": "POST /window/rect",
    "SwitchToWindow": "POST /window",
    "TakeScreenshot": "GET /screenshot",
}
GTK_FILES = {
    # These give prefers-reduced-motion, and keep quick taps from counting as a double one.
    "settings.ini": "[Settings]\ngtk-enable-animations = false\ngtk-double-click-time = 0",
    # With a padded toolbar, the window is never as narrow as a phone.
    "gtk.css": "* { min-width: 0; margin: 0; padding: 0; }",
}
SCREEN = "3000x3000x24"
# With no window manager, the focus is where the idle mouse is: in the middle of the screen.
UNDER_THE_MOUSE = {"x": 1500, "y": 1500}
# Imitating a graphics card is slower than doing without.
NO_GPU = {"WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}


@contextmanager
def launch(home):
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        pytest.skip("WebKit is not available: Debian has it as webkit2gtk-driver, with xvfb")
    folder = home / ".config" / "gtk-3.0"
    folder.mkdir(parents=True)
    for name, text in GTK_FILES.items():
        (folder / name).write_text(text)
    with _screen(home) as display, _reserved_port() as port:
        command = ["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
        with running(command, home, {"DISPLAY": display} | NO_GPU):
            until(lambda: _is_listening(port), "WebKit", SECONDS_TO_START)
            session = _send(port, "/session", "NewSession", capabilities={})["sessionId"]
            send = partial(_send, port, f"/session/{session}")
            # It never brings a tab to the front, and a click on one behind would hang.
            yield Browser(send, tab_type="window", **UNDER_THE_MOUSE)


@contextmanager
def _screen(home):
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", SCREEN]
    with running(command, home, {}, stdout=subprocess.PIPE) as process:
        yield f":{int(process.stdout.readline())}"


@contextmanager
def _reserved_port():
    """The driver cannot choose a free port. It may listen on this one, which no other is given."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _send(port, session, command, **parameters):
    method, path = ROUTES[command].split(" ")
    with closing(HTTPConnection("127.0.0.1", port, SECONDS_TO_START)) as link:
        link.request(method, session + path, json.dumps(parameters) if method == "POST" else None)
        response = link.getresponse()
        value = json.load(response)["value"]
    if response.status != 200:
        raise WebDriverError(f"{value['error']}: {value['message']}")
    return value
