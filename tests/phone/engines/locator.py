"""The everyday part of Playwright's Locator, over WebDriver. It waits, and is as strict."""

from pathlib import Path

from tests.phone.engines.waiting import until

IN_PAGE = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
FILL = """(box, text) => {
  box.focus();
  if (document.activeElement !== box) return false;
  box.select();
  document.execCommand(text ? "insertText" : "delete", false, text);
  return true;
}"""


class Finder:
    """The ways to find elements, in a page or within other elements."""

    def __init__(self, page, steps=()):
        self.page = page
        self.steps = steps

    def __getattr__(self, name):
        raise AttributeError(f"Only Playwright has `{name}`: mark the test chromium_only")

    def locator(self, selector, has=None, has_text=None):
        """The selector is plain CSS."""
        found = self._then("css", selector)
        found = found._then("has", has.steps) if has else found
        return found._then("hasText", has_text) if has_text else found

    def get_by_role(self, role, name=None, exact=False):
        return self._then("role", role, name, exact)

    def get_by_label(self, text, exact=False):
        return self._then("label", text, exact)

    def get_by_text(self, text, exact=False):
        return self._then("text", text, exact)

    def _then(self, *step):
        return Locator(self.page, (*self.steps, step))


class Locator(Finder):
    def evaluate_all(self, function, argument=None):
        return self._run(f"return ({function})(find(steps), argument);", argument)

    def evaluate(self, function, argument=None):
        script = f"""const node = findOne(steps);
          return node && Promise.all([({function})(node, argument)]);"""
        return until(lambda: self._run(script, argument), self.steps)[0]

    def count(self):
        return self.evaluate_all("nodes => nodes.length")

    def all_inner_texts(self):
        return self.evaluate_all("nodes => nodes.map((node) => node.innerText.trim())")

    def all_text_contents(self):
        return self.evaluate_all("nodes => nodes.map((node) => node.textContent)")

    def inner_text(self):
        return self.evaluate("node => node.innerText").strip()  # WebKit may add a line break.

    def text_content(self):
        return self.evaluate("node => node.textContent")

    def get_attribute(self, name):
        return self.evaluate("(node, name) => node.getAttribute(name)", name)

    def is_checked(self):
        return self.evaluate("node => node.checked")

    def is_disabled(self):
        return self.evaluate("node => node.matches(':disabled')")

    def bounding_box(self):
        box = self.evaluate("node => node.getBoundingClientRect().toJSON()")
        return {name: box[name] for name in ("x", "y", "width", "height")}

    def click(self):
        until(self._try_to_click, f"a click on {self.steps}")

    def check(self):
        if not self.is_checked():
            self.click()

    def fill(self, text):
        until(lambda: self.evaluate(FILL, text), f"the focus on {self.steps}")

    def press(self, key):
        self.evaluate("node => node.focus()")
        self.page.keyboard.press(key)

    def _try_to_click(self):
        point = self._run("const node = findOne(steps); return node && aim(node);")
        if not point:
            return False
        self.page.in_front().click(**point)
        # Only a click that hit can have led to another page, which knows of none.
        outcome = "window.lastClick !== 'aimed' && (window.lastClick ?? 'hit')"
        return until(lambda: self.page.evaluate(outcome), "the click to arrive") == "hit"

    def _run(self, script, argument=None):
        script = f"const [steps, argument] = arguments;\n{IN_PAGE}\n{script}"
        return self.page.send("ExecuteScript", script=script, args=[self.steps, argument])
