import pytest

from app.games.star_shield.rules.articles import Drink, PlayFlute
from app.games.star_shield.rules.merchants import BuyStrength
from app.games.star_shield.rules.movement import DropWalk, MakeStops, PledgeWine
from app.games.star_shield.rules.moving_allies import SendAllies
from app.games.star_shield.rules.muster import Attack
from app.games.star_shield.rules.picking_up import PickUp, PutDown
from app.games.star_shield.rules.trade import DraftDeal
from app.games.star_shield.rules.turn import ChooseAction, EndDay, PassAnHour
from app.games.star_shield.rules.walking import Stand, WalkRoute
from app.games.star_shield.state import FogToken
from tests.games.star_shield.tables import (
    ANN,
    BEN,
    CY,
    KINDS,
    add_creature,
    add_threat,
    arrange,
    attack,
    bare_board,
    item,
    lay,
    pick_up,
    roll,
    routes,
    sunrise,
    walk,
    walk_by,
)


def test_ss1_a_sunrise_without_a_choice_runs_by_itself():
    table = bare_board()
    sunrise(table)
    assert table.asks(ChooseAction)
    assert table.state.day == 2


def test_ss11_turns_go_in_seat_order_and_skip_heroes_who_have_ended_the_day():
    table = bare_board(*KINDS[:3])
    order = []
    for step in (PassAnHour(), EndDay(), PassAnHour(), PassAnHour(), EndDay(), PassAnHour()):
        table.do(step)
        order += table.waiting_for
    assert order == [BEN, CY, ANN, CY, ANN, ANN]


def test_ss11_passing_costs_an_hour():
    table = bare_board()
    table.do(PassAnHour())
    assert (table.ann.hour, table.ann.space, table.ann.willpower) == (1, 14, 7)


@pytest.mark.parametrize("hour", [0, 3, 7, 10])
def test_ss11_the_day_may_be_ended_at_any_hour_at_no_cost(hour):
    table = bare_board()
    arrange(table.ann, hour=hour)
    table.do(EndDay())
    assert (table.ann.day_ended, table.ann.willpower, table.waiting_for) == (True, 7, (BEN,))


def test_ss11_there_is_nobody_to_send_without_the_prince_or_tamed_wolves():
    assert not bare_board().offered(SendAllies)


@pytest.mark.parametrize(("hour", "cost"), [(0, 0), (6, 0), (7, 2), (8, 2), (9, 2)])
def test_ss12_hours_8_9_and_10_cost_2_willpower_each(hour, cost):
    table = bare_board()
    arrange(table.ann, hour=hour)
    table.do(PassAnHour())
    assert (table.ann.hour, table.ann.willpower) == (hour + 1, 7 - cost)


@pytest.mark.parametrize(
    ("hour", "willpower", "allowed"), [(7, 3, True), (7, 2, False), (6, 1, True), (10, 20, False)]
)
def test_ss12_no_hour_takes_the_last_willpower_and_there_is_no_11th(hour, willpower, allowed):
    table = bare_board()
    add_creature(table, "gor", 14)
    arrange(table.ann, hour=hour, willpower=willpower)
    assert [bool(table.offered(kind)) for kind in (PassAnHour, WalkRoute, Attack)] == [allowed] * 3


def test_ss12_ss36_case2_a_wineskin_pays_for_the_step_that_overtime_cannot():
    table = bare_board()
    arrange(table.ann, "wineskin", hour=6, willpower=5)
    table.do(MakeStops())
    for step in [(14, 18), (18, 72), (72, 23)]:
        table.do(WalkRoute(step))
    assert (table.ann.space, table.ann.hour, table.ann.willpower) == (23, 9, 1)
    assert not routes(table)
    table.do(PledgeWine())
    walk(table, 22)
    assert (table.ann.space, table.ann.hour, table.ann.willpower) == (22, 9, 1)
    assert table.ann.items == [item("wineskin", 1)]


def test_ss13_each_step_costs_an_hour_and_nobody_blocks_the_way():
    table = bare_board()
    arrange(table.ann, space=66)
    arrange(table.ben, space=67)
    add_creature(table, "troll", 68)
    walk(table, 69)
    assert (table.ann.space, table.ann.hour, table.ann.willpower) == (69, 3, 7)


