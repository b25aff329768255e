"""Phrases with gaps, in a subset of ICU MessageFormat. The forms may be nested:

    {name}
    {count, plural, =0 {no cards} one {# card} other {# cards}}
    {side, select, red {Red} other {Blue}}

All else is text, since users' layouts have phrases too: any other brace, an apostrophe, a # outside
a plural, and a form that is given no value.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

_OPENING = re.compile(r"\{(?:(\w+)(?=\})|\s*(\w+)\s*,\s*(plural|select)\s*,)")
_CASE = re.compile(r"\s*(=\d+|[\w-]+)\s*(?=\{)")


class Gap(NamedTuple):
    """One of the three forms. The `kind` is "plural", "select" or, for a plain gap, empty."""

    source: str
    name: str
    kind: str
    cases: Mapping[str, str]


def formatted(template: str, values: Mapping[str, object], language: str = "en") -> str:
    """The template with its gaps filled. A value is never read as a template."""

    def filled(text: str, number: str) -> str:
        return "".join(
            part.replace("#", number) if isinstance(part, str) else filling(part, number)
            for part in _parts(text)
        )

    def filling(gap: Gap, number: str) -> str:
        match gap.kind, values.get(gap.name):
            case "plural", int(count):
                case = gap.cases.get(f"={count}", gap.cases.get(plural_category(count, language)))
                return filled(gap.cases["other"] if case is None else case, _shown(count, language))
            case "plural", value if value is not None:
                return filled(gap.cases["other"], str(value))
            case _ if gap.name not in values:
                return gap.source
            case "", value:
                return str(value)
            case _, value:
                return filled(gap.cases.get(str(value), gap.cases["other"]), number)

    return filled(template, "#")


def placeholders(template: str) -> set[str]:
    """The names of the values that a template asks for."""
    return {gap.name for gap in gaps_in(template)}


def gaps_in(template: str) -> Iterator[Gap]:
    """Every gap, those within a case too."""
    for part in _parts(template):
        if isinstance(part, Gap):
            yield part
            for case in part.cases.values():
                yield from gaps_in(case)


def plural_category(count: int, language: str) -> str:
    """CLDR's name for the form that goes with a count: zero, one, two, few, many or other."""
    if language == "en":
        return "one" if count == 1 else "other"
    from babel import Locale

    return Locale.parse(language, sep="-").plural_form(count)


def _shown(count: int, language: str) -> str:
    if language == "en":
        return f"{count:,}"
    from babel.numbers import format_decimal

    return format_decimal(count, locale=language.replace("-", "_"))


@cache
def _parts(template: str) -> tuple[str | Gap, ...]:
    closing = _closing_braces(template)
    parts: list[str | Gap] = []
    done = 0
    for start in sorted(closing):
        if start >= done and (gap := _gap_at(template, start, closing)):
            parts += [template[done:start], gap]
            done = closing[start] + 1
    return (*parts, template[done:])


def _closing_braces(template: str) -> dict[int, int]:
    """Where each brace closes, by where it opens."""
    closing, opened = {}, []
    for brace in re.finditer("[{}]", template):
        if brace[0] == "{":
            opened.append(brace.start())
        elif opened:
            closing[opened.pop()] = brace.start()
    return closing


def _gap_at(template: str, start: int, closing: Mapping[int, int]) -> Gap | None:
    opening = _OPENING.match(template, start)
    if not opening:
        return None
    cases, at, end = {}, opening.end(), closing[start]
    while case := _CASE.match(template, at, end):
        at = closing[case.end()] + 1
        cases[case[1]] = template[case.end() + 1 : at - 1]
    if template[at:end].strip() or (opening[3] and "other" not in cases):
        return None
    return Gap(template[start : end + 1], opening[1] or opening[2], opening[3] or "", cases)
