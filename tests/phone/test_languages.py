"""The page speaks the phone's language, and has room for each."""

import json
import os
import re
import shutil
from importlib.resources import files

import pytest

from cardgen.locales.catalogues import catalogue_part, locale_tags
from tests.conftest import QUIET_CHROMIUM
from tests.phone.frozen import CODES, DUET
from tests.phone.tour import Tourist

FONTS = ("fontpkg_noto_sans_devanagari", "noto_cjk_sans_otc")
PREFER = "Object.defineProperty(navigator, 'languages', {{ value: {} }})"
# Outside the braces, and not a case's name before one.
ENGLISH_WORD = re.compile(r"(?<![{\w])[A-Za-z]{4,}(?!\w| ?\{|, (plural|select)|, \w+ \{|, =)")


@pytest.fixture(scope="module")
def browser(browser, tmp_path_factory):
    """Chromium with the fonts that Linux may lack, since empty boxes would be narrower."""
    data = tmp_path_factory.mktemp("data")
    for package in FONTS:
        shutil.copytree(files(package), data / "fonts" / package)
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    with browser.browser_type.launch(
        executable_path=next(filter(None, map(shutil.which, names)), None),
        args=QUIET_CHROMIUM,
        env=os.environ | {"XDG_DATA_HOME": str(data), "XDG_CACHE_HOME": str(data)},
    ) as chromium:
        yield chromium


def speaking(new_phone, *tags):
    phone = new_phone()
    phone.page.add_init_script(PREFER.format(json.dumps(tags)))
    return phone


def test_the_languages_are_the_twenty_or_more():
    twenty = "en es fr de it pt nl pl cs sv tr el ru uk ar he hi zh-Hans ja ko"
    assert set(twenty.split()) <= set(locale_tags())


@pytest.mark.parametrize("tag", locale_tags())
def test_no_text_overflows_or_is_clipped_or_broken_on_a_phone(new_phone, tag):
    phone = speaking(new_phone, tag)
    faults = Tourist(phone, catalogue_part(tag, "page"), tag).faults()
    assert not faults, "\n".join(faults)


def test_the_browser_has_letters_to_measure(phone):
    script = """(letters) => [...letters].map((letter) => {
      const pen = document.createElement("canvas").getContext("2d");
      pen.fillText(letter, 10, 20);
      return pen.canvas.toDataURL();
    })"""
    # The last is unassigned, and so an empty box.
    letters = "жλبאक語あ한\u0378"
    assert len(set(phone.evaluate(script, letters))) == len(letters)


def test_a_language_of_long_words_is_found_not_to_fit(phone):
    page = {
        family: {name: ENGLISH_WORD.sub(r"\g<0>" * 6, text) for name, text in phrases.items()}
        for family, phrases in catalogue_part("en", "page").items()
    }
    catalogue = {"tag": "en", "direction": "ltr", "game": catalogue_part("en", "game")}
    script = f"self.cardgenCatalogue = {json.dumps(catalogue | {'page': page})};"
    answer = {"content_type": "text/javascript", "body": script}
    phone.page.route("**/language-en.js*", lambda route: route.fulfill(**answer))
    kinds = {fault.split(": ")[1] for fault in Tourist(phone, page, "en").faults()}
    assert kinds == {"overflows", "is broken", "is clipped", "pushes the board off the screen"}


@pytest.mark.parametrize(
    ("wanted", "tag"),
    [
        (["zh-CN"], "zh-Hans"),
        (["pt-BR", "en"], "pt"),
        (["fi", "sv-FI", "en"], "sv"),
        (["zh-TW", "ja"], "ja"),
        (["iw"], "he"),
        (["en-US@posix", "tlh"], "en"),
    ],
)
def test_the_page_fetches_the_first_of_the_browsers_languages_that_it_has(new_phone, wanted, tag):
    phone, asked = speaking(new_phone, *wanted), []
    phone.page.on("request", lambda request: asked.append(request.url))
    phone.open(phone.url)
    assert re.findall(r"language-(.+?)\.js", " ".join(asked)) == [tag]
    assert phone.page.get_attribute("html", "lang") == tag
    assert phone.page.text_content("header p") == catalogue_part(tag, "page")["home"]["invitation"]


def test_a_chosen_language_is_remembered_and_can_be_given_up(new_phone):
    phone = speaking(new_phone, "de")
    phone.open(DUET)
    phone.tap("header > button:last-child")
    phone.page.select_option("select", label="Русский")
    phone.wait_for("html[lang=ru]")
    phone.open(phone.url)
    assert phone.page.input_value("select") == phone.page.get_attribute("html", "lang") == "ru"
    phone.page.select_option("select", "")
    phone.wait_for("html[lang=de]")


def test_a_language_that_does_not_load_leaves_the_last_one(new_phone):
    phone = speaking(new_phone, "de")
    phone.open(phone.url)
    phone.page.route("**/language-fr.js*", lambda route: route.abort())
    phone.page.select_option("select", "fr")
    complaint = catalogue_part("de", "page")["language"]["not-loaded"]
    assert phone.page.text_content(".banner") == complaint
    assert phone.page.input_value("select") == ""
    phone.evaluate("""localStorage.setItem("cardgen:preferences", '{"language": "fr"}')""")
    phone.reload()
    assert phone.page.get_attribute("html", "lang") == "de"


def test_a_saved_games_day_is_written_as_the_phones_region_does(new_phone):
    phone = speaking(new_phone, "de-AT")
    phone.page.add_init_script("Date.now = () => new Date(2031, 0, 5, 12).getTime()")
    phone.open(DUET)
    phone.open(phone.url)
    assert phone.text(".games small").startswith("05.01.2031")


@pytest.mark.parametrize("tag", ["ar", "he"])
def test_a_page_from_the_right_is_mirrored_but_for_its_grid(new_phone, tag):
    def corners(selector):
        script = "all => all.map((it) => it.getBoundingClientRect()).map(({x, y}) => [y, x])"
        return phone.page.locator(selector).evaluate_all(script)

    phone = speaking(new_phone, tag)
    for code, first in ((CODES["duet face b"], 25), (DUET, 1)):
        phone.open(code)
        assert corners("h1")[0][1] > corners("header button")[-1][1]
        assert corners(".tile") == sorted(corners(".tile"))
        assert phone.tiles()[0][0] == first
    phone.tile(1).press("ArrowRight")
    assert phone.page.get_attribute(":focus", "data-cell") == "2"


def test_on_its_side_a_page_from_the_right_has_a_face_beside_its_verdict(new_phone):
    phone = new_phone(667, 331, locale="he")
    phone.open(CODES["duet face a"])
    key, verdict = (phone.page.locator(part).bounding_box() for part in (".key", ".banner"))
    assert key["x"] + key["width"] <= verdict["x"]
