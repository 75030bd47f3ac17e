"""The events of SS-48 that ask the heroes something."""

import pytest

from app.games.star_shield.data.things import Thing
from app.games.star_shield.rules.event_choices import (
    BuyFromPedlar,
    DrillHero,
    EatBerries,
    EatMeal,
    HeedOmen,
    KeepVigil,
    WoundHero,
)
from app.games.star_shield.rules.tolls import (
    AgreeToToll,
    LoseFarmer,
    PayToll,
    PerilStrikes,
    SplitLoss,
)
from app.games.star_shield.rules.turn import ChooseAction, EndDay
from app.games.star_shield.state.shares import Share
from tests.games.star_shield.tables import (
    ANN,
    BEN,
    CY,
    DI,
    KINDS,
    add_creatures,
    arrange,
    bare_board,
    creatures,
    end_the_day,
    find_in_fog,
    held,
    item,
    lay,
    pick_up,
    spaces_of,
)


def decline(table, seat):
    assert table.waiting_for == (seat,)
    table.do(table.match.decision.for_the_rest())


def pay(table, *shares):
    for share in shares:
        table.do(next(step for step in table.offered(PayToll) if step.shares[-1:] == (share,)))


def threatened(number, heroes=2):
    """A toll is drawn from the fog, so that no sunrise moves anything."""
    table = bare_board(*KINDS[:heroes])
    add_creatures(table, skral=[13, 50], gor=[38, 16])
    table.state.farmers = [24, 36]
    arrange(table.ann, willpower=10, gold=5)
    arrange(table.ben, gold=1)
    find_in_fog(table, "event", number)
    return table


def test_ss2_the_leader_is_the_hero_on_turn_or_at_sunrise_the_one_on_the_rooster():
    table = bare_board(*KINDS[:3])
    table.state.active = CY
    find_in_fog(table, "event", 7, 3)
    assert table.waiting_for == (CY,)
    table = bare_board(*KINDS[:3])
    table.state.active = BEN
    end_the_day(table, 7, 3)
    assert table.waiting_for == (BEN,)


def test_ss48_event1_each_hero_from_the_leader_on_may_take_one_article_for_3_willpower():
    table = bare_board(*KINDS[:3])
    table.state.active = BEN
    end_the_day(table, 1)
    wares = {step.thing for step in table.offered(BuyFromPedlar)}
    assert wares == {"wineskin", "shield", "bow", "helm", "telescope", "falcon"}
    table.do(BuyFromPedlar((BEN, CY, ANN), Thing.BOW))
    decline(table, CY)
    table.do(BuyFromPedlar((ANN,), Thing.HELM))
    assert list(map(held, table.state.heroes)) == [["helm"], ["bow"], []]
    assert (table.each("willpower"), table.state.day) == ([4, 4, 7], 2)


def test_ss9_ss48_event1_needs_stock_a_free_slot_and_willpower_to_spare():
    table = bare_board()
    arrange(table.ann, willpower=3)
    arrange(table.ben, "bow", willpower=4)
    lay(table, 60, "telescope", "telescope")
    end_the_day(table, 1)
    assert table.waiting_for == (BEN,)
    assert {step.thing for step in table.offered(BuyFromPedlar)} == {"wineskin", "helm"}


@pytest.mark.parametrize(("face", "after"), [(1, 6), (4, 3), (5, 12), (6, 13)])
def test_ss48_event6_the_lowest_rank_may_roll_to_lose_1_to_4_or_gain_5_or_6(face, after):
    table = bare_board()
    end_the_day(table, 6)
    table.do(EatBerries(BEN), face)
    assert table.each("willpower") == [7, after]


def test_ss48_event6_the_roll_may_be_declined():
    table = bare_board()
    end_the_day(table, 6)
    decline(table, BEN)
    assert (table.each("willpower"), table.state.day) == ([7, 7], 2)


def test_ss2_ss48_event7_the_leader_splits_a_die_of_willpower_without_anyones_consent():
    table = bare_board()
    end_the_day(table, 7, 5)
    table.do(SplitLoss(5, (Share(ANN, 1),)))
    table.do(SplitLoss(5, (Share(ANN, 1), Share(BEN, 4))))
    assert (table.each("willpower"), table.state.day) == ([6, 3], 2)


