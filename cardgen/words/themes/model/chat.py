"""One question to a model, by the OpenAI chat protocol."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from time import monotonic
from typing import Any

from cardgen.errors import CardgenError
from cardgen.locales.messages import Message
from cardgen.locales.wording import quoted
from cardgen.words.formats.entry import tidy
from cardgen.words.themes.model.endpoint import Endpoint
from cardgen.words.themes.model.transport import HttpReply, post_json

MAX_TIMEOUT = 86_400
# The ways in which servers turn down a JSON schema.
_NO_SCHEMA = (400, 422, 500, 501)
_LONGEST_REMARK = 200


@dataclass(frozen=True)
class ChatModel:
    """A model at an endpoint. All the requests for one answer share `timeout` seconds."""

    endpoint: Endpoint
    name: str
    timeout: float

    def __post_init__(self) -> None:
        if not self.name.strip() or not self.name.isprintable():
            raise CardgenError(
                f"{quoted(self.name)} is not a model's name.", "Give the name that its server uses."
            )
        if not 0 < self.timeout <= MAX_TIMEOUT:
            raise CardgenError(
                f"A time-out of {self.timeout:g} seconds cannot be used.",
                f"Give more than 0, and at most {MAX_TIMEOUT:,}.",
            )


def ask_model(model: ChatModel, prompt: str, schema: Mapping[str, Any]) -> str:
    """The model's answer, which is untrusted text and need not follow the schema."""
    try:
        reply = _negotiate(model, prompt, schema)
    except TimeoutError:
        raise CardgenError(
            f"{model.endpoint.host} timed out: no whole reply came in {model.timeout:g} s.",
            Message("fix.longer-timeout"),
        ) from None
    if reply.status != 200:
        raise _refusal(model, reply)
    return _answer(model, reply)


def _negotiate(model: ChatModel, prompt: str, schema: Mapping[str, Any]) -> HttpReply:
    deadline = monotonic() + model.timeout

    def send(url: str, **extras: object) -> HttpReply:
        # Some models refuse a system message, a temperature or a limit on tokens.
        body = {"model": model.name, "messages": [{"role": "user", "content": prompt}], **extras}
        return post_json(model.endpoint, url, json.dumps(body).encode(), deadline - monotonic())

    shape = {"name": "answer", "strict": True, "schema": schema}
    replies = []
    for url in model.endpoint.urls:
        reply = send(url, response_format={"type": "json_schema", "json_schema": shape})
        if reply.status != 404:
            return send(url) if reply.status in _NO_SCHEMA else reply
        replies.append(reply)
    # The likeliest address is the one that can say "no such model".
    return replies[0]


def _refusal(model: ChatModel, reply: HttpReply) -> CardgenError:
    endpoint, remark = model.endpoint, _complaint(reply)
    match reply.status:
        case 401 | 403:
            # These remarks quote the key, often with only its middle hidden.
            cause, fix, remark = "refused access", endpoint.key_advice, ""
        case 404:
            cause = f"has no model {quoted(model.name)}, or no chat at that address"
            fix = Message("fix.model-and-address")
        case 429:
            cause = "has had too many requests, or your quota is used up"
            wait = reply.headers.get("Retry-After", "")
            is_seconds = wait.isdecimal() and len(wait) < 6
            fix = f"Try again {f'in {wait} s' if is_seconds else 'later'}, or check your account."
        case status if 300 <= status < 400:
            cause, remark = "redirects to another address", reply.headers.get("Location", "")
            fix = Message("fix.redirect-not-followed")
        case status if status >= 500:
            cause, fix = "failed", "Try again later, and look at the server's log if it is yours."
        case _:
            cause, fix = "turned the request down", Message("fix.model-and-address")
    said = _shown(remark, endpoint)
    return CardgenError(f"{endpoint.host} {cause} (HTTP {reply.status}){said}.", fix)


def _answer(model: ChatModel, reply: HttpReply) -> str:
    match _document(reply):
        case {"choices": [{"finish_reason": "length"}, *_]}:
            raise CardgenError(
                f"The reply of {quoted(model.name)} was cut off at its server's limit on length.",
                Message("fix.longer-reply"),
            )
        case {"choices": [{"message": {"content": str(text)}}, *_]} if text:
            return text
        case {"choices": [{"message": {"content": [*_, {"text": str(text)}]}}, *_]}:
            return text
        case {"choices": [{"finish_reason": "content_filter"} | {"message": {"refusal": str()}}]}:
            raise CardgenError(
                f"{quoted(model.name)} declined to answer.", "Word the theme in another way."
            )
    said = _shown(_complaint(reply), model.endpoint)
    raise CardgenError(
        f"The reply from {model.endpoint.host} is malformed, and holds no chat message{said}.",
        Message("fix.chat-address"),
    )


def _document(reply: HttpReply) -> object:
    try:
        return json.loads(reply.body.decode("utf-8-sig", "replace"))
    except (ValueError, RecursionError):
        return None


def _complaint(reply: HttpReply) -> str:
    match _document(reply):
        case {"error": {"message": str(text)} | str(text)} | {"message": str(text)}:
            return text
    return ""


def _shown(remark: str, endpoint: Endpoint) -> str:
    """The end of a sentence that quotes a server, unless that would show the key."""
    text = "".join(filter(str.isprintable, tidy(remark)))[: 2 * _LONGEST_REMARK]
    if not text or endpoint.shows_key(text):
        return ""
    return f': "{text[:_LONGEST_REMARK]}{"..." if text[_LONGEST_REMARK:] else ""}"'
