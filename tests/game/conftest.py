from pathlib import Path
from urllib.parse import urlsplit

import pytest

import cardgen

# The whole package, because the twin imports Python's own data files.
PACKAGE = Path(cardgen.__file__).parent
# Nothing listens here: the route answers every request before it reaches a socket.
ORIGIN = "http://127.0.0.1:8000"
# Spelled out because Windows may have other types registered.
TYPES = {".js": "text/javascript", ".json": "application/json"}


def _answer(route):
    path = PACKAGE / urlsplit(route.request.url).path.lstrip("/")
    if path.is_dir():
        route.fulfill(content_type="text/html", body="<!doctype html><title>Tests</title>")
    elif path.is_file():
        route.fulfill(content_type=TYPES[path.suffix], path=path)
    else:
        route.fulfill(status=404)


@pytest.fixture(scope="session")
def javascript(browser):
    """A Chromium page in which `await import("./game/base32.js")` loads the verifier's own file."""
    page = browser.new_page()
    page.route("**/*", _answer)
    page.goto(f"{ORIGIN}/phone/web/")
    yield page
    page.close()
