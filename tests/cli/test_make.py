import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from cardgen.cli.terminal import progress as progress_module
from cardgen.phone import address
from tests import paper

LAN = "http://192.168.1.20:8765/"
FROZEN_SETTINGS = Path(__file__).parent / "samples" / "cardgen-v1.yaml"


@pytest.fixture(autouse=True)
def network(monkeypatch):
    def join(url):
        monkeypatch.setattr(address, "lan_url", lambda: url)

    join(LAN)
    return join


def manifest(name="out.json"):
    return json.loads(Path(name).read_bytes())


def test_it_works_with_no_flags_and_prints_a_seed_that_deals_the_same_again(cardgen):
    result = cardgen("make", "game")
    first = re.match(
        r"Wrote (output.game-(\w+)\.pdf): 1 Duet game on 2 A4 sheets \(seed \2\)\.", result.stdout
    )
    assert f"Its QR codes open {LAN} while `cardgen serve` runs" in result.stdout
    assert result.stderr == ""
    cardgen("make", "game", "--seed", first[2], "-o", "again.pdf")
    assert Path("again.pdf").read_bytes() == Path(first[1]).read_bytes()


def test_the_address_is_the_flag_else_the_environment_else_the_setting_else_the_lan(
    cardgen, monkeypatch
):
    def url(*flags):
        cardgen("make", "keys", "-n", 1, "-o", "out.pdf", "--force", *flags)
        return paper.scan(paper.pages("out.pdf")[0])[0].text.partition("#")[0]

    assert url() == LAN
    Path("cardgen.yaml").write_text("url: https://setting.example/")
    assert url() == "https://setting.example/"
    monkeypatch.setenv("CARDGEN_URL", "https://environment.example/")
    assert url() == "https://environment.example/"
    assert url("--url", "https://flag.example") == "https://flag.example/"


def test_with_no_network_the_bare_code_is_printed_with_a_warning(cardgen, network):
    network(None)
    assert "bare codes" in cardgen("make", "game", "-o", "out.pdf").stderr
    assert paper.scan(paper.pages("out.pdf")[0])[0].text == manifest()["games"][0]["codes"]["table"]
    assert "bare code" in paper.texts("out.pdf")[0]


def test_localhost_gets_a_warning(cardgen):
    assert "to mean itself" in cardgen("make", "keys", "--url", "http://localhost:8765/").stderr


def test_frozen_settings_still_apply_and_flags_win_over_them(cardgen):
    Path("cardgen.yaml").write_bytes(FROZEN_SETTINGS.read_bytes())
    cardgen("make", "keys", "--paper", "a3", "-o", "out.pdf")
    made = manifest()
    assert [made[name] for name in ("paper", "sides", "drift", "url")] == [
        "a3",
        "short-edge",
        "-3,0.5",
        "https://example.org/cardgen/",
    ]
    assert made["layout"]["name"] == "ink-saver"


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("papr: a4", "cardgen.yaml: there is no setting 'papr'.\nDid you mean paper?"),
        ("paper: a44", "cardgen.yaml, paper: There is no paper 'a44'."),
        ("url: example.org", "cardgen.yaml, url: "),
        ("sides: both", "cardgen.yaml, sides: "),
        ("- a4", "holds no settings"),
    ],
)
def test_a_bad_setting_is_named_with_its_file(cardgen, settings, message):
    Path("cardgen.yaml").write_text(settings)
    result = cardgen("make", "keys")
    assert (result.exit_code, message in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("arguments", "cause", "fix"),
    [
        ("game -w few.txt", "few.txt has 3 different words", "Add 22 more"),
        ("game -w fev.txt", "fev.txt", "few.txt"),
        ("game -n 0", "Cannot deal 0", "from 1 to 5,000"),
        ("keys -n 99999999", "Cannot deal 99,999,999", "from 1 to 5,000"),
        ("deck -w few.txt -n 4", "4 of 3 words", "from 1 to 3"),
        ("box --cards 5000", "this box needs 5000", "Add words"),
        ("book --player guessers", "no player 'guessers'", "a, b"),
        ("book --booklet --paper a5", "book's page", "--paper a4"),
        ("game --paper leter", "no paper 'leter'", "Did you mean letter?"),
        ("game --paper 8x10", "8 x 10 mm", "8x10in"),
        ("game --paper 100x100", "A board takes", "--paper a5"),
        ("keys --paper a5 --layout large-print", "A key takes 184 x 236 mm unfolded", "mini"),
        ("game --layout minii", "no layout 'minii'", "Did you mean mini?"),
        ("game --url example.org", "http://", "https://example.org/cardgen/"),
        ("game --drift 30,0", "not a drift", "make calibration"),
        ("game --font gone.ttf", "gone.ttf", "name"),
        ("game --seed=", "cannot be a seed", "1 to 60"),
        ("game -o few.txt", "does not end in .pdf", "game.pdf"),
        ("game -o few.txt/game.pdf", "Cannot write", "somewhere else"),
        ("game --kids", "--kids narrows a --theme", "--words kids"),
        ("game --theme qzxqzx", "qzxqzx", "--from FILE"),
    ],
)
def test_bad_input_gets_one_message_with_the_cause_and_the_fix(cardgen, arguments, cause, fix):
    Path("few.txt").write_text("a\nb\nc\n")
    result = cardgen("make", *arguments.split())
    first, second = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (2, "")
    assert first.startswith("Error: ")
    assert cause in first
    assert fix in second
    assert [path.name for path in Path().iterdir()] == ["few.txt"]


