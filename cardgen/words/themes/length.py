"""How long a typed theme may be, in any language."""

from cardgen.errors import CardgenError
from cardgen.locales.messages import Message

MAX_THEME_LENGTH = 200


def check_theme_length(theme: str) -> None:
    if len(theme) > MAX_THEME_LENGTH:
        raise CardgenError(
            f"The theme is longer than the limit of {MAX_THEME_LENGTH} characters.",
            Message("fix.shorter-theme"),
        )
