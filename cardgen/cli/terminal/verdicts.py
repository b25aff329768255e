"""What `cardgen check` prints."""

from collections.abc import Iterator, Sequence

from cardgen.app.checking.check import place_of
from cardgen.app.checking.report import Finding, Report
from cardgen.cli.terminal.streams import styled
from cardgen.game.rules.board import Card, Game
from cardgen.game.rules.keys import Identity, Key, Role, overlap
from cardgen.game.rules.variants import USUAL_GRID, Rules
from cardgen.locales.wording import counted
from cardgen.scan.pairing import Pairing

_PIECES = {
    Role.TABLE: "board",
    Role.A: "face A",
    Role.B: "face B",
    Role.SPYMASTER: "spymasters' face",
}
_RULES = {Rules.DUET: "Duet", Rules.CLASSIC: "Classic"}
_IDS_NAMED = 8


def verdict_lines(report: Report, reveal: bool) -> Iterator[str]:
    explained: set[Game] = set()
    for finding in report.findings:
        game, defects = finding.card.game.without_words(), finding.defects
        yield _headline(finding, is_valid=not defects)
        if game not in explained:
            yield from (f"  {defect}" for defect in defects)
        explained.add(game)
        if reveal:
            yield from _faces(finding.card, report.side)
    if len(report.games) == 1:
        yield from _details(report, report.games[0])
    elif report.findings:
        invalid = sum(bool(game.key.defects()) for game in report.games)
        verdict = f"{invalid:,} with an invalid key" if invalid else "every key valid"
        codes, games = counted(len(report.findings), "code"), counted(len(explained), "game")
        yield f"{codes} of {games}, {verdict}."
    yield from _pairing_lines(report.faces, "face A", "face B", "belong together")
    yield from _pairing_lines(report.boards, "board", "key", "belong to one game")


def _details(report: Report, game: Game) -> Iterator[str]:
    if report.side:
        on_side = f" on side {report.side.upper()}" if game.rules is Rules.DUET else ""
        for (number, word, _), identity in report.answers(game):
            name = f"{word} ({number})" if word else f"Cell {number}"
            yield f"{name}{on_side}: {identity.label}"
    elif not game.key.defects():
        yield from (f"  {line}" for line in _counts(game.key))


def _headline(finding: Finding, *, is_valid: bool) -> str:
    game = finding.card.game
    verdict = styled("valid", "green") if is_valid else styled("invalid", "red")
    variant = game.variant
    rules = _RULES[game.rules] + ("" if variant.grid == USUAL_GRID else f" {variant.grid}")
    if finding.is_typed:
        return f"{rules} key: {verdict}."
    where = f"{place_of(finding.file, finding.page)}: " if finding.file else ""
    name = f"{rules} {'game' if game.has_board else 'plain key'} {game.id}"
    return f"{where}{name}, {_PIECES[finding.card.role]}: {verdict}."


def _tally(side: str) -> str:
    counts = ((side.count(identity), identity.noun) for identity in Identity)
    return ", ".join(counted(count, noun) for count, noun in counts if count)


def _counts(key: Key) -> Iterator[str]:
    if key.rules is Rules.CLASSIC:
        yield f"{_tally(key.a)}. {key.starting_team.label.title()} starts."
        return
    yield from (f"Side {name.upper()}: {_tally(side)}." for name, side in key.sides.items())
    pairs = overlap(*key.sides.values())
    agents = sum(count for pair, count in pairs.items() if Identity.AGENT in pair)
    yield f"Overlap, with {counted(agents, 'different agent')}:"
    yield "  A \\ B    " + "".join(
        f"{Identity(on_b).label:>11}" for on_b in key.variant.side_counts()
    )
    for on_a in key.variant.side_counts():
        row = "".join(f"{pairs[on_a + on_b]:>11}" for on_b in key.variant.side_counts())
        yield f"  {Identity(on_a).label:<9}{row}"


def _faces(card: Card, side: str | None) -> Iterator[str]:
    """A face's code shows that face alone, and a table code every face."""
    from cardgen.cli.terminal.grid import Tile, draw_grid

    key = card.game.key
    roles = key.face_roles if card.role is Role.TABLE else (card.role,)
    for role in (Role(side),) if side and card.game.rules is Rules.DUET else roles:
        if role is not Role.SPYMASTER:
            yield f"Face {role.upper()}, as its player sees it:"
        tiles = [Tile(cell, identity) for cell, identity in card.game.face(role, card.in_order)]
        yield draw_grid(tiles, key.variant.columns)


def _pairing_lines(pairing: Pairing, first: str, second: str, belong: str) -> Iterator[str]:
    if pairing.both:
        yield f"{first.title()} and {second} of {_ids(pairing.both)} {belong}."
    if pairing.is_mismatched:
        firsts, seconds = _ids(pairing.first_only), _ids(pairing.second_only)
        yield f"{first.title()} of {firsts} and {second} of {seconds} do not {belong}."
    elif pairing.both and (alone := pairing.first_only or pairing.second_only):
        yield f"Found no {second if pairing.first_only else first} for {_ids(alone)}."


def _ids(games: Sequence[Game]) -> str:
    if len(games) > _IDS_NAMED:
        return f"each of {counted(len(games), 'game')}"
    return ", ".join(game.id for game in games)
