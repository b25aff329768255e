"""Words never stop a run: a code gets more room, and then does without its words."""

import json
from pathlib import Path
from random import Random

import pytest

import cardgen as library
from cardgen.game.codes.code import decode
from cardgen.layout.loading import bundled_layouts
from tests import paper
from tests.phone.phone import new_phone, phone, verifier_url  # noqa: F401

LONG = Path(__file__).parent / "long"
# The longest that is promised, before it gets its closing slash.
LONG_URL = "https://example.org/".ljust(80, "a")
LAN = "http://192.168.100.200:8765/"
LATIN = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
MANY_LETTERS = "".join(map(chr, [*range(0xC0, 0xD7), *range(0x100, 0x17F), *range(0x410, 0x450)]))


def phrases(length, letters=LATIN):
    rng = Random(length)
    words = ("".join(rng.choices(letters, k=length)) for _ in range(30))
    return [f"{word[: length // 2]} {word[length // 2 + 1 :]}" for word in words]


TOO_LONG_FOR_A_KEY = phrases(56, f"{LATIN}0123456789")


def written(words):
    Path("words.txt").write_text("\n".join(words), encoding="utf-8")
    return "words.txt"


def scanned(pdf):
    """Each card of a printout, after checking the size of its modules and its quiet zone."""
    cards = []
    for page in paper.pages(pdf, 10):
        for code in paper.scan(page):
            assert paper.module_inside_quiet_zone(page, code) >= 4.95
            cards.append(decode(code.text))
    return cards


@pytest.mark.parametrize("size", ["a4", "letter", "a5"])
@pytest.mark.parametrize("layout", bundled_layouts())
@pytest.mark.parametrize("rules", ["duet", "classic"])
def test_the_longest_words_and_address_print_and_scan_in_every_layout(rules, layout, size):
    words = library.WordList("long", tuple(phrases(60, MANY_LETTERS)))
    supply = library.mix([words], upper_case=False)
    faces = 2 if rules == "duet" else 1
    kits = [
        (library.game_kit(supply, seed="s", rules=rules), 1 + faces),
        (library.book_kit(supply, seed="s", rules=rules, count=1), 2),
        (library.keys_kit(seed="s", rules=rules, count=1), faces),
    ]
    if (layout, size) == ("large-print", "a5"):
        kits.pop()  # Its plain keys are larger than the paper.
    for kit, count in kits:
        printing = library.Printing(layout=layout, paper=size, url=LONG_URL)
        cards = scanned(library.print_kit(kit, printing).pdf)
        assert [card.game.without_words() for card in cards] == [
            kit.games[0].without_words()
        ] * count


@pytest.mark.parametrize("size", ["a4", "letter"])
@pytest.mark.parametrize("layout", bundled_layouts())
def test_a_whole_box_prints_in_every_layout_with_the_longest_address(layout, size):
    supply = library.mix([library.WordList("long", tuple(phrases(60)))])
    kit = library.box_kit(supply, seed="s", rules=("duet", "classic"), keys=1)
    assert library.print_kit(kit, library.Printing(layout=layout, paper=size, url=LONG_URL)).sheets


@pytest.mark.parametrize("layout", ["default", "mini"])
@pytest.mark.parametrize("rules", ["duet", "classic"])
def test_a_code_of_any_length_keeps_its_modules_and_its_quiet_zone(rules, layout):
    for length in range(8, 61, 9):
        supply = library.mix([library.WordList("long", tuple(phrases(length)))])
        kit = library.game_kit(supply, seed="s", rules=rules)
        printout = library.print_kit(kit, library.Printing(layout=layout, url=LAN))
        assert set(scanned(printout.pdf)) == set(map(decode, printout.codes[0].values()))


