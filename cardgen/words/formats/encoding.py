"""From bytes to text: Unicode where the bytes say so, and else the likeliest code page."""

import codecs
import re
import unicodedata
from contextlib import suppress
from itertools import pairwise

from cardgen.errors import CardgenError
from cardgen.locales.messages import Message
from cardgen.locales.wording import quoted

# Where several give the same text, the first one names it.
CODE_PAGES = (
    *(f"windows-{number}" for number in (1252, 1250, 1251, 1253, 1254, 1255, 1256, 1257)),
    *("cp874", "cp932", "euc-jp", "gb18030", "big5", "cp949"),
    *("iso-8859-15", "iso-8859-2", "iso-8859-5", "iso-8859-7", "koi8-r"),
    *("mac-roman", "cp850", "cp866"),
)
# A code page must score this many times as high as every other to be chosen.
_LEAD = 1.05
_WESTERN = "windows-1252"
# Shares of the words.
_FEW_ACCENTS = 0.15
_HARDLY_ANY_ACCENTS = 0.05
_SAMPLE_LENGTH = 20_000

# UTF-32's marks come first, because one of them starts with UTF-16's.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_DOCUMENTS = {
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich-text document",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
}
_AROUND_WORDS = "•–—“”„«»‘’¿¡…€£°®™、。，"
# Latin beside another alphabet, or Korean beside Chinese.
_TWO_SCRIPTS = r"[a-zA-Z][\u0370-\u1dff\u3000-\uffff]|[가-힣][\u4e00-\u9fff]"
_CONTROL = r"[\x00-\x08\x0e-\x1f]"
_DOS_END_OF_FILE = "\x1a"


def decode_text(data: bytes, name: str, encoding: str | None) -> str:
    """The text in a user's file."""
    return decode_with_notes(data, name, encoding)[0]


def decode_with_notes(data: bytes, name: str, encoding: str | None) -> tuple[str, list[Message]]:
    """The text, and a note if its encoding was in doubt. A byte-order mark beats `encoding`."""
    for start, kind in _DOCUMENTS.items():
        if data.startswith(start):
            raise not_text(name, kind)
    marked = (known for mark, known in _BYTE_ORDER_MARKS.items() if data.startswith(mark))
    notes = []
    if known := next(marked, None):
        text = _decode(data, name, known)
    elif encoding:
        text = _decode(data, name, encoding)
        if not data.isascii() and _attempt(data, "utf-8") not in (None, text):
            notes = [Message("note.looks-like-utf8", name=name, encoding=encoding)]
    elif b"\0" in data:
        text = _unmarked_utf16(data, name)
    elif (utf8 := _attempt(data, "utf-8")) is not None:
        text = utf8
    else:
        code_page = _code_page(data, name)
        text = data.decode(code_page)
        notes = [
            Message(
                "note.guessed-encoding", name=name, encoding=code_page, examples=_examples(text)
            )
        ]
    text = text.removeprefix("\ufeff").rstrip(_DOS_END_OF_FILE)
    if "\0" in text or len(re.findall(_CONTROL, text[:_SAMPLE_LENGTH])) > 10:
        raise not_text(name)
    return text, notes


def not_text(name: str, kind: str = "a binary file") -> CardgenError:
    return CardgenError(
        f"{name} is {kind}, not text.", "Save its words as plain text (UTF-8) or as CSV."
    )


