"""The manual's examples run, its links lead somewhere, and it covers every command."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from tests.test_public import commands

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TEXTS = {page: page.read_text(encoding="utf-8") for page in PAGES}
BLOCK = re.compile(r"(?:<!-- file: (\S+) -->\n)?```(\w+)\n(.*?)```", re.DOTALL)


def pages_with(text):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if text in TEXTS[page]], ids=lambda page: page.name
    )


@pages_with("```console")
def test_the_commands_on_a_page_run_in_order(cardgen, page):
    for file, kind, text in BLOCK.findall(TEXTS[page]):
        if file:
            Path(file).write_text(text, encoding="utf-8")
        for command in re.findall(r"(?m)^\$ cardgen (.*)", text) if kind == "console" else ():
            result = cardgen(*shlex.split(command))
            assert result.exit_code == 0, f"{command}\n{result.output}"


@pages_with("```pycon")
def test_the_python_on_a_page_gives_what_it_shows(tmp_path, monkeypatch, page):
    monkeypatch.chdir(tmp_path)
    source = "\n".join(text for _, kind, text in BLOCK.findall(TEXTS[page]) if kind == "pycon")
    examples = doctest.DocTestParser().get_doctest(source, {}, page.name, None, None)
    assert doctest.DocTestRunner().run(examples).failed == 0


@pages_with("](")
def test_every_link_leads_to_a_file_and_a_heading(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", TEXTS[page]):
        target = (page.parent / file).resolve() if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", TEXTS[target])
            assert anchor in [
                re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings
            ]


def test_every_command_and_flag_is_in_the_manual():
    manual = "".join(TEXTS.values())
    for name, command in commands():
        assert name in manual
        assert [
            flag
            for each in command.params
            if (flag := each.opts[-1])[0] == "-" and not any(f in manual for f in each.opts)
        ] == []


def test_every_help_has_examples(cardgen):
    for name, _ in commands():
        assert re.search(rf"Examples:\n +{name}", cardgen(*name.split()[1:], "--help").stdout)
