"""The package's own code, parsed, by its path within the package."""

import ast
from pathlib import Path

import cardgen

PACKAGE = Path(cardgen.__file__).parent
SOURCES = {
    path.relative_to(PACKAGE).as_posix(): ast.parse(path.read_bytes())
    for path in PACKAGE.rglob("*.py")
}
