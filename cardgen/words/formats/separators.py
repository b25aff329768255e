"""What stands between the cells of a line, if the whole file plainly has that shape."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from cardgen.errors import CardgenError
from cardgen.game.rules.variants import USUAL_CELL_COUNT
from cardgen.locales.messages import Message
from cardgen.words.formats.entry import Entry, spaced
from cardgen.words.formats.reading import Reading, Row, nearly_all, texts

NAMED = {"comma": ",", "semicolon": ";", "space": " ", "tab": "\t", "\\t": "\t"}
QUOTED = re.compile(r'"((?:[^"]|"")*+)"')
_CSV = ("\t", ";", ",", "|")
COMMAS = ",;、，；،"

_ALIGNED = "  "
# Where a file has two, the earlier one separates the cells and the later one is in them.
_USUAL = ("\t", ";", "|", " = ", " - ", " – ", " — ", ": ", *COMMAS, _ALIGNED)
# Any other run of signs between two texts, unless it is one that words and phrases have.
_SIGNS = re.compile(
    r"""(?<=[^\s\d*+•-]) ?(\t|[-!#-&*+,/:-@\\^_`|~¦§·•–—←-⇿、，：；＝]+) ?(?=[^\s\d])"""
)
_IN_WORDS = {*"-/_&+!?·–", "*", "**", "</"}
_SAMPLE = 1000


def find_separator(lines: Sequence[Entry], reading: Reading, *, is_csv: bool) -> str:
    """Gives "line" if each line is one entry. Refuses a file that may or may not have one."""
    if reading.separator:
        return NAMED.get(reading.separator, reading.separator)
    # A tab that only indents a line separates nothing.
    samples = [QUOTED.sub("_", line.word[:_SAMPLE]).strip() + " " for line in lines[:_SAMPLE]]
    counts = {mark: sum(mark in text for text in samples) for mark in _USUAL}
    commonest = max(_CSV, key=counts.__getitem__) if is_csv else "\t"
    if counts[commonest] >= max(1, len(samples) / 2):
        return commonest
    for mark in _USUAL:
        if nearly_all(counts[mark], len(samples)):
            return mark
    # With these fields it is in cardgen's own format, which has one entry a line.
    if not (reading.title or reading.language):
        signs = Counter(sign for text in samples for sign in set(_SIGNS.findall(text)) - _IN_WORDS)
        doubts = [mark for mark in _USUAL if counts[mark] >= max(2, len(samples) / 2)]
        doubts += (sign for sign, count in signs.items() if nearly_all(count, max(3, len(samples))))
        for mark, line in ((mark, it) for mark in doubts for it in lines if mark in it.word):
            cells = texts(split(line, mark))
            fix = Message("fix.choose-separator", separator=mark, cells=cells, line=line.word)
            raise CardgenError(f"{reading.name} may have several cells a line, or only one.", fix)
    return " " if not is_csv and _is_spaced(samples) else "line"


def split(line: Entry, separator: str) -> Row:
    """Quotes protect a cell as in CSV. A line with a stray quote is split as it stands."""
    text, cells = line.word, None
    if len(separator) > 1:
        # The spaces let 'dragon -' have an empty second cell.
        cells = re.split(" {2,}", text) if separator == _ALIGNED else f"{text} ".split(separator)
    elif '"' in text:
        with suppress(csv.Error, ValueError):
            [cells] = csv.reader([text], delimiter=separator, skipinitialspace=True, strict=True)
    return [Entry(spaced(cell), line.line) for cell in cells or text.split(separator)]


def unfolded(lines: list[Entry], reading: Reading) -> list[Entry]:
    """Quizlet can put every card on one line, with two separators that take turns."""
    if len(lines) != 1 or '"' in lines[0].word[:1]:
        return lines
    text = lines[0].word
    signs = [sign for sign, _ in Counter(_SIGNS.findall(text)).most_common(4)]
    for outer in signs:
        cards = [card.strip() for card in text.split(outer) if card.strip()]
        inner = (sign for sign in signs if sign != outer)
        if len(cards) > 2 and any(all(sign in card for card in cards) for sign in inner):
            reading.note("split-cards", cards, separator=outer)
            return [Entry(card, lines[0].line) for card in cards]
    return lines


def _is_spaced(samples: Sequence[str]) -> bool:
    """Long lines are of single words if hardly any comes twice, as 'the' would in phrases."""
    words = " ".join(samples).lower().split()
    is_long = nearly_all(sum(len(text.split()) >= 5 for text in samples), len(samples))
    return is_long and len(set(words)) >= max(USUAL_CELL_COUNT - 1, 0.95 * len(words))