def test_ss48_event7_no_share_is_above_a_heros_willpower():
    table = bare_board()
    arrange(table.ann, willpower=2, strength=3)
    end_the_day(table, 7, 6)
    table.do(SplitLoss(6, (Share(ANN, 2),)))
    assert {step.shares[-1].seat for step in table.offered(SplitLoss)} == {BEN}
    table.do(SplitLoss(6, (Share(ANN, 2), Share(BEN, 4))))
    assert (table.ann.strength, table.each("willpower")) == (2, [3, 3])


def test_ss48_event7_a_loss_above_the_whole_groups_willpower_brings_everyone_down():
    table = bare_board()
    for hero in table.state.heroes:
        arrange(hero, willpower=1, strength=3)
    end_the_day(table, 7, 6)
    while table.asks(SplitLoss):
        table.do(table.offered(SplitLoss)[0])
    assert (table.each("strength"), table.each("willpower")) == ([2, 2], [3, 3])


def test_ss48_event10_each_hero_with_gold_may_buy_3_willpower_for_1_gold_once():
    table = bare_board(*KINDS[:3])
    arrange(table.ann, gold=5)
    arrange(table.cy, gold=1)
    end_the_day(table, 10)
    table.do(EatMeal((ANN, BEN, CY)))
    table.do(EatMeal((CY,)))
    assert (table.each("gold"), table.each("willpower")) == ([4, 0, 0], [10, 7, 10])
    assert table.asks(ChooseAction)


def test_ss48_event16_a_card_that_the_highest_rank_puts_back_is_the_next_event():
    table = bare_board(*KINDS)
    table.state.narrator = "H"
    end_the_day(table, 16, 13)
    assert table.waiting_for == (DI,)
    table.do(HeedOmen(keep=True))
    assert table.each("willpower") == [7] * 4
    end_the_day(table)
    assert (table.state.latest_event, table.each("willpower")) == (13, [10] * 4)
    end_the_day(table, 26)
    assert table.state.latest_event == 26


def test_ss48_event16_a_discarded_card_is_never_drawn():
    table = bare_board()
    table.state.narrator, table.state.unseen_events = "H", [13, 16, 26]
    end_the_day(table, 16, 13)
    table.do(HeedOmen(keep=False))
    table.do(EndDay())
    table.do_by_chance(EndDay())
    assert (table.state.latest_event, [roll.sides for roll in table.last.rolls]) == (26, [1])


def test_ss48_event18_the_gor_on_the_lowest_space_moves_once():
    table = threatened(18)
    table.do(PerilStrikes(18))
    assert creatures(table) == {13: "skral", 50: "skral", 38: "gor", 6: "gor"}


def test_ss48_event27_the_creature_on_the_highest_space_moves_once():
    table = threatened(27)
    table.do(PerilStrikes(27))
    assert creatures(table) == {13: "skral", 48: "skral", 38: "gor", 16: "gor"}


def test_ss48_event20_the_leader_picks_the_farmer_who_is_lost():
    table = threatened(20)
    table.do(PerilStrikes(20))
    assert table.offered(LoseFarmer) == [LoseFarmer(24), LoseFarmer(36)]
    table.do(LoseFarmer(36))
    assert table.state.farmers == [24]


@pytest.mark.parametrize(("heroes", "price"), [(2, 2), (3, 4), (4, 6)])
def test_ss48_event18_the_group_may_pay_willpower_but_not_gold(heroes, price):
    table = threatened(18, heroes)
    assert not any(step.shares[-1].in_gold for step in table.offered(PayToll))
    pay(table, Share(ANN, price))
    assert (table.ann.willpower, set(creatures(table))) == (10 - price, {13, 16, 38, 50})
    assert table.asks(ChooseAction)


@pytest.mark.parametrize("number", [20, 27])
@pytest.mark.parametrize(("heroes", "price"), [(2, 2), (3, 3), (4, 4)])
def test_ss48_event20_event27_the_group_may_pay_in_gold_and_willpower_mixed(number, heroes, price):
    table = threatened(number, heroes)
    pay(table, Share(ANN, 1), Share(ANN, price - 1, in_gold=True))
    assert (table.ann.willpower, table.ann.gold) == (9, 6 - price)
    assert (table.state.farmers, set(creatures(table))) == ([24, 36], {13, 16, 38, 50})
    assert table.asks(ChooseAction)