def test_ss13_moving_and_fighting_are_never_one_turn():
    table = bare_board()
    add_creature(table, "gor", 18)
    walk(table, 18)
    assert table.waiting_for == (BEN,)
    assert not table.offered(Attack)


def test_ss13_a_hero_may_choose_the_route_and_even_come_back():
    table = bare_board()
    walk_by(table, 17, 18, 14)
    assert (table.ann.space, table.ann.hour, table.waiting_for) == (14, 3, (BEN,))


def test_ss13_a_move_needs_a_step_and_until_then_may_be_dropped():
    table = bare_board()
    table.do(MakeStops())
    assert not table.offered(Stand)
    table.do(DropWalk())
    assert table.asks(ChooseAction)
    assert (table.waiting_for, table.ann.hour) == ((ANN,), 0)


def test_ss13_a_route_goes_round_a_fire_if_that_is_not_far():
    table = bare_board()
    add_threat(table, "fire-spirit", fires=[13])
    arrange(table.ann, space=11)
    assert routes(table)[16] == (11, 6, 17, 16)


def test_ss13_a_space_that_only_the_harmful_way_reaches_in_time_is_offered():
    table = bare_board()
    add_threat(table, "fire-spirit", fires=[13])
    arrange(table.ann, space=11, hour=7, willpower=20)
    assert routes(table)[48] == (11, 13, 16, 48)


def test_ss14_the_first_to_end_the_day_takes_the_rooster_and_begins_the_next():
    table = bare_board(*KINDS[:3])
    table.do(PassAnHour())
    table.do(EndDay())
    assert table.state.rooster == BEN
    sunrise(table)
    assert (table.waiting_for, table.state.rooster) == ((BEN,), None)


def test_ss15_free_actions_cost_no_time_and_are_open_on_anothers_turn():
    table = bare_board()
    arrange(table.ben, space=5)
    table.do(Drink(BEN))
    assert (table.ben.willpower, table.each("hour"), table.waiting_for) == (10, [0, 0], (ANN,))


def test_ss15_a_hero_who_has_ended_the_day_has_no_free_actions_until_the_next():
    table = bare_board()
    arrange(table.ann, "flute", space=18, gold=2)
    arrange(table.ben, space=18)
    lay(table, 18, "helm")
    table.do(EndDay())
    assert table.offers(ANN) == []
    assert not table.offered(DraftDeal)
    sunrise(table)
    for step in (BuyStrength(ANN), PlayFlute(ANN), PickUp(ANN, item("helm"))):
        assert table.offer(step)


def test_ss15_nothing_works_in_passing_and_nobody_acts_during_a_move():
    table = bare_board()
    arrange(table.ann, space=4)
    arrange(table.ben, space=35)
    lay(table, 5, "helm")
    table.state.fog = [FogToken(5)]
    table.do(MakeStops())
    walk(table, 5)
    assert not table.offered((Drink, PickUp))
    walk(table, 21)
    table.do(Stand())
    assert table.state.fog == [FogToken(5)]
    assert table.offered((Drink, PickUp)) == [Drink(BEN)]


def test_ss15_free_actions_are_closed_within_a_battle_round_and_open_between_rounds():
    table = bare_board()
    arrange(table.ben, space=5)
    add_creature(table, "gor", 14)
    attack(table)
    assert not table.offered(Drink)
    roll(table, 3, 1, 1, 2, 1)
    table.do(Drink(BEN))
    assert (table.ben.willpower, table.waiting_for) == (10, (ANN,))


def test_ss15_what_one_hero_puts_down_another_may_pick_up():
    table = bare_board()
    arrange(table.ann, item("shield", 1), gold=3)
    arrange(table.ben, space=14)
    for thing in (item("shield", 1), item("gold", 1), item("gold", 1)):
        table.do(PutDown(ANN, thing))
    pick_up(table, item("shield", 1), seat=BEN)
    pick_up(table, item("gold", 2), seat=BEN)
    assert table.each("items") == [[], [item("shield", 1)]]
    assert (table.each("gold"), table.state.ground) == ([1, 2], [])
