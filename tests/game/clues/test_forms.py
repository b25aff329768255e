import gzip
import re

from cardgen.game.clues.forms import FORMS_FILE, Link, is_listed, makeup

LINES = FORMS_FILE.read_text(encoding="ascii").splitlines()
ENTRIES = [line.split() for line in LINES if not line.startswith("#")]


def test_the_data_is_sorted_so_that_it_can_be_bisected():
    words = [word for word, *_ in ENTRIES]
    assert words == sorted(set(words))
    assert all(line.startswith("#") for line in LINES[: -len(ENTRIES)])


def test_every_line_is_a_word_and_its_links():
    entry = re.compile(r"[a-z][a-z'-]*( \??[=+][a-z']+)*")
    assert [line for line in LINES[-len(ENTRIES) :] if not entry.fullmatch(line)] == []


def test_every_link_leads_to_a_listed_word():
    bases = {Link.parse(link).base for _, *links in ENTRIES for link in links}
    assert [base for base in bases if not is_listed(base)] == []


def test_the_first_and_last_words_are_found_and_none_beyond_them():
    assert is_listed(ENTRIES[0][0])
    assert is_listed(ENTRIES[-1][0])
    assert not any(map(is_listed, ["", "#", "a'", "mmmq", "zzzzzz"]))


def test_the_data_carries_its_licences():
    licence = FORMS_FILE.with_suffix(".LICENSE.txt").read_text(encoding="ascii")
    assert [line[2:] for line in LINES[: -len(ENTRIES)]] == [
        line.rstrip() for line in licence.splitlines()
    ]
    assert all(owner in licence for owner in ("Princeton", "Kevin Atkinson", "Carnegie Mellon"))


def test_the_data_is_small_enough_for_a_phone():
    assert len(gzip.compress(FORMS_FILE.read_bytes(), 6)) < 350_000


def test_a_word_is_traced_through_its_forms_to_its_parts():
    made = makeup("Snowmen")
    assert made.stems == {"snowmen": True, "snowman": True}
    assert made.parts == {"snow": True, "man": True}


def test_the_parts_of_a_coinage_are_only_guesses():
    made = makeup("snowgoat")
    assert not made.is_known
    assert (made.parts["snow"], made.parts["goat"]) == (False, False)
