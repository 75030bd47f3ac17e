import pytest

from tests.games.cauldron_quest.tables import (
    destinations,
    move,
    roll_block,
    roll_charm,
    roll_move,
    roll_wizard,
    spaces,
    table_with,
)
from tests.support.text import english


def test_cq15_the_wizard_goes_clockwise_round_and_round():
    table = table_with(wizard="EF", blocked="AF")
    roll_wizard(table, 3)
    assert table.state.wizard == "A4"


def test_cq16_cq17_case4_swept_bottles_go_to_the_nearest_open_start():
    table = table_with("AB", "BC")
    roll_wizard(table, 4)
    assert (table.state.wizard, spaces(table)[:2]) == ("BC", ["B0", "A0"])


def test_cq16_bottles_off_the_ring_or_out_of_reach_stay():
    table = table_with("A3", "B5", "BC", "F4")
    roll_wizard(table, 3)
    assert spaces(table)[:4] == ["A3", "B5", "BC", "F4"]


def test_cq17_on_a_shared_space_the_lowest_number_goes_first():
    table = table_with("A4", "A4")
    roll_wizard(table, 3)
    assert spaces(table)[:2] == ["A0", "B0"]


def test_cq17_nearness_ignores_blockers_and_never_cuts_across_the_cauldron():
    table = table_with("A0", "B0", "C0", "A7", blocked="D")
    roll_block(table, "A")
    assert spaces(table)[3] == "D0"


def test_cq18_cq19_case5_a_blocker_lands_on_a_bottle():
    table = table_with("C7", "A0", "C0", "E0", "F0", "A2")
    roll_block(table, "C")
    assert table.state.blocked == ["C"]
    assert spaces(table) == ["D0", "A0", "C0", "E0", "F0", "A2"]


def test_cq19_other_bottles_on_the_path_stay():
    table = table_with("C6", "C8")
    roll_block(table, "C")
    assert spaces(table)[:2] == ["C6", "C8"]


def test_cq21_the_breaker_works_once_and_its_blocker_can_come_again():
    table = table_with(blocked="AB")
    table.take("Open the Sun path")
    assert (table.state.blocked, list(table.actions())) == (["A"], ["Roll the dice"])
    roll_block(table, "B")
    assert table.state.blocked == ["A", "B"]


def test_cq22_the_breaker_needs_a_blocker():
    assert table_with().actions(1) == {}


def test_cq22_case13_another_seat_breaks_between_the_roll_and_the_move():
    table = table_with("C6", "cauldron", "cauldron", revealed=[1], blocked="C")
    roll_move(table, 4)
    assert "cauldron" not in destinations(table, 1)
    table.take("Open the Leaf path", seat=1)
    assert table.waiting_for == (0,)
    move(table, 1, "cauldron")
    assert table.result.winners == (0, 1)


def test_cq22_the_breaker_fits_between_charm_rolls():
    table = table_with(blocked="C")
    roll_charm(table)
    table.take("Reveal", 2, 4, 5)
    table.take("Open the Leaf path", seat=1)
    assert "Keep 2, 4 and roll" in table.actions(0)


def test_cq22_of_two_seats_breaking_at_once_the_first_counts():
    table = table_with(blocked="CD")
    second = table.actions(0)["Open the Flame path"]
    table.take("Open the Leaf path", seat=1)
    assert second.id not in table.match.actions


@pytest.mark.parametrize("drawn", ["B", "F"])
def test_cq23_case14_a_last_chance_before_the_sixth_blocker(drawn):
    table = table_with(blocked="ABCDE")
    roll_block(table)
    table.take("Open the Sun path", drawn, seat=1)
    assert sorted(table.state.blocked) == sorted("ACDE" + drawn)
    assert (table.result, table.waiting_for) == (None, (1,))


def test_cq23_cq31_case14_only_the_active_seat_may_decline_and_the_game_is_lost():
    table = table_with("A9", revealed=[1], blocked="ABCDE")
    roll_block(table)
    assert "Give up" not in table.actions(1)
    table.take("Give up", "F")
    assert table.result.winners == ()
    assert all(bottle.ingredient for bottle in table.view().bottles)


def test_cq31_without_the_breaker_the_sixth_blocker_falls_at_once():
    table = table_with(blocked="ABCDE", breaker=False)
    roll_block(table, "F")
    assert english(table.result.title) == "The Wizard wins"


def test_cq30_two_ingredients_are_not_enough():
    table = table_with("A9", "cauldron", revealed=[1])
    roll_move(table, 3)
    move(table, 1, "cauldron")
    assert table.result is None


def test_only_the_first_blocker_points_to_the_spell_breaker():
    table = table_with()
    roll_block(table, "A")
    assert table.told()[-1] == "Once in the game, the Spell Breaker can open a path."
    roll_block(table, "B")
    assert table.told()[-1] == "The Wizard blocks the Sun path."
    assert english(table.last.log[-1].cues[0].caption) == "Blocked! 4 paths left"
