"""Slips that a program makes give the right answer or an error, never a wrong answer."""

import pytest

import cardgen


def test_one_word_is_not_taken_for_its_letters():
    assert cardgen.judge_clue("storm", "STORM", "en").verdict == "invalid"
    with pytest.raises(cardgen.CardgenError, match="one string"):
        cardgen.WordList("pets", "cat dog")


def test_cell_0_is_not_the_last_cell():
    with pytest.raises(IndexError):
        cardgen.keys_kit(seed="test").games[0].key.identity(0)


def test_layouts_may_come_in_a_list_as_in_a_request():
    printing = cardgen.Printing(layout=["mini", "ink-saver"])
    result = cardgen.make(cardgen.Request(kind="keys", count=1, layout=printing.layout))
    assert cardgen.print_kit(result.kit, printing).pdf == result.pdf
    with pytest.raises(cardgen.CardgenError, match="0 dpi"):
        result.faces[0].png(0)
