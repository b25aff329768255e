import os
import shutil

import pytest
from click.testing import CliRunner
from hypothesis import settings

from cardgen.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

QUIET_CHROMIUM = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]


@pytest.fixture(scope="session", autouse=True)
def no_real_settings(tmp_path_factory):
    """Neither a test nor a process that a fixture starts ever sees the user's own settings."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDGEN_SETTINGS", str(tmp_path_factory.mktemp("user") / "cardgen.yaml"))
        patch.delenv("CARDGEN_URL", raising=False)
        # A crash must not pass for a refusal.
        patch.setenv("CARDGEN_TRACEBACK", "1")
        yield


@pytest.fixture(autouse=True)
def user_settings(tmp_path_factory, monkeypatch):
    """Each test's own file of settings, which does not exist yet."""
    path = tmp_path_factory.mktemp("user") / "settings" / "cardgen.yaml"
    monkeypatch.setenv("CARDGEN_SETTINGS", str(path))
    return path


@pytest.fixture
def cardgen(tmp_path, monkeypatch):
    """Run the command line in an empty folder: `cardgen("make", "game")` gives click's Result."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin=None):
        return CliRunner().invoke(main, list(map(str, arguments)), stdin, catch_exceptions=False)

    return run


@pytest.fixture(scope="session")
def browser():
    """Real Chromium: the one on PATH, or else Playwright's own."""
    from playwright.sync_api import Error, sync_playwright

    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    on_path = next(filter(None, map(shutil.which, names)), None)
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(executable_path=on_path, args=QUIET_CHROMIUM)
        except Error as error:
            pytest.skip(f"Chromium is not available: {error.message.splitlines()[0]}")
        yield chromium
        chromium.close()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CARDGEN_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"CI allows no skipped test. {report.longrepr[2]}"
    return report
