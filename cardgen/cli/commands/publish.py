"""`cardgen publish` and `cardgen site`: two ways to a permanent address."""

from pathlib import Path

import click

from cardgen.cli.options import examples
from cardgen.cli.terminal.console import say


@click.command(
    epilog=examples(
        "publish",
        "publish --remote https://github.com/NAME/REPOSITORY.git",
        "publish --remote work --branch pages --url https://example.org/cardgen/",
    )
)
@click.option(
    "--remote",
    default="origin",
    show_default=True,
    metavar="URL|NAME",
    help="A git repository that you can push to.",
)
@click.option(
    "--url", metavar="ADDRESS", help="Where the host shows the branch.  [default: GitHub's]"
)
@click.option(
    "--branch",
    default="gh-pages",
    show_default=True,
    metavar="NAME",
    help="The branch that the host shows.",
)
def publish(remote: str, url: str | None, branch: str) -> None:
    """Give the verifier a permanent address, on a git host's pages.

    Every later run prints QR codes that lead there. Run it again to update the verifier. Your
    files, and a branch that holds anything else, are left alone.
    """
    from cardgen.app.hosting.publishing import publish_site

    say(publish_site(remote, branch, url))


@click.command(epilog=examples("site verifier.zip", "site public", "site public --force"))
@click.argument("target", metavar="FILE.zip|DIR", type=click.Path(path_type=Path, readable=False))
@click.option("--force", is_flag=True, help="Replace files of the same names, as in an update.")
def site(target: Path, force: bool) -> None:
    """Write the verifier for any static host, as one zip file or as a folder.

    It works under any path, and from a file. On HTTPS it installs and works offline.
    """
    from cardgen.app.hosting.publishing import save_site

    say(save_site(target, force=force))