def test_ss2_a_payment_from_another_hero_needs_that_heros_consent():
    table = threatened(20)
    pay(table, Share(BEN, 1, in_gold=True), Share(ANN, 1))
    assert (table.waiting_for, table.ben.gold) == ((BEN,), 1)
    table.do(*table.offered(AgreeToToll))
    assert (table.ben.gold, table.ann.willpower, table.state.farmers) == (0, 9, [24, 36])


def test_ss2_after_a_refusal_nothing_is_paid_and_the_others_may_still_pay():
    table = threatened(20)
    pay(table, Share(ANN, 1), Share(BEN, 1))
    table.do(PayToll(20, refused=(BEN,)))
    assert (table.waiting_for, table.each("willpower")) == ((ANN,), [10, 7])
    assert {step.shares[-1].seat for step in table.offered(PayToll)} == {ANN}


def test_ss9_ss67_a_toll_takes_neither_the_last_willpower_nor_a_mushroom():
    table = bare_board()
    arrange(table.ann, item("mushroom", 2), willpower=2)
    arrange(table.ben, willpower=1)
    table.state.farmers = [24]
    end_the_day(table, 20)
    assert (table.state.farmers, table.each("willpower"), table.state.day) == ([], [2, 1], 2)


def test_ss48_event23_up_to_two_heroes_with_6_strength_or_less_gain_1():
    table = bare_board(*KINDS)
    for hero, strength in zip(table.state.heroes, [7, 6, 1, 2], strict=True):
        hero.strength = strength
    end_the_day(table, 23)
    assert table.offered(DrillHero) == [DrillHero((BEN,)), DrillHero((CY,)), DrillHero((DI,))]
    table.do(DrillHero((CY,)))
    assert table.offered(DrillHero) == [DrillHero((CY, BEN)), DrillHero((CY, DI))]
    table.do(DrillHero((CY, BEN)))
    assert (table.each("strength"), table.state.day) == ([7, 7, 2, 2], 2)


def test_ss3_ss48_event23_asks_nothing_if_only_two_can_gain():
    table = bare_board()
    end_the_day(table, 23)
    assert (table.each("strength"), table.state.day) == ([2, 2], 2)


left_behind = pytest.mark.parametrize(
    ("number", "thing", "space"), [(29, "shield", 57), (30, "wineskin", 72)]
)


@left_behind
def test_ss48_event29_event30_an_article_is_left_for_whoever_comes(number, thing, space):
    table = bare_board()
    end_the_day(table, number)
    assert (spaces_of(table, thing), table.state.day) == ([space], 2)


@left_behind
def test_ss48_event29_event30_the_lowest_rank_there_has_first_claim(number, thing, space):
    table = bare_board()
    table.ann.space = table.ben.space = space
    end_the_day(table, number)
    decline(table, BEN)
    pick_up(table, thing)
    assert (held(table.ann), table.state.ground, table.state.day) == ([thing], [], 2)


@left_behind
def test_ss48_event29_event30_nothing_is_left_if_the_stock_is_empty(number, thing, space):
    table = bare_board()
    lay(table, 60, *[thing] * Thing(thing).token.stock)
    end_the_day(table, number)
    assert table.state.lying_on(space) == []


def test_ss48_event33_one_hero_with_more_than_1_strength_loses_1():
    table = bare_board(*KINDS[:3])
    table.ben.strength, table.cy.strength = 2, 5
    end_the_day(table, 33)
    assert (table.waiting_for, table.offered(WoundHero)) == (
        (ANN,),
        [WoundHero(BEN), WoundHero(CY)],
    )
    table.do(WoundHero(CY))
    assert table.each("strength") == [1, 2, 4]


def test_ss9_ss48_event34_is_put_to_each_hero_in_turn_until_one_gives_2_strength_for_10_willpower():
    table = bare_board(*KINDS)
    for hero, strength in zip(table.state.heroes, [2, 5, 3, 5], strict=True):
        hero.strength = strength
    end_the_day(table, 34)
    decline(table, BEN)
    table.do(KeepVigil(CY))
    assert (table.each("strength"), table.each("willpower")) == ([2, 5, 1, 5], [7, 7, 17, 7])
    assert table.asks(ChooseAction)
