"""Which pictures a request is dealt from."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from random import Random

from cardgen.app.context import Context
from cardgen.app.making.photos import kept_side, read_photos
from cardgen.app.request import PHOTO_SUFFIXES, Request
from cardgen.art.svg import picture_font
from cardgen.errors import CardgenError
from cardgen.files.pictures import looks_like_a_picture
from cardgen.kits.kit import Kit
from cardgen.kits.plan import Printing
from cardgen.locales.messages import Message
from cardgen.locales.tags import language_code, unusual_script
from cardgen.words.lists.exclusion import found_in, without
from cardgen.words.lists.mix import split_weight
from cardgen.words.lists.pictured import (
    PictureList,
    folder_files,
    folder_pictures,
    is_picture_set,
    set_pictures,
    without_twins,
)

Album = tuple[PictureList, float | None]


def chosen_albums(request: Request, notes: list[Message]) -> list[Album]:
    """Each set or folder, with its weight. No photo is decoded yet."""
    typed = request.language or request.locale
    language, script = (language_code(typed), unusual_script(typed)) if typed else (None, None)
    taken: set[str] = set()
    albums = []
    for source, weight in map(split_weight, dict.fromkeys(request.pictures)):
        if is_picture_set(source):
            picture_font()  # Without the extra, this is where the run stops.
            pictures = set_pictures(source, typed)
        else:
            pictures = folder_pictures(source, _pictures_in(source, notes), taken)
        notes += pictures.notes
        albums.append((replace(pictures, language=language, script=script), weight))
    return albums


def _pictures_in(folder: str, notes: list[Message]) -> list[Path]:
    verdicts = {path: looks_like_a_picture(path) for path in folder_files(folder)}
    if others := [os.path.relpath(path, folder) for path, it in verdicts.items() if not it]:
        notes.append(Message("note.no-pictures", folder=folder, count=len(others), names=others))
    if len(others) == len(verdicts):
        raise CardgenError(
            f"{folder} holds no pictures.", "Put JPEG, PNG, WebP or HEIC files in it."
        )
    return [path for path, is_picture in verdicts.items() if is_picture]


def included_pictures(albums: list[Album], include: list[str]) -> list[str]:
    """The words to include, with a picture's own word in place of any of its names."""
    words = []
    for item in include:
        found = [word for pictures, _ in albums for word in found_in(pictures, [item])]
        if not found and item.lower().endswith(PHOTO_SUFFIXES):
            raise CardgenError(
                f"{item} is none of the pictures, so it cannot be included.",
                "Check its name, and that it is in their folder.",
            )
        words.append(found[0] if found else item)
    return words


def thinned(albums: list[Album], include: list[str], seed: str) -> list[Album]:
    """Of two near-twins a run has one, which its seed picks, so that no board has both."""
    kept, rng = list(include), Random(seed)
    return [(without_twins(pictures, kept, rng), weight) for pictures, weight in albums]


def with_photos(
    deal: Callable[[list[Album]], Kit],
    albums: list[Album],
    printing: Printing,
    context: Context,
    notes: list[Message],
) -> Kit:
    """Only the photos that are dealt are decoded. If one proves damaged, it is dealt again."""
    files = {word: path for pictures, _ in albums for word, path in pictures.files.items()}
    copies: dict[Path, bytes | None] = {}
    progress = context.progress(Message("work.photos"))
    while True:
        kit = deal(albums)
        dealt = {word: files[word] for word in kit.dealt if _is_photo(kit, word, files)}
        unread = [path for path in dealt.values() if path not in copies]
        copies |= read_photos(unread, kept_side(printing), progress) if unread else {}
        if not (damaged := [word for word, path in dealt.items() if copies[path] is None]):
            break
        notes += (Message("note.damaged-photo", path=dealt[word]) for word in damaged)
        albums = [(without(pictures, damaged), weight) for pictures, weight in albums]
    photos = {
        word: kit.subjects[word]._replace(photo=copies[path] or b"") for word, path in dealt.items()
    }
    return replace(kit, subjects={**kit.subjects, **photos})


def _is_photo(kit: Kit, word: str, files: dict[str, Path]) -> bool:
    return word in files and kit.subject(word).is_picture
