import subprocess
import sys

import pytest

from cardgen.locales.templates import formatted, placeholders

CARDS = "{n, plural, =0 {none} one {# one} few {# few} many {# many} other {# other}}"


@pytest.mark.parametrize(
    ("language", "counts", "wanted"),
    [
        ("en", (0, 1, 2, 1200), "none, 1 one, 2 other, 1,200 other"),
        ("pl", (1, 2, 5, 12, 22), "1 one, 2 few, 5 many, 12 many, 22 few"),
        ("ru", (11, 21), "11 many, 21 one"),
        ("ar", (2, 3, 11), "2 other, 3 few, 11 many"),
        ("zh-Hans", (1,), "1 other"),
        ("de", (1200,), "1.200 other"),
    ],
)
def test_a_plural_follows_its_language(language, counts, wanted):
    assert ", ".join(formatted(CARDS, {"n": n}, language) for n in counts) == wanted


def test_forms_nest():
    template = "{who, select, red {{n, plural, one {# red {thing}} other {#}}} other {not {who}}}"
    assert formatted(template, {"who": "red", "n": 1, "thing": "cat"}) == "1 red cat"
    assert formatted(template, {"who": "pink"}) == "not pink"
    assert placeholders(template) == {"who", "n", "thing"}


@pytest.mark.parametrize(
    "text",
    ["{", "}", "{}", "} {", "{a b}", "{n:>3}", "#1", "it's", "''", "{n, plural, one {x}}", "{n,}"],
)
def test_all_else_is_text(text):
    assert formatted(f"{text} {{n}} {text}", {"n": 2}) == f"{text} 2 {text}"


def test_a_gap_with_no_value_stays_as_typed():
    assert formatted("{title} " + CARDS, {}) == "{title} " + CARDS


def test_a_value_is_never_read_as_a_template():
    assert formatted("{n, plural, other {# {word}}}", {"n": 2, "word": "#{n}"}) == "2 #{n}"


def test_english_needs_only_the_standard_library():
    script = (
        "import sys; from cardgen.locales.templates import formatted;"
        f"formatted({CARDS!r}, {{'n': 2}}); sys.exit('babel' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
