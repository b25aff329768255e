"""Finding layout files, following `extends`, and checking every field."""

import base64
import os
import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any, get_args, get_origin

import yaml

from cardgen.errors import CardgenError, suggest
from cardgen.files.disk import MEGABYTE, read_file
from cardgen.files.resources import bundled
from cardgen.files.yamlfile import Tree, parse_yaml
from cardgen.layout.images import MAX_IMAGE_BYTES
from cardgen.layout.schema import EMBEDDED_IMAGE, Layout

DEFAULT = "default"
MAX_LAYOUT_BYTES = 1 * MEGABYTE
MAX_EXTENDS = 20
MAX_PHRASE_LENGTH = 4000
PLACEHOLDER = re.compile(r"\{(\w+)\}")

_Fields = dict[str, Tree]

# A layout that rewords a phrase, and not those that say the same elsewhere, rewords them too.
# So one that translates the rules never shows them in English.
_FOLLOWERS = {
    "duet_rules": ("duet_pencil_rules", "duet_short_rules"),
    "classic_rules": ("classic_pencil_rules", "classic_short_rules"),
    "finish_tent": ("fold_unseen", "cut_unseen"),
}


def bundled_layouts() -> dict[str, Path]:
    """The bundled files by name, the default first."""
    paths = bundled("layouts").glob("*.yaml")
    return {path.stem: path for path in sorted(paths, key=lambda p: (p.stem != DEFAULT, p.stem))}


def load_layout(*sources: str | Path, over: Layout | None = None) -> Layout:
    """Bundled layouts by name, or YAML files, each laid over those before it."""
    layout = over or _default()
    layers = (layer for source in sources for layer in _layers(_find(source, Path()), ()))
    for count, (path, changes) in enumerate(layers, 1):
        if count > MAX_EXTENDS:
            raise _too_many(path)
        layout = _extend(layout, {"description": "", **changes}, path.stem, str(path))
    return layout


def layout_from_tree(tree: Tree, name: str) -> Layout:
    """A layout as a manifest keeps it. Fields that it lacks come from the default."""
    return _extend(_default(), tree, name, f"The layout {name}")


def layout_yaml(source: str | Path, *, full: bool = False) -> str:
    """A valid layout's file as it was written, or in `full` with all that it inherits."""
    layout = load_layout(source)
    if full:
        return yaml.safe_dump(layout.source, allow_unicode=True, sort_keys=False, width=100)
    data = read_file(_find(source, Path()), MAX_LAYOUT_BYTES)
    return data.decode("utf-16" if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) else "utf-8-sig")


def _find(source: str | Path, folder: Path) -> Path:
    layouts = bundled_layouts()
    if isinstance(source, str) and source.lower() in layouts:
        return layouts[source.lower()]
    path = folder / source
    if not path.suffix and len(Path(source).parts) <= 1 and not os.path.isfile(path):  # noqa: PTH113
        beside = [file.name for file in folder.glob("*.y*ml") if file.stem == source]
        raise CardgenError(
            f"There is no layout {str(source)!r}.",
            f"{suggest(str(source), beside or layouts)} Or name a YAML file.",
        )
    return path


@cache
def _default() -> Layout:
    tree = _read(bundled_layouts()[DEFAULT])
    return _build(tree, DEFAULT, DEFAULT)


def _layers(path: Path, children: tuple[Path, ...]) -> Iterator[tuple[Path, _Fields]]:
    """The changes of all that a file extends, and then its own. The default is under them all."""
    if path == bundled_layouts()[DEFAULT]:
        return
    changes = _read(path)
    chain = (*children, path)
    if any(path.samefile(child) for child in children):
        raise CardgenError(
            f"These layouts extend each other in a cycle: {' -> '.join(map(str, chain))}.",
            "Make one of them extend a bundled layout, such as default.",
        )
    extends = changes.pop("extends", [])
    names = extends if isinstance(extends, list) else [extends]
    if len(chain) + len(names) > MAX_EXTENDS:
        raise _too_many(path)
    try:
        parents = [_find(str(name), path.parent) for name in names]
    except CardgenError as error:
        raise _in_field(error, str(path), "extends") from None
    for parent in parents:
        yield from _layers(parent, chain)
    _take_in_files(changes, path)
    yield path, changes


def _too_many(path: Path) -> CardgenError:
    return CardgenError(
        f"{path} is one of over {MAX_EXTENDS} layouts that extend each other.",
        "Merge some of them.",
    )


