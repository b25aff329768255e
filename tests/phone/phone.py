"""A phone for tests: real Chromium at 360 px, against a real `cardgen serve` on loopback.

tests/verifier/conftest.py offers the fixtures to this folder. Elsewhere, import them:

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
def new_phone(browser, verifier_url):
    """Makes phones with empty storage. Keywords go to Playwright's `new_context`."""
    phones = []

    def make(width=360, height=640, **options):
        defaults = {"service_workers": "block", "reduced_motion": "reduce", "has_touch": True}
        viewport = {"width": width, "height": height}
        context = browser.new_context(viewport=viewport, **defaults | options)
        phones.append(Phone(context.new_page(), verifier_url))
        return phones[-1]

    yield make
    for made in phones:
        made.page.context.close()
    assert [error for made in phones for error in made.errors] == []


@pytest.fixture
def phone(new_phone):
    """One phone. The test fails if the page throws or breaks its Content-Security-Policy."""
    return new_phone()


class Phone:
    """Drives the page as a player does. `page` is Playwright's."""

    def __init__(self, page, url):
        self.page = page
        self.url = url
        self.errors = []
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_violation)

    def _note_violation(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def open(self, code_or_url):
        """Load the page afresh, as a scan does."""
        self.page.goto("about:blank")
        self.page.goto(code_or_url if "://" in code_or_url else f"{self.url}#{code_or_url}")
        self.page.wait_for_selector("h1")

    def wake(self):
        """Tell the page that it shows again. Headless Chromium never hides one."""
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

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
        self.page.get_by_label("Word", exact=True).fill(word)
        if number is not None:
            self.pick(number)
        self.press("Give the clue")
        self.page.wait_for_selector("dialog", state="detached")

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
