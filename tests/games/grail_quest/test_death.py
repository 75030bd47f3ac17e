import pytest

from app.games.grail_quest.data.terms import MAGIC, MELEE, RANGED
from app.games.grail_quest.queries.payments import REAL_HEALTH
from app.games.grail_quest.rules.death import STONE, Bequeath
from app.games.grail_quest.rules.health import TakeHarm
from app.games.grail_quest.state import Assigned, Carried
from tests.games.grail_quest.kit import check_counters
from tests.games.grail_quest.tables import (
    arrange,
    attack,
    cubes,
    fetch,
    give,
    go,
    held,
    hero,
    lay,
    meet,
    moves,
    offered,
    only_tiles,
    pass_turn,
    skills,
    table_of,
)


def die(table, space="D7"):
    arrange(table, health=1)
    meet(table, "wolves", space=space)
    attack(table, MELEE, 6, 6)
    if offered(table, TakeHarm):
        table.take_step(TakeHarm(REAL_HEALTH, 0, to_shade=False))


def test_gq61_to_gq63_case13_the_heir_keeps_a_clue_and_the_rest_is_scattered():
    table = table_of("shaman galahad")
    arrange(table, gold=5, cubes=cubes(magic=2))
    give(table, 0, ["bow"], ["royal-summons"], {"bors": "ranged"}, {"clue-01": "magic"})
    die(table)
    table.take_step(Bequeath("clue-01"))
    assert "B6" not in moves(table)
    go(table, "B2")
    heir = hero(table)
    assert (heir.space, heir.health, heir.gold, heir.cubes) == ("A7", 4, 2, cubes())
    assert (held(heir.book), heir.items + heir.companions + heir.tasks) == (["clue-01"], [])
    assert table.state.face_up == {"D7": ["wolves", "royal-summons"]}
    assert (table.state.covered, table.state.stock.count("bow")) == ({"B2": ["bors"]}, 2)
    check_counters(table.state)


def test_gq61_the_heir_may_keep_one_clue_companion_item_or_stone_but_no_task():
    table = table_of()
    arrange(table, stones=2)
    give(table, 0, ["bow", "cart"], ["royal-summons"], {"bors": "ranged"}, {"clue-01": "magic"})
    die(table)
    keepsakes = {step.keepsake for step in offered(table, Bequeath)}
    assert keepsakes == {"clue-01", "bors", "bow", "cart", STONE, ""}


@pytest.mark.parametrize(("keepsake", "stones"), [(STONE, 1), ("", 0)])
def test_gq61_at_most_one_solution_stone_is_kept(keepsake, stones):
    table = table_of()
    arrange(table, stones=3)
    die(table)
    table.take_step(Bequeath(keepsake))
    assert hero(table).stones == stones


def test_gq61_armor_does_not_keep_a_hero_alive_and_is_inherited_with_its_damage():
    table = table_of()
    arrange(table, items=[Carried(fetch(table, "chain-mail"), damage=1)])
    die(table)
    table.take_step(Bequeath("chain-mail"))
    assert (hero(table).space, hero(table).artificial_health) == ("A7", 1)


def test_gq61_of_two_like_items_one_is_kept():
    table = table_of()
    give(table, items=["healing-potion", "healing-potion"])
    die(table)
    table.take_step(Bequeath("healing-potion"))
    assert held(hero(table).items) == ["healing-potion"]
    check_counters(table.state)


def test_gq61_an_inherited_companion_keeps_his_skill():
    table = table_of()
    give(table, companions={"arthur": "ranged"})
    die(table)
    table.take_step(Bequeath("arthur"))
    assert hero(table).companions == [Assigned("arthur", RANGED)]


@pytest.mark.parametrize(("keepsake", "book"), [("parzifal", ["parzifal"]), ("", [])])
def test_gq37_gq61_parzifal_in_a_book_is_inherited_or_leaves_the_game(keepsake, book):
    table = table_of()
    give(table, book={"parzifal": "melee"})
    die(table)
    table.take_step(Bequeath(keepsake))
    assert (held(hero(table).book), table.state.covered, table.state.active) == (book, {}, 1)
    check_counters(table.state)


def test_gq62_a_hiding_place_is_beige_free_and_five_links_of_any_kind_from_the_house():
    table = only_tiles("ABC")
    arrange(table, 1, house="C6", space="C5")
    lay(table, "C3", "armband")
    give(table, items=["compass"])
    die(table, "C2")
    table.take_step(Bequeath(""))
    assert set(moves(table)) == {"B1", "B2", "B3", "C1", "C4", "C7"}


def test_gq62_a_space_with_no_route_to_it_is_far_enough_unless_the_grail_is_there():
    table = only_tiles("AN", heroes="galahad", site="N5")
    give(table, items=["compass"])
    die(table, "A3")
    table.take_step(Bequeath(""))
    assert set(moves(table)) == {"N1", "N2", "N3", "N4", "N6", "N7"}


def test_gq62_gq70_each_counter_is_hidden_on_a_space_of_its_own_and_shows_a_pa_back():
    table = table_of()
    give(table, items=["excalibur"], companions={"bors": "ranged"}, book={"clue-15": "magic"})
    die(table)
    table.take_step(Bequeath(""))
    for space in ("K1", "K2", "K3"):
        go(table, space)
        assert table.state.active == 1 or space not in moves(table)
    assert table.view(1).covered == {"K1": ["pa"], "K2": ["pa"], "K3": ["pa"]}


def test_gq62_with_no_hiding_place_a_counter_goes_into_the_bag():
    table = only_tiles("A")
    arrange(table, 1, house="A1", space="A1")
    give(table, items=["compass"])
    die(table, "A3")
    table.take_step(Bequeath(""))
    assert (table.state.bag, table.state.covered) == (["compass"], {})


def test_gq26_gq63_the_heir_is_the_same_hero_afresh_and_misses_no_turn():
    table = table_of("morgaine bard")
    arrange(table, gold=0, improvements=cubes(2, 2, 2))
    die(table)
    assert (skills(table), hero(table).gold, table.state.active) == ((7, 4, 4), 2, 1)
    pass_turn(table)
    go(table, "A6")
    assert (hero(table).space, hero(table).health) == ("A6", 3)


def test_gq61_gq63_the_rest_of_a_killing_blow_does_not_fall_on_the_heir():
    table = table_of()
    arrange(table, health=1)
    meet(table, "giant")
    attack(table, MAGIC, 6, 6)
    assert (hero(table).space, hero(table).health) == ("A7", 4)
