"""The manual's examples print what they show, its links work, and it covers every command.

The `console` blocks of a page run in order, in one empty folder. Lines under a command are all that
it prints, on both streams, and `...` stands for any text. A command must succeed, unless the next
one is `echo $?`. A block under `<!-- file: NAME -->` is written to that file.
"""

import doctest
import os
import re
import shlex
from pathlib import Path

import ifaddr
import pytest

from tests.test_public import commands

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TEXTS = {page: page.read_text(encoding="utf-8") for page in PAGES}
BLOCK = re.compile(r"(?:<!-- file: (\S+) -->\n)?```(\w+)\n(.*?)```", re.DOTALL)
EXAMPLE = re.compile(
    r"\$ cardgen (?P<arguments>.*)\n(?P<shown>(?:(?!\$ ).*\n)*)(?:\$ echo \$\?\n(?P<status>\d+)\n)?"
)


def pages_with(text):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if text in TEXTS[page]], ids=lambda page: page.name
    )


@pytest.fixture
def run_examples(cardgen, monkeypatch):
    """Run a page's commands, on the same network, fonts and terminal on every computer."""
    wifi = ifaddr.Adapter("wlan0", "wlan0", [ifaddr.IP("192.168.1.20", 24, "manual")])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [wifi])
    monkeypatch.setattr("cardgen.text.fontsearch.system_folders", lambda *_: [])
    monkeypatch.setenv("COLUMNS", "100")

    def run(markdown):
        for file, kind, text in BLOCK.findall(markdown):
            if file:
                Path(file).write_text(text, encoding="utf-8")
            if kind == "console":
                assert EXAMPLE.sub("", text) == "", "These lines belong to no cardgen command."
                for arguments, shown, status in EXAMPLE.findall(text):
                    result = cardgen(*shlex.split(arguments))
                    report = f"$ cardgen {arguments}\n{result.output}"
                    assert result.exit_code == int(status or 0), report
                    assert not shown or shows(shown, result.output), f"{report}is not\n{shown}"

    return run


def shows(shown, printed):
    pattern = ".*".join(map(re.escape, shown.replace(os.sep, "/").split("...")))
    return re.fullmatch(pattern, printed.replace(os.sep, "/"), re.DOTALL)


@pages_with("```console")
def test_the_commands_on_a_page_print_what_it_shows(run_examples, page):
    run_examples(TEXTS[page])


SAMPLE = """<!-- file: pets.csv -->
```text
word
cat
dog
```
```console
$ cardgen words show pets.csv
Note: pets.csv: dropped ...
cat
dog
$ cardgen words show missing.txt
$ echo $?
2
```
"""


def test_a_true_example_passes(run_examples):
    run_examples(SAMPLE)


@pytest.mark.parametrize(
    ("true", "false"),
    [
        pytest.param("dog\n$", "dig\n$", id="another word"),
        pytest.param("dog\n$", "$", id="a line too few"),
        pytest.param("dog\n$", "dog\nhen\n$", id="a line too many"),
        pytest.param("Note: pets.csv: dropped ...\n", "", id="no standard error"),
        pytest.param("Note: pets.csv: dropped ...\ncat", "cat\nNote: ...", id="another order"),
        pytest.param("$ echo $?\n2\n", "", id="an unstated failure"),
        pytest.param("$?\n2", "$?\n1", id="another status"),
        pytest.param("$ cardgen words show pets", "$ cardgem words show pets", id="never run"),
    ],
)
def test_a_false_example_fails(run_examples, true, false):
    assert true in SAMPLE
    with pytest.raises(AssertionError):
        run_examples(SAMPLE.replace(true, false))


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
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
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
