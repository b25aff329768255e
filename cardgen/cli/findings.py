"""What `cardgen check` was given: codes, addresses, files, a typed key and guesses."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

import click

from cardgen.errors import CardgenError
from cardgen.game.codes.code import CodeError, ForeignCodeError, decode
from cardgen.game.rules.board import Card, Game
from cardgen.game.rules.keys import Key, Role
from cardgen.game.spelling import fold
from cardgen.locales.wording import counted
from cardgen.scan.pairing import different_games


@dataclass(frozen=True)
class Finding:
    """A card, and where it was found."""

    card: Card
    file: str | None = None
    page: int | None = None
    is_typed: bool = False


def place(file: str, page: int | None) -> str:
    return f"{file}, page {page}" if page else file


def find_all(sources: Sequence[str]) -> tuple[list[Finding], list[CardgenError]]:
    """What can be read, and what cannot: one bad photo does not hide the others' verdicts."""
    findings: list[Finding] = []
    errors: list[CardgenError] = []
    for source in sources:
        try:
            if _is_file(source):
                findings += _find_in_file(source, errors)
            else:
                findings.append(Finding(decode(source)))
        except CardgenError as error:
            if isinstance(error, ForeignCodeError) and findings:
                raise CardgenError(
                    f"{source!r} is neither a cardgen code nor a file.",
                    "To check a guess, say whose side judges it: --side a or --side b.",
                ) from None
            errors.append(error)
    return findings, errors


def _is_file(source: str) -> bool:
    """A missing file counts too, so that its message is about a file."""
    if os.path.lexists(source):
        return True
    is_address = re.search("://|#|%23", source)
    return not is_address and bool(re.search(r"[/\\]|\.\w{2,4}$", source))


def _find_in_file(file: str, errors: list[CardgenError]) -> list[Finding]:
    from cardgen.cli.terminal.progress import progress
    from cardgen.scan.files import scan_file

    scan = scan_file(Path(file), lambda pages: progress(pages, f"Reading {file}"))
    for page in scan.blurred:
        click.echo(f"{place(file, page)}: skipped what may be a blurred QR code.", err=True)
    findings = []
    for sighting in scan.sightings:
        where = place(file, sighting.page)
        try:
            findings.append(Finding(decode(sighting.text), file, sighting.page))
        except ForeignCodeError:
            click.echo(f"{where}: skipped a QR code that is not from cardgen.", err=True)
        except CodeError as error:
            errors.append(CardgenError(f"{where}: {error.cause}", error.fix))
    return findings


def find_typed(typed: Sequence[str]) -> Finding:
    """Each side is typed as its player sees it, so side B runs from cell 25 to 1."""
    if len(typed) not in (1, 2):
        raise CardgenError(
            f"--key takes one side for classic or two for Duet, not {len(typed)}.",
            "Type each side as 25 letters, in quotes if it holds spaces.",
        )
    # Phones and word processors turn three dots into an ellipsis.
    a, *b = (re.sub(r"[\s/,|]", "", side).replace("…", "...").upper() for side in typed)
    if not b and "G" in a:
        raise CardgenError(
            "A Duet key has two sides, and only their overlap shows whether it is valid.",
            "Type side B after side A.",
        )
    return Finding(Card(Game(Key(a, b[0][::-1] if b else None)), Role.TABLE), is_typed=True)


def look_up(findings: Sequence[Finding], side: str, guesses: Sequence[str]) -> list[int]:
    """The cells that the guesses name."""
    game, *others = different_games(finding.card for finding in findings)
    if others:
        raise CardgenError(
            f"{findings[0].file} holds {counted(len(others) + 1, 'game')}, and --side needs one.",
            "Give one game's code, or a photo of one card.",
        )
    if side not in game.key.sides:
        raise CardgenError("A classic key has one side.", "Use --side a.")
    return [game.find_cell(guess) or _refuse_guess(game, guess) for guess in guesses]


def _refuse_guess(game: Game, guess: str) -> NoReturn:
    from difflib import get_close_matches

    cells = f"a cell from 1 to {game.variant.cell_count}"
    if not game.words:
        raise CardgenError(f"This code has no words, and {guess!r} is no cell.", f"Name {cells}.")
    words = {fold(word, game.language): word for word in game.words}
    nearest = get_close_matches(fold(guess, game.language), words, n=1)
    raise CardgenError(
        f"{guess!r} is not on this board.",
        f"Did you mean {words[nearest[0]]}?"
        if nearest
        else f"Name {cells}, or a word, in quotes if it holds spaces.",
    )
