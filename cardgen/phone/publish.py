"""Putting the verifier on the pages branch of a git remote, and working out its address."""

import os
import re
from contextlib import nullcontext
from dataclasses import dataclass

from cardgen.errors import CardgenError
from cardgen.locales.messages import Message
from cardgen.phone.address import checked_url
from cardgen.phone.git import GitError, Repository, scratch_repository, without_credentials
from cardgen.phone.ondemand import PICTURE_FOLDER
from cardgen.phone.site import is_our_page, site_files

# GitHub adds this file to the branch when its owner sets a domain. It is kept.
_DOMAIN_FILE = "CNAME"
# Without this one, GitHub would run the files through Jekyll.
_PLAIN_FILES_SIGN = ".nojekyll"
_ADDRESS_LINE = "Address: "
_NAMES_SHOWN = 3
_GITHUB = re.compile(
    r"(?:\w+://)?(?:[^/@]+@)?(?:www\.|ssh\.)?github\.com(?::\d+/|:/?|/)"
    r"(?P<owner>[\w-]+)/(?P<name>[\w.-]+?)(?:\.git)?/?",
    re.IGNORECASE | re.ASCII,
)


@dataclass(frozen=True)
class Publication:
    """`url` is None if it could not be worked out. `github` is the OWNER/NAME of one there."""

    remote: str
    is_changed: bool
    url: str | None
    github: str | None


def push_site(remote: str, branch: str, url: str | None = None) -> Publication:
    """Add a commit with today's verifier to a branch that is new or holds only the verifier.

    `remote` is the name of one of the current repository's, or a repository's address or path.
    """
    url = None if url is None else checked_url(url)
    here = Repository()
    ref = f"refs/heads/{branch}"
    if here.ask("check-ref-format", "--normalize", ref) != ref:
        raise CardgenError(f"{branch!r} cannot be a branch's name.", "Use one such as gh-pages.")
    setting = f"remote.{remote}"
    named = here.ask("config", f"{setting}.pushurl") or here.ask("config", f"{setting}.url")
    if not named and not (re.search(r"[:/\\]", remote) or os.path.lexists(remote)):
        raise _no_remote(remote, here.ask("remote").split())
    location = named or remote
    shown = without_credentials(location)
    try:
        # A named remote is reached from its own repository, whose settings may be what logs in.
        with nullcontext(here) if named else scratch_repository() as repository:
            expanded = repository.ask("ls-remote", "--get-url", "--", location)
            is_changed, url = _update(repository, location, branch, url)
    except GitError as error:
        raise CardgenError(
            f"Cannot publish to {shown}. git says: {error}",
            Message("fix.cannot-push"),
        ) from None
    github = _github_name(location, expanded)
    return Publication(shown, is_changed, url or (github and _github_pages(github)), github)


def _update(
    repository: Repository, location: str, branch: str, url: str | None
) -> tuple[bool, str | None]:
    """Whether the branch changed, and its address if that was given now or before."""
    files = site_files() | {_PLAIN_FILES_SIGN: b""}
    tip = repository.fetch(location, branch)
    earlier = repository.entries(tip) if tip else {}

    def text_of(name: str) -> str:
        return repository.ask("cat-file", "blob", f"{tip}:{name}") if name in earlier else ""

    is_ours = is_our_page(text_of("index.html").encode())
    names = {*files, _DOMAIN_FILE} if is_ours else {_PLAIN_FILES_SIGN}
    # The pictures stay, even if this computer does not have them.
    kinds = dict.fromkeys(names, "blob") | ({PICTURE_FOLDER: "tree"} if is_ours else {})
    if theirs := [name for name, entry in earlier.items() if kinds.get(name) != entry.split()[1]]:
        raise _not_ours(branch, theirs)
    noted = _noted_address(repository, tip) if tip else None
    domain = text_of(_DOMAIN_FILE)
    address = url or (checked_url(f"https://{domain.split()[0]}/") if domain else noted)
    entries = earlier | repository.store(files)
    if entries == earlier and url in (None, noted):
        return False, address
    note = f"\n{_ADDRESS_LINE}{address}\n" if address else ""
    commit = repository.commit(entries, tip, f"Publish the cardgen verifier\n{note}")
    repository.push(location, commit, branch)
    return True, address


def _noted_address(repository: Repository, tip: str) -> str | None:
    """A commit notes the address that it was given, so that an update need not be told again."""
    message = repository.run("log", "-1", "--format=%B", f"--grep=^{_ADDRESS_LINE}", tip, "--")
    noted = re.search(rf"^{_ADDRESS_LINE}(\S+)", message, re.MULTILINE)
    return checked_url(noted[1]) if noted else None


def _github_name(*locations: str) -> str | None:
    found = next(filter(None, map(_GITHUB.fullmatch, locations)), None)
    return f"{found['owner']}/{found['name']}" if found else None


def _github_pages(github: str) -> str:
    owner, name = github.split("/")
    host = f"{owner.lower()}.github.io"
    return f"https://{host}/" if name.lower() == host else f"https://{host}/{name}/"


def _no_remote(remote: str, known: list[str]) -> CardgenError:
    return CardgenError(
        f"There is no git remote called {remote!r} here, and no such folder.",
        Message("fix.other-remote", known=known) if known else Message("fix.no-remote"),
    )


def _not_ours(branch: str, names: list[str]) -> CardgenError:
    listed = ", ".join(map(repr, names[:_NAMES_SHOWN])) + (", ..." if names[_NAMES_SHOWN:] else "")
    return CardgenError(
        f"The branch {branch} holds files that are not the verifier's ({listed}), so it is left "
        "as it is.",
        Message("fix.branch-not-ours"),
    )
