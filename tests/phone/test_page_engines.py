"""The test phone itself is the same in every engine, so that a pass means the same in each."""

import pytest
from PIL import Image

from tests.phone.engines.waiting import until
from tests.phone.frozen import DUET

BUTTON = """() => {
  const button = document.createElement("button");
  button.id = "probe";
  button.style.cssText = "position: fixed; top: 0; left: 0; width: 50px; height: 50px; z-index: 9";
  window.clicks = [];
  document.body.append(button);
  document.addEventListener("click", (event) => {
    window.clicks.push([event.target.id, event.isTrusted, event.detail]);
  });
}"""
BOX = """() => document.body.insertAdjacentHTML("beforeend", "<input aria-label='Probe'>")"""
DODGE = """() => {
  const button = document.querySelector("#probe");
  button.addEventListener("mousemove", () => (button.style.top = "200px"), { once: true });
}"""
FAULTS = {
    "thrown": "setTimeout(() => { throw new Error('thrown'); });",
    "rejected": "Promise.reject(new Error('rejected'));",
    "Content Security Policy": "document.body.setAttribute('style', 'color: red');",
}


def test_each_phone_has_its_own_size_and_storage(new_phone, tmp_path):
    phones = {size: new_phone(*size) for size in [(320, 560), (844, 390), (360, 640)]}
    for size, phone in phones.items():
        phone.open(DUET)
        assert phone.evaluate("localStorage.getItem('mine')") is None
        phone.evaluate("localStorage.setItem('mine', 'yes')")
        assert phone.evaluate("[document.documentElement.clientWidth, innerHeight]") == list(size)
        assert phone.evaluate("matchMedia('(prefers-reduced-motion)').matches")
        phone.screenshot(tmp_path / "screen.png")
        with Image.open(tmp_path / "screen.png") as picture:
            assert picture.size == size


def test_quick_taps_are_real_and_single_and_follow_a_button_that_moves(phone):
    phone.open(phone.url)
    phone.evaluate(BUTTON)
    phone.evaluate(DODGE)
    for _ in range(3):
        phone.tap("#probe")
    assert phone.evaluate("window.clicks") == [["probe", True, 1]] * 3


def test_a_tap_may_lead_to_another_page_or_entry_of_the_history(phone):
    phone.open(phone.url)
    phone.evaluate(BUTTON)
    phone.evaluate("() => { probe.onclick = () => history.pushState(null, '', '?next'); }")
    phone.tap("#probe")
    assert phone.url_now == f"{phone.url}?next"
    phone.back()
    assert phone.url_now == phone.url
    phone.evaluate("() => { probe.onclick = () => location.reload(); }")
    phone.tap("#probe")
    phone.wait_for("#probe", "detached")
    phone.wait_for("h1")


def test_a_second_tab_shares_the_storage_and_takes_typing(phone):
    phone.open(phone.url)
    phone.evaluate("localStorage.setItem('mine', 'yes')")
    second = phone.new_tab()
    second.open(phone.url)
    second.page.wait_for_function("() => localStorage.getItem('mine') === 'yes'")
    second.evaluate(BOX)
    for text in ("first", "猫 é", ""):
        second.fill("Probe", text)
        assert second.page.locator("input:focus").evaluate("box => box.value") == text
    phone.reload()
    assert phone.count("h1") == 1


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_of_the_page_is_noted(phone, fault):
    phone.page.add_init_script(f"if (location.host) onload = () => {{ {FAULTS[fault]} }};")
    phone.open(phone.url)
    # Playwright hears of events only during a call.
    until(lambda: phone.count("h1") and phone.errors, "the fault")
    phone.page.goto("about:blank")
    assert all(fault in error for error in phone.errors)
    phone.errors.clear()
