"""Serving the verifier from memory, so that no request can name a file on disk."""

import errno
import gzip
import hashlib
import signal
import socket
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import PurePosixPath
from typing import Any

import uvicorn

from cardgen.errors import CardgenError
from cardgen.phone.site import CONTENT_SECURITY_POLICY

_BACKLOG = 2048
_SECONDS_TO_STOP = 1

# Not `mimetypes`, which on Windows believes the registry.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/manifest+json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".txt": "text/plain; charset=utf-8",
}
_HEADERS = {
    "cache-control": "no-cache",
    # Phones that kept their connections would use up the 256 files that macOS allows a program.
    "connection": "close",
    "content-security-policy": f"{CONTENT_SECURITY_POLICY}; frame-ancestors 'none'",
    "content-type": _TYPES[".txt"],
    "vary": "accept-encoding",
    "x-content-type-options": "nosniff",
}

_Message = dict[str, Any]
_Response = tuple[HTTPStatus, dict[str, str], bytes]


@dataclass(frozen=True)
class _File:
    plain: bytes
    zipped: bytes
    headers: dict[str, str]


def listen(host: str, port: int) -> socket.socket:
    """Take the port, or a free one for 0. Phones that connect now wait for `serve_files`."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except (OSError, ValueError, TypeError) as error:
        raise _cannot_listen(host, port, getattr(error, "errno", None)) from None
    # Connections inherit this, so the system drops those of phones that have left the network.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    return listener


def _cannot_listen(host: str, port: int, reason: int | None) -> CardgenError:
    if reason == errno.EADDRINUSE:
        return CardgenError(
            f"Port {port} is in use, perhaps by another `cardgen serve`.",
            "Stop that program, or choose another port with --port.",
        )
    if reason == errno.EACCES:
        return CardgenError(
            f"You are not allowed to use port {port}.", "Choose another above 1023 with --port."
        )
    return CardgenError(
        f"Cannot listen on {host!r}, which is not an address of this computer.",
        "Give one that is, or leave out --host to listen on all of them.",
    )


def serve_files(
    files: Mapping[str, bytes], listener: socket.socket, on_ready: Callable[[], object]
) -> None:
    """Answer requests until Ctrl-C or SIGTERM. Call it from the main thread."""
    routes = {f"/{name}": _prepare(name, data) for name, data in files.items()}
    routes["/"] = routes["/index.html"]

    async def app(request: _Message, _: object, send: Callable[..., Awaitable[None]]) -> None:
        status, own_headers, body = _respond(routes, request)
        headers = _HEADERS | own_headers
        if status is not HTTPStatus.NOT_MODIFIED:
            headers["content-length"] = str(len(body))
        pairs = [(name.encode(), value.encode()) for name, value in headers.items()]
        await send({"type": "http.response.start", "status": status.value, "headers": pairs})
        await send({"type": "http.response.body", "body": body})

    config = uvicorn.Config(
        app,
        backlog=_BACKLOG,
        lifespan="off",
        log_level="critical",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=_SECONDS_TO_STOP,
        workers=1,  # Or else uvicorn takes the number from the environment.
        ws="none",
    )
    # Once it has stopped, uvicorn raises the signal again: let both arrive as KeyboardInterrupt.
    earlier_handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt):
            on_ready()
            uvicorn.Server(config).run([listener])
    finally:
        signal.signal(signal.SIGTERM, earlier_handler)


def _prepare(name: str, data: bytes) -> _File:
    headers = {
        "content-type": _TYPES[PurePosixPath(name).suffix],
        "etag": f'W/"{hashlib.sha256(data).hexdigest()[:16]}"',
    }
    return _File(data, gzip.compress(data, compresslevel=6), headers)


def _respond(routes: Mapping[str, _File], request: _Message) -> _Response:
    if request["method"] not in ("GET", "HEAD"):
        return HTTPStatus.METHOD_NOT_ALLOWED, {"allow": "GET, HEAD"}, b"Method not allowed.\n"
    file = routes.get(request["path"])
    if file is None:
        return HTTPStatus.NOT_FOUND, {}, b"Not found. The verifier is at /\n"
    asked = dict(request["headers"])
    if asked.get(b"if-none-match") == file.headers["etag"].encode():
        return HTTPStatus.NOT_MODIFIED, file.headers, b""
    if b"gzip" in asked.get(b"accept-encoding", b""):
        return HTTPStatus.OK, file.headers | {"content-encoding": "gzip"}, file.zipped
    return HTTPStatus.OK, file.headers, file.plain
