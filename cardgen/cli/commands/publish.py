"""`cardgen publish` and `cardgen site`: two ways to a permanent address."""

from pathlib import Path

import click

from cardgen.cli.commands.config import remember
from cardgen.cli.options import examples
from cardgen.locales.wording import counted

_REMEMBER = "cardgen config set url ADDRESS"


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
    from cardgen.app.settings.store import load_settings
    from cardgen.phone.publish import publish as push_site

    # Settings that cannot be read stop it here, before anything has gone public.
    load_settings()
    done = push_site(remote, branch, url)
    place = f"the branch {branch} of {done.remote}"
    if done.is_changed:
        click.echo(f"Published the verifier to {place}")
    else:
        click.echo(f"The verifier is up to date on {place}")
    if done.github:
        click.echo(
            f"If {done.url} does not open within a few minutes, one setting remains: at "
            f"https://github.com/{done.github}/settings/pages choose Deploy from a branch, "
            f"{branch}, / (root)."
        )
    else:
        click.echo(f"One setting may remain: the host must show the branch {branch} as a site.")
    if done.url:
        remember("url", done.url)
    else:
        click.echo(f"Only GitHub's addresses can be worked out. Once you know it, run: {_REMEMBER}")


@click.command(epilog=examples("site verifier.zip", "site public", "site public --force"))
@click.argument("target", metavar="FILE.zip|DIR", type=click.Path(path_type=Path, readable=False))
@click.option("--force", is_flag=True, help="Replace files of the same names, as in an update.")
def site(target: Path, force: bool) -> None:
    """Write the verifier for any static host, as one zip file or as a folder.

    It works under any path, and from a file. On HTTPS it installs and works offline.
    """
    from cardgen.phone.site import write_site, write_zip

    is_zip = target.suffix.lower() == ".zip" and not target.is_dir()
    if written := (write_zip if is_zip else write_site)(target, force=force):
        click.echo(f"Wrote the verifier to {target} ({counted(len(written), 'file')}).")
    else:
        click.echo(f"The verifier in {target} is up to date.")
    click.echo(f"Put it on a static host, then run: {_REMEMBER}")
