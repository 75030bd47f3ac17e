"""SS-47, and the events of SS-48 that ask nothing."""

import pytest

from app.games.star_shield.data.events import EVENTS
from app.games.star_shield.rules.events import BlockEvent, DeflectEvent, LetEventsPass
from app.games.star_shield.rules.merchants import BuyFromShip
from app.games.star_shield.rules.turn import ChooseAction, EndDay, PassAnHour
from app.games.star_shield.rules.walking import WalkRoute
from tests.games.star_shield.tables import (
    ANN,
    BEN,
    CY,
    KINDS,
    add_creature,
    arrange,
    bare_board,
    end_the_day,
    fight,
    find_in_fog,
    held,
    item,
    lay,
    leave,
    sunrise,
    values,
    walk,
    walk_by,
)

MARKED = {2, 5, 7, 9, 11, 15, 17, 18, 19, 20, 21, 22, 24, 27, 31, 32, 33}


def four_heroes(**fields):
    table = bare_board(*KINDS)
    for name, each in fields.items():
        for hero, value in zip(table.state.heroes, each, strict=True):
            setattr(hero, name, value)
    return table


def cost_of_hour(table, hour):
    table.state.active = ANN
    arrange(table.ann, hour=hour - 1, willpower=10)
    table.do(PassAnHour())
    return 10 - table.ann.willpower


def test_ss47_an_event_is_drawn_once():
    table = bare_board()
    end_the_day(table, 13)
    assert table.state.unseen_events == [*range(1, 13), *range(14, 35)]


@pytest.mark.parametrize("number", range(1, 35))
def test_ss47_only_a_marked_event_may_be_blocked_before_any_roll_and_then_does_nothing(number):
    table = bare_board()
    arrange(table.ann, "shield", strength=3, willpower=15, gold=5)
    arrange(table.ben, space=40)
    add_creature(table, "gor", 68)
    table.state.farmers = [24]
    end_the_day(table, number, *([1] if number == 16 else []))
    assert table.asks(BlockEvent) == (number in MARKED) == EVENTS[number].blockable
    if number in MARKED:
        table.do(DeflectEvent(ANN))
        state = table.state
        assert (table.ann.items, table.each("willpower")) == ([item("shield", 1)], [15, 7])
        assert (state.day, state.events_in_force, len(state.wells)) == (2, [], 4)
        assert (state.farmers, state.creatures[0].space, table.ann.strength) == ([24], 67, 3)


def test_ss3_ss47_shield_holders_are_asked_in_seat_order_from_the_leader():
    table = bare_board(*KINDS[:3])
    arrange(table.ann, "shield")
    arrange(table.cy, "shield")
    table.state.active = BEN
    end_the_day(table, 2)
    assert table.waiting_for == (CY,)
    table.do(BlockEvent(2, (ANN,)))
    assert table.waiting_for == (ANN,)
    table.do(BlockEvent(2, ()))
    assert table.each("willpower") == [4, 4, 7]


def test_ss3_a_shield_holder_may_ask_to_be_left_alone_until_the_next_sunrise():
    table = bare_board()
    arrange(table.ann, "shield")
    end_the_day(table, 9)
    table.do(LetEventsPass(9, (ANN,)))
    find_in_fog(table, "event", 2)
    assert table.each("willpower") == [4, 4]
    end_the_day(table, 11)
    assert table.asks(BlockEvent)


def test_ss47_a_hero_whose_day_is_ended_may_block_an_event_from_the_fog():
    table = bare_board()
    arrange(table.ann, "shield")
    table.do(EndDay())
    find_in_fog(table, "event", 2)
    table.do(DeflectEvent(ANN))
    assert table.each("willpower") == [7, 7]


@pytest.mark.parametrize("number", [5, 17, 18, 20, 27, 33])
def test_ss47_an_event_without_a_target_does_nothing_and_asks_nobody(number):
    table = bare_board()
    arrange(table.ann, "shield")
    end_the_day(table, number)
    assert table.asks(ChooseAction)
    assert (table.each("willpower"), table.each("strength")) == ([7, 7], [1, 1])


def test_ss17_ss47_todays_event_from_the_fog_ends_at_the_next_sunrise():
    table = bare_board()
    find_in_fog(table, "event", 26)
    assert cost_of_hour(table, 8) == 0
    sunrise(table)
    assert cost_of_hour(table, 8) == 2


def test_ss48_event2_heroes_on_0_to_20_lose_3_willpower():
    table = four_heroes(space=[0, 20, 21, 72])
    end_the_day(table, 2)
    assert table.each("willpower") == [4, 4, 7, 7]


def test_ss48_event3_of_the_heroes_on_57_the_highest_rank_gains_1_strength():
    table = four_heroes(space=[57, 57, 57, 58])
    end_the_day(table, 3)
    assert (table.each("strength"), table.state.events_in_force) == ([1, 1, 2, 1], [])


def test_ss48_event3_stays_for_the_next_hero_to_enter_57_even_in_passing():
    table = bare_board()
    arrange(table.ann, space=54)
    table.state.narrator = "H"
    end_the_day(table, 3)
    sunrise(table)
    walk_by(table, 57, 58, 57, 59)
    assert table.ann.strength == 2


def test_ss48_event4_each_hero_on_the_river_bank_gets_a_wineskin():
    table = four_heroes(space=[8, 33, 34, 0])
    end_the_day(table, 4)
    assert list(map(held, table.state.heroes)) == [["wineskin"], ["wineskin"], [], []]


def test_ss48_event4_the_last_wineskin_goes_to_the_lowest_rank():
    table = four_heroes(space=[8, 8, 8, 8])
    lay(table, 60, *["wineskin"] * 4)
    end_the_day(table, 4)
    assert list(map(held, table.state.heroes)) == [[], ["wineskin"], [], []]


