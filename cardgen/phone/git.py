"""Reading and adding to a remote's branch with git's plumbing, which needs no working tree."""

import os
import re
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from cardgen.errors import CardgenError

# The commits go public, so they do not bear the user's name or address.
_AUTHOR = {
    f"GIT_{who}_{field}": value
    for who in ("AUTHOR", "COMMITTER")
    for field, value in (("NAME", "cardgen"), ("EMAIL", "cardgen@invalid"))
}
_CREDENTIALS = re.compile(r"(?<=://)[^/@\s]*@")


def without_credentials(text: str) -> str:
    """A remote's address may hold a password or a token."""
    return _CREDENTIALS.sub("", text)


class GitError(Exception):
    """git's own words on what failed."""


class Repository:
    """A local repository, of which only the settings and the store of objects are used."""

    def __init__(self, *options: str) -> None:
        self._options = options

    def run(self, *arguments: str, feed: bytes = b"") -> str:
        command = ["git", *self._options, *arguments]
        try:
            done = subprocess.run(
                command, input=feed, capture_output=True, env=os.environ | _AUTHOR
            )
        except FileNotFoundError:
            raise CardgenError(
                "Publishing needs git, which is not installed.",
                "Install it, or run `cardgen site verifier.zip` and drop that on a static host.",
            ) from None
        if done.returncode:
            lines = done.stderr.decode(errors="replace").splitlines()
            said = " ".join(line for line in lines if not line.startswith("hint:"))
            raise GitError(without_credentials(" ".join(said.split())))
        return done.stdout.decode(errors="replace").strip()

    def ask(self, *arguments: str) -> str:
        """The answer to a question that may have none."""
        try:
            return self.run(*arguments)
        except GitError:
            return ""

    def fetch(self, location: str, branch: str) -> str | None:
        """The commit at the tip of a remote's branch, if it has one. No local name changes."""
        ref = f"refs/heads/{branch}"
        listed = (
            line.split("\t") for line in self.run("ls-remote", "--", location, ref).split("\n")
        )
        tip = next((fields[0] for fields in listed if fields[-1] == ref), None)
        if tip:
            quietly = ("--no-tags", "--no-write-fetch-head", "--no-recurse-submodules")
            self.run("fetch", *quietly, "--", location, ref)
        return tip

    def entries(self, commit: str) -> dict[str, str]:
        """The mode, kind and id of all that is at the top of a commit, by name."""
        listing = self.run("ls-tree", "-z", "--full-tree", commit).split("\0")
        return {
            name: entry for entry, _, name in (line.partition("\t") for line in listing) if name
        }

    def store(self, files: Mapping[str, bytes]) -> dict[str, str]:
        """The entries for these files, of which those in a folder make one entry."""
        # One run of git for them all, since there are hundreds.
        with TemporaryDirectory() as scratch:
            paths = [Path(scratch, str(at)) for at in range(len(files))]
            for path, data in zip(paths, files.values(), strict=True):
                path.write_bytes(data)
            listing = b"".join(os.fsencode(path.as_posix()) + b"\n" for path in paths)
            ids = self.run("hash-object", "-w", "--no-filters", "--stdin-paths", feed=listing)
        folders: dict[str, dict[str, str]] = {}
        for full_name, id in zip(files, ids.split(), strict=True):
            folder, _, name = full_name.rpartition("/")
            folders.setdefault(folder, {})[name] = f"100644 blob {id}"
        top = folders.pop("", {})
        return top | {name: f"040000 tree {self._tree(held)}" for name, held in folders.items()}

    def _tree(self, entries: Mapping[str, str]) -> str:
        listing = "".join(f"{entry}\t{name}\0" for name, entry in entries.items())
        return self.run("mktree", "-z", feed=listing.encode())

    def commit(self, entries: Mapping[str, str], parent: str | None, message: str) -> str:
        tree = self._tree(entries)
        parents = ("-p", parent) if parent else ()
        return self.run("commit-tree", "--no-gpg-sign", *parents, tree, feed=message.encode())

    def push(self, location: str, commit: str, branch: str) -> None:
        """Never by force: a branch that has moved meanwhile stays as it is."""
        alone = ("--no-follow-tags", "--recurse-submodules=no")
        self.run("push", *alone, "--", location, f"{commit}:refs/heads/{branch}")


@contextmanager
def scratch_repository() -> Iterator[Repository]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        repository = Repository(f"--git-dir={folder}")
        repository.run("init", "--bare", "--quiet")
        yield repository
