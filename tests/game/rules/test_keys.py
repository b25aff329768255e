from collections import Counter
from random import Random

import pytest

from cardgen.errors import CardgenError
from cardgen.game.dealing.deal import deal_key
from cardgen.game.rules.keys import Key, Role
from cardgen.game.rules.variants import Rules, variant_of

OVERLAP = {"GG": 3, "G.": 5, "GX": 1, ".G": 5, "..": 7, ".X": 1, "XG": 1, "X.": 1, "XX": 1}
SIDE_A = "GGGGGGGGG.............XXX"
SIDE_B = "GGG.....XGGGGG.......XG.X"


def pairs(key):
    return [on_a + on_b for on_a, on_b in zip(key.a, key.b, strict=True)]


def test_every_duet_key_has_the_exact_overlap():
    rng = Random(1)
    for key in (deal_key(variant_of(Rules.DUET), rng) for _ in range(500)):
        assert Counter(pairs(key)) == OVERLAP
        assert key.defects() == []


def test_every_pair_is_as_likely_in_every_cell():
    rng, deals = Random(2), 10_000
    seen = Counter(
        found
        for _ in range(deals)
        for found in enumerate(pairs(deal_key(variant_of(Rules.DUET), rng)))
    )
    expected = {(cell, pair): deals * n / 25 for cell in range(25) for pair, n in OVERLAP.items()}
    chi_squared = sum((seen[found] - mean) ** 2 / mean for found, mean in expected.items())
    # The mean is 200 and the deviation about 20.
    assert 130 < chi_squared < 280


def test_classic_keys_are_9_8_7_1_with_either_team_starting_and_no_favoured_cell():
    rng = Random(3)
    keys = [deal_key(variant_of(Rules.CLASSIC), rng) for _ in range(5000)]
    for key in keys:
        other = "RB".replace(key.starting_team, "")
        assert Counter(key.a) == {key.starting_team: 9, other: 8, ".": 7, "X": 1}
    assert 2350 < sum(key.starting_team == "R" for key in keys) < 2650
    for letter, share in {"R": 8.5, "B": 8.5, ".": 7, "X": 1}.items():
        mean = 5000 * share / 25
        counts = [sum(key.a[cell] == letter for key in keys) for cell in range(25)]
        assert max(abs(count - mean) for count in counts) < 4 * mean**0.5


def test_right_counts_on_each_side_do_not_make_a_key_valid():
    assert Key(SIDE_A, SIDE_B).defects() == []
    defects = Key(SIDE_A, SIDE_A).defects()
    assert "Agent on A and agent on B: 9 cells, not 3." in defects
    assert "The sides hold 9 different agents, not 15." in defects
    assert not any(defect.startswith("Side") for defect in defects)


def test_every_defect_is_named_at_once():
    defects = Key("X" + SIDE_A[1:], SIDE_B).defects()
    assert defects[:2] == ["Side A has 8 agents, not 9.", "Side A has 4 assassins, not 3."]
    assert len(defects) == 4


@pytest.mark.parametrize(
    ("fault", "spoil"),
    [
        ("upside down", lambda rows: [row[::-1] for row in reversed(rows)]),
        ("mirrored left to right", lambda rows: [row[::-1] for row in rows]),
        ("mirrored top to bottom", reversed),
    ],
)
def test_a_misprinted_back_is_named(fault, spoil):
    key = deal_key(variant_of(Rules.DUET), Random(4))
    rows = [key.b[start : start + 5] for start in range(0, 25, 5)]
    assert fault in Key(key.a, "".join(spoil(rows))).defects()[-1]


def test_face_b_reads_from_25_down_to_1():
    face = Key(SIDE_A, SIDE_B).face(Role.B)
    assert [cell for cell, _ in face] == list(range(25, 0, -1))
    assert "".join(identity for _, identity in face) == SIDE_B[::-1]


@pytest.mark.parametrize("sides", [("G" * 24, SIDE_B), (SIDE_A, "R" * 25), (SIDE_A,)])
def test_a_side_is_25_letters_of_its_own_game(sides):
    with pytest.raises(CardgenError, match="25 letters a side"):
        Key(*sides)
