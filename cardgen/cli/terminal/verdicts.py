"""What `cardgen check` prints."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import click

from cardgen.cli.findings import Finding, place
from cardgen.game.rules.board import Card, Game
from cardgen.game.rules.keys import Identity, Key, Role
from cardgen.game.rules.variants import USUAL_GRID, Rules
from cardgen.locales.wording import counted
from cardgen.scan.pairing import Pairing, different_games, pair_boards, pair_faces

_PIECES = {
    Role.TABLE: "board",
    Role.A: "face A",
    Role.B: "face B",
    Role.SPYMASTER: "spymasters' face",
}
_RULES = {Rules.DUET: "Duet", Rules.CLASSIC: "Classic"}
_IDS_NAMED = 8


class Report:
    """The verdicts on some cards, and what the guessed `cells` are on a `side`."""

    def __init__(self, findings: Sequence[Finding], side: str | None, cells: list[int]) -> None:
        cards = [finding.card for finding in findings]
        self._findings = findings
        self._side = side
        self._cells = cells
        self._games = different_games(cards)
        self._defects = {game.key: game.key.defects() for game in self._games}
        self._faces = pair_faces(cards)
        self._boards = pair_boards(cards)

    @property
    def is_valid(self) -> bool:
        is_mixed_up = self._faces.is_mismatched or self._boards.is_mismatched
        return not is_mixed_up and not any(self._defects.values())

    def json_lines(self, reveal: bool) -> Iterator[str]:
        import json

        faces, boards = self._faces.verdicts(), self._boards.verdicts()
        for finding in self._findings:
            game = finding.card.game
            fields: dict[str, Any] = {
                "valid": not self._defects[game.key],
                "rules": game.rules,
                "id": game.id,
                "role": finding.card.role,
                "words": game.words,
                "defects": self._defects[game.key],
                **({"key": game.key.sides} if reveal else {}),
                "language": game.language,
                "script": game.script,
                "grid": game.variant.grid,
                "pictures": sorted(game.pictures),
                "has_board": game.has_board,
                "file": finding.file,
                "page": finding.page,
                "faces_match": faces.get(game.without_words()),
                "board_matches": boards.get(game.without_words()),
            }
            if self._side:
                fields |= {"side": self._side, "guesses": self._guesses(game, self._side)}
            yield json.dumps(fields)

    def text_lines(self, reveal: bool) -> Iterator[str]:
        explained: set[Game] = set()
        for finding in self._findings:
            game = finding.card.game.without_words()
            yield _headline(finding, is_valid=not self._defects[game.key])
            if game not in explained:
                yield from (f"  {defect}" for defect in self._defects[game.key])
            explained.add(game)
            if reveal:
                yield from _faces(finding.card, self._side)
        if len(self._games) == 1:
            yield from self._details(self._games[0])
        elif self._findings:
            invalid = sum(bool(self._defects[game.key]) for game in self._games)
            verdict = f"{invalid:,} with an invalid key" if invalid else "every key valid"
            codes, games = counted(len(self._findings), "code"), counted(len(explained), "game")
            yield f"{codes} of {games}, {verdict}."
        yield from _pairing_lines(self._faces, "face A", "face B", "belong together")
        yield from _pairing_lines(self._boards, "board", "key", "belong to one game")

    def _guesses(self, game: Game, side: str) -> list[dict[str, Any]]:
        return [
            {
                "cell": cell,
                "word": game.words[cell - 1] if game.words else None,
                "result": game.key.identity(cell, side).label,
            }
            for cell in self._cells
        ]

    def _details(self, game: Game) -> Iterator[str]:
        if self._side:
            on_side = f" on side {self._side.upper()}" if game.rules is Rules.DUET else ""
            for guess in self._guesses(game, self._side):
                word, cell = guess["word"], guess["cell"]
                name = f"{word} ({cell})" if word else f"Cell {cell}"
                yield f"{name}{on_side}: {guess['result']}"
        elif not self._defects[game.key]:
            yield from (f"  {line}" for line in _counts(game.key))


def _headline(finding: Finding, *, is_valid: bool) -> str:
    game = finding.card.game
    verdict = click.style("valid", "green") if is_valid else click.style("invalid", "red")
    variant = game.key.variant
    rules = _RULES[game.rules] + ("" if variant.grid == USUAL_GRID else f" {variant.grid}")
    if finding.is_typed:
        return f"{rules} key: {verdict}."
    where = f"{place(finding.file, finding.page)}: " if finding.file else ""
    name = f"{rules} {'game' if game.has_board else 'plain key'} {game.id}"
    return f"{where}{name}, {_PIECES[finding.card.role]}: {verdict}."


def _tally(side: str) -> str:
    counts = ((side.count(identity), identity.noun) for identity in Identity)
    return ", ".join(counted(count, noun) for count, noun in counts if count)


def _counts(key: Key) -> Iterator[str]:
    if key.b is None:
        yield f"{_tally(key.a)}. {key.starting_team.label.title()} starts."
        return
    yield from (f"Side {name.upper()}: {_tally(side)}." for name, side in key.sides.items())
    pairs = Counter(zip(key.a, key.b, strict=True))
    agents = sum(count for pair, count in pairs.items() if Identity.AGENT in pair)
    yield f"Overlap, with {counted(agents, 'different agent')}:"
    yield "  A \\ B    " + "".join(
        f"{Identity(on_b).label:>11}" for on_b in key.variant.side_counts()
    )
    for on_a in key.variant.side_counts():
        row = "".join(f"{pairs[on_a, on_b]:>11}" for on_b in key.variant.side_counts())
        yield f"  {Identity(on_a).label:<9}{row}"


def _faces(card: Card, side: str | None) -> Iterator[str]:
    """A face's code shows that face alone, and a table code every face."""
    from cardgen.cli.terminal.grid import Tile, draw_grid

    key = card.game.key
    words = card.game.words or (None,) * key.variant.cell_count
    roles = key.face_roles if card.role is Role.TABLE else (card.role,)
    for role in (Role(side),) if side and card.game.rules is Rules.DUET else roles:
        if role is not Role.SPYMASTER:
            yield f"Face {role.upper()}, as its player sees it:"
        tiles = [Tile(cell, words[cell - 1], it) for cell, it in key.face(role, card.in_order)]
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
