from collections import Counter
from fractions import Fraction

import pytest

from app.engine.chance import Chance, fall
from app.engine.odds import percent
from tests.support.text import english


def test_a_seed_falls_the_same_way_in_every_release():
    assert [fall("questroom", counter, 6) for counter in range(8)] == [0, 2, 3, 4, 2, 5, 5, 4]


def test_every_order_of_a_shuffle_is_about_as_likely():
    chance = Chance("seed", 0)
    orders = Counter(tuple(chance.shuffled("cards", "abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


@pytest.mark.parametrize(
    ("odds", "shown"),
    [("0", "0%"), ("1/1000", "1%"), ("343/512", "67%"), ("999/1000", "99%"), ("1", "100%")],
)
def test_only_what_is_certain_shows_as_0_or_100_percent(odds, shown):
    assert english(percent(Fraction(odds))) == shown
