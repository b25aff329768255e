"""Keeping words as text in a spreadsheet, which would run =1+1 and turn 007 into 7."""

import re

_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_FIGURES = r"\d[-+\d.,:/ e]*([ap]m)?"
# Apostrophes are skipped so that a word that starts with one comes back with it.
_NOT_TEXT = re.compile(
    rf"(?i)'*([-=+@＝＋－＠].*|true|false|#(n/a|[a-z/0]+[!?])|[$€£(.]?{_FIGURES}[%$€£)]?"
    rf"|{_MONTH}[-/ ]?{_FIGURES}|\d+[-/. ]*{_MONTH}([-/, ]+{_FIGURES})?)"
)


def guard(word: str) -> str:
    """The word, behind an apostrophe if a spreadsheet would take it for something else."""
    return f"'{word}" if _NOT_TEXT.fullmatch(word) else word


def unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _NOT_TEXT.fullmatch(cell) else cell
