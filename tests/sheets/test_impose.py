from itertools import combinations

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from msgspec.structs import replace

from cardgen.errors import CardgenError
from cardgen.geometry.boxes import Size
from cardgen.layout.loading import load_layout
from cardgen.sheets.impose import Piece, Press, Sides, impose, signatures

STYLE = load_layout().sheet


def sizes(smallest, largest):
    return st.builds(Size, st.integers(smallest, largest), st.integers(smallest, largest))


def overlap(first, second):
    return (
        min(first.right, second.right) - max(first.x, second.x) > 1e-6
        and min(first.bottom, second.bottom) - max(first.y, second.y) > 1e-6
    )


@given(
    sizes(150, 420), sizes(15, 100), st.sampled_from(Sides), st.integers(0, 4), st.integers(1, 30)
)
def test_every_face_is_placed_once_inside_the_margins_and_clear_of_the_others(
    paper, size, sides, bleed, count
):
    pieces = [Piece("card", size, ("front", number), ("back", number)) for number in range(count)]
    try:
        sheets = impose(pieces, Press(Size(*sorted(paper)), replace(STYLE, bleed=bleed), sides))
    except CardgenError:
        assume(False)
    placed = [placement.face for sheet in sheets for placement in (*sheet.fronts, *sheet.backs)]
    assert sorted(placed) == sorted(face for piece in pieces for face in (piece.front, piece.back))
    for sheet in sheets:
        for side in (sheet.fronts, sheet.backs):
            assert not any(overlap(one.clip, other.clip) for one, other in combinations(side, 2))
            for placement in side:
                clip = placement.clip
                assert (
                    min(
                        clip.x,
                        clip.y,
                        sheet.size.width - clip.right,
                        sheet.size.height - clip.bottom,
                    )
                    > 7.99
                )
                assert sorted(placement.trim.size) == pytest.approx(sorted(size))


def test_a_booklet_pairs_the_outer_pages_first():
    assert signatures(7) == [(7, 0), (1, 6), (5, 2), (3, 4)]
