import pytest

from app.games.andor_family.data.tokens import Fog, MineToken, Thing
from app.games.andor_family.state import Battle
from tests.games.andor_family.tables import (
    arrange,
    find,
    gors_out,
    hero,
    light_up,
    mine_table,
    night,
    reserve,
    table_of,
)
from tests.support.text import english


@pytest.mark.parametrize(("roll", "cloud"), [(1, 14), (2, 13), (3, 12)])
def test_af35_the_dragon_flies_by_a_red_roll(roll, cloud):
    table = table_of(dragon=15)
    night(table, roll)
    assert table.state.dragon == cloud


def test_af35_to_af37_case7_a_night_with_an_alarm():
    table = table_of(dragon=10, gors=[1, 2, 8])
    night(table, 1, 1)
    assert (table.state.dragon, gors_out(table), reserve(table)) == (8, [1, 6, 7, 8], 3)


def test_af35_to_af38_the_night_is_told_in_its_order():
    table = table_of(dragon=12, gors=[1, 5])
    table.state.full_wells = []
    night(table, 1, 2)
    assert table.told()[2:] == [
        "Everyone is asleep. Night falls.",
        "The dragon rolls 1 and flies to cloud 11.",
        "A Gor is at the castle gate, shrieking for the dragon!",
        "The dragon rolls 2 and flies to cloud 9.",
        "Every Gor creeps one space closer to Rietburg.",
        "A new Gor appears at mountain 8.",
        "The wells fill up.",
        "The rooster crows. Day 2 begins with Ann.",
    ]


def test_af36_each_gor_moves_one_space_and_arriving_on_one_is_no_alarm():
    table = table_of(dragon=15, gors=[4, 2, 3, 7])
    night(table, 1)
    assert (gors_out(table), table.state.dragon) == ([1, 2, 3, 6, 8], 14)


@pytest.mark.parametrize("cloud", range(1, 18))
def test_af37_the_cloud_that_the_dragon_has_reached_brings_its_gors(cloud):
    table = table_of(dragon=cloud + 1)
    night(table, 1)
    assert gors_out(table) == ([7, 8] if cloud in (1, 2, 3, 5, 8) else [8])


def test_af37_no_more_come_than_the_reserve_holds_and_none_raises_the_alarm():
    table = table_of(dragon=9, gors=[3, 4, 5, 6, 7, 8])
    night(table, 1)
    assert (gors_out(table), table.state.dragon) == ([2, 3, 4, 5, 6, 7, 8], 8)


def test_af37_the_gor_that_raised_the_alarm_can_come_again_at_once():
    table = table_of(dragon=15, gors=[1, 2, 3, 4, 5, 6, 7])
    night(table, 1, 1)
    assert gors_out(table) == [1, 2, 3, 4, 5, 6, 8]


def test_af37_a_hero_does_not_keep_a_gor_off_a_space():
    table = table_of(dragon=15, gors=[5])
    arrange(table, 1, space="gor-8")
    night(table, 1)
    assert (gors_out(table), hero(table, 1).space) == ([4, 8], "gor-8")


def test_af38_wells_dice_discs_and_the_hourglass_are_restored():
    table = table_of(gors=[5])
    state = table.state
    state.full_wells, state.hourglass_charged, state.marker = [], False, 1
    state.battles["gor-5"] = Battle(dice=[1, 1])
    arrange(table, 1, bag=[Thing.HOURGLASS])
    night(table, 1)
    state = table.state
    assert (state.full_wells, state.battles) == (["well-1", "well-2", "well-3"], {})
    assert [(one.discs, one.asleep) for one in state.heroes] == [(6, False), (9, False)]
    assert (state.dice_in_hand(hero(table, 1)), state.hourglass_charged) == (3, True)
    assert (state.day, table.waiting_for) == (2, (1,))


def test_af39_on_cloud_one_the_game_goes_on():
    table = table_of(dragon=4)
    night(table, 3)
    assert (table.state.dragon, table.result) == (1, None)


@pytest.mark.parametrize("roll", [2, 3])
def test_af39_past_cloud_one_it_is_lost_and_the_night_stops(roll):
    table = table_of(dragon=2, gors=[1, 5])
    night(table, roll)
    assert (table.result.winners, english(table.result.title)) == ((), "The dragon has landed")
    assert (table.state.dragon, gors_out(table), table.state.day) == (0, [1, 5], 1)


def test_af39_an_alarm_can_lose_it_before_the_other_gors_move():
    table = table_of(dragon=2, gors=[1, 5])
    night(table, 1, 1)
    assert (table.result.winners, gors_out(table)) == ((), [5])


def test_af39_it_can_be_lost_by_day_in_the_fog():
    table = table_of(dragon=1)
    find(table, Fog.DRAGON, 1)
    assert (table.result.winners, table.actions(seat=0)) == ((), {})


def test_af39_it_can_be_lost_by_day_in_the_mine():
    table = mine_table(dragon=3)
    light_up(table, MineToken.DRAGON, 3, cubs=2)
    assert table.result.winners == ()


def test_af39_fog_gors_and_nights_go_on_after_the_bridge_opens():
    table = mine_table(dragon=10)
    find(table, Fog.GOR_5)
    night(table, 1)
    assert (gors_out(table), table.state.dragon) == ([4, 8], 9)
