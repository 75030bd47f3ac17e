from collections import Counter

import pytest

from app.games.star_shield.data.fog import Fog
from app.games.star_shield.data.things import Thing
from app.games.star_shield.rules.articles import Drink, EatHerb, LookAround
from app.games.star_shield.rules.battle import Parry
from app.games.star_shield.rules.common import Pass
from app.games.star_shield.rules.merchants import BuyArticle, BuyStrength, HandOver
from app.games.star_shield.rules.movement import PledgeHerb, PledgeWine
from app.games.star_shield.rules.rolling import RollDice, TurnDie, UseBoost
from app.games.star_shield.rules.turn import PassAnHour
from app.games.star_shield.state import FogToken
from tests.games.star_shield.tables import (
    ANN,
    BEN,
    KINDS,
    add_creature,
    arrange,
    attack,
    bare_board,
    creatures,
    fight,
    fight_on,
    find_in_fog,
    held,
    item,
    lay,
    new_game,
    pick_up,
    roll,
    spaces_of,
    values,
    walk,
)

WARES = ["wineskin", "shield", "bow", "helm", "telescope", "falcon"]


def runes(*colours):
    return [item("rune-stone", colour) for colour in colours]


@pytest.mark.parametrize("space", [18, 57, 71])
def test_ss35_a_merchant_sells_strength_and_every_article_but_brew(space):
    table = bare_board()
    arrange(table.ann, space=space, gold=2)
    assert [step.thing for step in table.offered(BuyArticle)] == WARES
    assert table.offered(BuyStrength) == [BuyStrength(ANN)]


@pytest.mark.parametrize(("space", "gold"), [(18, 1), (72, 9), (0, 9)])
def test_ss35_buying_needs_a_merchant_and_2_gold(space, gold):
    table = bare_board()
    arrange(table.ann, space=space, gold=gold)
    assert not table.offered((BuyArticle, BuyStrength))


@pytest.mark.parametrize("ware", WARES)
def test_ss35_an_article_costs_2_gold_even_the_dwarf_in_the_mine(ware):
    table = bare_board()
    arrange(table.ben, space=71, gold=3)
    table.do(BuyArticle(BEN, Thing(ware)))
    assert (held(table.ben), table.ben.gold, table.ben.hour) == ([ware], 1, 0)


def test_ss35_an_article_is_sold_while_stock_lasts():
    table = bare_board()
    arrange(table.ann, space=18, gold=9)
    lay(table, 60, "telescope")
    table.do(BuyArticle(ANN, Thing.TELESCOPE))
    assert not table.offer(BuyArticle(ANN, Thing.TELESCOPE))


def test_ss35_a_gemstone_pays_a_merchant_its_value_and_gives_no_change():
    table = bare_board()
    arrange(table.ben, item("gemstone", 2), space=71)
    table.do(HandOver(BEN, item("gemstone", 2)))
    table.do(BuyStrength(BEN))
    assert (table.ben.strength, table.ben.gold, table.ben.items) == (2, 0, [])


def test_ss35_to_ss41_the_slot_that_each_article_takes():
    slots = {thing: Thing(thing).token.slot for thing in [*WARES, "brew", "herb", "rune-stone"]}
    assert {thing for thing in slots if slots[thing] == "large"} == {"shield", "bow", "falcon"}
    assert Counter(slots.values()) == {"large": 3, "helm": 1, "small": 5}
    assert slots["helm"] == "helm"


def test_ss36_any_number_of_wineskin_sides_pay_for_steps_and_an_empty_one_returns_to_stock():
    table = bare_board()
    arrange(table.ann, "wineskin", "wineskin", space=66)
    for _ in range(3):
        table.do(PledgeWine())
    walk(table, 70)
    assert (table.ann.hour, table.ann.items) == (1, [item("wineskin", 1)])
    assert table.state.stock(Thing.WINESKIN) == 4


def test_ss36_a_wineskin_takes_a_hero_on_after_the_10th_hour_and_only_used_sides_are_spent():
    table = bare_board()
    arrange(table.ann, "wineskin", hour=10)
    table.do(PledgeWine())
    table.do(PledgeWine())
    assert not table.offered(PledgeWine)
    walk(table, 17)
    assert (table.ann.hour, table.ann.willpower, table.ann.items) == (10, 7, [item("wineskin", 1)])


