"""The user's own settings, and their place among the others."""

import json
import re
import sys
from pathlib import Path

import pytest

from cardgen.app.settings.store import user_file

FROZEN = Path(__file__).parent / "samples" / "user-settings-v1.yaml"


def used(cardgen, *flags):
    result = cardgen("make", "keys", "-n", 1, "-o", "out.pdf", "--force", *flags)
    assert result.exit_code == 0, result.output
    return json.loads(Path("out.json").read_bytes())


def shown(cardgen):
    lines = cardgen("config", "show").stdout.splitlines()[:-1]
    found = (re.fullmatch(r"(\w+) +(.*?) +\((.*)\)", line) for line in lines)
    return {line[1]: (line[2], line[3]) for line in found}


def test_a_setting_holds_in_every_folder_until_it_is_unset(cardgen, monkeypatch):
    Path("club.yaml").write_text("extends: mini")
    settings = {"url": "https://example.org/cards", "drift": "-3,0.5", "layout": "club.yaml"}
    for name, value in settings.items():
        assert cardgen("config", "set", name, value).exit_code == 0
    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    made = used(cardgen)
    assert (made["url"], made["drift"]) == ("https://example.org/cards/", "-3,0.5")
    assert made["layout"]["name"] == "club"
    cardgen("config", "unset", "layout")
    made = used(cardgen)
    assert (made["layout"]["name"], made["drift"]) == ("default", "-3,0.5")


def test_show_names_the_origin_of_the_value_that_a_run_uses(cardgen, monkeypatch, user_settings):
    for name, value in (("url", "https://own.example/"), ("paper", "a3"), ("sides", "long-edge")):
        cardgen("config", "set", name, value)
    Path("cardgen.yaml").write_text("paper: letter\nurl: https://folder.example/")
    monkeypatch.setenv("CARDGEN_URL", "https://environment.example/")
    expected = {
        "url": ("https://environment.example/", "CARDGEN_URL"),
        "paper": ("letter", "cardgen.yaml"),
        "sides": ("long-edge", str(user_settings)),
        "feed": ("automatic", "default"),
    }
    made, said = used(cardgen), shown(cardgen)
    assert {name: said[name] for name in expected} == expected
    assert all(made[name] == value for name, (value, _) in expected.items())
    assert used(cardgen, "--sides", "fold")["sides"] == "fold"


def test_a_setting_that_this_folder_overrules_gets_a_warning(cardgen):
    Path("cardgen.yaml").write_text("paper: letter")
    assert "cardgen.yaml sets the paper letter" in cardgen("config", "set", "paper", "a3").stderr
    assert "cardgen.yaml sets the paper letter" in cardgen("config", "unset", "paper").stderr


def test_a_repository_that_is_given_for_the_address_gets_a_warning(cardgen):
    assert "--remote" in cardgen("config", "set", "url", "https://example.org/cards.git").stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("set papr a4", "Did you mean paper?"),
        ("unset papr", "Did you mean paper?"),
        ("set paper a44", "no paper 'a44'"),
        ("set url example.org", "https://"),
        ("set layout gone.yaml", "gone.yaml"),
        ("set font gone.ttf", "gone.ttf"),
        ("set sides both", "long-edge"),
    ],
)
def test_a_bad_setting_is_refused_and_not_kept(cardgen, user_settings, arguments, message):
    result = cardgen("config", *arguments.split())
    assert (result.exit_code, message in result.stderr) == (2, True)
    assert not user_settings.exists()


def test_a_setting_that_has_gone_bad_is_named_and_can_be_unset(cardgen, user_settings):
    Path("club.yaml").write_text("extends: mini")
    cardgen("config", "set", "layout", "club.yaml")
    Path("club.yaml").unlink()
    assert f"{user_settings}, layout: There is no file" in cardgen("make", "keys").stderr
    cardgen("config", "unset", "layout")
    assert used(cardgen)["layout"]["name"] == "default"


def test_a_file_that_cannot_be_read_is_never_written_over(cardgen, user_settings):
    user_settings.parent.mkdir()
    user_settings.write_text(text := "url: [unclosed")
    result = cardgen("config", "set", "paper", "a4")
    assert (result.exit_code, user_settings.read_text()) == (2, text)
    assert f"{user_settings}, line" in result.stderr


def test_frozen_settings_still_apply(cardgen, monkeypatch):
    monkeypatch.setenv("CARDGEN_SETTINGS", str(FROZEN))
    made = used(cardgen)
    assert [made["drift"], made["paper"], made["url"]] == [
        "-3,0.5",
        "letter",
        "https://example.org/cardgen/",
    ]


def test_settings_live_in_the_platforms_usual_folder(monkeypatch, tmp_path):
    monkeypatch.delenv("CARDGEN_SETTINGS")
    for variable in ("XDG_CONFIG_HOME", "APPDATA", "HOME"):
        monkeypatch.setenv(variable, str(tmp_path))
    folder = tmp_path / "Library/Application Support" if sys.platform == "darwin" else tmp_path
    assert user_file() == folder / "cardgen" / "cardgen.yaml"
