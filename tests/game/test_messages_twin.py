"""The page words the game's catalogue exactly as Python does."""

import json

import pytest

from cardgen.game.clues.judge import judge_clue
from cardgen.game.referee.play import play, start
from cardgen.locales.catalogues import catalogue_part, locale_tags
from cardgen.locales.messages import Message
from cardgen.locales.templates import formatted, gaps_in
from tests.game.referee.referees import CODES, sample_game

CATALOGUE = catalogue_part("en", "game")
TEXTS = ["STORM", "{word} {part} {0} {{", "$& $1 $$ $` $'", "} \\1 %s 雪🎃"]
NUMBERS = [0, 1, 2, 3, 5, 11, 21, 22, 100]

WORD = """async (messages) => {
  const { Message } = await import("./locales/messages.js");
  return messages.map(([id, values]) => String(new Message(id, values)));
}"""
FORMAT = """async ([language, phrases]) => {
  const { formatted } = await import("./locales/templates.js");
  return phrases.map(([template, values]) => formatted(template, values, language).join(""));
}"""
SPEAK = """async ([misprinted, valid]) => {
  const { decode } = await import("./game/codes/code.js");
  const { defects } = await import("./game/rules/keys.js");
  const { play, start } = await import("./game/referee/play.js");
  const { judgeClue } = await import("./game/clues/judge.js");
  return JSON.stringify([
    ...defects(decode(misprinted).game.key),
    play(start(decode(valid).game), "clue red").reason,
    judgeClue("storm", ["STORM"], "de", null).reason,
  ]);
}"""


def choices(gap):
    """Values that a gap can take."""
    if gap.kind:
        return NUMBERS if gap.kind == "plural" else list(gap.cases)
    return [*TEXTS, *NUMBERS]


def fillings(template, lists=()):
    """Sets of arguments, among which each gap takes each of its values."""
    gaps = sorted(gaps_in(template), key=lambda gap: gap.kind)
    fields = {gap.name: [TEXTS[:1], TEXTS] if gap.name in lists else choices(gap) for gap in gaps}
    for at in range(max(map(len, fields.values()), default=1)):
        yield {name: values[at % len(values)] for name, values in fields.items()}


def as_data(value):
    if isinstance(value, Message):
        arguments = {name: as_data(each) for name, each in value.arguments.items()}
        return {"id": value.id, "arguments": arguments}
    return [as_data(each) for each in value] if isinstance(value, list | tuple) else value


@pytest.mark.parametrize("family", CATALOGUE)
def test_both_languages_word_every_entry_alike(javascript, family):
    messages = [
        [f"{family}.{name}", values]
        for name, template in CATALOGUE[family].items()
        for values in fillings(template, lists=CATALOGUE["joint"])
    ]
    assert javascript.evaluate(WORD, messages) == [Message(id, **values) for id, values in messages]


@pytest.mark.parametrize("tag", locale_tags())
def test_both_languages_format_every_translation_alike(javascript, tag):
    families = [*catalogue_part(tag, "game").values(), *catalogue_part(tag, "page").values()]
    templates = [template for family in families for template in family.values()]
    phrases = [[template, values] for template in templates for values in fillings(template)]
    assert javascript.evaluate(FORMAT, [tag, phrases]) == [formatted(*it, tag) for it in phrases]


def test_a_users_word_stays_text(javascript):
    worded = javascript.evaluate(WORD, [["invalid.on-board", {"word": text}] for text in TEXTS])
    assert worded == [f"{text} is on the board." for text in TEXTS]


def test_defects_refusals_and_rulings_carry_the_same_ids_and_arguments(javascript):
    in_python = [
        *sample_game("back upside down").key.defects(),
        play(start(sample_game("duet table")), "clue red").reason,
        judge_clue("storm", ["STORM"], "de").reason,
    ]
    in_page = javascript.evaluate(SPEAK, [CODES["back upside down"], CODES["duet table"]])
    assert json.loads(in_page) == as_data(in_python)
