import pytest

from app.games.grail_quest.data.terms import MELEE
from app.games.grail_quest.rules.health import DrinkPotion
from app.games.grail_quest.rules.items import DropItem, LeavePrize, TakeItem, TakePrize
from app.games.grail_quest.rules.market import Buy, OpenMarket
from tests.games.grail_quest.tables import (
    arrange,
    attack,
    give,
    held,
    hero,
    meet,
    offered,
    pass_turn,
    skills,
    stay,
    table_of,
)

SIX = ["sword", "helmet", "shield", "chain-mail", "boots", "healing-potion"]


def bard_with(*items):
    table = table_of("bard galahad")
    give(table, items=items)
    return table


@pytest.mark.parametrize(
    "item", ["compass", "armband", "yew-longbow", "druid-staff", "old-helm", "excalibur", "cart"]
)
def test_gq53_an_item_is_taken_for_free(item):
    table = bard_with()
    meet(table, item)
    table.take_step(TakeItem(item))
    assert (held(hero(table).items), hero(table).gold, table.state.face_up) == ([item], 3, {})


@pytest.mark.parametrize(
    ("old", "new"), [("sword", "yew-longbow"), ("helmet", "old-helm"), ("shield", "red-shield")]
)
def test_gq53_a_second_weapon_helmet_or_shield_replaces_the_first(old, new):
    table = bard_with(old, "compass")
    meet(table, new)
    assert offered(table, TakeItem) == [TakeItem(new, dropping=old)]
    table.take_step(TakeItem(new, dropping=old))
    assert (held(hero(table).items), table.state.stock.count(old)) == (["compass", new], 2)


def test_gq53_a_second_armor_replaces_the_first():
    table = bard_with("chain-mail")
    meet(table, "small-market")
    table.take_step(OpenMarket("small-market"), "chain-mail", "horse", "horse")
    assert offered(table, Buy) == [Buy(0, "chain-mail", dropping="chain-mail")]


def test_gq53_a_seventh_item_replaces_any_of_the_six():
    table = bard_with(*SIX)
    meet(table, "compass")
    assert [step.dropping for step in offered(table, TakeItem)] == SIX


@pytest.mark.parametrize(("items", "new"), [(SIX, "cart"), ([*SIX[:5], "cart"], "compass")])
def test_gq53_the_cart_and_solution_stones_take_no_slot(items, new):
    table = bard_with(*items)
    arrange(table, stones=3)
    meet(table, new)
    assert offered(table, TakeItem) == [TakeItem(new)]


def test_gq53_a_dropped_ware_goes_back_to_the_stock_and_any_other_item_stays():
    table = bard_with("sword", "compass")
    table.take_step(DropItem("sword"))
    table.take_step(DropItem("compass"))
    assert (table.state.stock.count("sword"), table.state.face_up) == (2, {"A7": ["compass"]})
    assert (hero(table).gold, table.state.steps_left) == (3, 4)


def test_gq53_what_is_dropped_can_be_taken_back_only_in_a_later_turn():
    table = bard_with("compass")
    table.take_step(DropItem("compass"))
    stay(table)
    assert table.state.active == 1
    pass_turn(table)
    stay(table)
    assert offered(table, TakeItem) == [TakeItem("compass")]


def test_gq53_nothing_is_dropped_in_a_rivals_turn():
    table = table_of()
    give(table, 1, ["compass"], ["royal-summons"])
    assert table.offers(1) == []


@pytest.mark.parametrize(
    ("step", "kept", "left"),
    [
        (TakePrize("red-shield", dropping="shield"), "red-shield", []),
        (LeavePrize("red-shield"), "shield", ["red-shield"]),
    ],
)
def test_gq53_a_prize_without_room_is_swapped_in_or_left_face_up(step, kept, left):
    table = bard_with("shield")
    meet(table, "red-knight")
    attack(table, MELEE, 1, 1)
    attack(table, MELEE, 1, 1)
    table.take_step(step)
    assert (held(hero(table).items), table.state.lying_at("B6")) == ([kept], left)


@pytest.mark.parametrize(
    ("weapon", "values"),
    [
        ("wand", (7, 6, 6)),
        ("bow", (6, 7, 6)),
        ("sword", (6, 6, 7)),
        ("rune-staff", (8, 6, 6)),
        ("crossbow", (6, 8, 6)),
        ("battle-axe", (6, 6, 8)),
        ("excalibur", (8, 6, 8)),
        ("yew-longbow", (6, 7, 6)),
        ("druid-staff", (7, 6, 6)),
    ],
)
def test_gq54_gq55_each_weapon_adds_to_its_skills_and_leaves_no_room_for_another(weapon, values):
    table = bard_with(weapon)
    assert skills(table) == values
    other = "druid-staff" if weapon == "excalibur" else "excalibur"
    meet(table, other)
    assert offered(table, TakeItem) == [TakeItem(other, dropping=weapon)]


@pytest.mark.parametrize(
    ("items", "steps"),
    [(["boots"], 5), (["horse"], 6), (["boots", "horse"], 6), (["boots", "boots"], 5)],
)
def test_gq28_gq54_boots_add_1_step_or_a_horse_2_but_not_both(items, steps):
    assert bard_with(*items).state.steps_left == steps


@pytest.mark.parametrize("health", [1, 3])
def test_gq54_a_potion_heals_up_to_3_for_free_and_goes_back_to_the_stock(health):
    table = table_of()
    arrange(table, health=health)
    give(table, items=["healing-potion"])
    table.take_step(DrinkPotion("healing-potion"))
    assert (hero(table).health, hero(table).items, table.state.steps_left) == (4, [], 4)
    assert table.state.stock.count("healing-potion") == 3


def test_gq54_a_potion_is_for_a_wounded_hero_whose_turn_it_is():
    table = bard_with("healing-potion")
    arrange(table, 1, health=1)
    give(table, 1, ["healing-potion"])
    assert offered(table, DrinkPotion, 0) + offered(table, DrinkPotion, 1) == []


@pytest.mark.parametrize("counter", ["troll", "large-market"])
def test_gq54_a_potion_may_be_drunk_in_a_fight_and_at_a_market(counter):
    table = table_of("galahad")
    arrange(table, health=1, gold=9)
    give(table, items=["healing-potion"])
    meet(table, counter)
    if counter == "large-market":
        table.take_step(OpenMarket("large-market"), "wand", "wand", "bow", "bow", "sword", "sword")
    asked = table.prompt.title
    table.take_step(DrinkPotion("healing-potion"))
    assert (hero(table).health, table.prompt.title) == (4, asked)
