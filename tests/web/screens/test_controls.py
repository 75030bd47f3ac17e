"""A mark on the board tells a chance from a certainty."""

import re
from collections import defaultdict
from fractions import Fraction

import pytest

from app.engine.drawing import Point
from app.engine.match import Match
from app.engine.stakes import Stake
from app.games import GAMES
from app.text.languages import ENGLISH
from app.web.screens.controls import marks


@pytest.mark.parametrize(
    ("stake", "signs"),
    [
        (None, []),
        (Stake(Fraction(1, 7), 0), ["stakes"]),
        (Stake(0, Fraction(1, 4), exact=False), ["stakes"]),
        (Stake(1, 1), ["stakes certain"]),
        (Stake(0, 1, exact=False), ["stakes certain"]),
        (Stake(Fraction(1, 4), 1), ["stakes certain"]),
    ],
)
def test_the_sign_on_a_mark(stake, signs):
    match = Match.start(GAMES["andor-family"], 2, {}, "1").after
    actions = match.actions_of(frozenset(match.waiting_for))
    walk = next(action for action in actions if action.offer.target)
    html = marks([walk], defaultdict(lambda: Point(0, 0)), ENGLISH, {walk.id: stake})
    assert re.findall(r'class="(stakes[^"]*)"', html) == signs
