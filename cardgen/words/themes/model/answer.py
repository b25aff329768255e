"""The words in a model's answer, which may be JSON, lines or a row, amid other talk."""

import json
import re
from collections.abc import Iterator
from itertools import groupby, islice

from cardgen.game.rules.board import is_word
from cardgen.words.formats.entry import tidy

_END_OF_THOUGHT = re.compile(r"</think(?:ing)?>|</reasoning>|\[/THINK\]")
_START_OF_THOUGHT = re.compile(r"<think(?:ing)?>|<reasoning>|\[THINK\]")
_ARRAY = re.compile(r'\[\s*+["{]')
# Each try may read the whole answer.
_MOST_ARRAYS = 100
_MARKER = re.compile(r"^(?:\d{1,4}(?:[.):] |[.)](?=\D)|[、．）] ?)|[-*+–] |[•・] ?)")
_GLOSS = re.compile(r" [-–—] |: |[(（：]")
_COMMA = re.compile("[,;，、،]")
# Markup, code, addresses, headings and lost letters.
_NO_WORD = re.compile(r'[<>{}\[\]|\\=@`*_"\ufffd]|://|^#|[:：]$')
_BOLD_OR_HEADING = re.compile(r"#+ .*|\*\*[^*]+\*\*")
# A bare line looks like any word, so only what models often write is known for talk.
_TALK = re.compile(
    r"(?:here(?:['’]s| is| are| you| they| we)|sure|okay|certainly|of course|enjoy|have fun"
    r"|(?:i )?hope (?:you|th\w+)|let me know)(?:,? .*)?",
    re.IGNORECASE,
)
_CATEGORY = re.compile(
    r"(?:\w+ ){0,2}(?:characters|places|locations|objects|items|things|creatures|animals|names"
    r"|words|nouns|terms|concepts|word list|miscellaneous)",
    re.IGNORECASE,
)
_MOST_PARTS = 5
_FEWEST_IN_ROW = 4


def listed_entries(answer: str) -> list[str]:
    """What the answer lists, fit for a card or not. Nothing, if it is prose or broken JSON."""
    text = _START_OF_THOUGHT.split(_END_OF_THOUGHT.split(answer)[-1])[0]
    # The longest, since a preamble may hold a short example.
    if entries := max(_json_lists(text), key=len, default=[]):
        return [_MARKER.sub("", tidy(entry)) for entry in entries]
    if _ARRAY.search(text):
        return []
    fenced = [block.partition("\n")[2] for block in text.split("```")[1::2]]
    lines = [tidy(line) for line in max(fenced, key=len, default=text).split("\n")]
    entries = [entry for entry in map(_bare, _items(lines)) if entry]
    return entries if len(entries) > 1 else []


def suits_card(entry: str) -> bool:
    """Whether it is a word or a short name, and not a sentence, markup or a control sequence."""
    return (
        is_word(entry)
        and re.sub("[\u200c\u200d]", "", entry).isprintable()
        and any(map(str.isalnum, entry))
        and len(entry.split()) <= _MOST_PARTS
        and not _NO_WORD.search(entry)
    )


def _json_lists(text: str) -> Iterator[list[str]]:
    decoder = json.JSONDecoder(strict=False)
    for start in islice(_ARRAY.finditer(text), _MOST_ARRAYS):
        try:
            items, _ = decoder.raw_decode(text, start.start())
        except (ValueError, RecursionError):
            continue
        words = (item.get("word") if isinstance(item, dict) else item for item in items)
        yield [word for word in words if isinstance(word, str)]


def _items(lines: list[str]) -> list[str]:
    """The marked lines; or else the items of rows with commas; or else all lines but the talk."""
    marked = [_MARKER.sub("", line) for line in lines if _MARKER.match(line)]
    rows = [_COMMA.split(line.rpartition(": ")[2]) for line in lines]
    in_rows = [item for row in rows if len(row) >= _FEWEST_IN_ROW for item in row]
    if len(marked) > 1:
        return marked
    return max(in_rows, _plain_items(lines), key=len)


def _plain_items(lines: list[str]) -> list[str]:
    """The lines but for sentences, headings, and lone lines that stand apart from the list."""
    blocks = [list(block) for is_text, block in groupby(lines, key=bool) if is_text]
    lists = [block for block in blocks if block[1:]]
    if 2 * sum(map(len, lists)) > sum(map(len, blocks)):
        blocks = lists
    items = [
        line
        for block in blocks
        for at, line in enumerate(block)
        if not _is_talk(line)
        if not (_CATEGORY.fullmatch(line) and (at == 0 or _is_talk(block[at - 1])))
    ]
    unmarked = [line for line in items if not _BOLD_OR_HEADING.fullmatch(line)]
    return unmarked if 2 * len(unmarked) > len(items) else items


def _is_talk(line: str) -> bool:
    return line.endswith((*".!?:。！？：",)) or bool(_TALK.fullmatch(line))


def _bare(item: str) -> str:
    """The item without its emphasis, its quotes and any explanation after it."""
    word = _GLOSS.split(item.replace("**", ""))[0].strip(' *_`"“”«»「」,;。')
    return word.removesuffix(".") if word.count(".") == 1 else word
