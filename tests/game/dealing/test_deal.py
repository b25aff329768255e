from collections import Counter
from itertools import combinations, permutations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.errors import CardgenError
from cardgen.game.dealing.deal import deal_boards, deal_games, shuffled
from cardgen.game.dealing.supply import Pile, Supply
from cardgen.game.rules.variants import VARIANTS, Rules, variant_of


def pile(count, prefix="w", weight=1):
    return Pile(tuple(f"{prefix}{number}" for number in range(count)), weight)


def same_family(first, second):
    return first[0] == second[0] != "w"


def test_a_shuffle_gives_every_order_equally_often():
    rng = Random(1)
    seen = Counter(tuple(shuffled("abcd", rng)) for _ in range(24_000))
    assert all(870 < seen[order] < 1130 for order in permutations("abcd"))


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=lambda it: f"{it.rules} {it.grid}")
def test_every_cell_of_a_key_is_each_thing_as_often_as_the_table_says(variant):
    keys = [game.key for game in deal_games(variant, 3000, Random(1))]
    assert not any(key.defects() for key in keys)
    shares = dict(variant.table)
    if variant.rules is Rules.CLASSIC:
        shares |= dict.fromkeys("RB", (shares["R"] + shares["B"]) / 2)
    for at in range(variant.cell_count):
        seen = Counter("".join(side[at] for side in key.sides.values()) for key in keys)
        for letters, share in shares.items():
            expected = len(keys) * share / variant.cell_count
            assert abs(seen[letters] - expected) <= 4 * expected**0.5


def test_a_seed_deals_the_same_on_every_platform_and_python():
    (game,) = deal_games(variant_of(Rules.DUET), 1, Random("frozen"), Supply((pile(40),)))
    assert (game.id, game.key.a, game.words[:4]) == (
        "C0F1",
        "GXG.G.G...GG.X.X.G...G..G",
        ("w28", "w24", "w35", "w34"),
    )


@given(st.integers(25, 120), st.integers(1, 12), st.integers(0, 999), st.booleans())
def test_a_word_returns_only_once_the_list_is_used_up(size, count, seed, has_clashes):
    words = Pile(pile(size - 6).words + pile(3, "a").words + pile(3, "b").words)
    boards = deal_boards(
        Supply((words,), clash=same_family if has_clashes else str.__eq__), 25, count, Random(seed)
    )
    uses = Counter(dict.fromkeys(words.words, 0))
    for board in boards:
        assert len(set(board)) == 25
        uses.update(board)
        assert max(uses.values()) == 1 or min(uses.values()) > 0
        assert has_clashes or max(uses.values()) - min(uses.values()) <= 1


@pytest.mark.parametrize("seed", range(10))
def test_16_boards_use_all_of_400_words_and_still_part_their_clashes(seed):
    families = [word for letter in "abcdefghij" for word in pile(12, letter).words]
    supply = Supply((Pile((*families, *pile(280).words)),), clash=same_family)
    boards = deal_boards(supply, 25, 16, Random(seed))
    assert len({word for board in boards for word in board}) == 400
    assert not any(same_family(*pair) for board in boards for pair in combinations(board, 2))


@pytest.mark.parametrize("seed", range(20))
def test_the_one_board_with_no_clash_is_found(seed):
    words = Pile((*pile(23).words, "snow", "snowman", "snowball"))
    supply = Supply(
        (words,), clash=lambda first, second: "snow" in (first, second) and first[0] == second[0]
    )
    assert "snow" not in deal_boards(supply, 25, 1, Random(seed))[0]


def test_a_short_list_keeps_its_clashes_apart_on_every_board_of_a_long_run():
    supply = Supply(
        (Pile(pile(26).words + pile(2, "a").words + pile(2, "b").words),), clash=same_family
    )
    boards = deal_boards(supply, 25, 300, Random(1))
    assert not any(same_family(*pair) for board in boards for pair in combinations(board, 2))


def test_clashes_that_cannot_be_avoided_do_not_stop_the_deal():
    boards = deal_boards(Supply((pile(30, "a"),), clash=same_family), 25, 3, Random(1))
    assert [len(set(board)) for board in boards] == [25] * 3


def test_weights_share_out_each_board_and_forced_words_are_on_all():
    supply = Supply((pile(100, "a", 3), pile(100, "b", 1)), forced=("MIA",))
    boards = deal_boards(supply, 25, 20, Random(1))
    assert all(Counter(word[0] for word in board) == {"a": 18, "b": 6, "M": 1} for board in boards)
    assert len({board.index("MIA") for board in boards}) > 8


def test_a_short_list_gives_no_more_than_it_has_whatever_its_weight():
    (board,) = deal_boards(Supply((pile(4, "a", 100), pile(50, "b"))), 25, 1, Random(1))
    assert Counter(word[0] for word in board) == {"a": 4, "b": 21}


def test_a_run_repeats_no_key_and_no_id():
    class Stuttering(Random):
        """Deals every key twice."""

        def __init__(self):
            super().__init__()
            self.numbers = (
                n
                for seed in range(99)
                for _ in "12"
                for rng in [Random(seed)]
                for n in [rng.random() for _ in range(24)]
            )

        def random(self):
            return next(self.numbers)

    assert len({game.key for game in deal_games(variant_of(Rules.DUET), 10, Stuttering())}) == 10
    assert len({game.id for game in deal_games(variant_of(Rules.DUET), 5000, Random(1))}) == 5000


@pytest.mark.parametrize(
    ("count", "supply", "message"),
    [
        (0, None, "from 1 to 5,000"),
        (5001, None, "from 1 to 5,000"),
        (1, Supply((pile(20),)), "Add 5 more"),
        (1, Supply((), forced=pile(26).words), "Include fewer"),
    ],
)
def test_a_deal_that_cannot_be_made_is_refused(count, supply, message):
    with pytest.raises(CardgenError, match=message):
        deal_games(variant_of(Rules.DUET), count, Random(1), supply)


def test_a_board_with_no_clash_has_each_pair_of_its_words_tested_once():
    tested = []
    supply = Supply((pile(25),), clash=lambda *pair: tested.append(frozenset(pair)))
    (board,) = deal_boards(supply, 25, 1, Random(1))
    assert Counter(tested) == Counter(map(frozenset, combinations(board, 2)))
