"""The everyday part of Playwright's BrowserContext and Page, over WebDriver."""

from base64 import b64decode
from pathlib import Path

from tests.phone.engines.locator import Finder
from tests.phone.engines.relay import Relay
from tests.phone.engines.waiting import until

KEYS = {
    "Backspace": "\ue003",
    "Tab": "\ue004",
    "Enter": "\ue006",
    "Shift": "\ue008",
    "Escape": "\ue00c",
    "Space": " ",
    "End": "\ue010",
    "Home": "\ue011",
    "ArrowLeft": "\ue012",
    "ArrowUp": "\ue013",
    "ArrowRight": "\ue014",
    "ArrowDown": "\ue015",
}
STATES = {
    "attached": "nodes => nodes.length > 0",
    "detached": "nodes => nodes.length === 0",
    "visible": "nodes => nodes.some(isShown)",
    "hidden": "nodes => !nodes.some(isShown)",
}


class Context:
    """One phone's tabs."""

    def __init__(self, browser, verifier_url, viewport):
        self.browser = browser
        self.viewport = viewport
        self.relay = Relay(verifier_url)
        self.pages = []

    def new_page(self):
        self.pages.append(Page(self))
        return self.pages[-1]

    def close(self):
        try:
            for page in self.pages:
                self.browser.close_tab(page.tab)
        finally:
            self.relay.switch_off()


class Page(Finder):
    def __init__(self, context):
        super().__init__(self)
        self.context = context
        self.viewport_size = context.viewport
        self.keyboard = Keyboard(self)
        self.tab = context.browser.open_tab()

    def in_front(self):
        """The browser, with its commands going to this tab."""
        self.context.browser.show(self.tab, self.viewport_size)
        return self.context.browser

    def send(self, command, **parameters):
        return self.in_front().send(command, **parameters)

    def goto(self, url):
        self.send("Navigate", url=url)

    def reload(self):
        self.send("Refresh")

    def go_back(self):
        self.send("Back")

    @property
    def url(self):
        return self.evaluate("location.href")

    def add_init_script(self, script):
        self.context.relay.scripts.append(script)

    def evaluate(self, script, argument=None):
        """The script is one expression, or a function."""
        script = f"const it = ({script}\n); return it instanceof Function ? it(arguments[0]) : it;"
        return self.send("ExecuteScript", script=script, args=[argument])

    def content(self):
        return self.evaluate("document.documentElement.outerHTML")

    def get_attribute(self, selector, name):
        return self.locator(selector).get_attribute(name)

    def wait_for_selector(self, selector, state="visible"):
        until(lambda: self.locator(selector).evaluate_all(STATES[state]), f"{selector}: {state}")

    def wait_for_function(self, script):
        until(lambda: self.evaluate(script), script)

    def screenshot(self, path):
        Path(path).write_bytes(b64decode(self.send("TakeScreenshot", full=False)))


class Keyboard:
    def __init__(self, page):
        self.page = page

    def press(self, chord):
        self.page.in_front().strike([KEYS.get(name, name) for name in chord.split("+")])
