"""Two ways to a permanent address: a git host's pages, or files for any static host."""

from pathlib import Path

from cardgen.app.settings.editing import change_setting
from cardgen.app.settings.store import load_settings
from cardgen.errors import collected_messages
from cardgen.locales.messages import Message
from cardgen.phone.publish import push_site
from cardgen.phone.site import write_site, write_zip


def publish_site(remote: str, branch: str, url: str | None) -> list[Message]:
    """Push the page, and remember its address for every later run."""
    # Settings that cannot be read stop it here, before anything has gone public.
    load_settings()
    done = push_site(remote, branch, url)
    with collected_messages() as messages:
        said = "info.published" if done.is_changed else "info.published-already"
        messages.append(Message(said, branch=branch, remote=done.remote))
        if done.github:
            messages.append(
                Message("info.github-setting", url=done.url, name=done.github, branch=branch)
            )
        else:
            messages.append(Message("info.host-setting", branch=branch))
        messages += (
            change_setting("url", done.url) if done.url else [Message("info.address-unknown")]
        )
    return messages


def save_site(target: Path, *, force: bool) -> list[Message]:
    """Write the page as one zip file, or as a folder."""
    is_zip = target.suffix.lower() == ".zip" and not target.is_dir()
    count = len((write_zip if is_zip else write_site)(target, force=force))
    said = "info.wrote-site" if count else "info.site-up-to-date"
    return [Message(said, target=target, count=count), Message("info.host-the-site")]
