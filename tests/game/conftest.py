from pathlib import Path
from urllib.parse import urlsplit

import pytest

import cardgen.phone

WEB = Path(cardgen.phone.__file__).parent / "web"
# Nothing listens here: the route answers every request before it reaches a socket.
ORIGIN = "http://127.0.0.1:8000"


def _answer(route):
    name = urlsplit(route.request.url).path.lstrip("/")
    if not name:
        route.fulfill(content_type="text/html", body="<!doctype html><title>Tests</title>")
    elif not (WEB / name).is_file():
        route.fulfill(status=404)
    elif name.endswith(".js"):
        # Spelled out because Windows may have another type registered for .js.
        route.fulfill(content_type="text/javascript", path=WEB / name)
    else:
        route.fulfill(path=WEB / name)


@pytest.fixture(scope="session")
def javascript(browser):
    """A Chromium page in which `await import("./game/referee/duet.js")` loads the verifier's own file."""
    page = browser.new_page()
    page.route("**/*", _answer)
    page.goto(f"{ORIGIN}/")
    yield page
    page.close()
