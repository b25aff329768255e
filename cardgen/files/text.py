"""From the bytes of a user's file to its text."""

import re

from cardgen.errors import CardgenError
from cardgen.locales.messages import Message
from cardgen.locales.wording import quoted

# A byte-order mark, or UTF-8's own pattern, leaves no doubt.
_CERTAIN = ("utf-8", "utf-8-sig", "utf-16", "utf-32")
_UNMARKED = ("utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
# What Windows, DOS and old Macs save. With KOI8 or ISO 8859 too, more capitals would be misread.
_CODE_PAGES = (
    *(f"cp{number}" for number in (*range(1250, 1258), 850, 874, 932, 949)),
    *("gb18030", "big5hkscs", "euc_jis_2004", "mac-roman"),
)
_DOS_END_OF_FILE = "\x1a"


def decode_text(data: bytes, name: str, encoding: str | None, notes: list[Message]) -> str:
    """`encoding` settles what is in doubt. Without it, a code page is named in `notes`."""
    import chardet

    known = ("ascii", *_CERTAIN, *_UNMARKED, *_CODE_PAGES)
    found = chardet.detect(
        data, include_encodings=known, max_bytes=len(data) + 1, compat_names=False
    )
    picked = found["encoding"]
    # Unmarked UTF-16 is in doubt only as to its byte order.
    is_certain = picked in _CERTAIN or (picked in _UNMARKED and "utf" not in str(encoding).lower())
    codec = picked if is_certain else encoding or picked
    if not codec:
        kind = "a PDF" if found["mime_type"] == "application/pdf" else "a binary file"
        raise CardgenError(f"{name} is {kind}, not text.", Message("fix.not-text"))
    try:
        text = data.decode(codec).rstrip(_DOS_END_OF_FILE)
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        cause = f"{name}, line {line}: this is not {codec} text."
        raise CardgenError(cause, Message("fix.undecodable-line")) from None
    except (LookupError, ValueError):
        raise unknown_encoding(codec) from None
    if not encoding and picked in _CODE_PAGES and not text.isascii():
        words = list(dict.fromkeys(it for it in re.split(r'[\t-\r ,;"]', text) if not it.isascii()))
        notes.append(Message("note.guessed-encoding", name=name, encoding=codec, words=words))
    return text


def unknown_encoding(name: str) -> CardgenError:
    return CardgenError(f"{quoted(name)} is not a text encoding.", Message("fix.encoding-name"))