def _decode(data: bytes, name: str, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = len((data[: error.start].decode(encoding, "ignore") + ".").splitlines())
        raise CardgenError(
            f"{name}, line {line}: this is not {encoding} text.",
            Message("fix.undecodable-line"),
        ) from None
    except (LookupError, ValueError):
        raise CardgenError(
            f"{quoted(encoding)} is not a text encoding.",
            Message("fix.encoding-name"),
        ) from None


def _attempt(data: bytes, encoding: str) -> str | None:
    with suppress(UnicodeDecodeError):
        return data.decode(encoding)
    return None


def _unmarked_utf16(data: bytes, name: str) -> str:
    """In the wrong byte order, line breaks and commas turn into other characters."""
    texts = [_attempt(data, encoding) or "" for encoding in ("utf-16-le", "utf-16-be")]
    text = max(texts, key=_count_separators)
    if _count_separators(text) <= 1 + len(text) / 100 or re.search(_CONTROL, text):
        raise not_text(name)
    return text


def _count_separators(text: str) -> int:
    return sum(map(text.count, "\r\n\t ,;"))


def _code_page(data: bytes, name: str) -> str:
    """The code page that turns the bytes into the likeliest words, if one clearly does."""
    if re.search(_CONTROL.encode(), data.rstrip(_DOS_END_OF_FILE.encode())):
        raise not_text(name)
    if _is_damaged_utf8(data):
        _decode(data, name, "UTF-8")
    samples = _least_odd_samples(data)
    scores = {code_page: _likelihood(sample, code_page) for code_page, sample in samples.items()}
    close = [page for page, score in scores.items() if score * _LEAD >= max(scores.values())]
    # The languages of the other code pages have accents in many more of their words.
    few = _FEW_ACCENTS if _WESTERN in close else _HARDLY_ANY_ACCENTS
    words = samples.get(_WESTERN, "").split()
    if words and sum(not word.isascii() for word in words) <= few * len(words):
        return _WESTERN
    close = [page for page in close if page.startswith("windows")] or close
    if len(close) > 1:
        raise _cannot_tell(name, {code_page: samples[code_page] for code_page in close[:3]})
    return close[0]


def _least_odd_samples(data: bytes) -> dict[str, str]:
    """The different readings that look most like words, by code page."""
    code_pages: dict[str, str] = {}
    for code_page in CODE_PAGES:
        text = _attempt(data, code_page)
        if text and not re.search(r"[\x80-\x9f]", text):
            code_pages.setdefault(_sample(text), code_page)
    oddities = {sample: sum(map(_is_odd, sample.split())) for sample in code_pages}
    best = min(oddities, key=oddities.__getitem__)
    # Real lists have the odd word too: Tシャツ.
    most = oddities[best] + sum(not word.isascii() for word in best.split()) // 25
    return {page: sample for sample, page in code_pages.items() if oddities[sample] <= most}


def _is_damaged_utf8(data: bytes) -> bool:
    text = data.decode("utf-8", "replace")
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return 2 * text.count("\ufffd") <= beyond_ascii


def _sample(text: str) -> str:
    """The start of the text, or the part that leads up to its first letter beyond ASCII."""
    first = re.search(r"[^\x00-\x7f]", text)
    start = max(0, (first.start() if first else 0) - _SAMPLE_LENGTH // 2)
    return re.sub(r"""[\s,;"]+""", " ", text[start : start + _SAMPLE_LENGTH])


def _is_odd(word: str) -> bool:
    """Whether a word has what a wrong code page leaves: symbols, stray capitals, two scripts."""
    if word.isascii():
        return False
    letters = word.strip(_AROUND_WORDS).replace("ß", "")
    return (
        not all(map(_is_spelling, letters))
        or bool(re.search(_TWO_SCRIPTS, f"{letters} {letters[::-1]}"))
        or any(a.islower() and b.isupper() and not (a + b).isascii() for a, b in pairwise(letters))
        or (letters[:2].isalpha() and letters[:2].isupper() and letters != letters.upper())
    )


def _is_spelling(character: str) -> bool:
    is_letter = unicodedata.category(character) in ("Lu", "Ll", "Lo", "Mn", "Mc")
    return is_letter or character.isascii() or character in "’–、，،ー々ـๆ"


def _likelihood(sample: str, code_page: str) -> float:
    import chardet

    # chardet has learnt from prose, and is lost in a list of capitals.
    small = sample.replace("İ", "i").lower().encode(code_page, "ignore")
    found = chardet.detect(
        small,
        include_encodings=[code_page],
        no_match_encoding=code_page,
        empty_input_encoding=code_page,
    )
    return found["confidence"]


def _examples(text: str) -> str:
    words = (word for word in _sample(text).split() if not word.isascii())
    return ", ".join(map(quoted, list(dict.fromkeys(words))[:3])) or "only its spaces are not ASCII"


def _cannot_tell(name: str, samples: dict[str, str]) -> CardgenError:
    telling = (words for words in zip(*map(str.split, samples.values()), strict=False))
    words = max(telling, key=lambda words: len(set(words)), default=())
    choices = [
        Message("way.encoding", encoding=code_page, word=word)
        for code_page, word in zip(samples, words, strict=False)
    ]
    return CardgenError(
        f"{name} is not UTF-8, and its encoding cannot be told from its words.",
        Message("fix.choose-encoding", choices=choices),
    )
