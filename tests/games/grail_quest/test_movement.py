from fractions import Fraction

import pytest

from app.games.grail_quest.rules.companions import Dismiss
from app.games.grail_quest.rules.fights import Attack
from app.games.grail_quest.rules.items import DropItem, TakeItem
from app.games.grail_quest.rules.movement import Walk
from app.games.grail_quest.rules.passages import LeavePassage
from tests.games.grail_quest.tables import (
    arrange,
    cubes,
    fill_bag,
    give,
    go,
    hero,
    lay,
    meet,
    moves,
    offered,
    pass_turn,
    stay,
    step_by_step,
    table_of,
)


def standing_on(space, heroes="galahad bard", **fields):
    table = table_of(heroes)
    arrange(table, space=space, **fields)
    return table


def test_gq27_turns_follow_the_seats_and_a_round_is_one_turn_each():
    table = table_of("galahad bard gnome", first_seat="1")
    turns = []
    for _ in range(5):
        turns.append((table.state.round, table.state.active))
        pass_turn(table)
    assert turns == [(1, 1), (1, 2), (1, 0), (2, 1), (2, 2)]


def test_gq27_gq28_nobody_acts_before_the_move_or_moves_after_it():
    table = table_of()
    lay(table, "A7", "compass", "armband")
    assert not offered(table, TakeItem)
    stay(table)
    table.take_step(TakeItem("compass"))
    assert (table.state.active, moves(table)) == (0, {})


def test_gq28_a_hero_walks_as_many_steps_as_the_move_value():
    assert {step.route[-1]: len(step.route) - 1 for step in offered(table_of(), Walk)} == {
        "A3": 1,
        **dict.fromkeys(["A2", "A5", "E1"], 2),
        **dict.fromkeys(["A1", "A4", "B4", "E2", "E5"], 3),
        **dict.fromkeys(["B6", "B7", "E4", "F5"], 4),
    }


def test_gq28_a_hero_may_double_back():
    table = table_of()
    step_by_step(table, "A3", "A5", "A3", "A7")
    assert (hero(table).space, table.state.active) == ("A7", 1)


def test_gq28_the_allowance_is_fixed_by_the_first_step():
    table = table_of()
    give(table, items=["horse"])
    step_by_step(table, "A3")
    table.take_step(DropItem("horse"))
    assert table.state.steps_left == 5


@pytest.mark.parametrize(("counter", "covered"), [("compass", True), ("wolves", False)])
def test_gq28_a_covered_counter_or_an_enemy_ends_the_move(counter, covered):
    table = table_of()
    lay(table, "A3", counter, covered=covered)
    assert set(moves(table)) == {"A7", "A3"}
    step_by_step(table, "A3")
    assert (table.state.active, moves(table)) == (0, {})


@pytest.mark.parametrize("counter", ["bors", "clue-01", "compass", "mirabar", "royal-summons"])
def test_gq28_no_other_counter_ends_the_move_once_it_is_face_up(counter):
    table = table_of()
    lay(table, "A3", counter)
    go(table, "A5")
    assert (hero(table).space, table.state.face_up) == ("A5", {"A3": [counter]})


def test_gq28_a_hero_may_always_leave_the_space_where_the_turn_began():
    table = table_of()
    lay(table, "A7", "wolves")
    lay(table, "A7", "bors", covered=True)
    go(table, "A3")
    assert (hero(table).space, hero(table).health) == ("A3", 4)
    assert table.state.covered == {"A7": ["bors"]}


@pytest.mark.parametrize(("role", "gold"), [("shaman", 1), ("morgaine", 2)])
def test_gq17_gq29_case4_the_lake_costs_1_gold_except_for_morgaine(role, gold):
    table = standing_on("L6", role)
    step_by_step(table, "L4", "L2", "L3")
    assert (hero(table).space, hero(table).gold, table.state.steps_left) == ("L3", gold, 1)


def test_gq29_each_crossing_is_paid_for():
    table = standing_on("L4", gold=3)
    step_by_step(table, "L2", "L4")
    assert hero(table).gold == 1


def test_gq29_without_gold_there_is_no_crossing():
    table = standing_on("L4", gold=0)
    step_by_step(table)
    assert set(moves(table)) == {"L4", "L6"}


@pytest.mark.parametrize(("role", "gold"), [("galahad", 2), ("gnome", 1)])
def test_gq28_gq29_a_tap_takes_the_ferry_only_if_the_way_round_is_too_long(role, gold):
    table = standing_on("L4", role, gold=2)
    go(table, "L2")
    assert (hero(table).space, hero(table).gold) == ("L2", gold)


