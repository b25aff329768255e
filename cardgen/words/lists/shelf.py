"""The files of the bundled lists: which there are, and in which languages."""

from collections.abc import Iterable
from pathlib import Path

from cardgen.files.resources import bundled
from cardgen.locales.tags import language_tag

# Each of these comes in many languages, as in core-de and things-zh-hant.
CORE = "core"
THINGS = "things"
_ENGLISH = "en"
# Codes that people use for a language whose lists go by another.
_SAME_LANGUAGE = {"nb": "no", "tl": "fil", "iw": "he", "in": "id", "cmn": "zh"}


def list_paths() -> dict[str, Path]:
    """By name: the core lists, the themed ones, then the things."""
    folder = bundled("wordlists")
    written = sorted(folder.glob("*.txt"), key=lambda it: (not it.stem.startswith(CORE), it.stem))
    built = sorted((folder / THINGS).glob("*.tsv"), key=lambda it: it.stem)
    return {path.stem: path for path in written + built}


def list_path(name: str) -> Path | None:
    """One list's file, without a look at the many things unless it is one of them."""
    folder = bundled("wordlists")
    paths = (folder / THINGS).glob("*.tsv") if name.startswith(THINGS) else folder.glob("*.txt")
    return next((path for path in paths if path.stem == name), None)


def list_language(name: str) -> str:
    """The language as a list's name has it: de for core-de, and en for animals."""
    family, _, language = name.partition("-")
    return language if family in (CORE, THINGS) and language else _ENGLISH


def lists_in(language: str) -> list[str]:
    """The names of the lists in a language and its script, the best for a game first."""
    code, dash, script = (language_tag(language) or "").lower().partition("-")
    wanted = _SAME_LANGUAGE.get(code, code) + dash + script
    return [name for name in list_paths() if list_language(name) == wanted]


def family_languages(family: str) -> list[str]:
    """The languages that complete a name such as core-XX."""
    return [list_language(name) for name in list_paths() if name.startswith(f"{family}-")]


def header_fields(lines: Iterable[str]) -> dict[str, str]:
    """What the lines such as `# title: Animals` say."""
    pairs = (line[2:].partition(": ") for line in lines if line.startswith("# "))
    return {key: text for key, _, text in pairs if text}
