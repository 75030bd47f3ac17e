import pytest

from app.games.grail_quest.data.terms import MAGIC, MELEE
from app.games.grail_quest.data.types import Asset
from app.games.grail_quest.queries.payments import REAL_HEALTH, Payment
from app.games.grail_quest.rules.death import Bequeath
from app.games.grail_quest.rules.fights import IgnoreEnemy
from app.games.grail_quest.rules.health import Rest, TakeHarm
from app.games.grail_quest.rules.items import TakeItem
from app.games.grail_quest.rules.market import Buy, OpenMarket
from app.games.grail_quest.state import Carried
from tests.games.grail_quest.tables import (
    arrange,
    attack,
    cubes,
    fetch,
    give,
    go,
    hero,
    lay,
    meet,
    offered,
    pass_turn,
    stay,
    step_by_step,
    table_of,
)


def beaten_by(enemy, items, **fields):
    table = table_of()
    arrange(table, **fields)
    give(table, items=items)
    meet(table, enemy)
    attack(table, MAGIC, 6, 6)
    return table


def lose(table, payment):
    table.take_step(next(step for step in offered(table, TakeHarm) if step.payment == payment))


def point_of(item):
    return Payment(Asset.HEALTH, item=item)


def test_gq59_the_player_chooses_what_takes_each_point():
    table = beaten_by("giant", ["chain-mail", "helmet", "sword"])
    ways = [step.payment for step in offered(table, TakeHarm)]
    assert ways == [REAL_HEALTH, point_of("chain-mail"), point_of("helmet")]
    lose(table, point_of("chain-mail"))
    lose(table, REAL_HEALTH)
    assert (hero(table).health, hero(table).artificial_health, table.state.active) == (3, 2, 1)


@pytest.mark.parametrize(
    ("item", "goes_to"),
    [("helmet", "stock"), ("shield", "stock"), ("old-helm", "removed"), ("red-shield", "removed")],
)
def test_gq54_gq55_gq59_a_helmet_or_a_shield_takes_one_point_and_is_discarded(item, goes_to):
    table = beaten_by("giant", [item])
    lose(table, point_of(item))
    assert (hero(table).health, hero(table).items) == (3, [])
    assert getattr(table.state, goes_to)[-1] == item


def test_gq54_gq59_chain_mail_takes_two_points_and_is_whole_when_bought_again():
    table = beaten_by("giant", ["chain-mail"])
    lose(table, point_of("chain-mail"))
    lose(table, point_of("chain-mail"))
    assert (hero(table).health, hero(table).items) == (4, [])
    meet(table, "small-market", space="P6")
    table.take_step(OpenMarket("small-market"), "chain-mail", "chain-mail", "horse")
    table.take_step(Buy(1, "chain-mail"))
    assert hero(table, 1).artificial_health == 2


def test_gq55_the_armband_gives_up_gold_or_a_cube_for_each_point():
    table = beaten_by("giant", ["armband"], cubes=cubes(melee=2))
    lose(table, Payment(Asset.GOLD))
    assert len(offered(table, TakeHarm)) == 2
    lose(table, Payment(Asset.CUBE, MELEE))
    assert (hero(table).health, hero(table).gold, hero(table).cubes) == (4, 0, cubes(melee=1))


@pytest.mark.parametrize(("enemy", "gold", "count"), [("goblin", 0, 1), ("wisp", 1, 0)])
def test_gq55_gq70_the_armband_never_gives_up_health_for_gold_or_a_cube(enemy, gold, count):
    table = beaten_by(enemy, ["armband"], cubes=cubes(melee=1))
    assert (hero(table).health, hero(table).gold, hero(table).cubes[MELEE]) == (4, gold, count)


def wounded_at(space, heroes="galahad bard"):
    table = table_of(heroes)
    arrange(table, space=space, health=1)
    return table


@pytest.mark.parametrize(("space", "health"), [("A7", 4), ("N5", 2), ("I5", 2)])
def test_gq60_a_whole_turn_of_rest_heals_all_at_home_and_1_at_two_places(space, health):
    table = wounded_at(space)
    lay(table, space, "compass")
    table.take_step(Rest())
    assert (hero(table).health, table.state.active) == (health, 1)


@pytest.mark.parametrize("space", ["B6", "P6"])
def test_gq60_there_is_no_rest_elsewhere_not_even_at_a_rivals_house(space):
    assert not offered(wounded_at(space), Rest)


def test_gq59_gq60_rest_does_not_mend_armor_and_the_unhurt_need_none():
    table = wounded_at("A7")
    arrange(table, items=[Carried(fetch(table, "chain-mail"), damage=1)])
    table.take_step(Rest())
    pass_turn(table)
    assert (hero(table).artificial_health, offered(table, Rest)) == (1, [])


def test_gq60_there_is_no_rest_after_a_move_even_one_that_comes_back():
    table = wounded_at("A7")
    step_by_step(table, "A3")
    go(table, "A7")
    assert not offered(table, Rest)
    stay(table)
    assert (hero(table).health, table.state.active) == (1, 1)


def test_gq60_there_is_no_rest_in_a_turn_with_a_fight():
    table = wounded_at("A7")
    lay(table, "A7", "wolves", "compass")
    assert not offered(table, Rest)
    stay(table)
    attack(table, MELEE, 1, 1)
    assert (offered(table, Rest), offered(table, TakeItem)) == ([], [TakeItem("compass")])


def test_gq18_gq31_gq60_the_bard_may_uncover_an_enemy_and_rest_beside_it():
    table = wounded_at("A7", "bard galahad")
    meet(table, "wolves", space="A7", covered=True)
    table.take_step(IgnoreEnemy())
    table.take_step(Rest())
    assert hero(table).health == 3


def test_gq60_a_turn_spent_at_home_cannot_end_without_its_healing():
    table = table_of()
    arrange(table, health=1)
    stay(table)
    assert [offer.step for offer in table.offers()] == [Rest()]


def test_gq59_a_hero_whom_no_choice_saves_is_not_asked_and_the_armor_stays_whole():
    table = table_of()
    arrange(table, health=1)
    give(table, items=["old-helm"])
    meet(table, "giant")
    attack(table, MELEE, 6, 6)
    assert Bequeath("old-helm") in offered(table, Bequeath)
    assert (hero(table).health, hero(table).artificial_health) == (0, 1)
