"""Where the user's model is, and which key may go there."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from ipaddress import ip_address
from urllib.parse import SplitResult, quote, urlsplit

from cardgen.errors import CardgenError
from cardgen.locales.messages import Message
from cardgen.words.formats.entry import visible

KEY_VARIABLE = "CARDGEN_API_KEY"
# Many people have this one set for other programs, so it goes to its issuer alone.
_OPENAI_VARIABLE, _OPENAI_HOST = "OPENAI_API_KEY", "api.openai.com"
_CHAT = "/chat/completions"
# So many characters of a key in a row are no accident.
_TELLING_LENGTH = 8


@dataclass(frozen=True)
class Endpoint:
    """`urls` are where the chat may be, the likeliest first. Only the `host` is ever shown.

    `key` is what may be sent there, and `key_advice` is the fix if the server wants another.
    """

    host: str
    urls: tuple[str, ...] = field(repr=False)
    key: str = field(repr=False)
    key_advice: str
    is_local: bool

    def shows_key(self, text: str) -> bool:
        """Whether a server's text repeats the key, or a telling part of it."""
        key, text = self.key.lower(), visible(text).lower()
        if len(key) < _TELLING_LENGTH:
            return bool(key and re.search(rf"(?<!\w){re.escape(key)}(?!\w)", text))
        starts = range(len(key) - _TELLING_LENGTH + 1)
        return any(key[at : at + _TELLING_LENGTH] in text for at in starts)


def find_endpoint(address: str, environment: Mapping[str, str]) -> Endpoint:
    """The endpoint at an address as people give it: the scheme, /v1 and the rest are optional."""
    url = _parsed(address.strip())
    is_local = _is_loopback(url.hostname or "")
    variable = KEY_VARIABLE
    if url.hostname == _OPENAI_HOST and not environment.get(KEY_VARIABLE):
        variable = _OPENAI_VARIABLE
    key = environment.get(variable, "").strip()
    if url.scheme == "http" and not is_local:
        key, advice = "", str(Message("fix.key-needs-https", variable=variable))
    elif key:
        advice = f"Check the key in {variable}, and that it may use this model."
    else:
        advice = f"Put your key in the environment variable {KEY_VARIABLE}."
    if not re.fullmatch("[!-~]*", key):
        raise CardgenError(
            f"{variable} holds a space or another character that no key has.", "Set it again."
        )
    urls = tuple(url._replace(path=path).geturl() for path in _paths(url.path))
    return Endpoint(url.netloc, urls, key, advice, is_local)


def _parsed(address: str) -> SplitResult:
    # No message repeats the address, which may hold a secret.
    try:
        url = urlsplit(address if "://" in address else f"//{address}")
        name = (url.hostname or "").encode("idna").decode()
        scheme = url.scheme or ("http" if _is_loopback(name) or _is_lan(name) else "https")
        is_sound = scheme in ("http", "https") and re.fullmatch(r"[\w.:-]+", name) and url.port != 0
        path, query = (quote(part, safe="%/:=&+,;@") for part in (url.path, url.query))
    except ValueError:
        is_sound = False
    if not is_sound:
        raise CardgenError(
            "The endpoint is not a web address.", "Give one such as http://localhost:8080/v1."
        )
    if url.username is not None:
        raise CardgenError(
            "The endpoint's address holds a name or a password.",
            f"Leave that out, and put the key in the environment variable {KEY_VARIABLE}.",
        )
    return SplitResult(
        scheme, url.netloc.lower().replace(url.hostname or "", name), path, query, ""
    )


def _paths(typed: str) -> list[str]:
    base = typed.rstrip("/")
    if base.endswith(_CHAT):
        return [base]
    return [base + _CHAT] if re.search(r"/v\d", base) else [f"{base}/v1{_CHAT}", base + _CHAT]


def _is_loopback(name: str) -> bool:
    try:
        address = ip_address(name)
    except ValueError:
        return name == "localhost"
    # Servers announce themselves as 0.0.0.0, which as a destination is this computer.
    return address.is_loopback or address.is_unspecified


def _is_lan(name: str) -> bool:
    """Such a machine seldom has a certificate."""
    try:
        return ip_address(name).is_private
    except ValueError:
        return "." not in name or name.endswith(".local")
