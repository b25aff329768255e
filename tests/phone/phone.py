"""A phone for tests: a real browser at 360 px, against a real `cardgen serve` on loopback.

conftest.py runs the tests of test_page_*.py in Chromium, Firefox and WebKit. In the last two,
`phone.page` is engines/page.py, which has only the everyday part of Playwright's Page: mark a test
that needs more `chromium_only`. Other tests get Chromium, and other folders import the fixtures:

    from tests.phone.phone import new_phone, phone, verifier_url  # noqa: F401

    phone.open(scanned_url)
    phone.choose("a")
    assert phone.guess("STORM") == "agent"
"""

import os
import re
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.phone.engines.page import Context

IDENTITIES = {"agent", "red", "blue", "bystander", "assassin"}


@contextmanager
def serving():
    """Run `cardgen serve` on a free loopback port. Gives the process and the address it prints."""
    command = [sys.executable, "-m", "cardgen", "serve", "--host", "127.0.0.1", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, env=os.environ | {"PYTHONUTF8": "1"}, **pipes) as process:
        try:
            address = re.search(r"http://\S+", process.stdout.readline())
            assert address, process.stderr.read()
            yield process, address[0]
        finally:
            process.kill()


@pytest.fixture(scope="session")
def verifier_url():
    """The address of a running verifier, such as http://127.0.0.1:40123/."""
    with serving() as (_, url):
        yield url


@pytest.fixture
def new_phone(request, verifier_url):
    """Makes phones with empty storage. Keywords, in Chromium alone, go to `new_context`."""
    engine = getattr(request, "param", "chromium")
    browser = request.getfixturevalue("browser" if engine == "chromium" else f"{engine}_browser")
    start = _playwright_phone if engine == "chromium" else _webdriver_phone
    phones = []

    def make(width=360, height=640, **options):
        phones.append(start(browser, verifier_url, {"width": width, "height": height}, options))
        return phones[-1]

    yield make
    for made in phones:
        made.page.context.close()
    errors = [error for made in phones for error in made.errors]
    assert not errors, errors


def _playwright_phone(browser, url, viewport, options):
    def note_violation(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    errors = []
    defaults = {"service_workers": "block", "reduced_motion": "reduce", "has_touch": True}
    context = browser.new_context(viewport=viewport, **defaults | options)
    context.set_default_timeout(15_000)
    context.on("weberror", lambda event: errors.append(str(event.error)))
    context.on("console", note_violation)
    return Phone(context.new_page(), url, errors)


def _webdriver_phone(browser, url, viewport, options):
    assert not options, f"Only Playwright has {list(options)}: mark the test chromium_only"
    context = Context(browser, url, viewport)
    return Phone(context.new_page(), context.relay.url, context.relay.errors)


@pytest.fixture
def phone(new_phone):
    """One phone. The test fails if the page throws or breaks its Content-Security-Policy."""
    return new_phone()


class Phone:
    """Drives the page as a player does, in any engine."""

    def __init__(self, page, url, errors=()):
        self.page = page
        self.url = url
        self.errors = errors

    def new_tab(self):
        """The same phone, with the same storage, in a second tab."""
        return Phone(self.page.context.new_page(), self.url, self.errors)

    def open(self, code_or_url):
        """Load the page afresh, as a scan does."""
        self.page.goto("about:blank")
        self.page.goto(code_or_url if "://" in code_or_url else f"{self.url}#{code_or_url}")
        self.wait_for("h1")

    def reload(self):
        self.page.reload()
        self.wait_for("h1")

    def back(self):
        self.page.go_back()

    @property
    def url_now(self):
        return self.page.url

    def evaluate(self, script, argument=None):
        """The value of one expression, or of a function of the argument. A promise is awaited."""
        return self.page.evaluate(script, argument)

    def count(self, selector):
        """How many elements match now, with no waiting."""
        return self.page.locator(selector).count()

    def wait_for(self, selector, state="visible"):
        """The other states are "hidden", "attached" and "detached"."""
        self.page.wait_for_selector(selector, state=state)

    def screenshot(self, path):
        self.page.screenshot(path=path)

    def tap(self, selector):
        self.page.locator(selector).click()

    def fill(self, label, text):
        self.page.get_by_label(label, exact=True).fill(text)

    def wake(self):
        """Tell the page that it shows again. Headless Chromium never hides one."""
        self.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    def press(self, *names):
        """Tap buttons by their names, one after another."""
        for name in names:
            self.page.get_by_role("button", name=name, exact=True).click()

    def pick(self, label):
        """Tap a radio button by its label."""
        self.page.get_by_role("radio", name=str(label), exact=True).click()

    def choose(self, side):
        """Say who gave the clue or, in sudden death, who guesses."""
        self.pick(f"Player {side.upper()}")

    def tile(self, word_or_cell):
        if isinstance(word_or_cell, int):
            return self.page.locator(f"main [data-cell='{word_or_cell}']")
        return self.page.locator("main .tile", has=self.page.get_by_text(word_or_cell, exact=True))

    def guess(self, word_or_cell, confirm="Reveal"):
        """Tap a word or a cell number and confirm. Gives the identity that the page shows."""
        self.tile(word_or_cell).click()
        self.page.locator(".dock .primary", has_text=confirm).click()
        classes = self.page.locator(".dock .banner").get_attribute("class").split()
        return next(iter(IDENTITIES.intersection(classes)), None)

    def give_clue(self, word="", number=None):
        self.press("Enter clue")
        self.fill("Word", word)
        if number is not None:
            self.pick(number)
        self.press("Give the clue")
        self.wait_for("dialog", "detached")

    def settle(self, *presses, switch=None):
        """Change the game's settings."""
        self.press("Menu", "Game settings", *presses)
        if switch:
            self.page.get_by_label(switch).click()
        self.press("Apply")

    def tiles(self):
        """(cell, identity or None) for each tile, in reading order."""
        found = self.page.locator("main .tile").evaluate_all(
            "tiles => tiles.map((tile) => [Number(tile.dataset.cell), [...tile.classList]])"
        )
        return [(cell, next(iter(IDENTITIES.intersection(names)), None)) for cell, names in found]

    def covers(self):
        """The identity on each tile that shows one."""
        return {cell: identity for cell, identity in self.tiles() if identity}

    def text(self, selector="main"):
        """What a part of the page says, with plain spacing."""
        return " ".join(self.page.locator(selector).inner_text().split())

    @property
    def headline(self):
        return self.text(".dock h2")
