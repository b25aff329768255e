import re

from hypothesis import given
from hypothesis import strategies as st

from cardgen.export.pdf.operators import path_operators
from cardgen.geometry.paths import Modules


def squares_of(side):
    row = st.lists(st.booleans(), min_size=side, max_size=side).map(bytes)
    return st.lists(row, min_size=side, max_size=side)


def operators_of(rows):
    return path_operators((Modules(lambda: rows),))


@given(st.integers(1, 12).flatmap(squares_of))
def test_runs_fill_each_dark_module_once_and_no_other(rows):
    runs = [map(int, run) for run in re.findall(r"(\d+) (\d+) (\d+) 1 re", operators_of(rows))]
    filled = [(x + step, y) for x, y, length in runs for step in range(length)]
    assert filled == [(x, y) for y, row in enumerate(rows) for x, it in enumerate(row) if it]


def test_neighbours_in_a_row_are_one_rectangle_with_no_seam():
    assert operators_of([b"\1\1\1", b"\0\0\0", b"\1\0\1"]) == "0 0 3 1 re 0 2 1 1 re 2 2 1 1 re"
