"""What each kind of code opens."""

import pytest

from cardgen.game.codes.code import decode
from cardgen.game.rules.keys import Key
from tests.game.referee.referees import SAMPLES
from tests.phone.frozen import CODES, DUET, duet_with, identities

KEY = decode(DUET).game.key


def test_a_face_shows_the_verdict_with_its_counts(phone):
    phone.open(CODES["duet face a"])
    assert "This key is valid The sides fit together: 15 agents" in phone.text()
    assert "Side A 9 13 3 Side B 9 13 3" in phone.text()
    assert "Agent on A 3 5 1 Bystander on A 5 7 1 Assassin on A 1 1 1" in phone.text()


def test_a_face_shows_that_side_alone_as_its_player_sees_it(phone):
    phone.open(CODES["duet face a"])
    assert phone.tiles() == list(enumerate(identities(KEY.a), 1))
    phone.open(CODES["duet face b"])
    assert phone.tiles() == list(enumerate(identities(KEY.b), 1))[::-1]
    phone.open(CODES["classic face"])
    assert phone.tiles() == list(enumerate(identities(SAMPLES["classic face"]["key"]["a"]), 1))
    assert "Red starts" in phone.text()


@pytest.mark.parametrize("name", ["back upside down", "classic with two assassins"])
def test_an_invalid_key_shows_every_defect(phone, name):
    phone.open(CODES[name])
    assert "This key is not valid" in phone.text()
    shown = phone.page.locator(".banner li").all_inner_texts()
    assert sorted(shown) == sorted(SAMPLES[name]["defects"])


def test_an_invalid_table_code_shows_no_colours_and_still_checks_guesses(phone):
    phone.open(duet_with(key=Key(KEY.a, KEY.b[::-1])))
    assert "upside down" in phone.text()
    assert phone.tiles() == []
    phone.press("Check guesses anyway")
    phone.choose("b")
    assert phone.guess("STORM") == "assassin"


def test_the_table_looks_the_same_whatever_the_unguessed_words_are(phone):
    def swapped(side):
        return side[:2] + side[:1:-1]

    pages = []
    for code in (DUET, duet_with(key=Key(swapped(KEY.a), swapped(KEY.b)))):
        phone.open(code)
        phone.choose("a")
        phone.guess("RAINBOW")
        phone.tile("BREAK").click()
        phone.page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
        pages.append(phone.page.content().replace(decode(code).game.id, ""))
    assert pages[0] == pages[1]
    assert phone.covers() == {2: "agent"}


@pytest.mark.parametrize(
    ("fragment", "message"), [(DUET[:-9], "damaged or cut off"), ("top", "not a cardgen code")]
)
def test_a_bad_code_gets_a_plain_message(phone, fragment, message):
    phone.open(fragment)
    assert message in phone.page.get_by_role("alert").inner_text()


def test_the_box_takes_a_code_or_an_address_that_has_moved(phone):
    phone.open(phone.url)
    box = phone.page.get_by_label("Paste a code")
    box.fill(DUET[:-1])
    phone.press("Open")
    assert "damaged or cut off" in phone.text()
    box.fill(f" (https://old.example/cards/#{DUET.lower()}). ")
    box.press("Enter")
    phone.choose("a")
    assert phone.guess("STORM") == "bystander"


def test_words_that_look_like_markup_stay_text(phone):
    odd = ("<b>", "<img src=x onerror=alert(1)>", "&amp;", '"', "%", "#", "\\", "=1+1", "{{x}}")
    words = (*odd, "2", *(f"WORD {number}" for number in range(15)))
    phone.open(duet_with(words=words))
    assert phone.page.locator(".word").all_text_contents() == list(words)
    phone.choose("a")
    phone.give_clue("<s>clue</s>")
    assert phone.guess(2) == "agent"
    assert f"<s>clue</s> {words[1]}" in phone.text(".log")
    assert phone.covers() == {2: "agent"}, "cell 2, and not the word 2"
    assert phone.page.locator("main :is(.word :not(span), s, img[src=x])").count() == 0


@pytest.mark.chromium_only
def test_only_the_pages_own_host_is_asked_and_never_told_the_code(phone):
    asked = []
    phone.page.on("request", lambda request: asked.append(request.url))
    phone.open(DUET)
    phone.choose("a")
    phone.press("Enter clue")
    assert not any("forms.js" in url for url in asked)
    phone.page.get_by_label("Word", exact=True).fill("broken")
    phone.page.wait_for_selector("dialog .banner")
    assert any("forms.js" in url for url in asked)
    assert all(url.startswith(phone.url) and DUET not in url for url in asked)


def test_it_needs_nothing_that_plain_http_lacks(phone):
    phone.page.add_init_script("""
      delete Navigator.prototype.serviceWorker;
      delete Navigator.prototype.wakeLock;
      delete Crypto.prototype.subtle;
      delete Crypto.prototype.randomUUID;
      delete window.caches;
    """)
    phone.open(DUET)
    assert phone.page.evaluate("navigator.serviceWorker ?? crypto.subtle ?? null") is None
    phone.choose("b")
    assert phone.guess("SNOWMAN") == "agent"
