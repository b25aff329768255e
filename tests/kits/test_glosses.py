"""A second line under each word."""

import json
from pathlib import Path

import numpy as np
import pytest
from openpyxl import Workbook

import cardgen as library
from cardgen.drawing.marks import Text
from tests import paper
from tests.kits.marks import drawn

PAIRS = [(f"wort{letter}", f"gloss {letter}") for letter in "abcdefghijklmnopqrstuvwxy"]
GLOSSES = {word.upper(): gloss for word, gloss in PAIRS}


def table(name="words.csv", header="Deutsch,English", pairs=PAIRS, separator=","):
    lines = [*filter(None, [header]), *(separator.join(pair) for pair in pairs)]
    Path(name).write_text("\n".join(lines), encoding="utf-8")
    return name


def workbook():
    book = Workbook()
    for row in [("Deutsch", "English"), *PAIRS]:
        book.active.append(["", *row])
    book.save("words.xlsx")
    return "words.xlsx"


def records():
    Path("words.json").write_text(json.dumps([{"word": a, "hint": b} for a, b in PAIRS]))
    return "words.json"


def glosses(*lists, **fields):
    kit = library.make(library.Request(kind="deck", words=lists, **fields)).kit
    return {word: subject.gloss for word, subject in kit.subjects.items() if word in kit.words}


@pytest.mark.parametrize(
    ("write", "gloss"),
    [
        *((table, name) for name in ("English", "english", "en", "2", "B")),
        (lambda: table(header="Tier,Merkhilfe"), "merkhilfe"),
        (lambda: table(header=""), "2"),
        (lambda: table("words.txt", "", separator=" - "), "2"),
        (lambda: table("words.tsv", "", [pair[::-1] for pair in PAIRS], "\t"), "1"),
        (workbook, "C"),
        (records, "hint"),
    ],
)
def test_naming_the_glosses_column_is_enough_for_a_list_of_pairs(cardgen, write, gloss):
    assert glosses(write(), gloss=gloss) == GLOSSES


@pytest.mark.parametrize(
    ("kind", "copies"),
    [("game", 2), ("deck", 2), ("box -n 1", 2), ("book -n 1", 2), ("book -n 1 --rules classic", 2)],
)
def test_boards_cards_and_books_print_them(make, kind, copies):
    text = " ".join(paper.texts(make(*kind.split(), "-w", table(), "--gloss", "English")))
    assert {text.count(gloss) for gloss in GLOSSES.values()} == {copies}


@pytest.mark.parametrize("layout", ["default", "mini", "large-print"])
@pytest.mark.parametrize(
    ("word", "gloss"),
    [
        ("DONAUDAMPFSCHIFFFAHRT", "a boat"),
        ("猫", "ねこ"),
        ("किताब", "كتاب"),
        ("كتاب", "βιβλίο"),
        ("CAT", "a small furry animal that purrs and hunts mice"),
    ],
)
def test_in_any_script_a_gloss_is_smaller_and_lies_clear_below(cardgen, word, gloss, layout):
    Path("one.yaml").write_text("text: {inverted: no}")
    words = table(header="word,hint", pairs=[(word, gloss)])
    request = library.Request(kind="deck", words=[words], gloss="hint", layout=[layout, "one.yaml"])
    texts = [
        mark for mark in drawn(library.make(request).faces[0].draw()) if isinstance(mark, Text)
    ]
    (above,) = (text for text in texts if text.line.text == word)
    below = [text for text in texts if text.line.text in gloss]
    assert " ".join(text.line.text for text in below) == gloss
    assert below[0].size < above.size
    assert (
        below[0].y - below[0].line.top * below[0].size >= above.y - above.line.bottom * above.size
    )


def test_glosses_change_neither_the_deal_nor_the_codes(make, manifest_of):
    # Each gloss is another word of the list, so they would all clash.
    pairs = [(word, PAIRS[0][0]) for word, _ in PAIRS]
    flags = ("game", "-n", 2, "-w", table(pairs=pairs), "--column", "Deutsch")
    plain = manifest_of(make(*flags))["games"]
    assert manifest_of(make(*flags, "--gloss", "English"))["games"] == plain


def test_an_included_word_keeps_its_gloss_and_one_without_is_named(cardgen):
    words = table(pairs=[*PAIRS, ("Haus", "")])
    assert glosses(words, gloss="English", include=["WortA"]) == GLOSSES
    assert 'no gloss for "HAUS"' in cardgen("make", "deck", "-w", words, "--gloss", "en").stderr


def test_a_theme_or_the_usual_list_takes_a_language(cardgen):
    assert glosses(themes=["la cocina"], language="es", gloss="en")["TENEDOR"] == "fork"
    assert glosses(themes=["kitchen"], gloss="de")["FORK"] == "Gabel"
    assert glosses(language="it", gloss="el")["ELEFANTE"] == "ελέφαντας"


def test_the_advice_for_a_short_list_keeps_a_gloss_on_every_word(cardgen):
    command = ("make", "game", "--gloss", "english")
    advice = cardgen(*command, "-w", table(pairs=PAIRS[:9])).stderr.rpartition(": ")[2]
    result = cardgen(*command, *advice.split())
    assert (result.exit_code, "no gloss" in result.stderr) == (0, False)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("-w words.csv --column 1 --gloss French", 'one of: "Deutsch", "English"'),
        ("-w words.csv --gloss French", '--gloss "English" ("gloss a"'),
        ("-w core --gloss es", "--words things-en"),
    ],
)
def test_a_gloss_that_is_not_there_gets_those_that_are(cardgen, flags, message):
    table()
    result = cardgen("make", "game", *flags.split())
    assert (result.exit_code, message in result.stderr) == (2, True)


def test_a_gloss_that_is_too_long_gets_a_warning_and_stays_on_its_card(cardgen):
    words = table(header="word,hint", pairs=[("cat", "a very long hint " * 40)])
    flags = ("-w", words, "--gloss", "hint", "--layout", "print-shop", "-o", "out.pdf")
    warning = cardgen("make", "deck", *flags).stderr.splitlines()[-1]
    assert "hard to read: a very long hint" in warning
    assert len(warning) < 200
    ink = np.asarray(paper.pages("out.pdf")[0].convert("L")) < 180
    rim = 6 * paper.PIXELS_PER_MM
    assert ink.sum() == ink[rim:-rim, rim:-rim].sum()
