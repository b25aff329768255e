"""Set cardgen up in .venv and run it: `python scripts/run.py make game`."""

import compileall
import hashlib
import os
import subprocess
import sys
import venv
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROJECT = ROOT / "pyproject.toml"


def give_up(message: str) -> None:
    """With exit status 2, since 1 would mean an invalid key."""
    print(message, file=sys.stderr)
    sys.exit(2)


def set_up(folder: Path, extras: str = "", pins: Sequence[str] = ()) -> Path:
    """The Python of an environment that has this checkout installed. It is made only once."""
    if sys.version_info < (3, 11):  # noqa: UP036
        give_up(f"cardgen needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    wanted = PROJECT.read_bytes() + repr((ROOT, extras, pins)).encode()
    receipt = folder / f"installed-{hashlib.sha256(wanted).hexdigest()[:12]}"
    if not (python.exists() and receipt.exists()):
        print(f"Installing cardgen into {folder.name}; this takes a minute, once.", file=sys.stderr)
        venv.create(folder, with_pip=True, symlinks=os.name != "nt")
        target = f".[{extras}]" if extras else "."
        install = [str(python), "-m", "pip", "install", "--quiet", "--editable", target, *pins]
        done = subprocess.run(install, cwd=ROOT, capture_output=True, text=True, errors="replace")
        if done.returncode:
            give_up(f"{done.stderr}\npip could not install cardgen. Check the network, and retry.")
        compileall.compile_dir(ROOT / "cardgen", quiet=2)
        receipt.touch()
    return python


if __name__ == "__main__":
    command = [str(set_up(ROOT / ".venv", "pictures")), "-m", "cardgen", *sys.argv[1:]]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)
