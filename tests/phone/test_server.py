import gzip
import os
import signal
import socket
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from unittest.mock import MagicMock
from urllib.parse import urlsplit

import pytest
import zxingcpp
from click.testing import CliRunner
from PIL import Image

from cardgen.cli import main
from cardgen.cli.commands.serve import serve
from cardgen.defaults import DEFAULT_PORT
from cardgen.phone import address, server
from cardgen.phone.site import site_files
from tests.phone.phone import serving

# Windows can send neither to one process.
SIGNALS = [] if os.name == "nt" else [signal.SIGINT, signal.SIGTERM]


def connect(url):
    connection = HTTPConnection(urlsplit(url).netloc, timeout=20)
    connection.connect()
    return closing(connection)


def ask(url, path, method="GET", **headers):
    with connect(url) as connection:
        names = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(method, path, headers=names)
        response = connection.getresponse()
        return response.status, response.headers, response.read()


def test_serve_gives_the_same_files_as_site(verifier_url):
    files = site_files()
    for name, data in {**files, "": files["index.html"]}.items():
        assert ask(verifier_url, f"/{name}")[::2] == (200, data)


def test_files_are_compressed_and_not_sent_twice(verifier_url):
    _, headers, body = ask(verifier_url, "/app.js", accept_encoding="gzip, br")
    assert gzip.decompress(body) == ask(verifier_url, "/app.js")[2]
    assert headers["content-type"].startswith("text/javascript")
    assert "default-src 'none'" in headers["content-security-policy"]
    assert ask(verifier_url, "/app.js", if_none_match=headers["etag"])[::2] == (304, b"")
    assert ask(verifier_url, "/app.js", "HEAD")[::2] == (200, b"")


@pytest.mark.parametrize(
    "path",
    [
        "/pyproject.toml",
        "/output/",
        "/code.js",
        "/../site.py",
        "/%2e%2e/%2e%2e/server.py",
        "/..\\site.py",
        "//index.html",
        "/index.html%00",
        "/%ff",
    ],
)
def test_nothing_outside_the_page_is_served(verifier_url, path):
    assert ask(verifier_url, path)[0] == 404


@pytest.mark.parametrize("method", ["POST", "PUT", "DELETE"])
def test_nothing_can_be_changed(verifier_url, method):
    assert ask(verifier_url, "/index.html", method)[0] == 405


def test_200_phones_are_served_past_stalled_clients(verifier_url):
    with ExitStack() as stack:
        silent, halfway, unread, *phones = (
            stack.enter_context(connect(verifier_url)) for _ in range(203)
        )
        halfway.send(b"GET / HTTP/1.1\r\nHost: ph")
        unread.request("GET", "/forms.js")
        for phone in phones:
            phone.request("GET", "/app.js")
        bodies = [phone.getresponse().read() for phone in phones]
        silent.request("GET", "/app.js")
        assert bodies == [silent.getresponse().read()] * 200
        assert bodies[0] == site_files()["app.js"]


def test_a_signal_stops_it_cleanly_even_with_a_stalled_client():
    for stop in SIGNALS:
        with serving() as (process, url), connect(url) as halfway, connect(url) as confused:
            halfway.send(b"GET / HT")
            confused.send(b"not a request\r\n\r\n")
            assert ask(url, "/")[0] == 200
            process.send_signal(stop)
            assert process.wait(timeout=20) == 0
            assert process.stdout.read().endswith("Stopped.\n")
            assert process.stderr.read() == ""


def test_it_ignores_the_setting_for_web_hosts_that_uvicorn_reads(monkeypatch):
    monkeypatch.setenv("WEB_CONCURRENCY", "auto")
    with serving() as (_, url):
        assert ask(url, "/")[0] == 200


def test_a_port_in_use_gets_one_message(cardgen):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = cardgen("serve", "--host", "127.0.0.1", "--port", port)
    assert (result.exit_code, result.stdout) == (2, "")
    assert f"Port {port} is in use" in result.stderr
    assert "--port" in result.stderr


def test_a_host_that_cannot_be_had_gets_one_message(cardgen, monkeypatch):
    def refuse(*_, **__):
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")

    monkeypatch.setattr(socket, "create_server", refuse)
    result = cardgen("serve", "--host", "kitchen")
    assert result.exit_code == 2
    assert "'kitchen', which is not an address of this computer" in result.stderr


def test_by_default_it_listens_where_printed_codes_lead():
    defaults = {option.name: option.default for option in serve.params}
    assert defaults == {"host": "0.0.0.0", "port": DEFAULT_PORT}


@pytest.mark.parametrize(("port", "needs_url"), [(DEFAULT_PORT, False), (9000, True)])
def test_it_says_when_printing_needs_its_address(cardgen, monkeypatch, port, needs_url):
    listener = MagicMock(**{"__enter__.return_value.getsockname.return_value": ("0.0.0.0", port)})
    monkeypatch.setattr(server, "listen", lambda host, port: listener)
    monkeypatch.setattr(server, "serve_files", lambda files, listener, on_ready: on_ready())
    monkeypatch.setattr(address, "lan_url", lambda port=DEFAULT_PORT: f"http://wifi:{port}/")
    output = cardgen("serve", "--port", port).stdout
    assert output.startswith(f"The verifier is at http://wifi:{port}/")
    assert (f"--url http://wifi:{port}/" in output) is needs_url


@pytest.mark.parametrize("charset", ["utf-8", "cp1252"])
def test_the_terminal_shows_a_qr_code_of_the_address(monkeypatch, charset):
    monkeypatch.setattr(server, "serve_files", lambda files, listener, on_ready: on_ready())
    result = CliRunner(charset).invoke(main, ["serve", "--host", "127.0.0.1", "--port", "0"])
    first, *drawing, advice, _, _ = result.stdout.splitlines()
    if charset == "utf-8":
        halves = ("▀█", "▄█")
        rows = [[block in half for block in line] for line in drawing for half in halves]
    else:
        rows = [[block == "#" for block in line[::2]] for line in drawing]
    pixels = bytes(0 if is_dark else 255 for row in rows for is_dark in row)
    picture = Image.frombytes("L", (len(rows[0]), len(rows)), pixels)
    picture = picture.resize((picture.width * 6, picture.height * 6), Image.Resampling.NEAREST)
    assert first == f"The verifier is at {zxingcpp.read_barcode(picture).text}"
    assert "Only this computer" in advice
