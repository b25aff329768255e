import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.words.themes.model.answer import listed_entries, suits_card

WORDS = ["whale", "sea lion", "reef", "crab"]
ARRAY = '["whale", "sea lion", "reef", "crab"]'


@pytest.mark.parametrize(
    "answer",
    [
        ARRAY,
        f'{{"animals": {ARRAY}}}',
        f'Sure! Like ["this"]:\n```json\n{{"words": {ARRAY}}}\n```\nHave fun.',
        f'<think>Perhaps ["a", "b", "c", "d", "e"]?</think>\n{ARRAY}',
        '["1. whale", "2. sea lion", 7, null, "3. reef", {"word": "crab"}]',
        "Here:\n\n1. whale\n2. **sea lion** - a seal\n3) reef (of coral)\n4. crab: claws\nBye",
        "I should think of the sea.</think>- whale\r\n- sea lion\r\n* reef\r\n• crab",
        "Words\n```text\nwhale\nsea lion\nreef\ncrab\n```\nEnjoy",
        "Okay, the sea. Let me see.\nMy words:\nwhale\nsea lion\nreef\ncrab\nHave fun!",
        "Here you go\n\nCharacters\nwhale\nsea lion\nreef\ncrab\n\nEnjoy your game!",
        "Here you go\nMain characters\nwhale\nsea lion\n\nPlaces\nreef\ncrab\nHave fun",
        "Bitte schön\n\n**Tiere**\nwhale\nsea lion\n\n## Orte\nreef\ncrab\n\nViel Spaß",
        "whale\n\nsea lion\n\nreef\n\ncrab",
        "**whale**\n**sea lion**\n**reef**\n**crab**",
        "Here they are: whale, sea lion, reef, crab.",
        "whale、sea lion、reef、crab。",
    ],
)
def test_a_list_is_found_in_whatever_shape_it_comes(answer):
    assert listed_entries(answer) == WORDS


def test_a_word_that_only_looks_like_talk_or_a_heading_stays():
    words = ["hope", "heretic", "Fantastic Creatures", "surety"]
    assert listed_entries("\n".join(words)) == words


@pytest.mark.parametrize(
    "answer",
    [
        "",
        "I'm sorry, but I can't help with that.",
        '{"words": [\n"whale",\n"reef",\n"cr',
        "<think>\nwhale\nreef",
        pytest.param('["a", ' * 100_000, id="deep"),
    ],
)
def test_prose_broken_json_and_unfinished_thought_list_nothing(answer):
    assert listed_entries(answer) == []


@pytest.mark.parametrize("entry", ["R2-D2", "St. Louis", "l'eau", "AC/DC", "猫", "کتاب\u200cخانه"])
def test_a_word_or_a_name_suits_a_card(entry):
    assert suits_card(entry)


@pytest.mark.parametrize(
    "entry",
    ["", "...", "x" * 61, "a\x1b", "a\ud800", "<b>", "=1+1", "# title: x", "so here is a long row"],
)
def test_sentences_markup_and_controls_do_not(entry):
    assert not suits_card(entry)


@given(st.text('[]{}",:\n`1. -*a'))
def test_any_answer_gives_entries_of_one_line(answer):
    assert all("\n" not in entry for entry in listed_entries(answer))
