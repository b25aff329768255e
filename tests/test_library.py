"""Slips that a program makes give the right answer or an error, never a wrong answer."""

import gc
import pickle
from pathlib import PurePath

import pytest

import cardgen
from cardgen.drawing.pen import Pen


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


def test_a_layout_may_be_any_kind_of_path(tmp_path):
    (tmp_path / "mine.yaml").write_text("description: Mine")
    printing = cardgen.Printing(layout=PurePath(tmp_path, "mine.yaml"))
    assert cardgen.print_kit(cardgen.keys_kit(seed="test", count=1), printing).layout.name == "mine"


def test_a_game_may_have_its_words_in_a_list():
    game = cardgen.make(cardgen.Request(seed="test")).kit.games[0]
    listed = cardgen.Game(game.key, list(game.words), game.language)
    assert cardgen.encode(listed, "a") == cardgen.encode(game, "a")


def test_a_mix_can_be_sent_to_another_process():
    supply = cardgen.mix([cardgen.load_wordlist("core")])
    sent = pickle.loads(pickle.dumps(supply))
    assert cardgen.game_kit(sent, seed="test") == cardgen.game_kit(supply, seed="test")


def test_a_finished_run_is_not_kept_in_memory():
    cardgen.make(cardgen.Request(title="Forget me"))
    gc.collect()
    assert "Forget me" not in [each.title for each in gc.get_objects() if type(each) is Pen]
