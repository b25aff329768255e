"""`check`: codes, addresses, files and keys in, a report out."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from cardgen.app.checking.report import Finding, Report
from cardgen.app.checking.typed import guessed_cells
from cardgen.app.context import Context
from cardgen.errors import CardgenError, collected_messages
from cardgen.game.codes.code import CodeError, ForeignCodeError, decode
from cardgen.game.rules.board import Card, Game
from cardgen.game.rules.keys import Key, Role
from cardgen.locales.messages import Message

Source = str | Path | Key


def check(
    inputs: Source | Iterable[Source],
    *,
    side: str | None = None,
    guesses: str | int | Sequence[str | int] = (),
    context: Context | None = None,
) -> Report:
    """Judge keys, and whether pieces belong together. `guesses` are words or cells on a `side`.

    An input that cannot be read is one of the report's `errors`, and hides no other's verdict.
    """
    sources = [inputs] if isinstance(inputs, Source) else list(inputs)
    guesses = [guesses] if isinstance(guesses, str | int) else guesses
    if not sources:
        raise CardgenError(
            "There is nothing to check.", "Give a code, a QR code's address, a PDF or a photo."
        )
    findings: list[Finding] = []
    errors: list[CardgenError] = []
    with collected_messages() as notes:
        for source in sources:
            try:
                findings += _found_in(source, context or Context(), notes, errors)
            except CardgenError as error:
                if isinstance(error, ForeignCodeError) and findings:
                    raise CardgenError(
                        f"{source!r} is neither a cardgen code nor a file.",
                        Message("fix.name-the-side"),
                    ) from None
                errors.append(error)
        cells = guessed_cells(findings, side, guesses) if findings and (side or guesses) else ()
    return Report(tuple(findings), tuple(errors), tuple(notes), side, cells)


def place_of(file: str, page: int | None) -> str:
    return f"{file}, page {page}" if page else file


def _found_in(
    source: Source, context: Context, notes: list[Message], errors: list[CardgenError]
) -> Iterator[Finding]:
    if isinstance(source, Key):
        yield Finding(Card(Game(source), Role.TABLE), is_typed=True)
    elif isinstance(source, Path) or _is_file(source):
        yield from _found_in_file(str(source), context, notes, errors)
    else:
        yield Finding(decode(source))


def _is_file(source: str) -> bool:
    """A missing file counts too, so that its message is about a file."""
    if os.path.lexists(source):
        return True
    is_address = re.search("://|#|%23", source)
    return not is_address and bool(re.search(r"[/\\]|\.\w{2,4}$", source))


def _found_in_file(
    file: str, context: Context, notes: list[Message], errors: list[CardgenError]
) -> Iterator[Finding]:
    from cardgen.scan.files import scan_file

    scan = scan_file(file, context.progress(Message("work.reading", file=file)))
    notes += (Message("aside.blurred", place=place_of(file, page)) for page in scan.blurred)
    for sighting in scan.sightings:
        place = place_of(file, sighting.page)
        try:
            yield Finding(decode(sighting.text), file, sighting.page)
        except ForeignCodeError:
            notes.append(Message("aside.foreign-code", place=place))
        except CodeError as error:
            errors.append(CardgenError(f"{place}: {error.cause}", error.fix))