@pytest.mark.parametrize(
    ("start", "end", "target", "ways_to_roll_it"),
    [("B3", "B5", 5, 10), ("B5", "B3", 5, 10), ("C1", "C7", 6, 15), ("E2", "E7", 6, 15)],
)
def test_gq30_a_red_passage_takes_5_or_less_and_the_others_6(start, end, target, ways_to_roll_it):
    table = standing_on(start)
    assert moves(table)[end].offer.odds == Fraction(ways_to_roll_it, 36)
    go(table, end, 1, target - 1)
    assert (hero(table).space, table.state.steps_left) == (end, 3)

    table = standing_on(start)
    go(table, end, 1, target)
    assert (hero(table).passage_to, table.state.active) == (end, 1)


def test_gq30_no_cubes_bonuses_or_companions_help_in_a_passage():
    table = standing_on("B3", "shaman bard", cubes=cubes(9, 9, 9))
    give(table, items=["excalibur"], companions={"arthur": "magic"})
    go(table, "B5", 3, 3)
    assert (table.state.trial.target, hero(table).passage_to) == (5, "B5")


def test_gq30_case2_a_second_failure_puts_the_hero_on_the_far_space():
    table = standing_on("B3")
    lay(table, "B3", "armband")
    lay(table, "B5", "compass")
    go(table, "B5", 3, 3)
    assert table.state.active == 1
    pass_turn(table)
    table.take_step(LeavePassage(), 4, 5)
    assert (hero(table).space, hero(table).passage_to, moves(table)) == ("B5", None, {})
    assert offered(table, TakeItem) == [TakeItem("compass")]


def test_gq30_case3_a_passed_second_roll_makes_the_far_space_step_one():
    table = standing_on("C1", "bard")
    go(table, "C7", 6, 6)
    table.take_step(LeavePassage(), 2, 4)
    assert (hero(table).space, table.state.steps_left) == ("C7", 3)


def test_gq30_gq53_in_a_passage_a_hero_cannot_turn_back_or_drop_anything():
    table = standing_on("C1", "bard")
    give(table, items=["sword"], tasks=["royal-summons"])
    go(table, "C7", 6, 6)
    assert [offer.step for offer in table.offers()] == [LeavePassage()]


def test_gq30_an_enemy_beyond_a_passage_must_be_fought():
    table = standing_on("J3")
    lay(table, "J7", "green-knight")
    go(table, "J7", 1, 1)
    assert offered(table, Attack)
    assert not moves(table)


def test_gq31_even_staying_turns_up_every_covered_counter():
    table = table_of()
    meet(table, "bors", "compass", covered=True)
    assert (table.state.covered, table.state.face_up) == ({}, {"B6": ["bors", "compass"]})


def test_gq31_what_a_hero_puts_down_stays_covered_until_a_later_turn():
    table = table_of()
    give(table, companions={"bors": "ranged"})
    table.take_step(Dismiss(0, "bors"))
    stay(table)
    assert table.state.covered == {"A7": ["bors"]}
    pass_turn(table)
    stay(table)
    assert table.state.face_up == {"A7": ["bors"]}


HOMES = {
    "boat": "L4",
    "ranger": "I5",
    "green-knight": "J7",
    "questing-beast": "M6",
    "riddle-1": "C7",
    "riddle-2": "E7",
    "riddle-3": "G2",
    "riddle-4": "O7",
    "abbey-1": "B5",
    "abbey-2": "F4",
    "abbey-3": "P5",
}


@pytest.mark.parametrize(("counter", "home"), HOMES.items())
def test_gq31_a_counter_with_a_home_goes_there_face_up(counter, home):
    table = table_of()
    meet(table, counter, covered=True)
    assert (table.state.face_up, table.state.active) == ({home: [counter]}, 1)


def test_gq28_gq31_gq33_gq43_case5_the_boat_is_found_and_the_lake_is_free():
    table = standing_on("A4", "centaur bard")
    arrange(table, 1, space="L4")
    lay(table, "A5", "boat", covered=True)
    fill_bag(table, "bors")
    go(table, "A5", "bors", "C1")
    assert (table.state.face_up, table.state.covered) == ({"L4": ["boat"]}, {"C1": ["bors"]})
    step_by_step(table, "L2")
    assert (hero(table, 1).space, hero(table, 1).gold) == ("L2", 3)
