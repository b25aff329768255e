import io
import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
import zxingcpp
from PIL import Image

from cardgen import CardgenError, Context, Request, Role, WordList, decode, make

URL = "https://example.org/cardgen/"
GAME = Request(seed="test", url=URL)


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write_list(name, count, *first):
    Path(name).write_text("\n".join([*first, *(f"w{number}" for number in range(count))]))
    return name


def picture(face, dpi):
    return Image.open(io.BytesIO(face.png(dpi))).convert("L")


def test_a_request_gives_the_same_pdf_as_its_flags(cardgen):
    flags = "-n 2 --rules classic -w animals:2 -w food --include Mia --layout mini --paper letter"
    cardgen("make", "game", *flags.split(), "--seed", "test", "--url", URL, "-o", "flags.pdf")
    words = {"words": ["animals:2", "food"], "include": ["Mia"]}
    request = replace(GAME, count=2, rules="classic", layout=["mini"], paper="letter", **words)
    assert make(request).pdf == Path("flags.pdf").read_bytes()


def test_nothing_is_written_unless_the_request_says_where():
    assert make(GAME).files == ()
    assert list(Path().iterdir()) == []
    result = make(replace(GAME, folder="prints", preview=True))
    assert result.files == tuple(Path(f"prints/game-test.{it}") for it in ("json", "png", "pdf"))
    assert result.files[-1].read_bytes() == result.pdf


def test_settings_count_only_if_asked_for_and_never_over_the_request():
    Path("cardgen.yaml").write_text("paper: letter\nurl: https://setting.example/")
    plain, settled = (make(Request(use_settings=it)).printout.printing for it in (False, True))
    assert (plain.paper, plain.url) == ("a4", None)
    assert (settled.paper, settled.url) == ("letter", "https://setting.example/")
    assert make(replace(GAME, use_settings=True)).printout.printing.url == URL


def test_words_may_be_a_name_a_path_a_list_in_memory_or_a_stream():
    name = write_list("mine.txt", 25)
    in_memory = WordList("mine", tuple(Path(name).read_text().split()))
    stream = Context(stdin=io.BytesIO(Path(name).read_bytes()))
    sources = (name, [name], Path(name), [Path(name)], in_memory, [in_memory], "-")
    assert len({make(replace(GAME, words=it), stream).kit.games for it in sources}) == 1


def test_notes_and_warnings_are_ids_with_arguments():
    name = write_list("mine.txt", 24, "w1", "W" * 40)
    result = make(replace(GAME, words=name, url="http://localhost/"))
    [note] = result.notes
    assert (note.id, note.arguments["examples"]) == ("note.dropped-repeats", ["w1"])
    loopback, small = result.warnings
    assert (loopback.id, loopback.arguments) == ("warning.loopback", {"url": "http://localhost/"})
    assert [word.arguments["word"] for word in small.arguments["words"]] == ["W" * 40]


def test_an_error_takes_along_the_notes_that_explain_it(cardgen):
    name = write_list("mine.txt", 24, "w1")
    with pytest.raises(CardgenError) as raised:
        make(replace(GAME, words=name))
    assert [message.id for message in raised.value.messages] == ["note.dropped-repeats"]
    assert (raised.value.fix.id, raised.value.fix.arguments["missing"]) == ("fix.more-words", 1)
    note, error, _ = cardgen("make", "game", "-w", name).stderr.splitlines()
    assert (note[:5], error[:6]) == ("Note:", "Error:")


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"count": "3"}, r"count cannot be '3'.\nIt must be int \| None"),
        ({"count": 2.5}, "count cannot be 2.5"),
        ({"words": [3]}, r"words cannot be \[3\]"),
        ({"layout": None}, "layout cannot be None"),
        ({"seed": 7}, "seed cannot be 7"),
        ({"output": 3}, "output cannot be 3"),
        ({"kind": "gmae"}, "Did you mean game"),
        ({"rules": "both"}, "no choice for rules"),
        ({"case": "lower"}, "no choice for case"),
        ({"kind": "reprint"}, "needs a source"),
        ({"kind": "box", "cards": 0}, "--cards 25 or more"),
    ],
    ids=str,
)
def test_a_bad_request_is_refused_by_its_field(fields, message):
    with pytest.raises(CardgenError, match=message):
        make(Request(**fields))


def test_a_reprint_is_a_request_too():
    first = make(replace(GAME, count=3, output="first.pdf"))
    assert make(Request(kind="reprint", source="first.json")).pdf == first.pdf
    lost = make(Request(kind="reprint", source="first.pdf", game="2", piece="key"))
    assert (lost.kit.games, {face.piece for face in lost.faces}) == (first.kit.games[1:2], {"key"})


def test_each_face_of_a_game_bears_its_own_code():
    result = make(GAME)
    assert [(face.piece, face.number, face.is_back) for face in result.faces] == [
        ("board", 1, False),
        ("key", 2, False),
        ("key", 2, True),
    ]
    cards = [decode(zxingcpp.read_barcode(picture(face, 200)).text) for face in result.faces]
    assert [card.role for card in cards] == [Role.TABLE, Role.A, Role.B]
    assert {card.game for card in cards} == set(result.kit.games)


@pytest.mark.parametrize(
    "printing",
    [{}, {"sides": "long-edge"}, {"sides": "short-edge", "feed": "manual-reversed"}],
    ids=str,
)
def test_a_face_is_what_its_place_on_its_page_shows(printing):
    result = make(replace(GAME, kind="deck", count=50, **printing))
    assert [(face.number, face.is_back) for face in result.faces] == [
        (number, is_back) for number in range(1, 26) for is_back in (False, True)
    ]
    with pypdfium2.PdfDocument(result.pdf) as document:
        pages = [page.render(scale=254 / 72).to_pil().convert("L") for page in document]

    def coarse(image):
        return np.asarray(image.resize((30, 19), Image.Resampling.BOX), float)

    alone = np.array([coarse(picture(face, 254)) for face in result.faces])
    for at, face in enumerate(result.faces):
        x, y, width, height = (round(10 * length) for length in face.place)
        cut = pages[face.page - 1].crop((x, y, x + width, y + height))
        upright = coarse(cut.rotate(face.turn, expand=True))
        assert np.abs(alone - upright).sum(axis=(1, 2)).argmin() == at


def test_other_processes_change_no_byte_of_a_long_run():
    request = replace(GAME, count=30)
    helped = make(request, Context(processes=2))
    assert helped.pdf == make(request).pdf
    assert helped.faces[0].pdf() == make(request).faces[0].pdf()


def test_a_manifest_with_a_mistyped_field_is_refused_by_that_field():
    make(replace(GAME, output="game.pdf"))
    manifest = json.loads(Path("game.json").read_bytes())
    manifest["games"][0]["words"][3] = 7
    Path("game.json").write_text(json.dumps(manifest))
    with pytest.raises(CardgenError, match=r"damaged: its games\[0\].words\[3\] is wrong"):
        make(Request(kind="reprint", source="game.json"))
