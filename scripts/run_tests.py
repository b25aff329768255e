"""Set up and run the tests: `python scripts/run_tests.py [--lowest] [PYTEST ARGUMENTS]`.

With --lowest, cardgen's dependencies are the oldest that pyproject.toml allows.
"""

import re
import shutil
import subprocess
import sys

from run import PROJECT, ROOT, set_up

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")


def lowest_pins() -> list[str]:
    import tomllib

    dependencies = tomllib.loads(PROJECT.read_text(encoding="utf-8"))["project"]["dependencies"]
    return [re.sub(r">=([\w.]+)(,<[\w.]+)?", r"==\1", dependency) for dependency in dependencies]


def main(arguments: list[str]) -> int:
    if "--lowest" in arguments:
        arguments.remove("--lowest")
        python = set_up(ROOT / ".venv-lowest", "test", lowest_pins())
    else:
        python = set_up(ROOT / ".venv", "test")
    if not any(map(shutil.which, BROWSERS)):
        install = [str(python), "-m", "playwright", "install", "--only-shell", "chromium"]
        if subprocess.call(install):
            print("No Chromium could be had. The tests that need it are skipped, and named below.")
    pytest = [str(python), "-m", "pytest", "--numprocesses=auto", "--no-fold-skipped"]
    return subprocess.call([*pytest, *arguments], cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
