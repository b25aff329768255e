from random import Random

import pytest
from bidi import get_display

from cardgen.text.bidi import levels, starts_right_to_left, visual_order


def displayed(text, right_to_left):
    return "".join(visual_order(text, levels(text, right_to_left)))


def test_digits_keep_their_order_inside_right_to_left_text():
    assert displayed("אב 12.5 גד", right_to_left=True) == "דג 12.5 בא"


@pytest.mark.parametrize(
    ("text", "expected"), [("12 אב", True), ("a אב", False), ("(كتاب)", True), ("12", False)]
)
def test_the_first_letter_sets_the_direction(text, expected):
    assert starts_right_to_left(text) is expected


@pytest.mark.parametrize("right_to_left", [False, True])
def test_the_order_is_that_of_another_implementation(right_to_left):
    random = Random(9)
    for _ in range(4000):
        text = "".join(random.choices("abאבكت12١٢۱ +-,.%$!()[]", k=random.randint(1, 12))).strip()
        expected = get_display(text, base_dir="R" if right_to_left else "L")
        assert displayed(text, right_to_left) == expected, ascii(text)
