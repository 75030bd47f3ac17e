import pytest

from app.games.andor_family.data.tokens import Fog, Thing
from app.games.andor_family.rules import day, looks, objects, places
from tests.games.andor_family.tables import (
    arrange,
    find,
    gors_out,
    hero,
    look_at,
    night,
    pass_turn,
    reserve,
    stay,
    steps,
    stop_at,
    table_of,
    targets,
    trade,
    walk,
    walks,
)


def test_af13_a_gor_comes_to_the_number_on_the_token():
    table = table_of(gors=[8])
    find(table, Fog.GOR_5)
    assert (gors_out(table), reserve(table)) == ([5, 8], 5)
    assert ("fog-04" in table.state.fog, hero(table).bag) == (False, [])


def test_af13_case4_he_skips_taken_spaces_towards_rietburg():
    table = table_of(dragon=9, gors=[3, 2])
    find(table, Fog.GOR_3)
    assert (gors_out(table), table.state.dragon) == ([1, 2, 3], 9)


def test_af13_af36_case4_past_space_one_he_raises_the_alarm():
    table = table_of(dragon=9, gors=[3, 2, 1])
    find(table, Fog.GOR_3, 2)
    assert (gors_out(table), reserve(table), table.state.dragon) == ([1, 2, 3], 4, 7)


def test_af13_with_an_empty_reserve_nothing_happens_not_even_the_alarm():
    table = table_of(gors=[1, 2, 3, 4, 5, 6, 7])
    find(table, Fog.GOR_3)
    assert (gors_out(table), table.state.dragon) == ([1, 2, 3, 4, 5, 6, 7], 10)
    assert "fog-04" not in table.state.fog


@pytest.mark.parametrize(("roll", "cloud"), [(1, 9), (2, 8), (3, 7)])
def test_af14_the_dragon_advances_by_a_red_roll(roll, cloud):
    table = table_of(dragon=10)
    find(table, Fog.DRAGON, roll)
    assert table.state.dragon == cloud
    assert "fog-04" not in table.state.fog


@pytest.mark.parametrize("found", ["wood", "gold", "sword"])
def test_af15_wood_gold_and_swords_go_into_a_bag_without_limit(found):
    table = table_of()
    heavy = [Thing.WOOD, Thing.GOLD, Thing.SWORD] * 4
    find(table, Fog(found), bag=list(heavy))
    assert hero(table).bag == [*heavy, Thing(found)]


def test_af16_af40_case12_the_telescope_shows_the_team_two_tokens_and_sets_off_neither():
    table = table_of("warrior archer dwarf")
    table.state.fog |= {"fog-02": Fog.TELESCOPE, "fog-23": Fog.DRAGON, "fog-04": Fog.WOOD}
    walk(table, "fog-02")
    assert set(targets(table)) == set(table.state.fog)
    assert "mine-01" not in targets(table)
    look_at(table, "fog-23")
    look_at(table, "fog-04")
    for seat in range(3):
        seen = {space: face for space, face in table.view(seat).fog.items() if face}
        assert seen == {"fog-23": Fog.DRAGON, "fog-04": Fog.WOOD}
    assert (len(table.state.fog), table.state.dragon, hero(table).bag) == (37, 10, [])
    assert table.waiting_for == (1,)


@pytest.mark.parametrize("memory_aid", ["on", "off"])
def test_af16_the_second_look_is_at_another_token(memory_aid):
    table = table_of(memory_aid=memory_aid)
    find(table, Fog.TELESCOPE)
    look_at(table, "fog-23")
    assert set(targets(table)) == set(table.state.fog) - {"fog-23"}


def test_af16_looking_comes_before_other_actions_and_may_stop_early():
    table = table_of()
    find(table, Fog.TELESCOPE, bag=[Thing.WOOD])
    assert objects.PutDown(Thing.WOOD) not in steps(table)
    table.take_step(looks.StopLooking())
    assert list(table.actions()) == ["Put down wood", "End turn"]


def test_af16_with_no_fog_left_the_telescope_asks_nothing():
    table = table_of()
    table.state.fog = {}
    find(table, Fog.TELESCOPE)
    assert table.waiting_for == (1,)


def test_af17_af12_case9_the_hourglass_is_one_more_step_each_day():
    table = table_of("dwarf archer")
    find(table, Fog.HOURGLASS, discs=1)
    table.take_step(day.EndTurn())
    assert (hero(table).discs, hero(table).asleep) == (0, False)
    pass_turn(table)
    assert "well-1" not in walks(table)
    walk(table, "bush-1")
    table.take_step(day.EndTurn())
    assert (table.state.hourglass_charged, hero(table).asleep) == (False, True)
    night(table, 1)
    assert (hero(table).discs, table.state.steps_left(hero(table))) == (6, 7)


def test_af17_the_discs_are_spent_first():
    table = table_of()
    arrange(table, discs=2, bag=[Thing.HOURGLASS])
    walk(table, "cave-1")
    assert (hero(table).discs, table.state.hourglass_charged) == (0, True)


def test_af17_it_pays_for_the_last_step_of_a_longer_walk():
    table = table_of()
    arrange(table, discs=1, bag=[Thing.HOURGLASS])
    walk(table, "cave-1")
    assert (hero(table).discs, table.state.hourglass_charged) == (0, False)


def test_af17_it_pays_for_staying_and_no_well_restores_it():
    table = table_of()
    stop_at(table, "well-1", discs=0, bag=[Thing.HOURGLASS])
    table.take_step(places.Drink())
    assert (hero(table).discs, table.state.hourglass_charged) == (3, False)


@pytest.mark.parametrize(("discs", "steps_of_the_partner"), [(1, 10), (0, 9)])
def test_af17_charged_or_spent_it_is_traded_as_it_is(discs, steps_of_the_partner):
    table = table_of()
    arrange(table, discs=discs, bag=[Thing.HOURGLASS])
    stay(table)
    trade(table, give=[Thing.HOURGLASS])
    assert table.state.steps_left(hero(table, 1)) == steps_of_the_partner


def test_af17_the_night_recharges_it_on_the_ground():
    table = table_of()
    stop_at(table, "cave-1", discs=0, bag=[Thing.HOURGLASS])
    table.take_step(objects.PutDown(Thing.HOURGLASS))
    table.take_step(day.EndTurn())
    night(table, 1)
    stop_at(table, "cave-1")
    table.take_step(objects.PickUp(Thing.HOURGLASS))
    assert table.state.steps_left(hero(table)) == 5 + 1


def test_af18_reka_sells_at_once_and_stays_where_she_was_found():
    table = table_of()
    find(table, Fog.REKA, bag=[Thing.GOLD])
    assert list(table.actions()) == ["Buy a torch", "Put down gold", "End turn"]
    table.take_step(day.EndTurn())
    night(table, 1)
    stop_at(table, "fog-04", bag=[Thing.GOLD])
    table.take_step(places.BuyTorch())
    assert (table.state.reka, table.state.hero.bag) == ("fog-04", [Thing.TORCH])