def test_ss48_event5_heroes_on_37_to_70_lose_3_willpower():
    table = four_heroes(space=[36, 37, 70, 71])
    end_the_day(table, 5)
    assert table.each("willpower") == [7, 4, 4, 7]


def test_ss48_event8_stays_until_one_hero_on_9_buys_2_strength_for_2_gold():
    table = four_heroes(space=[9, 9, 9, 15], gold=[4, 2, 1, 2])
    table.state.narrator = "H"
    end_the_day(table, 8)
    end_the_day(table, 26)
    assert table.offered(BuyFromShip) == [BuyFromShip(ANN), BuyFromShip(BEN)]
    table.do(BuyFromShip(ANN))
    assert (table.ann.strength, table.ann.gold, table.offered(BuyFromShip)) == (3, 2, [])


def test_ss48_event9_today_there_is_no_10th_hour():
    table = bare_board()
    table.state.narrator = "H"
    end_the_day(table, 9)
    assert cost_of_hour(table, 9) == 2
    table.do(EndDay())
    assert not table.offered((PassAnHour, WalkRoute))
    sunrise(table)
    assert cost_of_hour(table, 10) == 2


def test_ss48_event11_today_creatures_have_1_more_strength():
    table = bare_board()
    table.state.narrator = "H"
    end_the_day(table, 11)
    add_creature(table, "gor", 14)
    fight(table, 4, 1, 1, 2, 1)
    assert values(table) == (5, 5)
    leave(table)
    table.state.active, table.ann.space = ANN, 2
    sunrise(table)
    fight(table, 4, 1, 1, 2, 1)
    assert values(table) == (5, 4)


@pytest.mark.parametrize(("number", "after"), [(12, [7, 7, 10, 10]), (14, [10, 10, 7, 7])])
def test_ss48_event12_cheers_the_wizard_and_archer_and_event14_the_dwarf_and_warrior(number, after):
    table = four_heroes()
    end_the_day(table, number)
    assert table.each("willpower") == after


def test_ss48_event13_heroes_below_10_willpower_rise_to_10():
    table = four_heroes(willpower=[1, 9, 10, 11])
    end_the_day(table, 13)
    assert table.each("willpower") == [10, 10, 10, 11]


@pytest.mark.parametrize("empty", [[], [35, 45]])
@pytest.mark.parametrize(("number", "left"), [(15, [5, 45, 55]), (22, [5, 35, 55])])
def test_ss48_event15_removes_the_well_on_35_and_event22_that_on_45(number, left, empty):
    table = bare_board()
    table.state.empty_wells = list(empty)
    end_the_day(table, number)
    assert (table.state.wells, table.state.empty_wells) == (left, [])


def test_ss48_event17_heroes_above_12_willpower_drop_to_12():
    table = four_heroes(willpower=[11, 12, 13, 20])
    end_the_day(table, 17)
    assert table.each("willpower") == [11, 12, 12, 12]


@pytest.mark.parametrize(("number", "costs"), [(19, [0, 2, 3, 3]), (26, [0, 0, 2, 2])])
def test_ss48_event19_makes_hours_9_and_10_cost_3_and_event26_makes_hour_8_free(number, costs):
    table = bare_board()
    end_the_day(table, number)
    assert [cost_of_hour(table, hour) for hour in (7, 8, 9, 10)] == costs


def test_ss48_event21_of_the_heroes_on_22_to_25_the_highest_rank_loses_4_willpower():
    table = four_heroes(space=[22, 23, 25, 26])
    end_the_day(table, 21)
    assert (table.each("willpower"), table.state.events_in_force) == ([7, 7, 3, 7], [])


def test_ss48_event21_stays_for_the_next_hero_to_enter_even_in_passing():
    table = bare_board()
    arrange(table.ann, space=21, willpower=12)
    table.state.narrator = "H"
    end_the_day(table, 21)
    sunrise(table)
    walk_by(table, 22, 23, 72)
    assert table.ann.willpower == 8


def test_ss9_ss48_event21_a_hero_who_collapses_in_the_snare_walks_on():
    table = bare_board()
    arrange(table.ann, space=26, strength=3, willpower=4)
    arrange(table.ben, space=0)
    end_the_day(table, 21)
    walk(table, 21)
    assert (table.ann.space, table.ann.strength, table.ann.willpower) == (21, 2, 3)


@pytest.mark.parametrize("number", [24, 31])
@pytest.mark.parametrize(
    ("spaces", "after"), [([0, 71, 72, 18], [7, 7, 7, 5]), ([22, 57, 61, 84], [7, 7, 5, 5])]
)
def test_ss48_event24_event31_heroes_without_shelter_lose_2_willpower(number, spaces, after):
    table = four_heroes(space=spaces)
    end_the_day(table, number)
    assert table.each("willpower") == after


def test_ss48_event25_each_hero_below_6_willpower_gains_a_die_roll():
    table = four_heroes(willpower=[5, 6, 1, 7])
    end_the_day(table, 25, 6, 2)
    assert table.each("willpower") == [11, 6, 3, 7]


@pytest.mark.parametrize(("number", "changed"), [(28, 9), (32, 5)])
def test_ss48_event28_event32_touch_the_heroes_in_the_sunrise_box(number, changed):
    table = four_heroes(hour=[6, 0, 0, 3])
    table.do(EndDay())
    find_in_fog(table, "event", number)
    assert table.each("willpower") == [changed, 7, changed, 7]
    at_sunrise = four_heroes(hour=[6, 0, 0, 3])
    end_the_day(at_sunrise, number)
    assert at_sunrise.each("willpower") == [changed] * 4
