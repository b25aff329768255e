"""Expanding *, ~ and variables in the names of files, which Windows leaves to each program.

click would expand every argument, and so make the title Ca$h of Ca$$h.
"""

import glob
import ntpath
import re
from collections.abc import Iterator, Sequence

import click

_FILE_METAVAR = re.compile("FILE|LIST|MANIFEST|FONT")
# These may name a file too, though their help calls them something else.
_MAY_BE_FILES = ("include", "exclude", "pictures", "remote", "value")
_VARIABLE = re.compile(r"%[^%]+%|(?<!\$)\$(\w+|\{\w+\})")


def with_files_expanded(command: click.Command, arguments: Sequence[str]) -> Iterator[str]:
    rest = iter(arguments)
    for argument in rest:
        flag, equals, value = argument.partition("=")
        option = next((each for each in _options(command) if flag in each.opts), None)
        if isinstance(command, click.Group) and argument in command.commands:
            command = command.commands[argument]
            yield argument
        elif option:
            yield flag
            if (text := value if equals else next(rest, None)) is not None:
                yield from _expanded(text) if _names_a_file(option) else [text]
        elif any(_names_a_file(p) for p in command.params if isinstance(p, click.Argument)):
            yield from _expanded(argument)
        else:
            yield argument


def _options(command: click.Command) -> list[click.Option]:
    """Those that take a value."""
    return [each for each in command.params if isinstance(each, click.Option) and not each.is_flag]


def _names_a_file(parameter: click.Parameter) -> bool:
    return (
        isinstance(parameter.type, click.Path)
        or bool(_FILE_METAVAR.search(parameter.metavar or ""))
        or parameter.name in _MAY_BE_FILES
    )


def _expanded(name: str) -> list[str]:
    # One variable at a time, since expandvars would also halve $$ and %%.
    name = _VARIABLE.sub(lambda found: ntpath.expandvars(found[0]), ntpath.expanduser(name))
    return glob.glob(name, recursive=True) or [name]  # noqa: PTH207