@pytest.mark.parametrize("existing", ["out.pdf", "out.json"])
def test_an_existing_file_is_kept_unless_forced(cardgen, existing):
    Path(existing).write_text(earlier := '{"format": "cardgen-manifest"}')
    result = cardgen("make", "keys", "-o", "out.pdf")
    assert (result.exit_code, f"{existing} already exists" in result.stderr) == (2, True)
    assert {path.name: path.read_text() for path in Path().iterdir()} == {existing: earlier}
    assert cardgen("make", "keys", "-o", "out.pdf", "--force").exit_code == 0
    assert Path("out.pdf").read_bytes().startswith(b"%PDF")


def test_even_force_never_writes_the_manifest_over_the_word_list(cardgen):
    Path("animals.json").write_text(words := json.dumps([f"beast{number}" for number in range(25)]))
    result = cardgen("make", "game", "-w", "animals.json", "-o", "animals.pdf", "--force")
    assert (result.exit_code, Path("animals.json").read_text()) == (2, words)


def test_ctrl_c_leaves_nothing_and_is_not_taken_for_an_invalid_key(cardgen, monkeypatch):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr(progress_module, "progress", interrupt)
    assert cardgen("make", "game").exit_code == 130
    assert list(Path().iterdir()) == []


def test_any_seed_makes_a_file_inside_the_output_folder(cardgen):
    assert cardgen("make", "keys", "--seed", "../a b/é").exit_code == 0
    assert len(list(Path("output").glob("keys-*.pdf"))) == 1


def test_lists_come_from_standard_input_a_theme_and_include(cardgen):
    cardgen(
        "make",
        "game",
        "-w",
        "-:1",
        "--theme",
        "space:1",
        "--include",
        "Mia",
        "--case",
        "as-typed",
        "-o",
        "out.pdf",
        stdin="\n".join(f"own{number}" for number in range(20)),
    )
    words = manifest()["games"][0]["words"]
    assert (sum(word.startswith("own") for word in words), "Mia" in words) == (12, True)


def test_preview_writes_a_picture_of_the_first_sheets(cardgen):
    cardgen("make", "game", "--preview", "-o", "out.pdf")
    with Image.open("out.png") as picture:
        assert len(paper.scan(picture.resize((2 * picture.width, 2 * picture.height)))) == 3


def test_manual_duplex_names_the_pages_of_each_run(cardgen):
    said = cardgen("make", "game", "-n", 3, "--feed", "manual").stdout
    assert re.findall(r"pages (\d+-\d+)", said) == ["1-2", "3-4", "5-7"]
    texts = paper.texts(*Path("output").glob("*.pdf"))
    assert [re.search(r"sheet (\d)", text)[1] for text in texts] == list("1212345")
    assert ["Turn the sheet over" in text for text in texts] == [True] * 2 + [False] * 5
    assert not any("two-sided" in text for text in texts)


def test_a_print_shop_order_lists_each_size_once(cardgen):
    said = cardgen(
        "make", "box", "--cards", 25, "-n", 4, "--layout", "poker", "--layout", "print-shop"
    ).stdout
    # Cards, covers, keys and the rules card are all of poker size: 25 + 16 + 4 + 1.
    assert (
        "pages 1-92: 46 pieces of 88.9 x 63.5 mm\n  pages 93-114: 11 pieces of 26 x 26 mm" in said
    )


def test_included_words_come_from_commas_lines_or_a_file(cardgen):
    Path("spelling.txt").write_text("because\nfriend\n")
    cardgen(
        "make",
        "game",
        "-n",
        3,
        "--include",
        "spelling.txt",
        "--include",
        "Mia, Big Ben\nZed",
        "-o",
        "out.pdf",
    )
    assert all(
        {"BECAUSE", "FRIEND", "MIA", "BIG BEN", "ZED"} < set(game["words"])
        for game in manifest()["games"]
    )


@pytest.mark.parametrize(
    ("arguments", "remark"),
    [
        (("game", "-n", 30, "-w", "words.txt"), "share 31 different words"),
        (("game", "-w", "words.txt"), "--language gives it"),
        (("game", "--include", "their there they"), "goes on one card"),
        (("keys", "--drift", "2,5"), "--drift did nothing"),
        (("keys", "--drift", "2,5", "--sides", "long-edge"), "X 2 mm and Y 5 mm"),
    ],
)
def test_what_would_surprise_on_paper_is_said_beforehand(cardgen, arguments, remark):
    Path("words.txt").write_text(
        "\n".join(["Straße", *(f"w{n}" for n in range(30))]), encoding="utf-8"
    )
    result = cardgen("make", *arguments)
    assert (result.exit_code, remark in result.output) == (0, True)


def test_leaving_out_make_gets_the_whole_command(cardgen):
    assert "Try: cardgen make deck" in cardgen("deck").stderr


@pytest.mark.parametrize("is_terminal", [True, False])
def test_slow_work_shows_a_progress_bar_on_a_terminal_only(monkeypatch, capsys, is_terminal):
    monkeypatch.setattr(progress_module, "PATIENCE_SECONDS", -1)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    assert list(progress_module.progress([1, 2, 3], "Drawing")) == [1, 2, 3]
    shown = capsys.readouterr().err
    assert "100%" in shown if is_terminal else shown == ""


def test_a_console_that_is_not_utf_8_does_not_end_the_run(tmp_path):
    command = [sys.executable, "-m", "cardgen", "make", "keys", "-n", "1", "--seed", "γάτα"]
    done = subprocess.run(
        command, cwd=tmp_path, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True
    )
    assert (done.returncode, b"Wrote" in done.stdout) == (0, True)
