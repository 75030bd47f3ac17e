from itertools import pairwise

import pytest

from app.games.andor_family.data.board import SPACES
from app.games.andor_family.data.tokens import Fog, Thing
from app.games.andor_family.rules import battle, day, movement, objects, places
from tests.games.andor_family.tables import (
    BLANK,
    arrange,
    find,
    hero,
    mine_table,
    pass_turn,
    route_to,
    stay,
    stop_at,
    table_of,
    trade,
    walk,
    walks,
)
from tests.support.text import english


def test_af7_turns_go_round_and_skip_sleepers():
    table = table_of("warrior archer dwarf")
    arrange(table, 1, discs=0, asleep=True)
    order = []
    for _ in range(4):
        order += table.waiting_for
        pass_turn(table)
    assert order == [0, 2, 0, 2]


def test_af7_the_move_comes_before_the_actions_and_never_after():
    table = table_of()
    arrange(table, space="well-1", discs=3)
    assert [label for label in table.actions() if label.startswith("Drink")] == []
    stay(table)
    assert list(table.actions()) == ["Drink to get back 3 sun discs", "End turn"]


def test_af7_only_the_active_hero_has_anything_to_do():
    assert table_of().actions(seat=1) == {}


def test_af8_af11_af15_case2_spaces_passed_through_have_no_effect():
    table = table_of("archer warrior")
    table.state.fog["fog-17"] = Fog.GOLD
    assert route_to(table, "fog-17") == ("rietburg", "fog-04", "bush-1", "well-1", "fog-17")
    walk(table, "fog-17")
    assert (hero(table).space, hero(table).discs, hero(table).bag) == ("fog-17", 5, [Thing.GOLD])
    assert "fog-04" in table.state.fog
    assert "bush-1" in table.state.plants
    assert "well-1" in table.state.full_wells


def test_af8_staying_still_costs_one_disc():
    table = table_of()
    stay(table)
    assert (hero(table).space, hero(table).discs) == ("rietburg", 5)


def test_af8_only_what_the_hero_can_pay_for_is_offered_and_there_is_no_pass():
    table = table_of()
    arrange(table, discs=1)
    assert set(walks(table)) == {"rietburg", "fog-01", "fog-02", "fog-04"}
    assert len(table.actions()) == 4


def test_af8_each_step_of_a_route_crosses_one_border():
    table = table_of()
    for space in walks(table):
        route = route_to(table, space)
        assert len(route) <= 7
        assert all(to in SPACES[start].adjacent for start, to in pairwise(route))


def test_af8_the_long_way_spends_every_disc():
    table = table_of()
    table.take_step(movement.ChooseLongWay())
    assert len(route_to(table, "cave-1")) == 7
    walk(table, "cave-1")
    assert (hero(table).space, hero(table).discs, hero(table).asleep) == ("cave-1", 0, True)


def test_af8_the_long_way_can_be_called_off():
    table = table_of()
    table.take_step(movement.ChooseLongWay())
    table.take_step(movement.ChooseMove())
    walk(table, "cave-1")
    assert hero(table).discs == 4


def test_af8_heroes_gors_forts_and_the_troll_block_nobody():
    table = table_of(tasks="3,10", gors=[1])
    table.state.troll = "cave-1"
    arrange(table, space="well-1")
    arrange(table, 1, space="bush-2")
    assert route_to(table, "fog-03") == ("well-1", "gor-1", "bush-2", "fog-03")
    assert len(route_to(table, "cave-1")) == 4


def test_af8_heroes_cannot_use_the_gors_trail():
    table = table_of()
    arrange(table, space="gor-1", discs=1)
    assert not {"gor-2", "rietburg"} & set(walks(table))


def test_af9_the_dwarf_steps_from_cave_to_cave_and_walks_on():
    table = table_of("dwarf archer")
    assert route_to(table, "cave-2") == ("rietburg", "fog-01", "cave-1", "cave-2")
    assert route_to(table, "merchant") == ("rietburg", "fog-01", "cave-1", "cave-3", "merchant")
    walk(table, "merchant")
    assert hero(table).discs == 2


@pytest.mark.parametrize("kind", ["warrior", "archer", "magician"])
def test_af9_nobody_else_takes_the_shortcut(kind):
    table = table_of(f"{kind} dwarf")
    arrange(table, space="cave-1", discs=1)
    assert set(walks(table)) == {"cave-1", "bush-2", "fog-01", "fog-03", "fog-05"}


