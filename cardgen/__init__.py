"""Print and check material for Codenames and Codenames Duet. docs/library.md is the guide."""

from typing import TYPE_CHECKING

__version__ = "1.1.0"

if TYPE_CHECKING:
    from cardgen.library import *  # noqa: F403
else:

    def __getattr__(name):
        """The library loads on first use, so that the command line starts without it."""
        if name == "__all__" or not name.startswith("_"):
            from importlib import import_module

            library = import_module("cardgen.library")
            if name in ("__all__", *library.__all__):
                return getattr(library, name)
        raise AttributeError(f"module 'cardgen' has no attribute {name!r}")
