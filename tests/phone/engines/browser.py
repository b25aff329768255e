"""What Firefox and WebKit share: tabs, which take WebDriver's commands in turn."""

import os
import signal
import subprocess
from contextlib import contextmanager, suppress

from tests.phone.engines.waiting import until


class WebDriverError(Exception):
    pass


@contextmanager
def running(command, home, environment, **options):
    """A process that keeps out of the user's home and desktop, and ends with all its children."""
    own = {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8", "NO_AT_BRIDGE": "1"}
    own |= {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "DBUS_SYSTEM_BUS_ADDRESS": "disabled:"}
    options |= {"env": own | environment, "start_new_session": True}
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(5)
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


class Browser:
    """`send(command, **parameters)` is the engine's own. Commands go by Firefox's names."""

    def __init__(self, send, tab_type, **corner):
        self.send = send
        self._tab_type = tab_type
        self._corner = corner
        # Closing the last tab would end the session, so the first one is never used.
        self._first_tab = self._tab = send("GetWindowHandle")

    def open_tab(self):
        return self.send("NewWindow", type=self._tab_type)["handle"]

    def close_tab(self, tab):
        self._switch(tab)
        self.send("CloseWindow")
        self._switch(self._first_tab)

    def show(self, tab, viewport):
        if tab != self._tab:
            self._switch(tab)
            until(lambda: self._fit(**viewport), f"a viewport of {viewport}")

    def click(self, x, y):
        move = {"type": "pointerMove", "x": x, "y": y, "duration": 0}
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._act("pointer", [move, *press])

    def strike(self, keys):
        """Press the keys down together, and let go."""
        downs = [{"type": "keyDown", "value": key} for key in keys]
        ups = [{"type": "keyUp", "value": key} for key in reversed(keys)]
        self._act("key", downs + ups)

    def _act(self, device, actions):
        self.send("PerformActions", actions=[{"type": device, "id": device, "actions": actions}])
        self.send("ReleaseActions")  # Firefox then forgets its count of clicks.

    def _switch(self, tab):
        self.send("SwitchToWindow", handle=tab)
        self._tab = tab

    def _fit(self, width, height):
        """WebDriver sizes the window, with its toolbars. Says whether the page fits already."""
        script = "return [innerWidth, innerHeight, outerWidth, outerHeight]"
        *inner, outer_width, outer_height = self.send("ExecuteScript", script=script, args=[])
        if inner == [width, height]:
            return True
        width, height = width + outer_width - inner[0], height + outer_height - inner[1]
        self.send("SetWindowRect", width=width, height=height, **self._corner)
        return False
