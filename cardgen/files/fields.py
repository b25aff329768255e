"""Checking a tree of plain values against its types. msgspec checks, and the caller words it."""

import re
from collections.abc import Callable
from typing import Any, Literal, TypeVar

import msgspec

from cardgen.errors import CardgenError

Checked = TypeVar("Checked")
Mistake = Literal["unknown", "missing", "wrong"]

_COMPLAINT = re.compile(
    r"(?:Object (?P<member>contains unknown|missing required) field `(?P<name>.*?)`|.*?)"
    r"(?: - at `\$\.?(?P<path>[\w.\[\]]*)`)?",
    re.DOTALL,
)


class FieldError(Exception):
    """`path` leads to the field: ("sheet", "margin"). `refusal` is that of its own reader."""

    def __init__(self, mistake: Mistake, *path: str, refusal: CardgenError | None = None) -> None:
        super().__init__(mistake, *path)
        self.mistake = mistake
        self.path = path
        self.field = ".".join(path)
        self.refusal = refusal


def checked_fields(
    tree: object, kind: type[Checked], read: Callable[[type, Any], object] | None = None
) -> Checked:
    """`read(type, value)` makes the values that are of our own types, or refuses them."""

    def hook(wanted: type, value: object) -> object:
        if read is None:
            raise TypeError(wanted)
        try:
            return read(wanted, value)
        except CardgenError as refusal:
            # msgspec says where an error arose only if it is a ValueError or a TypeError.
            raise ValueError(refusal) from None

    try:
        return msgspec.convert(tree, kind, dec_hook=hook)
    except msgspec.ValidationError as error:
        raise _field_error(error) from None


def _field_error(error: msgspec.ValidationError) -> FieldError:
    said = _COMPLAINT.fullmatch(str(error))
    assert said
    path = said["path"].split(".") if said["path"] else []
    if said["member"]:
        mistake: Mistake = "unknown" if "unknown" in said["member"] else "missing"
        return FieldError(mistake, *path, said["name"])
    causes = error.__cause__.args if error.__cause__ else ()
    refusals = (cause for cause in causes if isinstance(cause, CardgenError))
    return FieldError("wrong", *path, refusal=next(refusals, None))
