"""A walk through the page's screens, in any language."""

from pathlib import Path

from cardgen.locales.templates import formatted
from tests.phone.frozen import CLASSIC, CODES, DUET

ILL_FITTING = Path(__file__).with_name("ill_fitting.js").read_text(encoding="utf-8")
# A click by script takes a tenth of the time of a real one, and the other tests make those.
CLICK = """(name) => {
  const root = document.querySelector("dialog") ?? document.querySelector("main");
  const isNamed = (it) => (it.ariaLabel ?? it.textContent) === name;
  [...root.querySelectorAll("button, label")].find(isNamed).click();
}"""


class Tourist:
    """A phone that finds its buttons by the ids of their labels."""

    def __init__(self, phone, phrases, tag):
        self.phone, self.phrases, self.tag = phone, phrases, tag

    def press(self, *ids, **values):
        for id in ids:
            family, name = id.split(".")
            self.phone.evaluate(CLICK, formatted(self.phrases[family][name], values, self.tag))

    def click(self, selector):
        self.phone.evaluate("selector => document.querySelector(selector).click()", selector)

    def select(self, cell):
        self.click(f"main [data-cell='{cell}']")

    def guess(self, *cells):
        for cell in cells:
            self.select(cell)
            self.press("button.reveal")

    def screens(self):
        """Stop at each, and give its name."""
        yield from self._duet()
        yield from self._apart()
        yield from self._classic()
        yield from self._keys()

    def _duet(self):
        self.phone.open(DUET)
        self.phone.evaluate("document.fonts.ready.then(() => null)")
        yield "a new game"
        self.click(".dock input")
        yield "a turn"
        self.press("button.enter-clue")
        yield "the clue form"
        self.phone.page.fill("#clue", "storm 2")
        yield "advice"
        self.press("clue.give-button", "button.penalty")
        yield "a penalty"
        self.press("penalty.this-clue", who="A")
        self.select(2)
        yield "a guess"
        self.press("button.reveal")
        yield "an agent"
        self.guess(1)
        yield "a bystander"
        self.press("button.undo")
        yield "an undone step"
        self.press("button.menu")
        yield "the menu"
        self.press("settings.title", *["settings.fewer-mistakes"] * 8)
        yield "the settings"
        self.press("settings.apply-button")
        yield "a mission"
        for row in ("menu.help", "send.title", "log.title", "menu.verdict", "button.start-again"):
            self.press("button.menu", row)
            yield row
            self.press("button.close")

    def _apart(self):
        self.press("button.menu")
        self.press("timer.minutes", "menu.phones", count=1)
        yield "one phone, or apart"
        self.press("apart.apart-choice", player="B")
        yield "how to play apart"
        self.press("apart.got-it-button")
        yield "playing apart"
        self.guess(7)
        yield "a lost game"
        self.press("button.show-key")
        yield "whether the signs agree"
        self.press("signs.no-button")
        yield "when the signs differ"

    def _classic(self):
        self.phone.open(CLASSIC)
        yield "a classic game"
        self.guess(7)
        self.press("button.penalty", "penalty.this-clue", who="red")
        yield "a free cover"
        self.press("button.menu", "menu.lookup")
        yield "single guesses"
        self.press("lookup.stop-label", "button.skip")
        self.guess(22)
        yield "a won game"
        self.press("button.all-games")
        yield "the front page"
        self.press("any-key.title")
        yield "the kinds of key"
        self.press("any-key.classic-choice")
        yield "a key that is tapped in"
        self.press("any-key.check-button")
        yield "its verdict"

    def _keys(self):
        self.phone.open(CODES["back upside down"])
        yield "an invalid key"
        self.phone.open(CODES["plain duet face a"])
        yield "a face"
        self.press("button.referee")
        yield "how a key stands"
        self.click(".buttons button")
        yield "a plain key's game"

    def faults(self):
        found = {it: screen for screen in self.screens() for it in self.phone.evaluate(ILL_FITTING)}
        return [f"{screen}: {fault}" for fault, screen in found.items()]
