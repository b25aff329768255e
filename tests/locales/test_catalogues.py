"""Every catalogue says all that the English one does. locales/README.md has the rules."""

import re
from functools import cache

import pytest

from cardgen.locales.catalogues import catalogue_part, locale_tags
from cardgen.locales.templates import formatted, gaps_in, placeholders, plural_category

PARTS = ("paper", "game", "page")
CATEGORIES = {"zero", "one", "two", "few", "many", "other"}
LETTERS = {"A", "B", "other"}


def phrases(tree, prefix=""):
    if not isinstance(tree, dict):
        return {prefix[:-1]: tree}
    return {id: it for key in tree for id, it in phrases(tree[key], f"{prefix}{key}.").items()}


@cache
def needed_categories(tag):
    return {plural_category(count, tag) for count in range(1001)}


def selects(template):
    gaps = [gap for gap in gaps_in(template) if gap.kind == "select"]
    return {(gap.name, frozenset(gap.cases)) for gap in gaps}


def gap_faults(english, template, tag):
    if placeholders(template) != placeholders(english):
        yield f"needs the placeholders {sorted(placeholders(english))}"
    for name, cases in selects(english) - selects(template):
        yield f"needs a select of {name} with the cases {sorted(cases)}"
    for name, cases in selects(template) - selects(english):
        if not cases <= LETTERS:
            yield f"may not select {name} by {sorted(cases)}"
    for gap in gaps_in(template):
        named = {case for case in gap.cases if not case.startswith("=")}
        if gap.kind == "plural" and not needed_categories(tag) <= named <= CATEGORIES:
            yield f"needs a plural of {gap.name} with {sorted(needed_categories(tag) | {'other'})}"


def faults(english, template, tag):
    if not isinstance(template, str) or not template.strip():
        yield "has no text"
        return
    yield from gap_faults(english, template, tag)
    texts = [template, *(case for gap in gaps_in(template) for case in gap.cases.values())]
    blanks = dict.fromkeys(placeholders(template), "")
    if any(re.search("[{}]", formatted(text, blanks)) for text in texts):
        yield "has a brace that is part of no form, or a form with no case `other`"
    if re.search("'[{}#]", template):
        yield "has ICU's quoting: write the apostrophe as ’"
    if template.count("\n") != english.count("\n"):
        yield f"needs {len(english.splitlines())} lines"


@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize("tag", locale_tags())
def test_a_catalogue_has_every_phrase_in_the_shape_of_the_english_one(tag, part):
    english, own = (phrases(catalogue_part(each, part)) for each in ("en", tag))
    found = [f"{id} is missing" for id in english if id not in own]
    found += [f"{id} is extra" for id in own if id not in english]
    for id in filter(own.__contains__, english):
        found += [f"{id} {fault}" for fault in faults(english[id], own[id], tag)]
    assert not found, "\n".join(found)


PLURAL = "{n, plural, one {# card} other {# cards}}"
SELECT = "{team, select, red {Red} other {Blue}}"


@pytest.mark.parametrize(
    ("english", "polish", "fault"),
    [
        ("Open", " ", "no text"),
        ("Side {side}", "Strona {strona}", "placeholders"),
        (SELECT, "{team}", "needs a select"),
        (SELECT, "{team, select, czerwoni {x} other {y}}", "may not select"),
        (PLURAL, "{n, plural, one {#} few {#} other {#}}", "needs a plural"),
        (PLURAL, "{n} {n, plural, one {#} few {#} many {#}}", "no case `other`"),
        (SELECT, "{team, select, red {{x y}} other {z}}", "part of no form"),
        ("{word}", "l'{word}", "quoting"),
        ("One.\nTwo.", "Raz. Dwa.", "2 lines"),
    ],
)
def test_each_kind_of_fault_is_found(english, polish, fault):
    assert any(fault in each for each in faults(english, polish, "pl"))


@pytest.mark.parametrize(
    ("english", "turkish"),
    [(PLURAL, "{n} kart"), ("{n}", PLURAL), ("{who}’s", "{who, select, A {A’nın} other {B’nin}}")],
)
def test_a_translation_may_take_the_forms_that_its_grammar_needs(english, turkish):
    assert list(faults(english, turkish, "tr")) == []
