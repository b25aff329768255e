"""The JSON file beside each PDF, which holds all that a reprint needs."""

import json
import os
from pathlib import Path
from typing import Any, TypeVar

from cardgen.errors import CardgenError
from cardgen.files.disk import MEGABYTE, read_file, write_files
from cardgen.game.dealing.deal import MAX_COUNT
from cardgen.game.rules.board import Game, is_word
from cardgen.game.rules.keys import Key, Role
from cardgen.kits.coding import Codes, whole_codes
from cardgen.kits.kit import Back, Kit, KitKind
from cardgen.kits.printing import Printing, Printout
from cardgen.layout.loading import layout_from_tree

FORMAT = "cardgen-manifest"
VERSION = 1
MAX_MANIFEST_BYTES = 100 * MEGABYTE

Value = TypeVar("Value")

_PRINTING_TEXTS = ("paper", "sides", "feed", "drift")


def companions(pdf: Path, *, preview: bool = False) -> list[Path]:
    """The files of one run: the manifest, the preview if wanted, and last the PDF."""
    if pdf.suffix.lower() != ".pdf":
        raise CardgenError(
            f"The output {pdf} does not end in .pdf.", "Name a PDF file, such as output/game.pdf."
        )
    return [pdf.with_suffix(".json"), *([pdf.with_suffix(".png")] if preview else []), pdf]


def save(
    printout: Printout, path: str | Path, *, force: bool = False, preview: bool = False
) -> None:
    """Write NAME.pdf with its manifest NAME.json, and with NAME.png if `preview` is set."""
    contents = [manifest(printout), printout.pdf]
    if preview:
        from cardgen.export.png import preview as draw_preview

        contents.insert(1, draw_preview(printout.pdf))
    files = dict(zip(companions(Path(path), preview=preview), contents, strict=True))
    beside = Path(path).with_suffix(".json")
    if os.path.isfile(beside):  # noqa: PTH113
        earlier = read_file(beside, MAX_MANIFEST_BYTES)
        if earlier == files[beside]:
            # A lost PDF may be reprinted beside its own manifest.
            del files[beside]
        elif FORMAT.encode() not in earlier:
            # It may well be the word list that this run was dealt from.
            raise CardgenError(
                f"{beside} already exists and is not a manifest, so it is never replaced.",
                "Give the PDF another name.",
            )
    write_files(files, force=force)


def manifest(printout: Printout) -> bytes:
    kit, printing = printout.kit, printout.printing
    codes = printout.codes or [whole_codes(game, kit.in_order) for game in kit.games]
    fields = {
        "format": FORMAT,
        "version": VERSION,
        "kind": kit.kind,
        "seed": kit.seed,
        "title": kit.title,
        "language": kit.language,
        "sheets": printout.sheets,
        "games": list(map(_game_fields, kit.games, codes)),
        "words": kit.words,
        "back": kit.back,
        "readers": kit.readers,
        "booklet": kit.booklet,
        "number": kit.number,
        "rules_page": kit.rules_page,
        "list_title": kit.list_title,
        "in_order": kit.in_order,
        **{name: getattr(printing, name) for name in (*_PRINTING_TEXTS, "url", "fonts", "qr")},
        "layout": {"name": printout.layout.name, "fields": printout.layout.source},
    }
    return (
        json.dumps(fields, ensure_ascii=False, indent=1).encode(errors="backslashreplace") + b"\n"
    )


def _game_fields(game: Game, codes: Codes) -> dict[str, object]:
    return {
        "id": game.id,
        "rules": game.rules,
        "words": game.words,
        "script": game.script,
        "has_board": game.has_board,
        "key": game.key.sides,
        "codes": codes,
    }


def load_manifest(path: str | Path) -> tuple[Kit, Printing]:
    """The kit and the printing that give a manifest's PDF again."""
    return parse_manifest(read_file(Path(path), MAX_MANIFEST_BYTES), str(path))


