"""The paper in each language. test_keys_on_paper.py reads the mirrored keys."""

import json
import re
from functools import cache
from pathlib import Path

import pytest

import cardgen as library
from cardgen.drawing.marks import Text
from cardgen.drawing.pen import Pen
from cardgen.game.codes.code import decode
from cardgen.locales.catalogues import catalogue_part, locale_tags
from tests import paper
from tests.kits.marks import drawn

PROMISED = "en es fr de it pt nl pl cs sv tr el ru uk ar he hi zh-Hans ja ko"
SAMPLES = Path(__file__).parent / "samples"
RUNS = [
    {"kind": "game", "rules_page": True, "answers": True},
    {"kind": "game", "rules": "classic", "rules_page": True},
    {"kind": "game", "layout": ["classroom"], "pictures": ["all"], "grid": "5x4"},
    {"kind": "book", "count": 1, "booklet": True},
    {"kind": "book", "count": 1, "rules": "classic"},
    {"kind": "box", "count": 1, "cards": 25, "rules": "both"},
    {"kind": "calibration"},
]
# In millimetres: 6 pt. Below that, a phrase may be set only a little smaller than in English.
LEGIBLE = 2.1
SHARE_OF_ENGLISH = 0.72


@cache
def sizes(locale, layout=()):
    """Each label and each list of steps of every piece in turn, with the size that it is set in."""
    found = []

    def recorded(draw):
        def record(pen, text, *arguments, **options):
            mark = draw(pen, text, *arguments, **options)
            found.append(
                (text, min((it.size for it in drawn([mark]) if isinstance(it, Text)), default=9))
            )
            return mark

        return record

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Pen, "label", recorded(Pen.label))
        patch.setattr(Pen, "steps", recorded(Pen.steps))
        for run in RUNS:
            fields = run | {"layout": [*run.get("layout", ()), *layout]}
            library.make(
                library.Request(seed="s", locale=locale, url="http://192.168.1.20:8765/", **fields)
            )
    return found


def overflowing(found):
    pairs = zip(found, sizes("en"), strict=True)
    return {
        f"{text!s:.60} ({size / usual:.0%})"
        for (text, size), (_, usual) in pairs
        if size < min(LEGIBLE, SHARE_OF_ENGLISH * usual)
    }


def test_the_promised_languages_are_there():
    assert set(PROMISED.split()) <= set(locale_tags())


@pytest.mark.parametrize("locale", locale_tags())
def test_every_phrase_fits_its_place_and_leaves_no_gap_unfilled(locale):
    assert overflowing(sizes(locale)) == set()
    assert [text for text, _ in sizes(locale) if re.search("[{}#]", str(text))] == []


def test_that_test_fails_for_a_phrase_that_is_too_long(tmp_path):
    (tmp_path / "long.yaml").write_text(f"phrases: {{timer: {'Zeit' * 12}}}")
    assert any("Zeit" in text for text in overflowing(sizes("en", (str(tmp_path / "long.yaml"),))))


@pytest.mark.parametrize(
    ("flags", "locale"),
    [
        ("-w core-de", "de"),
        ("--language it", "it"),
        ("--language zh-CN", "zh-Hans"),
        ("--pictures sea --language el", "el"),
        ("-w core-de --locale en", "en"),
        ("--locale pt-BR", "pt"),
        ("--locale French", "fr"),
        ("--language fi", "en"),
        ("--language zh-TW", "en"),
        ("-w core-de -w core-fr", "en"),
    ],
)
def test_the_paper_follows_the_list_unless_a_locale_is_given(make, manifest_of, flags, locale):
    path = make("game", *flags.split())
    assert catalogue_part(locale, "paper")["how_to_play"] in paper.texts(path)[0]
    assert manifest_of(path)["locale"] == locale


def test_a_language_with_no_list_named_deals_its_own(make):
    path = make("game", "--language", "it")
    game = decode(paper.scan(paper.pages(path)[0])[0].text).game
    assert game.language == "it"
    assert set(game.words) <= set(library.mix([library.load_wordlist("core-it")]).words)


def test_counts_take_their_languages_plural(make):
    (text,) = paper.texts(make("game", "--locale", "ru", "--grid", "5x4"))[1:]
    assert re.search(r"(?i)\b7 агентов\b", text)
    assert re.search(r"(?i)\b2 убийцы\b", text)


def test_a_layouts_own_phrases_win_and_the_rest_follow_the_language(make):
    Path("mine.yaml").write_text("phrases: {duet: Spieleclub}")
    text = paper.texts(make("game", "-w", "core-de", "--layout", "mine.yaml"))[0]
    assert ("Spieleclub" in text, "How to play" in text) == (True, False)


def test_an_older_manifest_reprints_in_english_until_a_locale_is_given(cardgen):
    manifest = json.loads((SAMPLES / "manifest-v1-game.json").read_bytes()) | {"language": "de"}
    Path("old.json").write_text(json.dumps(manifest))
    for flags, locale in (((), "en"), (("--locale", "sv"), "sv")):
        cardgen("reprint", "old.json", *flags, "-o", "out.pdf", "--force")
        assert catalogue_part(locale, "paper")["scan_table"] in paper.texts("out.pdf")[0]


def test_a_booklet_that_reads_from_the_right_opens_from_the_other_side(make):
    def is_first_game_on_the_left(locale):
        inside = paper.pages(
            make("book", "-n", 1, "--player", "a", "--booklet", "--locale", locale)
        )[1]
        return paper.scan(inside)[0].position.top_left.y < inside.height / 2

    assert is_first_game_on_the_left("en") != is_first_game_on_the_left("he")


def test_a_locale_with_no_catalogue_gets_those_there_are(cardgen):
    result = cardgen("make", "game", "--locale", "fi")
    assert (result.exit_code, "zh-Hans" in result.stderr) == (2, True)


def test_without_its_font_only_a_language_that_was_asked_for_stops_the_run(cardgen, monkeypatch):
    monkeypatch.setattr("cardgen.text.fontsearch.InstalledFonts.ranked", lambda *_: [])
    Path("words.txt").write_text("\n".join(f"neko{number}" for number in range(25)))
    command = ("make", "game", "-w", "words.txt", "--language", "ja")
    assert "the labels are in English" in cardgen(*command).stderr
    result = cardgen(*command, "--locale", "ja")
    assert (result.exit_code, "pip install" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--language fi", "no translation for fi"),
        ("--language hi --words kids", "kids is a list in the language en"),
        ("--language hi --kids", "--pictures all --captions"),
        ("--language jp", "Did you mean ja"),
        ("--language gr", "Did you mean el"),
    ],
)
def test_nobody_who_asked_for_a_language_gets_english_without_a_word(cardgen, flags, said):
    assert said in cardgen("make", "game", *flags.split()).stderr