def test_ss37_a_shield_has_two_sides_and_then_returns_to_stock():
    table = bare_board()
    add_creature(table, "skral", 14)
    arrange(table.ann, "shield")
    fight(table, 1, 1, 1, 6, 6)
    table.do(Parry(ANN))
    fight_on(table, 1, 1, 1, 6, 6)
    table.do(Parry(ANN))
    assert (table.ann.willpower, table.ann.items, table.state.stock(Thing.SHIELD)) == (7, [], 4)


def test_ss38_a_helm_does_nothing_for_a_shot_with_a_bow():
    table = bare_board()
    add_creature(table, "gor", 17)
    arrange(table.ann, "bow", "helm")
    fight(table, 4)
    roll(table, 4)
    roll(table, 4, 1, 2)
    assert (values(table), held(table.ann)) == ((5, 4), ["bow", "helm"])


def test_ss39_the_telescope_shows_all_adjacent_tokens_and_triggers_none():
    table = bare_board()
    arrange(table.ann, "telescope")
    table.state.fog = [FogToken(17), FogToken(16)]
    for space in (18, 14, 36):
        lay(table, space, "rune-stone")
    table.do(LookAround(ANN), Fog.GOR, 3)
    assert (table.state.fog, creatures(table)) == ([FogToken(17, Fog.GOR), FogToken(16)], {})
    assert [lying.item.value for lying in table.state.ground] == [3, 0, 0]
    assert (held(table.ann), table.ann.hour, table.offered(LookAround)) == (["telescope"], 0, [])


@pytest.mark.parametrize(("heroes", "price"), [(2, 3), (3, 4), (4, 5)])
@pytest.mark.parametrize(("kind", "discount"), [("wolf-warrior", 0), ("archer", 1)])
def test_ss7_ss41_the_witch_sells_brew_on_her_space_and_to_the_archer_for_1_less(
    heroes, price, kind, discount
):
    table = bare_board(kind, *["dwarf", "warrior", "wizard"][: heroes - 1])
    arrange(table.ann, space=44, gold=price - discount)
    arrange(table.ben, space=45, gold=9)
    table.state.witch = 44
    assert table.offered(BuyArticle) == [BuyArticle(ANN, Thing.BREW)]
    table.do(BuyArticle(ANN, Thing.BREW))
    assert (table.ann.gold, table.ann.items) == (0, [item("brew", 2)])


def test_ss35_ss41_an_empty_brew_returns_to_stock():
    table = bare_board()
    add_creature(table, "skral", 14)
    arrange(table.ann, item("brew", 1))
    fight(table, 4, 1, 1)
    table.do(UseBoost(ANN, item("brew", 1)), 1, 2)
    assert (table.ann.items, table.state.stock(Thing.BREW)) == ([], 5)


@pytest.mark.parametrize(("seat", "willpower"), [(0, 12), (1, 10), (2, 10), (3, 10)])
def test_ss7_ss42_a_full_well_gives_3_willpower_once_and_the_warrior_5(seat, willpower):
    table = bare_board(*KINDS)
    for hero in table.state.heroes:
        hero.space = 45
    table.do(Drink(seat))
    assert (table.each("willpower")[seat], table.offered(Drink)) == (willpower, [])


def test_ss43_the_fifteen_fog_tokens():
    singles = dict.fromkeys(
        ["strength", "two-willpower", "three-willpower", "wineskin", "witch"], 1
    )
    assert Counter(new_game().state.unseen_fog) == {"event": 5, "gold": 3, "gor": 2} | singles


@pytest.mark.parametrize(
    ("face", "field", "value"),
    [
        ("gold", "gold", 1),
        ("strength", "strength", 2),
        ("two-willpower", "willpower", 9),
        ("three-willpower", "willpower", 10),
        ("wineskin", "items", [item("wineskin", 2)]),
    ],
)
def test_ss43_fog_is_resolved_where_a_move_ends_and_leaves_the_game(face, field, value):
    table = bare_board()
    find_in_fog(table, face)
    assert (getattr(table.ann, field), table.state.fog) == (value, [])
    assert len(table.state.unseen_fog) == 14


