"""What programs may rely on. Lines are added to vectors/public.txt, and never taken out."""

import inspect
import pkgutil
import subprocess
import sys
from enum import Enum
from pathlib import Path

import click
import pytest

import cardgen as library
from cardgen import game as rules
from cardgen.cli import main

PINNED = Path(__file__).parent / "vectors" / "public.txt"


def commands(command=main, name="cardgen"):
    yield name, command
    for child in getattr(command, "commands", {}).values():
        yield from commands(child, f"{name} {child.name}")


def surface():
    for name, command in commands():
        yield name
        for option in command.params:
            if isinstance(option, click.Option):
                yield from (f"{name} {flag}" for flag in (*option.opts, *option.secondary_opts))
                yield from (
                    f"{name} {option.opts[-1]} {choice}"
                    for choice in getattr(option.type, "choices", ())
                )
    for name in library.__all__:
        value = getattr(library, name)
        yield f"cardgen.{name}"
        if isinstance(value, type) and issubclass(value, Enum):
            yield from (f"cardgen.{name}.{member.name} = {member.value}" for member in value)
            continue
        for place, parameter in enumerate(inspect.signature(value).parameters.values(), 1):
            position = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else place
            need = "required" if parameter.default is parameter.empty else "optional"
            yield f"cardgen.{name}({parameter.name}) {position} {need}"


def imported_by(code):
    listing = f"import sys; before = set(sys.modules); {code}; print(*set(sys.modules) - before)"
    output = subprocess.run(
        [sys.executable, "-c", listing], capture_output=True, text=True, check=True
    )
    return {
        name.partition(".")[0] for name in output.stdout.splitlines()[-1].split()
    } - sys.stdlib_module_names


def test_commands_flags_and_library_names_are_exactly_the_pinned_ones():
    assert set(surface()) == set(PINNED.read_text().splitlines())


def test_the_rules_import_only_the_standard_library():
    modules = [each.name for each in pkgutil.walk_packages(rules.__path__, "cardgen.game.")]
    assert "cardgen.game.referee.play" in modules
    assert imported_by(f"import {', '.join(modules)}") == {"cardgen"}


@pytest.mark.parametrize("arguments", [["--help"], ["check", "CG1A502J40GTG2594RN000410PN16KC"]])
def test_help_and_checking_a_code_load_no_library_but_click(arguments):
    code = f"from cardgen.cli import main; main({arguments}, standalone_mode=False)"
    assert imported_by(code) <= {"cardgen", "click", "colorama"}


def test_the_version_is_printed(cardgen):
    assert cardgen("--version").stdout == f"cardgen, version {library.__version__}\n"


def test_a_shell_can_complete_commands_and_choices(cardgen, monkeypatch):
    monkeypatch.setenv("_CARDGEN_COMPLETE", "bash_complete")
    for typed, offered in (
        ("cardgen make ga", "game"),
        ("cardgen make game --layout ink", "ink-saver"),
        ("cardgen make game -w core-d", "core-de"),
    ):
        monkeypatch.setenv("COMP_WORDS", typed)
        monkeypatch.setenv("COMP_CWORD", str(typed.count(" ")))
        assert offered in cardgen().stdout