def test_af10_the_river_cannot_be_crossed_while_a_task_is_open():
    table = table_of()
    table.state.done = table.state.tasks[:1]
    arrange(table, space="bridge-house")
    assert not any(SPACES[space].in_mine for space in walks(table))
    reasons = {barred.spot: english(barred.reason) for barred in table.prompt.barred}
    assert "Mart guards the bridge" in reasons["mine-gate"]


def test_af10_the_bridge_is_one_step_either_way_and_the_only_crossing():
    table = mine_table()
    arrange(table, space="bush-5")
    assert route_to(table, "mine-01") == ("bush-5", "bridge-house", "mine-gate", "mine-01")
    arrange(table, space="mine-gate")
    walk(table, "bridge-house")
    assert hero(table).discs == 5


def test_af11_fog_on_the_last_space_lifts_unasked():
    table = table_of()
    table.state.fog["fog-02"] = Fog.WOOD
    walk(table, "fog-02")
    assert "fog-02" not in table.state.fog
    assert hero(table).bag == [Thing.WOOD]


def test_af11_actions_are_free_and_come_in_any_order_with_one_roll():
    table = table_of(gors=[5])
    table.state.ground["gor-5"] = [Thing.GOLD]
    stop_at(table, "gor-5", bag=[Thing.WOOD])
    table.take_step(objects.PutDown(Thing.WOOD))
    table.take_step(battle.Fight(), BLANK, BLANK, BLANK, BLANK)
    table.take_step(objects.PickUp(Thing.GOLD))
    assert list(table.actions()) == ["Put down gold", "Pick up wood", "End turn"]
    assert hero(table).discs == 5


def test_af11_actions_are_optional():
    table = table_of()
    stop_at(table, "well-1")
    table.take_step(day.EndTurn())
    assert (table.waiting_for, len(table.state.full_wells)) == ((1,), 3)


def test_af11_a_turn_with_nothing_to_do_ends_by_itself():
    table = table_of()
    walk(table, "cave-1")
    assert table.waiting_for == (1,)


def test_af12_the_first_sleeper_takes_the_marker_and_begins_the_next_day():
    table = table_of("warrior archer dwarf")
    for seat, discs in enumerate([2, 1, 1]):
        arrange(table, seat, discs=discs)
    for _ in range(3):
        stay(table)
    assert [one.asleep for one in table.state.heroes] == [False, True, True]
    assert (table.state.marker, table.state.day) == (1, 1)
    stay(table, 1)
    assert (table.state.day, table.waiting_for) == (2, (1,))


def test_af12_the_last_hero_awake_takes_turn_after_turn():
    table = table_of()
    arrange(table, 1, discs=0, asleep=True)
    stay(table)
    stay(table)
    assert (table.waiting_for, hero(table).discs) == ((0,), 4)


def test_af12_the_last_disc_buys_a_whole_turn():
    table = table_of()
    find(table, Fog.WOOD, discs=1)
    assert not hero(table).asleep
    table.take_step(objects.PutDown(Thing.WOOD))
    table.take_step(day.EndTurn())
    assert hero(table).asleep


def test_af12_af19_case3_a_well_keeps_the_hero_up():
    table = table_of()
    table.state.marker = 1
    arrange(table, space="bush-1", discs=1)
    walk(table, "well-1")
    table.take_step(places.Drink())
    assert (hero(table).discs, hero(table).asleep, table.waiting_for) == (3, False, (1,))
    assert (table.state.full_wells, table.state.marker) == (["well-2", "well-3"], 1)


def test_af12_of_two_who_run_out_together_the_active_hero_sleeps_first():
    table = table_of("warrior archer dwarf", first_seat="1")
    table.state.marker = 2
    arrange(table, 0, discs=0, bag=[Thing.HOURGLASS])
    stop_at(table, "rietburg", discs=1)
    trade(table, partner=0, take=[Thing.HOURGLASS])
    table.take_step(objects.PutDown(Thing.HOURGLASS))
    table.take_step(day.EndTurn())
    assert [one.asleep for one in table.state.heroes] == [True, True, False]
    assert table.state.marker == 1


def test_af12_an_hourglass_wakes_no_sleeper():
    table = table_of()
    arrange(table, 1, discs=0, asleep=True)
    stop_at(table, "rietburg", bag=[Thing.HOURGLASS])
    trade(table, give=[Thing.HOURGLASS])
    table.take_step(day.EndTurn())
    assert (hero(table, 1).asleep, table.waiting_for) == (True, (0,))
