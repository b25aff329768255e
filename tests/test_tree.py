"""What holds of the whole package, beside the import contracts in pyproject.toml."""

import ast
from collections import defaultdict

from tests.sources import SOURCES

# Each of these answers the same questions as its sibling, under the same names.
SIBLINGS = ("game/referee/duet.py", "game/referee/classic.py", "game/codes/v1.py")


def test_a_public_class_or_function_has_a_name_of_its_own():
    homes = defaultdict(list)
    for name, tree in SOURCES.items():
        for node in tree.body if name not in SIBLINGS else ():
            if isinstance(node, ast.ClassDef | ast.FunctionDef) and node.name[0] != "_":
                homes[node.name].append(name)
    assert {name: files for name, files in homes.items() if len(files) > 1} == {}
