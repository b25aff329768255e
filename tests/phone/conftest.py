import pytest

from tests.game.conftest import javascript
from tests.phone.engines import firefox, webkit
from tests.phone.phone import new_phone, phone, verifier_url

__all__ = ["javascript", "new_phone", "phone", "verifier_url"]


def pytest_generate_tests(metafunc):
    """A test of the page runs once in each engine. `-k firefox` picks one."""
    test = metafunc.definition
    is_portable = test.path.match("test_page_*.py") and not test.get_closest_marker("chromium_only")
    if is_portable and "new_phone" in metafunc.fixturenames:
        metafunc.parametrize("new_phone", ["chromium", "firefox", "webkit"], indirect=True)


@pytest.fixture(scope="session")
def firefox_browser(tmp_path_factory):
    with firefox.launch(tmp_path_factory.mktemp("firefox")) as browser:
        yield browser


@pytest.fixture(scope="session")
def webkit_browser(tmp_path_factory):
    with webkit.launch(tmp_path_factory.mktemp("webkit")) as browser:
        yield browser