def test_ss43_fog_that_was_turned_up_must_still_be_resolved():
    table = bare_board()
    table.state.fog = [FogToken(17, Fog.GOR)]
    walk(table, 17)
    assert (creatures(table), table.state.fog) == ({17: "gor"}, [])


def test_ss43_ss47_fog_may_draw_an_event():
    table = bare_board()
    find_in_fog(table, "event", 13)
    assert (table.each("willpower"), table.waiting_for) == ([10, 10], (BEN,))


def test_ss43_the_witch_stays_where_she_is_found_and_gives_the_finder_a_brew():
    table = bare_board()
    find_in_fog(table, "witch")
    assert (table.state.witch, held(table.ann), creatures(table)) == (2, ["brew"], {})


def test_ss43_an_article_that_is_out_of_stock_is_not_given():
    table = bare_board()
    lay(table, 60, *["wineskin"] * 5)
    find_in_fog(table, "wineskin")
    assert (table.ann.items, spaces_of(table, "wineskin")) == ([], [60] * 5)


def test_ss45_the_herbs_are_worth_3_4_and_4():
    assert Thing.HERB.token.faces == (3, 4, 4)


def test_ss45_a_herb_gives_its_value_in_willpower_once():
    table = bare_board()
    arrange(table.ann, item("herb", 4))
    table.do(EatHerb(ANN, item("herb", 4)))
    assert (table.ann.willpower, table.ann.items) == (11, [])


def test_ss45_a_herb_gives_its_value_in_free_steps():
    table = bare_board()
    arrange(table.ann, item("herb", 3), space=66)
    table.do(PledgeHerb(item("herb", 3)))
    walk(table, 81)
    assert (table.ann.hour, table.ann.items) == (2, [])


def test_ss45_the_steps_that_are_left_of_a_herb_are_lost_when_the_move_ends():
    table = bare_board()
    arrange(table.ann, item("herb", 4))
    table.do(PledgeHerb(item("herb", 4)))
    walk(table, 17)
    table.do(PassAnHour())
    walk(table, 14)
    assert (table.ann.hour, table.ann.items) == (1, [])


def test_ss45_a_herb_adds_to_one_round_only():
    table = bare_board()
    add_creature(table, "skral", 14)
    arrange(table.ann, item("herb", 3), item("herb", 4))
    fight(table, 4, 1, 1)
    table.do(UseBoost(ANN, item("herb", 3)), 1, 2)
    assert values(table) == (8, 8)
    fight_on(table, 4, 1, 1)
    table.do(Pass(), 1, 2)
    assert values(table) == (5, 8)


def test_ss46_a_rune_stone_may_be_picked_up_beside_a_creature():
    table = bare_board()
    add_creature(table, "troll", 14)
    lay(table, 14, "rune-stone")
    pick_up(table, "rune-stone", 2)
    assert table.ann.items == runes(2)
    assert Counter(Thing.RUNE_STONE.token.faces) == {1: 2, 2: 2, 3: 2}


def test_ss46_the_black_die_needs_three_colours():
    table = bare_board()
    add_creature(table, "troll", 14)
    arrange(table.ann, *runes(1, 1, 2))
    attack(table)
    assert table.offered(RollDice) == [RollDice(ANN)]


@pytest.mark.parametrize("kind", ["warrior", "archer"])
def test_ss46_one_black_die_replaces_all_dice_and_is_chosen_each_round(kind):
    table = bare_board(kind, "dwarf")
    add_creature(table, "skral", 14)
    arrange(table.ann, *runes(1, 2, 3), space=14)
    attack(table)
    table.do(RollDice(ANN, black=True), 8, 1, 2)
    assert (values(table), table.ann.items) == ((9, 8), runes(1, 2, 3))
    fight_on(table)
    assert set(table.offered(RollDice)) == {RollDice(ANN), RollDice(ANN, black=True)}


@pytest.mark.parametrize(("face", "turned"), [(6, 10), (8, 12)])
def test_ss30_ss46_the_wizard_may_turn_the_black_die(face, turned):
    table = bare_board("wizard", "dwarf")
    add_creature(table, "skral", 34)
    arrange(table.ann, *runes(1, 2, 3))
    attack(table)
    table.do(RollDice(ANN, black=True), face)
    table.do(TurnDie(ANN, face), 1, 2)
    assert values(table) == (1 + turned, 8)
