"""Whether the pieces in hand are of one game."""

from collections.abc import Iterable
from typing import NamedTuple

from cardgen.game.rules.board import Card, Game
from cardgen.game.rules.keys import Role


class Pairing(NamedTuple):
    """The games of two kinds of piece: those that have both, and those that have only one.

    The games are without their words, since one piece's code may hold them and another's not.
    """

    both: tuple[Game, ...]
    first_only: tuple[Game, ...]
    second_only: tuple[Game, ...]

    @property
    def is_mismatched(self) -> bool:
        """A piece that is alone proves nothing. One of each kind means that they were mixed up."""
        return bool(self.first_only and self.second_only)

    def verdicts(self) -> dict[Game, bool]:
        """Whether each game's pieces belong together, where that can be told."""
        strays = (*self.first_only, *self.second_only) if self.is_mismatched else ()
        return dict.fromkeys(self.both, True) | dict.fromkeys(strays, False)


def different_games(cards: Iterable[Card]) -> list[Game]:
    """Each game once, with its words if any of its cards holds them."""
    games: dict[Game, Game] = {}
    for card in cards:
        if (bare := card.game.without_words()) not in games or card.game.words:
            games[bare] = card.game
    return list(games.values())


def pair_faces(cards: list[Card]) -> Pairing:
    """Faces A with faces B."""
    return _pair(_games(cards, [Role.A]), _games(cards, [Role.B]))


def pair_boards(cards: list[Card]) -> Pairing:
    """Boards with keys."""
    return _pair(_games(cards, [Role.TABLE]), _games(cards, [Role.A, Role.B, Role.SPYMASTER]))


def _games(cards: Iterable[Card], roles: list[Role]) -> dict[Game, None]:
    return dict.fromkeys(card.game.without_words() for card in cards if card.role in roles)


def _pair(first: dict[Game, None], second: dict[Game, None]) -> Pairing:
    return Pairing(
        tuple(game for game in first if game in second),
        tuple(game for game in first if game not in second),
        tuple(game for game in second if game not in first),
    )