def _read(path: Path) -> _Fields:
    tree = parse_yaml(read_file(path, MAX_LAYOUT_BYTES), str(path)) or {}
    if not isinstance(tree, dict):
        raise CardgenError(
            f"{path} is not a layout.",
            "A layout is YAML fields, such as `extends: default`. See `cardgen layouts show`.",
        )
    return tree


def _take_in_files(tree: _Fields, path: Path) -> None:
    """Files are named from the layout's own folder. Images move into the tree itself."""
    images, text = tree.get("images"), tree.get("text")
    for name in ("logo", "back"):
        if isinstance(images, dict) and isinstance(file := images.get(name), str) and file:
            try:
                data = read_file(path.parent / file, MAX_IMAGE_BYTES)
            except CardgenError as error:
                raise _in_field(error, str(path), f"images.{name}") from None
            images[name] = EMBEDDED_IMAGE + base64.b64encode(data).decode()
    for name in ("regular", "bold"):
        if isinstance(text, dict) and isinstance(font := text.get(name), str):
            text[name] = font_from(path.parent, font)


def font_from(folder: Path, font: str) -> str:
    """A font file's full path, so that a reprint finds it from anywhere; a family as it is."""
    is_file = Path(font).suffix.lower() in (".ttf", ".otf", ".ttc", ".otc")
    return str((folder / font).absolute()) if is_file else font


def _extend(base: Layout, changes: Tree, name: str, file: str) -> Layout:
    layout = _build(_merge(dict(base.source), changes, file, ""), name, file)
    _check_phrases(layout.phrases, file)
    return layout._replace(phrases=_with_followers(layout.phrases))


def _with_followers(phrases: Mapping[str, str]) -> Mapping[str, str]:
    usual = _default().phrases
    return dict(phrases) | {
        follower: phrases[leader]
        for leader, followers in _FOLLOWERS.items()
        for follower in followers
        if phrases[leader].split() != usual[leader].split() and phrases[follower] == usual[follower]
    }


def _merge(base: _Fields, changes: Tree, file: str, section: str) -> _Fields:
    """`base` with the changes. It also serves as the schema: no other field exists."""
    if not isinstance(changes, dict):
        if changes == "":
            return base
        error = CardgenError("this takes fields, not one value.", f"It has: {', '.join(base)}.")
        raise _in_field(error, file, section or "layout")
    merged = dict(base)
    for name, value in changes.items():
        field = _field(section, name)
        if name not in base:
            raise CardgenError(f"{file}: there is no field {field}.", _nearest(name, base, section))
        if isinstance(inherited := base[name], dict):
            merged[name] = _merge(inherited, value, file, field)
        elif isinstance(value, str):
            merged[name] = value
        else:
            error = CardgenError("this takes one value.", "Put it in quotes if it has [ or {.")
            raise _in_field(error, file, field)
    return merged


def _nearest(name: str, base: _Fields, section: str) -> str:
    """The likeliest meant field: one of that name in another section, or one spelled like it."""
    for other, members in _default().source.items():
        if isinstance(members, dict) and name in members and other not in (section, "phrases"):
            return f"Did you mean {name} under {other}?"
    return suggest(name, base if section else ["extends", *base])


def _build(tree: _Fields, name: str, file: str) -> Layout:
    layout: Layout = _convert(Layout, {"name": name, "source": tree, **tree}, file, "")
    return layout


def _convert(kind: Any, value: Any, file: str, path: str) -> Any:
    """Read a section field by field, and a field with the function in its annotation."""
    if get_origin(kind) is Annotated:
        try:
            return get_args(kind)[1](value)
        except CardgenError as error:
            raise _in_field(error, file, path) from None
    if not hasattr(kind, "_fields"):
        return value
    fields = kind.__annotations__.items()
    return kind(*(_convert(each, value[name], file, _field(path, name)) for name, each in fields))


def _field(section: str, name: str) -> str:
    return f"{section}.{name}" if section else name


def _check_phrases(phrases: Mapping[str, str], file: str) -> None:
    for name, phrase in phrases.items():
        known = PLACEHOLDER.findall(_default().phrases[name])
        unknown = [found for found in PLACEHOLDER.findall(phrase) if found not in known]
        if unknown:
            fix = suggest(unknown[0], known) if known else "This phrase takes none."
            error = CardgenError(f"there is no placeholder {{{unknown[0]}}}.", fix)
        elif len(phrase) > MAX_PHRASE_LENGTH:
            error = CardgenError(f"this is over {MAX_PHRASE_LENGTH:,} characters.", "Shorten it.")
        else:
            continue
        raise _in_field(error, file, f"phrases.{name}")


def _in_field(error: CardgenError, file: str, field: str) -> CardgenError:
    return CardgenError(f"{file}, {field}: {error.cause}", error.fix)