@pytest.mark.parametrize("rules", ["duet", "classic"])
@pytest.mark.parametrize("file", sorted(LONG.iterdir()), ids=lambda file: file.stem)
def test_names_and_phrases_get_more_room_and_keep_their_words(cardgen, file, rules):
    flags = ("-w", file, "--rules", rules, "--url", LONG_URL, "--seed", "s", "-o", "out.pdf")
    assert "left out" not in cardgen("make", "game", *flags).stderr
    (game,) = json.loads(Path("out.json").read_bytes())["games"]
    assert sorted(list(card.game.words) for card in scanned("out.pdf")) == [game["words"]] * len(
        game["codes"]
    )
    assert {code[:3] for code in game["codes"].values()} == {"CG1"}


@pytest.mark.parametrize(
    ("words", "with_words", "note"),
    [
        (TOO_LONG_FOR_A_KEY, ["table"], "left out of the key's QR codes."),
        (phrases(60, MANY_LETTERS), [], "left out of all the QR codes."),
    ],
)
def test_the_keys_words_go_first_and_the_pieces_still_pair(cardgen, words, with_words, note):
    flags = ("-w", written(words), "--case", "as-typed", "--url", LONG_URL, "-o", "out.pdf")
    assert note in cardgen("make", "game", *flags).stderr
    (game,) = json.loads(Path("out.json").read_bytes())["games"]
    result = cardgen("check", "out.pdf", "--json")
    found = [json.loads(line) for line in result.stdout.splitlines()]
    assert [card["role"] for card in found if card["words"]] == with_words
    assert [(card["id"], card["faces_match"], card["board_matches"]) for card in found] == [
        (game["id"], True, True)
    ] * 3
    assert all(game["id"] in text for text in paper.texts("out.pdf"))
    assert set(scanned("out.pdf")) == set(map(decode, game["codes"].values()))
    assert cardgen("check", "out.pdf", "--side", "a", 17).exit_code == 0
    (key,) = paper.cards("out.pdf", "fold")
    assert paper.as_played(key) == (game["key"]["a"], game["key"]["b"])


def test_a_phone_referees_from_a_printed_code_without_words(make, phone):  # noqa: F811
    path = make(
        "game", "-w", written(phrases(60, MANY_LETTERS)), "--case", "as-typed", url=phone.url
    )
    (found,) = paper.scan(paper.pages(path)[0])
    a, b = paper.as_played(*paper.cards(path, "fold"))
    assert decode(found.text).game.words is None
    phone.open(found.text)
    phone.choose("a")
    agents = [cell for side in (a, b) for cell, letter in enumerate(side, 1) if letter == "G"]
    assert {phone.guess(cell) for cell in dict.fromkeys(agents)} == {"agent"}
    assert phone.headline == "You both win!"


def test_a_code_without_words_reprints_its_key_and_sends_for_the_manifest_for_more(
    make, cardgen, manifest_of
):
    (game,) = manifest_of(make("game", "-w", written(TOO_LONG_FOR_A_KEY)))["games"]
    assert "has no words" in cardgen("reprint", game["codes"]["b"], "-o", "key.pdf").stderr
    cardgen("reprint", "key.json", "-o", "again.pdf")
    assert Path("again.pdf").read_bytes() == Path("key.pdf").read_bytes()
    assert "belong to one game" in cardgen("check", game["codes"]["table"], "key.pdf").stdout
    refusal = cardgen("reprint", game["codes"]["b"], "--piece", "board").stderr
    advice = refusal.split("cardgen ")[-1].replace("output/NAME", "out")
    assert cardgen(*advice.split(), "-o", "board.pdf").exit_code == 0
    assert scanned("board.pdf") == [decode(game["codes"]["table"])]


def test_a_word_that_cannot_be_printed_is_refused_on_every_seed(cardgen):
    words = written([*(f"w{number}" for number in range(500)), "odd\U000efffd"])
    results = [cardgen("make", "game", "-w", words, "--seed", seed) for seed in range(3)]
    assert {(result.exit_code, "ODD" in result.stderr.upper()) for result in results} == {(2, True)}
