"""The page judges every clue exactly as Python does."""

import json
from collections import Counter
from dataclasses import asdict
from random import Random

from cardgen.game.clues.forms import FORMS_FILE
from cardgen.game.clues.judge import Verdict, judge_clue
from cardgen.game.spelling import bare, fold
from tests.game.clues.clue_examples import common_words, read_examples

JUDGE = """async ([text, cases]) => {
  const { judgeClue, needsForms } = await import("./game/clues/judge.js");
  const { parseForms } = await import("./game/clues/forms.js");
  const forms = parseForms(text);
  return JSON.stringify(JSON.parse(cases).map(([clue, board, language]) => {
    const ruling = judgeClue(clue, board, language, needsForms(language, board) ? forms : null);
    return { ...ruling, reason: String(ruling.reason ?? "") };
  }));
}"""
SPELL = """async (words) => {
  const { bare, fold } = await import("./game/spelling.js");
  return words.map((word) => [fold(word), fold(word, "tr"), bare(word)]);
}"""
FOREIGN = [
    "ΟΔΟΣ",
    "οδός",
    "КОШКА",
    "KEDİ",
    "SIK",
    "Fuß",
    "ÄGYPTEN",
    "aegypten",
    "AÑO",
    "किताब",
    "雪だるま",
    "كتاب",
    "눈사람",
    "أسَدـةىیک",
    "סֵפֶר",
    "चाँद़",
    "ΤΣΑΪ",
]
SCRAPS = [
    *"-'’_.!+#&\\^`~ \t\n\x1f\x85\u00a0\u200c\u2014\ufeff\u0301İıẞΣé雪🎃𠮷",
    *("s", "es", "ed", "ing", "er", "'s", "men", "un", "of", "x-", "🎃🎃🎃"),
]
LANGUAGES = ["en", "en", "eng", None, None, "de", "tr", "vi"]


def mangled(word, rng):
    """The word as it is, cut short, or with something odd put in."""
    at = rng.choice([0, len(word), rng.randrange(len(word))])
    return rng.choice([word, word[: at or 1], word[:at] + rng.choice(SCRAPS) + word[at:]])


def seeded_cases():
    rng, common = Random(0), common_words()
    for name in ("rules", "tuning", "held-out"):
        for each in read_examples(name, barred=True) + read_examples(name, barred=False):
            yield each.clue, [each.word], rng.choice(LANGUAGES)
    for _ in range(4000):
        words = [mangled(rng.choice(rng.choice([common, common, FOREIGN])), rng) for _ in range(4)]
        board = [mangled(word, rng).upper() for word in words[: rng.randrange(5)]]
        clue = rng.choice([words[0], words[0] + rng.choice(["", "-", " "]) + words[-1], ""])
        yield mangled(clue or rng.choice(SCRAPS), rng), board, rng.choice(LANGUAGES)


def test_both_referees_give_the_same_ruling_on_thousands_of_clues(javascript):
    cases = list(seeded_cases())
    text = FORMS_FILE.read_text(encoding="ascii")
    theirs = json.loads(javascript.evaluate(JUDGE, [text, json.dumps(cases)]))
    ours = [asdict(judge_clue(*case)) for case in cases]
    assert [row for row in zip(cases, ours, theirs, strict=True) if row[1] != row[2]] == []
    counts = Counter(ruling["verdict"] for ruling in ours)
    assert all(counts[verdict] > 500 for verdict in Verdict)


def test_both_referees_spell_alike(javascript):
    words = [f"{scrap}{word}{scrap}a{scrap}" for word in FOREIGN for scrap in SCRAPS]
    ours = [[fold(word), fold(word, "tr"), bare(word)] for word in words]
    assert javascript.evaluate(SPELL, words) == ours


def test_the_page_needs_the_forms_only_for_words_that_may_be_english(javascript):
    boards = [["en", ["STORM"]], [None, ["STORM"]], [None, ["ΟΔΟΣ"]], ["de", ["STURM"]]]
    script = """async (boards) => {
      const { needsForms } = await import("./game/clues/judge.js");
      return boards.map((board) => needsForms(...board));
    }"""
    assert javascript.evaluate(script, boards) == [True, True, False, False]


def test_without_the_forms_the_page_still_compares_letters(javascript):
    script = """async (clues) => {
      const { judgeClue } = await import("./game/clues/judge.js");
      return clues.map((clue) => judgeClue(clue, ["STORM"], "en", null).verdict);
    }"""
    verdicts = javascript.evaluate(script, ["storm", "stormy", "weather"])
    assert verdicts == ["invalid", "doubtful", "valid"]
