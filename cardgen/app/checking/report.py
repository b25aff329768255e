"""The verdicts on some cards."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from cardgen.errors import CardgenError
from cardgen.game.rules.board import Card, Cell, Game
from cardgen.game.rules.keys import Identity
from cardgen.locales.messages import Message
from cardgen.scan.pairing import Pairing, different_games, pair_boards, pair_faces


class Finding(NamedTuple):
    """A card, and where it was found."""

    card: Card
    file: str | None = None
    page: int | None = None
    is_typed: bool = False

    @property
    def defects(self) -> list[Message]:
        return self.card.game.key.defects()


@dataclass(frozen=True)
class Report:
    """`errors` are the inputs that could not be read, and `notes` what was skipped in the others.

    `guessed` has the numbers of the cells that were asked about, on `side`.
    """

    findings: tuple[Finding, ...]
    errors: tuple[CardgenError, ...] = ()
    notes: tuple[Message, ...] = ()
    side: str | None = None
    guessed: tuple[int, ...] = ()

    @cached_property
    def games(self) -> list[Game]:
        """Each once, with its words if any of its cards holds them."""
        return different_games(self._cards)

    @cached_property
    def faces(self) -> Pairing:
        """Faces A with faces B."""
        return pair_faces(self._cards)

    @cached_property
    def boards(self) -> Pairing:
        """Boards with keys."""
        return pair_boards(self._cards)

    @property
    def is_valid(self) -> bool:
        """Whether all was read, every key is valid, and no pieces are mixed up."""
        is_mixed_up = self.faces.is_mismatched or self.boards.is_mismatched
        return not (self.errors or is_mixed_up or any(game.key.defects() for game in self.games))

    def answers(self, game: Game) -> list[tuple[Cell, Identity]]:
        """What each guessed cell is."""
        side = self.side or "a"
        return [(game.cells[cell - 1], game.key.identity(cell, side)) for cell in self.guessed]

    def as_json(self, *, reveal: bool = False) -> list[dict[str, Any]]:
        """An object for each finding. Only with `reveal` does it hold the key."""
        faces, boards = self.faces.verdicts(), self.boards.verdicts()
        objects = []
        for finding in self.findings:
            game, defects = finding.card.game, finding.defects
            fields: dict[str, Any] = {
                "valid": not defects,
                "rules": game.rules,
                "id": game.id,
                "role": finding.card.role,
                "words": game.words,
                "defects": defects,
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
            if self.side:
                fields["side"] = self.side
                fields["guesses"] = [
                    {"cell": cell.number, "word": cell.word, "result": identity.label}
                    for cell, identity in self.answers(game)
                ]
            objects.append(fields)
        return objects

    @property
    def _cards(self) -> list[Card]:
        return [finding.card for finding in self.findings]
