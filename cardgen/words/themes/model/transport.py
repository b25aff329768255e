"""One POST, which ends in time, follows no redirect and reads only so much."""

import ssl
from concurrent.futures import Future
from email.message import Message as Headers
from http.client import HTTPConnection, HTTPException, HTTPResponse, HTTPSConnection, IncompleteRead
from threading import Thread
from typing import NamedTuple
from urllib.error import URLError
from urllib.request import AbstractHTTPHandler, OpenerDirector, ProxyHandler, Request

from cardgen.errors import CardgenError
from cardgen.files.disk import MEGABYTE
from cardgen.locales.messages import Message
from cardgen.words.themes.model.endpoint import Endpoint

MAX_REPLY_SIZE = MEGABYTE
# A model may think for minutes, but its server answers the door at once.
_CONNECT_SECONDS = 15


class HttpReply(NamedTuple):
    status: int
    headers: Headers
    body: bytes


class _Connection(HTTPConnection):
    def connect(self) -> None:
        whole, self.timeout = self.timeout, _CONNECT_SECONDS
        super().connect()
        self.sock.settimeout(whole)


class _SecureConnection(_Connection, HTTPSConnection):
    pass


class _Handler(AbstractHTTPHandler):
    http_request = https_request = AbstractHTTPHandler.do_request_

    def http_open(self, request: Request) -> HTTPResponse:
        return self.do_open(_Connection, request)

    def https_open(self, request: Request) -> HTTPResponse:
        return self.do_open(_SecureConnection, request)


def post_json(endpoint: Endpoint, url: str, body: bytes, seconds: float) -> HttpReply:
    """The reply, of whatever status. Raises TimeoutError unless all of it comes in `seconds`."""
    outcome: Future[HttpReply] = Future()

    def work() -> None:
        try:
            outcome.set_result(_exchange(endpoint, url, body, seconds))
        except Exception as error:
            outcome.set_exception(error)

    if seconds <= 0:
        raise TimeoutError
    # A socket's own time-out starts again with each byte, and leaves out the look-up of a name.
    Thread(target=work, daemon=True).start()
    try:
        return outcome.result(seconds)
    except (OSError, HTTPException) as error:
        if isinstance(error, TimeoutError):
            raise
        cause = error.reason if isinstance(error, URLError) else error
        raise _broken(endpoint.host, cause, was_sent=cause is error) from None


def _exchange(endpoint: Endpoint, url: str, body: bytes, seconds: float) -> HttpReply:
    # The usual opener would follow redirects, and let a proxy read plain http.
    opener = OpenerDirector()
    opener.add_handler(_Handler())
    if url.startswith("https:") and not endpoint.is_local:
        opener.add_handler(ProxyHandler())
    headers = {"Content-Type": "application/json", "User-Agent": "cardgen"}
    if endpoint.key:
        headers["Authorization"] = f"Bearer {endpoint.key}"
    with opener.open(Request(url, body, headers), timeout=seconds) as response:
        data = response.read(MAX_REPLY_SIZE + 1)
        if len(data) > MAX_REPLY_SIZE:
            raise CardgenError(
                f"The reply from {endpoint.host} is larger than the limit of "
                f"{MAX_REPLY_SIZE // MEGABYTE} MB.",
                Message("fix.other-model-or-fewer"),
            )
        if response.length:
            raise IncompleteRead(b"")
        return HttpReply(response.status, response.headers, data)


def _broken(host: str, cause: object, *, was_sent: bool) -> CardgenError:
    if isinstance(cause, ssl.SSLCertVerificationError):
        return CardgenError(
            f"The certificate of {host} is not trusted: {cause.verify_message}",
            "Check the address. If the certificate is your own, name its file in SSL_CERT_FILE.",
        )
    if not was_sent:
        if isinstance(cause, ssl.SSLError):
            return CardgenError(f"{host} does not speak https.", "Start the address with http://.")
        reason = getattr(cause, "strerror", None) or "it does not answer"
        return CardgenError(
            f"Cannot connect to {host}: {reason}.", Message("fix.start-model-server")
        )
    if isinstance(cause, IncompleteRead | OSError):
        return CardgenError(
            f"The reply from {host} was cut off: the connection closed early.",
            "Try again, and look at the server's log if it is yours.",
        )
    return CardgenError(f"{host} does not speak HTTP.", Message("fix.chat-address"))
