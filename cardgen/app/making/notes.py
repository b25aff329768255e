"""What a finished run had to decide by itself, and what may spoil it."""

from collections.abc import Iterator

from cardgen.app.request import Request
from cardgen.game.codes.code import encode
from cardgen.game.rules.board import MAX_WORD_LENGTH, Game
from cardgen.game.rules.keys import Role
from cardgen.kits.coding import Codes
from cardgen.kits.kit import KitKind
from cardgen.kits.language import ENGLISH, chosen_locale
from cardgen.kits.printing import Printout
from cardgen.layout.phrases import with_fixed_figures
from cardgen.locales.messages import Message
from cardgen.phone.address import is_loopback, needs_serve

_SMALL_WORDS_NAMED = 5


def run_notes(printout: Printout, request: Request) -> list[Message]:
    """The notes, and then the warnings."""
    return [*_notes(printout, request), *_warnings(printout, request)]


def _notes(printout: Printout, request: Request) -> Iterator[Message]:
    kit = printout.kit
    yield from printout.layout.notes
    yield from _shortened_codes(printout)
    if any(game.board_id for game in kit.games):
        yield Message("note.wordless-key")
    named = (
        cell.word for game in kit.games if game.pictures for cell in game.cells if cell.is_picture
    )
    if any(word not in kit.subjects for word in named):
        yield Message("note.photos-by-name")
    if request.gloss and (bare := [it for it in kit.dealt if not kit.subject(it).gloss]):
        yield Message("note.no-gloss", words=bare)
    wanted = chosen_locale(request.locale, kit)
    if request.kind != "reprint" and printout.printing.locale != wanted:
        yield Message("note.english-phrases", locale=wanted)
    is_by_default = request.language and not (request.locale or printout.layout.phrases)
    if is_by_default and wanted == ENGLISH and kit.language not in (ENGLISH, None):
        yield Message("note.no-catalogue", language=request.language)


def _warnings(printout: Printout, request: Request) -> Iterator[Message]:
    kit = printout.kit
    if kit.games and printout.printing.qr:
        yield from _address_warnings(printout)
    if not kit.title and printout.list_title != " ".join(kit.list_title.split()):
        yield Message("warning.cut-title", title=printout.list_title)
    for game in kit.games:
        if defects := game.key.defects():
            yield Message("warning.invalid-key", id=game.id, defect=defects[0])
    if printout.small_words:
        yield _small_words(printout.small_words)
    if blurred := printout.blurred_photos:
        named = [Message("name.photo-dpi", word=word, dpi=dpi) for word, dpi in blurred.items()]
        yield Message("warning.blurred-photos", photos=named)
    for variant in kit.variants:
        if names := with_fixed_figures(printout.layout.phrases, variant):
            yield Message("warning.fixed-figures", names=names, grid=variant.grid)
    if request.drift and not printout.two_sided_sheets:
        yield Message("warning.idle-drift")


def _shortened_codes(printout: Printout) -> Iterator[Message]:
    """Which codes had to do without their words."""
    kit = printout.kit
    by_game = [
        _shortened_roles(game, codes, kit.in_order)
        for game, codes in zip(kit.games, printout.codes, strict=True)
    ]
    shortened = [roles for roles in by_game if roles]
    counts = {"note.wordless-codes": len(shortened)}
    if kit.kind is KitKind.GAME:
        boards = sum(Role.TABLE in roles for roles in shortened)
        counts = {"note.wordless-keys": len(shortened) - boards, "note.wordless-boards": boards}
    for said, count in counts.items():
        if count:
            share = Message("name.share-of-games", count=count, games=len(kit.games))
            yield Message(said, count=count, share=share if len(kit.games) > 1 else "")


def _shortened_roles(game: Game, codes: Codes, in_order: bool) -> set[Role]:
    bare = game.without_words()
    roles = codes if game.words else ()
    return {role for role in roles if codes[role] == encode(bare, role, in_order=in_order)}


def _address_warnings(printout: Printout) -> Iterator[Message]:
    kit, url = printout.kit, printout.printing.url
    if url is None:
        yield Message("warning.bare-codes")
        return
    if is_loopback(url):
        yield Message("warning.loopback", url=url)
    is_kept = kit.kind in (KitKind.BOX, KitKind.BOOK) or not kit.games[0].has_board
    if is_kept and needs_serve(url):
        yield Message("warning.outlives-codes")


def _start_of(text: str) -> str:
    """A gloss may be far longer than a word."""
    return text[:MAX_WORD_LENGTH] + ("..." if text[MAX_WORD_LENGTH:] else "")


def _small_words(sizes: dict[str, float]) -> Message:
    smallest = sorted(sizes, key=sizes.__getitem__)[:_SMALL_WORDS_NAMED]
    named = [
        Message("name.word-size", word=_start_of(word), points=sizes[word]) for word in smallest
    ]
    others = len(sizes) - len(named)
    more = Message("name.and-more", count=others) if others else ""
    return Message("warning.small-words", words=named, more=more)
