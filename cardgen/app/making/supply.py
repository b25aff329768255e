"""Which words and pictures a request is dealt from."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from cardgen.app.context import Context
from cardgen.app.exclusion import excluded_words, names_a_file
from cardgen.app.request import Request
from cardgen.errors import CardgenError, suggest
from cardgen.game.dealing.supply import Supply
from cardgen.locales.messages import Message
from cardgen.locales.tags import language_code
from cardgen.words.lists.mix import TooFewError, mix, split_weight, with_smaller_grid
from cardgen.words.lists.wordlist import WordList, load_wordlist, usual_list

if TYPE_CHECKING:
    from cardgen.app.making.pictures import Album

# A theme's first words are its best, so a small run draws on fewer of them.
FEWEST_THEME_WORDS = 50
MOST_THEME_WORDS = 200

_CASES = ("upper", "as-typed")

_Weighted = tuple[WordList, float | None]


class Sources(NamedTuple):
    """What a run has read. It needs `minimum` words."""

    lists: list[_Weighted]
    albums: "list[Album]"
    include: list[str]
    minimum: int


def chosen_sources(
    request: Request, context: Context, notes: list[Message], *, minimum: int, usable: int | None
) -> Sources:
    """Read the lists. The run needs `minimum` words, and has room for `usable`."""
    _refuse_idle_choices(request)
    include = list(_included(request, context, notes))
    exclude = excluded_words(request.exclude, partial(_read_excluded, request, context))
    names = request.words or (() if request.themes or request.pictures else (_usual(request),))
    lists = [_weighted(source, request, context) for source in names]
    lists += _themed(request, exclude, needed=minimum - len(include), usable=usable)
    notes += (note for wordlist, _ in lists if wordlist not in names for note in wordlist.notes)
    notes += _other_languages(request, lists)
    albums = []
    if request.pictures:
        from cardgen.app.making.pictures import chosen_albums

        albums = chosen_albums(request, notes)
    sources = Sources(lists, albums, include, minimum)
    return _without(sources, exclude, request, notes) if exclude else sources


def mixed_supply(request: Request, sources: Sources, notes: list[Message]) -> Supply:
    is_upper = request.case == "upper"
    try:
        supply = mix(
            [*sources.albums, *sources.lists],
            include=sources.include,
            upper_case=is_upper,
            minimum=sources.minimum,
            gloss=request.gloss,
            captions=request.captions,
        )
    except TooFewError as error:
        cause = (
            Message("error.after-exclusion", cause=error.cause) if request.exclude else error.cause
        )
        # A box would take all of the other list, and bury the user's own few.
        cards = Message("fix.with-cards", fix=error.fix, cards=sources.minimum)
        raise CardgenError(
            cause, cards if request.kind == "box" and not request.cards else error.fix
        ) from None
    if is_upper and not all(wordlist.language for wordlist, _ in sources.lists):
        words = (word for word in supply.words if not supply.subject(word).is_picture)
        as_typed = [word for word in words if word != word.upper()]
        notes += (Message("note.stays-as-typed", word=word) for word in as_typed[:1])
    # Nobody chose the usual list, so it does not name the deck.
    return supply if request.words else replace(supply, title="")


def _refuse_idle_choices(request: Request) -> None:
    if request.case not in _CASES:
        raise CardgenError(
            f"{request.case!r} is no choice for case.", suggest(request.case, _CASES)
        )
    if request.kids and not (request.themes or request.pictures):
        is_english = language_code(request.language or "en") == "en"
        fix = Message("fix.kids-without-theme" if is_english else "fix.kids-in-a-language")
        raise CardgenError(Message("error.kids-without-theme"), fix)
    if request.captions and not request.pictures:
        raise CardgenError(Message("error.captions-alone"), Message("fix.captions-alone"))


def _other_languages(request: Request, lists: list[_Weighted]) -> Iterator[Message]:
    """A bundled list has its own language, whichever is asked for."""
    asked = language_code(request.language) if request.language else None
    if asked and lists and all(wordlist.language not in (asked, None) for wordlist, _ in lists):
        first = lists[0][0]
        yield Message("note.other-language", name=first.name, language=first.language, asked=asked)


def _usual(request: Request) -> str:
    if request.gloss:
        from cardgen.words.lists.glosses import glossable_list

        return glossable_list(request.language)
    return usual_list(request.language)


def _without(
    sources: Sources, exclude: list[str], request: Request, notes: list[Message]
) -> Sources:
    from cardgen.words.lists.exclusion import found_in, without

    lists = [wordlist for wordlist, _ in (*sources.albums, *sources.lists)]
    if gone := [word for wordlist in lists for word in found_in(wordlist, exclude)]:
        notes.append(Message("note.excluded", words=gone))
    # A theme has left its own out already.
    if not request.themes:
        idle = [
            item
            for item in request.exclude
            if not (gone if names_a_file(item) else any(found_in(it, [item]) for it in lists))
        ]
        notes += [Message("note.excluded-nothing", items=idle)] if idle else []
    return sources._replace(
        lists=[(without(it, exclude), weight) for it, weight in sources.lists],
        albums=[(without(it, exclude), weight) for it, weight in sources.albums],
    )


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
        gloss=request.gloss,
    )


def _read_excluded(request: Request, context: Context, source: str) -> WordList:
    """It need not have the column that the run's own lists have."""
    try:
        return _read(source, request, context)
    except CardgenError:
        return _read(source, replace(request, column=None), context)


def _themed(
    request: Request, exclude: Sequence[str], *, needed: int, usable: int | None
) -> Iterator[_Weighted]:
    count = min(max(usable or MOST_THEME_WORDS, FEWEST_THEME_WORDS), MOST_THEME_WORDS)
    is_alone = len(request.words) + len(request.themes) + len(request.pictures) == 1
    for theme, weight in map(split_weight, request.themes):
        from cardgen.words.themes.theme import themed_wordlist

        themed = partial(
            themed_wordlist,
            theme,
            count,
            kids=request.kids,
            exclude=exclude,
            language=request.language,
            aligned=bool(request.gloss),
        )
        try:
            yield themed(at_least=max(1, needed) if is_alone else 1), weight
        except CardgenError as error:
            cause = with_smaller_grid(error.cause, len(themed(at_least=1).words))
            raise CardgenError(cause, error.fix) from None


def _included(request: Request, context: Context, notes: list[Message]) -> Iterator[str]:
    """Each item is a word, or a file of them."""
    for item in request.include:
        if names_a_file(item):
            wordlist = _read(item, request, context)
            notes += wordlist.notes
            yield from wordlist.words
            continue
        if len(item.split()) > 2 and not request.pictures:
            notes.append(Message("note.one-card", phrase=item))
        yield item