def parse_manifest(data: bytes, name: str) -> tuple[Kit, Printing]:
    try:
        fields = json.loads(data)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise CardgenError(
            f"{name} is not a cardgen manifest, or is cut off.",
            "Give the .json file that was written beside the PDF, or a card's code.",
        )
    try:
        if _typed(fields["version"], int) > VERSION:
            raise CardgenError(
                f"{name} comes from a newer version of cardgen.", "Upgrade cardgen to reprint it."
            )
        return _kit(fields), _printing(fields)
    except (KeyError, TypeError, ValueError) as error:
        fault = f"it has no field {error}" if isinstance(error, KeyError) else error
        raise CardgenError(
            f"The manifest {name} is damaged: {fault}.",
            "Use an unedited copy, or reprint a piece from its code.",
        ) from None


def _kit(fields: dict[str, Any]) -> Kit:
    language = _text_or_none(fields["language"])
    kit = Kit(
        KitKind(fields["kind"]),
        _text_or_none(fields["seed"]),
        _typed(fields["title"], str),
        tuple(_game(_typed(game, dict), language) for game in _typed(fields["games"], list)),
        _texts(fields["words"]),
        language,
        Back(fields["back"]),
        tuple(map(Role, _texts(fields["readers"]))),
        _typed(fields["booklet"], bool),
        None if fields.get("number") is None else _typed(fields["number"], int),
        rules_page=_typed(fields.get("rules_page", False), bool),
        list_title=_typed(fields.get("list_title", ""), str),
        in_order=_typed(fields.get("in_order", False), bool),
    )
    if not _is_whole(kit):
        raise ValueError(f"its games and words do not make a {kit.kind}")
    return kit


def _is_whole(kit: Kit) -> bool:
    needs_games = kit.kind not in (KitKind.DECK, KitKind.CALIBRATION)
    needs_deck = kit.kind in (KitKind.DECK, KitKind.BOX)
    needs_boards = kit.kind in (KitKind.GAME, KitKind.BOARD, KitKind.BOOK)
    readers = {Role.TABLE, *(kit.games[0].key.face_roles if kit.games else ())}
    return (
        bool(kit.games) == needs_games
        and bool(kit.words) == needs_deck
        and len(kit.games) <= 2 * MAX_COUNT
        and 1 <= (kit.number or 1) <= MAX_COUNT
        and all(map(is_word, kit.words))
        and (not needs_boards or (len(kit.rules) == 1 and all(game.words for game in kit.games)))
        and bool(kit.readers) == (kit.kind is KitKind.BOOK)
        and len(kit.readers) == len(readers.intersection(kit.readers))
    )


def _game(fields: dict[str, Any], language: str | None) -> Game:
    sides = _typed(fields["key"], dict)
    key = Key(_typed(sides["a"], str), _typed(sides["b"], str) if "b" in sides else None)
    if fields["words"] is not None:
        game = Game(
            key, _texts(fields["words"]), language, script=_text_or_none(fields.get("script"))
        )
    else:
        game = Game(key, board_id=_typed(fields["id"], str) if fields.get("has_board") else None)
    if game.id != fields["id"]:
        raise ValueError(f"the words or the key of game {fields['id']!r} have changed")
    return game


def _printing(fields: dict[str, Any]) -> Printing:
    layout = _typed(fields["layout"], dict)
    return Printing(
        layout=layout_from_tree(layout["fields"], _typed(layout["name"], str)),
        url=_text_or_none(fields["url"]),
        fonts=_texts(fields["fonts"]),
        qr=_typed(fields.get("qr", True), bool),
        **{name: _typed(fields[name], str) for name in _PRINTING_TEXTS},
    )


def _typed(value: object, kind: type[Value]) -> Value:
    if not isinstance(value, kind):
        raise TypeError(f"{value!r:.40} is of the wrong type")
    return value


def _text_or_none(value: object) -> str | None:
    return None if value is None else _typed(value, str)


def _texts(value: object) -> tuple[str, ...]:
    return tuple(_typed(text, str) for text in _typed(value, list))
