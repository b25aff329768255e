"""A message's id is a string, which no type checker can follow. These tests do."""

import ast
import copy
import pickle
import re

import pytest

from cardgen.locales.catalogues import catalogue_part
from cardgen.locales.messages import Message, catalogue
from cardgen.locales.templates import placeholders
from tests.sources import PACKAGE, SOURCES

TEMPLATES = {
    f"{family}.{name}": template
    for family, templates in catalogue().items()
    for name, template in templates.items()
}
NODES = [node for tree in SOURCES.values() for node in ast.walk(tree)]
PAGE = "".join(path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.js"))
STRINGS = {node.value for node in NODES if isinstance(node, ast.Constant)}
STRINGS |= set(re.findall(r'new Message\("([^"]+)"', PAGE))


def asked_for(id):
    family, name = id.split(".")
    if name in catalogue_part("en", "game").get(family, {}):
        return placeholders(TEMPLATES[id])
    return set(re.findall(r"\{(\w+)", TEMPLATES[id]))


def test_every_id_in_the_code_is_in_the_catalogue():
    families = "|".join(catalogue())
    ids = {text for text in STRINGS if re.fullmatch(rf"({families})\.[a-z0-9-]+", str(text))}
    assert len(ids) > 100
    assert ids <= TEMPLATES.keys()


def test_every_call_gives_what_its_template_asks_for():
    calls = [node for node in NODES if getattr(getattr(node, "func", 0), "id", 0) == "Message"]
    for call in calls:
        given = {keyword.arg for keyword in call.keywords}
        ids = {node.value for node in ast.walk(call.args[0]) if isinstance(node, ast.Constant)}
        for each in ids & TEMPLATES.keys() if None not in given else ():
            assert asked_for(each) <= given, each


def test_no_sentence_of_the_catalogue_is_unused():
    # These are chosen by a value, such as a side or a kind of kit, and not named in the code.
    by_value = re.compile(r"(identity|joint|edge|kit|flag|problem|rules)\.|step\..*-unseen")
    unused = [
        each
        for each in TEMPLATES
        if not by_value.match(each) and STRINGS.isdisjoint({each, each.partition(".")[2]})
    ]
    assert unused == []


def test_no_phrase_of_the_page_is_unused():
    # That every id in the page is in the catalogue is tsc's to check.
    named = re.findall(r'["`]([a-z-]+\.(?:[a-z-]|\$\{[\w.]+\})+)["`]', PAGE)
    used = re.compile("|".join(re.sub(r"\$\{.*?\}", ".+", id) for id in named))
    page = catalogue_part("en", "page")
    ids = [f"{family}.{name}" for family in page for name in page[family]]
    assert [id for id in ids if not used.fullmatch(id) and id != "language.own-name"] == []


def test_only_the_command_line_and_the_catalogue_name_a_flag_or_a_command():
    commands = "make|reprint|check|referee|serve|publish|site|config|words|layouts"
    naming = re.compile(rf"(^|\s)(--[a-z]{{2}}|-[no]\b)|cardgen ({commands})\b")
    # These two speak to git, which has flags of its own.
    exempt = ("cli/", "phone/git.py", "phone/publish.py")
    assert [
        (name, node.value)
        for name, tree in SOURCES.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and not name.startswith(exempt)
        if naming.search(str(node.value))
    ] == []


@pytest.mark.parametrize("word", ["{word}", "{0.__class__}", "%s", "#x", "{"])
def test_a_users_word_stays_text(word):
    assert Message("invalid.on-board", word=word) == f"{word} is on the board."


@pytest.mark.parametrize("again", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_of_a_message_keeps_its_id_and_arguments(again):
    message = again(Message("defect.agents", found=1, wanted=15))
    assert message == "The sides hold 1 different agent, not 15."
    assert (message.id, message.arguments) == ("defect.agents", {"found": 1, "wanted": 15})
