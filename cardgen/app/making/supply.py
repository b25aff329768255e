"""Which words a request is dealt from."""

from collections.abc import Iterator
from dataclasses import replace

from cardgen.app.context import Context
from cardgen.app.request import Request
from cardgen.errors import CardgenError, suggest
from cardgen.game.dealing.supply import Supply
from cardgen.locales.messages import Message
from cardgen.words.lists.mix import mix, split_weight
from cardgen.words.lists.wordlist import USUAL_LIST, WordList, load_wordlist

# A theme's first words are its best, so a small run draws on fewer of them.
FEWEST_THEME_WORDS = 50
MOST_THEME_WORDS = 200

_CASES = ("upper", "as-typed")
_LIST_FILES = (".txt", ".csv", ".tsv", ".md", ".xlsx", ".xls", ".ods", ".json", ".yaml", ".yml")

_Weighted = tuple[WordList, float | None]


def chosen_supply(
    request: Request, context: Context, notes: list[Message], *, minimum: int, usable: int | None
) -> Supply:
    """Read and mix the lists. The run needs `minimum` words, and has room for `usable`."""
    if request.case not in _CASES:
        raise CardgenError(
            f"{request.case!r} is no choice for case.", suggest(request.case, _CASES)
        )
    include = list(_included(request, context, notes))
    if request.kids and not request.themes:
        raise CardgenError(Message("error.kids-without-theme"), Message("fix.kids-without-theme"))
    sources = request.words or (() if request.themes else (USUAL_LIST,))
    lists = [_weighted(source, request, context) for source in sources]
    lists += _themed(request, needed=minimum - len(include), usable=usable)
    notes += (note for wordlist, _ in lists if wordlist not in sources for note in wordlist.notes)
    is_upper = request.case == "upper"
    supply = mix(lists, include=include, upper_case=is_upper, minimum=minimum)
    if is_upper and not all(wordlist.language for wordlist, _ in lists):
        as_typed = [word for word in supply.words if word != word.upper()]
        notes += (Message("note.stays-as-typed", word=word) for word in as_typed[:1])
    # Nobody chose the usual list, so it does not name the deck.
    return supply if request.words else replace(supply, title="")


def _weighted(source: str | WordList, request: Request, context: Context) -> _Weighted:
    if isinstance(source, WordList):
        return source, None
    name, weight = split_weight(source)
    return _read(name, request, context), weight


def _read(source: str, request: Request, context: Context) -> WordList:
    return load_wordlist(
        source,
        column=request.column,
        separator=request.separator,
        encoding=request.encoding,
        language=request.language,
        stdin=context.stdin,
    )


def _themed(request: Request, *, needed: int, usable: int | None) -> Iterator[_Weighted]:
    count = min(max(usable or MOST_THEME_WORDS, FEWEST_THEME_WORDS), MOST_THEME_WORDS)
    is_alone = len(request.words) + len(request.themes) == 1
    for theme, weight in map(split_weight, request.themes):
        from cardgen.words.themes.theme import themed_wordlist

        at_least = max(1, needed) if is_alone else 1
        yield themed_wordlist(theme, count, at_least=at_least, kids=request.kids), weight


def _included(request: Request, context: Context, notes: list[Message]) -> Iterator[str]:
    """Each item is a word, or a file of them."""
    for item in request.include:
        if item.lower().endswith(_LIST_FILES):
            wordlist = _read(item, request, context)
            notes += wordlist.notes
            yield from wordlist.words
            continue
        if len(item.split()) > 2:
            notes.append(Message("note.one-card", phrase=item))
        yield item
