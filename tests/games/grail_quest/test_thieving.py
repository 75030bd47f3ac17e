from fractions import Fraction

import pytest

from app.games.grail_quest.data.terms import MELEE
from app.games.grail_quest.rules.items import TakeItem
from app.games.grail_quest.rules.thieving import GOLD, STONE, Steal
from app.games.grail_quest.state import Carried
from tests.games.grail_quest.tables import (
    arrange,
    attack,
    cubes,
    fetch,
    give,
    held,
    hero,
    lay,
    offer_of,
    offered,
    stay,
    table_of,
)


def beside_the_bard(thief="flink", **fields):
    table = table_of(f"{thief} bard")
    arrange(table, 1, **{"space": "A7", **fields})
    return table


def test_gq15_flink_steals_gold_stones_and_items_but_no_clue_companion_or_task():
    table = beside_the_bard(stones=2)
    give(table, 1, ["sword", "cart"], ["royal-summons"], {"bors": "ranged"}, {"clue-01": "magic"})
    stay(table)
    assert [step.loot for step in offered(table, Steal)] == [GOLD, STONE, "sword", "cart"]


@pytest.mark.parametrize("thief", ["flink", "flinka"])
def test_gq15_a_roll_of_7_takes_1_gold(thief):
    table = beside_the_bard(thief)
    stay(table)
    assert offer_of(table, Steal(1, GOLD)).odds == Fraction(21, 36)
    table.take_step(Steal(1, GOLD), 3, 4)
    assert (hero(table).gold, hero(table, 1).gold, hero(table).health) == (4, 2, 3)


def test_gq15_a_theft_takes_one_solution_stone():
    table = beside_the_bard(stones=2)
    stay(table)
    table.take_step(Steal(1, STONE), 1, 1)
    assert (hero(table).stones, hero(table, 1).stones) == (1, 1)


def test_gq15_a_stolen_item_keeps_its_damage():
    table = beside_the_bard()
    arrange(table, 1, items=[Carried(fetch(table, "chain-mail"), damage=1)])
    stay(table)
    table.take_step(Steal(1, "chain-mail"), 1, 1)
    assert (hero(table).artificial_health, hero(table, 1).items) == (1, [])


def test_gq15_case16_thieving_stays_at_7_with_ranged_dice_and_failing_costs_1_health():
    table = beside_the_bard()
    arrange(table, cubes=cubes(ranged=3), improvements=cubes(ranged=2))
    give(table, 1, ["sword"])
    stay(table)
    table.take_step(Steal(1, "sword"), 4, 4, 6)
    assert (hero(table).health, held(hero(table, 1).items)) == (2, ["sword"])


@pytest.mark.parametrize(("die", "weapon"), [(1, "excalibur"), (6, "wand")])
def test_gq15_gq53_flink_gives_up_his_own_weapon_only_if_he_gets_the_other(die, weapon):
    table = beside_the_bard(gold=0)
    give(table, items=["wand"])
    give(table, 1, ["excalibur"])
    stay(table)
    table.take_step(Steal(1, "excalibur", dropping="wand"), die, die)
    assert held(hero(table).items) == [weapon]


def test_gq15_he_steals_once_in_a_turn():
    table = beside_the_bard()
    lay(table, "A7", "compass")
    stay(table)
    table.take_step(Steal(1, GOLD), 1, 1)
    assert (offered(table, Steal), offered(table, TakeItem)) == ([], [TakeItem("compass")])


def test_gq15_a_theft_is_no_fight_and_may_follow_one():
    table = beside_the_bard()
    lay(table, "A7", "wolves")
    stay(table)
    attack(table, MELEE, 1, 1)
    assert offered(table, Steal) == [Steal(1, GOLD)]


def test_gq15_gq36_no_companion_passes_a_theft():
    table = beside_the_bard()
    give(table, companions={"arthur": "ranged"})
    stay(table)
    assert offered(table, Steal) == [Steal(1, GOLD)]
    table.take_step(Steal(1, GOLD), 4, 4)
    assert (hero(table).health, held(hero(table).companions)) == (2, ["arthur"])


@pytest.mark.parametrize(
    ("thief", "victim"),
    [
        ("galahad", {"space": "A1"}),
        ("flink", {"space": "A2"}),
        ("flink", {"space": "A1", "passage_to": "A6"}),
    ],
)
def test_gq15_gq30_only_flink_steals_and_only_on_his_own_space(thief, victim):
    table = beside_the_bard(thief, **victim)
    arrange(table, space="A1")
    stay(table)
    assert table.state.active == 1
