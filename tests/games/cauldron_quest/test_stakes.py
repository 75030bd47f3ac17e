import random
from fractions import Fraction

import pytest

from app.games.cauldron_quest.rules import magic_dice
from tests.games.cauldron_quest.tables import roll_block, roll_charm, table_with
from tests.games.odds import check_odds

ANN = frozenset({0})


def test_a_roll_on_the_last_path_can_lose_once_the_spell_breaker_is_spent():
    table = table_with(blocked="ABCDE", breaker=False)
    assert table.warnings() == {"Roll the dice": "17% chance to lose the game"}
    assert table.prominent() == ["Roll the dice"]
    check_odds(table.match, ANN, random.Random(1))


@pytest.mark.parametrize(("blocked", "breaker"), [("ABCDE", True), ("ABCD", False)])
def test_a_roll_is_safe_while_a_path_or_the_spell_breaker_is_left(blocked, breaker):
    assert table_with(blocked=blocked, breaker=breaker).warnings() == {}


def test_giving_up_the_last_chance_says_that_it_loses():
    table = table_with(blocked="ABCDE")
    roll_block(table)
    assert table.warnings() == {"Give up": "This loses the game"}


def test_the_odds_check_catches_a_wrong_figure(monkeypatch):
    table = table_with()
    roll_charm(table)
    check_odds(table.match, ANN, random.Random(1))
    right = magic_dice.charm_odds
    monkeypatch.setattr(magic_dice, "charm_odds", lambda *dice: right(*dice) * Fraction(3, 4))
    table.actions()
    with pytest.raises(AssertionError, match="but happened in"):
        check_odds(table.match, ANN, random.Random(1))
