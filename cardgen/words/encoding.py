"""From bytes to text."""

from cardgen.errors import CardgenError


def decode_text(data: bytes, name: str, encoding: str | None) -> str:
    try:
        return data.decode(encoding or "utf-8-sig")
    except (LookupError, ValueError):
        raise CardgenError(f"{name} is not UTF-8 text.", "Name its --encoding.") from None
