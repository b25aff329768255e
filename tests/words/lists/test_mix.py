import io
from random import Random

import pytest

from cardgen.errors import CardgenError
from cardgen.game.dealing.deal import deal_boards
from cardgen.words.lists.mix import mix, split_weight
from cardgen.words.lists.wordlist import WordList, load_wordlist


def numbered(name, count):
    return WordList(name, tuple(f"{name}{n:03}" for n in range(count)))


def printed(*texts, language=None, **options):
    lists = [load_wordlist("-", stdin=io.BytesIO(t.encode()), language=language) for t in texts]
    return mix([(wordlist, None) for wordlist in lists], minimum=1, **options).words


def test_repeats_within_and_across_lists_are_one_word():
    assert printed("Apple\nAPPLE \napple\npear", "aPPle\nplum") == ("APPLE", "PEAR", "PLUM")


@pytest.mark.parametrize("language", ["tr", None])
def test_words_that_only_look_alike_are_two_words(language):
    words = ("MARS", "MARŞ", "SIK", "SİK", "AÑO", "ANO")
    assert printed("\n".join(words), language=language) == words


@pytest.mark.parametrize("language", ["tr", None])
def test_turkish_repeats_follow_the_dots(language):
    words = printed("sık\nSIK\nkedi\nKEDİ", language=language, upper_case=False)
    assert words == ("sık", "kedi")


def test_two_words_with_the_same_capitals_stay_as_typed():
    assert printed("πότε\nποτέ\nοδός", language="el") == ("πότε", "ποτέ", "ΟΔΟΣ")


def test_a_word_in_capitals_repeats_the_same_word_with_its_accent():
    assert printed("οδός\nΟΔΟΣ", language="el") == ("ΟΔΟΣ",)


def test_each_list_is_upper_cased_in_its_own_language():
    supply = mix(
        [(WordList("a", ("kedi",), language=code), None) for code in ("tr", "en")]
        + [(WordList("b", ("pig",), language="en"), None)],
        minimum=1,
    )
    assert (supply.words, supply.language) == (("KEDİ", "PIG"), None)


def test_without_weights_the_lists_are_one_pile():
    assert len(mix([(numbered("a", 20), None), (numbered("b", 20), None)]).piles) == 1


def test_weights_share_out_each_board_and_a_missing_one_is_1():
    supply = mix([(numbered("a", 30), 4), (numbered("b", 300), None)])
    for board in deal_boards(supply, 25, 5, Random(1)):
        assert sum(word.startswith("A") for word in board) == 20


def test_included_words_are_on_every_board_once():
    supply = mix([(numbered("a", 60), None)], include=[" Zoe\u0308 ", "a001", "ZOË", ""])
    assert supply.forced == ("ZOË", "A001")
    for board in deal_boards(supply, 25, 5, Random(1)):
        assert board.count("ZOË") == board.count("A001") == 1


def test_an_included_word_must_fit_a_board():
    with pytest.raises(CardgenError, match=r"--include: .* longer than the limit"):
        mix([(numbered("a", 60), None)], include=["a" * 61])


def test_clashing_words_are_kept_off_one_board():
    words = (*numbered("a", 46).words, "snow", "snowman", "mouse", "mice")
    supply = mix([(WordList("a", words, language="en"), None)])
    for seed in range(10):
        for board in map(set, deal_boards(supply, 25, 2, Random(seed))):
            assert len(board & {"SNOW", "SNOWMAN"}) == len(board & {"MOUSE", "MICE"}) == 1


def test_too_few_words_gets_the_count_and_the_fix():
    with pytest.raises(CardgenError) as refusal:
        mix([(numbered("animals.txt", 20), None)])
    assert str(refusal.value) == (
        "animals.txt has 20 different words, and a board needs 25. "
        "They can fill a smaller board: --grid 5x4\n"
        "Add 5 more, or mix in another list: --words animals.txt:99 --words core"
    )


@pytest.mark.parametrize(
    ("source", "parts"),
    [
        ("animals", ("animals", None)),
        ("animals:2", ("animals", 2)),
        ("animals:0.5", ("animals", 0.5)),
        ("animals:70%", ("animals", 70)),
        ("-:3", ("-", 3)),
        (r"C:\lists\a.txt", (r"C:\lists\a.txt", None)),
        (r"C:\lists\a.txt:2", (r"C:\lists\a.txt", 2)),
        ("week:3.txt", ("week:3.txt", None)),
    ],
)
def test_a_weight_follows_the_last_colon(source, parts):
    assert split_weight(source) == parts


def test_a_file_whose_name_ends_like_a_weight_has_none(tmp_path):
    path = tmp_path / "week:3"
    path.write_text("cat")
    assert split_weight(str(path)) == (str(path), None)


@pytest.mark.parametrize("weight", ["0", "-1", "9" * 400])
def test_a_weight_must_be_a_sensible_number(weight):
    with pytest.raises(CardgenError, match="cannot have the weight"):
        split_weight(f"animals:{weight}")
