import pytest

from app.games.star_shield.rules.battle import BeginRound, Blow, Parry, Resolve, TakeBlow
from app.games.star_shield.rules.common import Pass
from app.games.star_shield.rules.muster import Answer, Attack, CallOff, Invite
from app.games.star_shield.rules.picking_up import PickUp, PutDown
from app.games.star_shield.rules.rolling import Keep, RollDice, TurnDie, UseBoost
from app.games.star_shield.rules.trade import DraftDeal
from app.games.star_shield.rules.turn import ChooseAction, PassAnHour
from app.games.star_shield.rules.victory import TakeReward
from app.games.star_shield.state.shares import Share
from tests.games.star_shield.tables import (
    ANN,
    BEN,
    CY,
    DI,
    KINDS,
    add_creature,
    add_creatures,
    arrange,
    attack,
    bare_board,
    creatures,
    fight,
    fight_on,
    held,
    item,
    leave,
    roll,
    take_gold,
    trade,
    values,
)


def facing(creature, *kinds, together=False):
    """Ann, or everyone, stands with a creature on 14."""
    table = bare_board(*kinds)
    add_creature(table, creature, 14)
    for hero in table.state.heroes:
        hero.space = 14 if together or hero.seat == ANN else 60
    return table


@pytest.mark.parametrize(
    ("kind", "things", "in_reach"), [("warrior", [], 1), ("warrior", ["bow"], 2), ("archer", [], 2)]
)
def test_ss24_the_archer_or_a_bow_also_reaches_an_adjacent_space(kind, things, in_reach):
    table = facing("gor", kind, "dwarf")
    arrange(table.ann, *things)
    add_creatures(table, skral=[17], troll=[36])
    assert table.offered(Attack) == [Attack("creature-0"), Attack("creature-1")][:in_reach]


def test_ss24_a_hero_who_shoots_from_a_distance_loses_willpower_like_any_other():
    table = facing("skral", "archer", "dwarf")
    arrange(table.ann, space=17)
    fight(table, 6, 4, 1)
    assert (values(table), table.ann.willpower) == ((7, 10), 4)


def test_ss25_each_round_costs_each_fighter_an_hour_before_the_roll():
    table = facing("skral", together=True)
    arrange(table.ben, hour=3)
    attack(table, BEN)
    assert table.each("hour") == [1, 4]
    roll(table, 4, 1, 1)
    roll(table, 4, 1, 4, 1)
    fight_on(table)
    assert table.each("hour") == [2, 5]


def test_ss25_dice_are_counted_after_overtime_is_paid():
    table = facing("gor")
    arrange(table.ann, hour=7, willpower=8)
    fight(table, 3, 1, 2, 1)
    assert (table.ann.willpower, len(table.state.dice_of(ANN))) == (6, 2)


@pytest.mark.parametrize(
    "hindrance", [{"space": 17}, {"day_ended": True}, {"hour": 10}, {"hour": 7, "willpower": 2}]
)
def test_ss26_only_heroes_in_reach_who_can_pay_the_hour_are_invited(hindrance):
    table = facing("gor", *KINDS[:3], together=True)
    arrange(table.ben, **hindrance)
    arrange(table.cy, space=17)
    table.do(Attack("creature-0"))
    assert table.offered(Invite) == [Invite((CY,))]


def test_ss26_all_are_asked_at_once_and_roll_in_seat_order_from_the_inviter():
    table = facing("troll", *KINDS, together=True)
    table.state.active = CY
    table.do(Attack("creature-0"))
    table.do(Invite((DI, ANN, BEN)))
    assert set(table.waiting_for) == {ANN, BEN, DI}
    for seat in (BEN, DI, ANN):
        table.do(Answer(seat, joins=True))
    assert (table.state.battle.fighters, table.waiting_for) == ([CY, DI, ANN, BEN], (CY,))


def test_ss26_a_hero_who_stays_out_pays_nothing_and_cannot_join_later():
    table = facing("gor", together=True)
    table.do(Attack("creature-0"))
    table.do(Invite((BEN,)))
    table.do(Answer(BEN, joins=False))
    table.do(BeginRound())
    roll(table, 3, 1, 1, 2, 1)
    assert (table.each("hour"), table.waiting_for) == ([1, 0], (ANN,))
    assert not table.offered((Invite, Answer))


def test_ss26_an_attack_that_is_called_off_costs_nothing():
    table = facing("gor", together=True)
    table.do(Attack("creature-0"))
    table.do(CallOff())
    assert table.asks(ChooseAction)
    assert (table.waiting_for, table.each("hour"), table.state.battle) == ((ANN,), [0, 0], None)


@pytest.mark.parametrize(
    ("things", "dice", "score"),
    [
        ([], (3, 5, 3), 5),
        ([], (4, 4, 4), 4),
        (["helm"], (3, 5, 3), 6),
        (["helm"], (2, 5, 2), 5),
        (["helm"], (4, 4, 4), 12),
    ],
)
def test_ss27_a_hero_scores_the_highest_die_or_with_a_helm_equal_dice(things, dice, score):
    table = facing("skral")
    arrange(table.ann, *things)
    fight(table, *dice, 1, 2)
    assert values(table) == (1 + score, 8)


def test_ss27_ss41_a_brew_side_doubles_one_die_and_one_side_serves_a_round():
    table = facing("skral")
    arrange(table.ann, "brew", "brew")
    fight(table, 5, 5, 1)
    table.do(UseBoost(ANN, item("brew")), 1, 2)
    assert (values(table), sorted(table.ann.items)) == ((11, 8), [item("brew", 1), item("brew")])


def test_ss27_a_brew_counts_in_place_of_a_helm_and_never_with_it():
    table = facing("skral")
    arrange(table.ann, "brew", "helm")
    fight(table, 4, 4, 5)
    table.do(UseBoost(ANN, item("brew")), 1, 2)
    assert values(table) == (11, 8)


def test_ss27_ss45_a_herb_is_added_after_the_brew_has_doubled():
    table = facing("troll")
    arrange(table.ann, "brew", item("herb", 4))
    fight(table, 5, 1, 1)
    table.do(UseBoost(ANN, item("herb", 4)))
    table.do(UseBoost(ANN, item("brew")), 1, 2, 3)
    assert (values(table), held(table.ann)) == ((15, 17), ["brew"])


def test_ss27_ss41_a_brew_is_for_ones_own_die_and_before_the_next_roll():
    table = facing("troll", together=True)
    arrange(table.ann, "brew")
    attack(table, BEN)
    roll(table, 2, 1, 1)
    table.do(Pass())
    roll(table, 6, 6, 1, 2, 3)
    assert (values(table), table.ann.items) == ((10, 17), [item("brew")])


@pytest.mark.parametrize(
    ("dice", "score"), [((1, 2, 4), 4), ((3, 3, 5), 6), ((2, 2, 5), 5), ((2, 2, 2), 6)]
)
def test_ss28_a_foe_scores_its_highest_die_or_its_equal_dice(dice, score):
    table = facing("troll")
    fight(table, 1, 1, 1, *dice)
    assert values(table) == (2, 14 + score)


def test_ss27_to_ss33_case5_three_heroes_beat_a_skral_with_every_trick():
    table = facing("skral", "dwarf", "wizard", "archer", together=True)
    arrange(table.ann, "brew", strength=3, willpower=14)
    arrange(table.ben, item("herb", 3), strength=2)
    arrange(table.cy, space=17, strength=2)
    attack(table, BEN, CY)
    roll(table, 5, 4, 4)
    table.do(UseBoost(ANN, item("brew")))
    roll(table, 4)
    table.do(UseBoost(BEN, item("herb", 3)))
    roll(table, 2)
    table.do(Keep(CY))
    table.do(TurnDie(CY, 2), 5, 5)
    assert values(table) == (29, 16)
    take_gold(table)
    assert (sum(table.each("gold")), table.each("hour")) == (4, [1, 1, 1])
    assert (creatures(table), table.state.narrator) == ({}, "B")


def test_ss29_the_archer_rolls_one_die_at_a_time_and_only_the_last_counts():
    table = facing("gor", "archer", "dwarf")
    arrange(table.ann, "helm")
    fight(table, 5)
    roll(table, 5)
    roll(table, 2)
    roll(table, 2, 1, 2)
    assert values(table) == (3, 4)


def test_ss29_a_bow_stops_at_will_and_by_itself_on_a_6():
    table = facing("skral", "archer", "dwarf")
    fight(table, 4)
    table.do(Keep(ANN), 1, 2)
    assert values(table) == (5, 8)
    fight_on(table, 6, 1, 2)
    assert values(table) == (7, 8)


@pytest.mark.parametrize(("space", "first_roll"), [(14, (2, 5, 1, 1, 2)), (17, (2,))])
def test_ss29_a_bow_holder_rolls_bow_style_only_from_an_adjacent_space(space, first_roll):
    table = facing("skral")
    arrange(table.ann, "bow", space=space)
    fight(table, *first_roll)
    assert bool(table.offered(Keep)) == (space == 17)


def test_ss30_the_wizard_turns_one_die_in_each_round():
    table = facing("skral", "wizard", "dwarf", together=True)
    attack(table, BEN)
    roll(table, 2)
    table.do(TurnDie(ANN, 2))
    roll(table, 1, 1, 1, 2)
    assert values(table) == (8, 8)
    fight_on(table)
    roll(table, 1)
    assert table.offered(TurnDie) == [TurnDie(ANN, 1)]


def test_ss30_the_wizard_may_wait_for_a_fellow_fighters_die_but_not_go_back():
    table = facing("skral", "wizard", "dwarf", together=True)
    attack(table, BEN)
    roll(table, 3)
    table.do(Pass())
    roll(table, 1, 5)
    assert (table.waiting_for, table.offered(TurnDie)) == ((ANN,), [TurnDie(BEN, 1)])
    table.do(TurnDie(BEN, 1), 1, 2)
    assert values(table) == (11, 8)


def test_ss30_a_wizard_who_does_not_fight_turns_nothing():
    table = facing("skral", "warrior", "wizard", together=True)
    fight(table, 1, 1, 1, 1, 2)
    assert values(table) == (2, 8)


def test_ss30_a_high_die_may_be_turned_to_make_a_pair_for_a_helm():
    table = facing("skral", "warrior", "wizard", together=True)
    arrange(table.ann, "helm")
    attack(table, BEN)
    roll(table, 3, 3, 4)
    table.do(TurnDie(ANN, 4))
    roll(table, 1, 1, 2)
    assert values(table) == (12, 8)


def test_ss27_ss30_the_die_is_turned_before_the_brew_doubles_it():
    table = facing("skral", "wizard", "dwarf")
    arrange(table.ann, "brew")
    fight(table, 1)
    assert not table.offered(UseBoost)
    table.do(TurnDie(ANN, 1))
    table.do(UseBoost(ANN, item("brew")), 1, 2)
    assert values(table) == (13, 8)


@pytest.mark.parametrize(
    ("foe_die", "heroes_left", "foe_left"), [(6, [5, 5], 6), (4, [7, 7], 6), (2, [7, 7], 4)]
)
def test_ss31_the_lower_side_loses_the_difference_every_fighter_all_of_it(
    foe_die, heroes_left, foe_left
):
    table = facing("skral", together=True)
    attack(table, BEN)
    roll(table, 4, 1, 1)
    roll(table, 4, 1, foe_die, 1)
    assert (table.each("willpower"), table.state.battle.willpower) == (heroes_left, foe_left)


def test_ss9_ss31_case6_a_shield_cancels_only_its_holders_loss():
    table = facing("wardrak", "dwarf", "archer", together=True)
    arrange(table.ann, "shield", strength=3, willpower=4)
    arrange(table.ben, strength=2, willpower=4)
    attack(table, BEN)
    roll(table, 2)
    roll(table, 3)
    table.do(Keep(BEN), 6, 8)
    assert values(table) == (10, 18)
    table.do(Parry(ANN))
    assert (table.ann.willpower, table.ann.items) == (4, [item("shield", 1)])
    assert (table.ben.strength, table.ben.willpower, table.state.battle.fighters) == (1, 3, [ANN])


def test_ss31_a_shield_need_not_be_used():
    table = facing("gor")
    arrange(table.ann, "shield")
    fight(table, 1, 1, 1, 1, 2)
    assert table.asks(Blow)
    table.do(TakeBlow(ANN, 2))
    assert (table.ann.willpower, table.ann.items) == (5, [item("shield")])


@pytest.mark.parametrize(
    ("kind", "strength", "first", "second"),
    [("troll", 14, (1, 2, 3), (1, 2)), ("wardrak", 10, (6, 8), (12,))],
)
def test_ss19_ss31_a_foe_below_7_willpower_rolls_one_die_fewer(kind, strength, first, second):
    table = facing(kind)
    arrange(table.ann, "helm", strength=strength)
    fight(table, 5, 5, 1, *first)
    fight_on(table, 6, 1, 2, *second)
    assert values(table)[1] == strength + max(second)


def test_ss32_the_inviter_may_leave_for_good_and_the_next_turn_is_still_the_next_seats():
    table = facing("skral", *KINDS[:3], together=True)
    attack(table, BEN)
    roll(table, 4, 1, 1)
    roll(table, 4, 1, 4, 1)
    assert table.waiting_for == (ANN, BEN)
    table.do(Resolve(ANN, stays=False))
    fight_on(table, 6, 1, 2, 1)
    assert (table.waiting_for, table.each("hour")) == ((BEN,), [1, 2, 0])
    leave(table)
    assert table.asks(ChooseAction)
    assert table.waiting_for == (BEN,)


@pytest.mark.parametrize("fields", [{"hour": 9, "willpower": 20}, {"hour": 7, "willpower": 4}])
def test_ss32_a_fighter_who_cannot_pay_another_hour_must_leave(fields):
    table = facing("gor", "wizard", "dwarf")
    arrange(table.ann, **fields)
    fight(table, 4, 3, 1)
    assert (table.state.battle, table.waiting_for) == (None, (BEN,))


@pytest.mark.parametrize(("willpower", "waiting"), [(3, BEN), (4, ANN)])
def test_ss32_a_fighter_who_is_brought_to_exactly_0_willpower_must_leave(willpower, waiting):
    table = facing("gor")
    arrange(table.ann, willpower=willpower)
    fight(table, 1, 1, 3, 1)
    assert table.waiting_for == (waiting,)


def test_ss32_a_foe_left_alive_is_back_at_its_printed_willpower():
    table = facing("gor")
    fight(table, 6, 1, 1, 2, 1)
    assert table.state.battle.willpower == 1
    leave(table)
    table.do(PassAnHour())
    attack(table)
    assert table.state.battle.willpower == 4


def test_ss33_each_point_of_the_reward_is_gold_or_willpower_and_then_the_narrator_advances():
    table = facing("skral", together=True)
    arrange(table.ann, strength=6)
    attack(table, BEN)
    roll(table, 4, 1, 1)
    roll(table, 3, 1, 2, 1)
    assert (creatures(table), table.waiting_for) == ({}, (ANN,))
    table.do(TakeReward((ANN, BEN), 3, (Share(BEN, 1, in_gold=True),)))
    assert table.state.narrator == "A"
    table.do(TakeReward((ANN, BEN), 0, (Share(ANN, 3),)))
    assert (table.each("gold"), table.each("willpower")) == ([0, 1], [10, 7])
    assert (table.state.narrator, table.waiting_for) == ("B", (BEN,))


def test_ss33_only_the_fighters_of_the_last_round_share_the_reward():
    table = facing("gor", together=True)
    attack(table, BEN)
    roll(table, 2, 1, 1)
    roll(table, 2, 1, 2, 1)
    table.do(Resolve(ANN, stays=False))
    fight_on(table, 6, 1, 2, 1)
    assert table.waiting_for == (BEN,)
    assert {share.seat for step in table.offered(TakeReward) for share in step.shares} == {BEN}


def test_ss34_nothing_changes_hands_within_a_round_but_between_rounds_it_does():
    table = facing("skral", together=True)
    arrange(table.ann, "helm")
    attack(table, BEN)
    roll(table, 4, 2, 1)
    assert not table.offered((DraftDeal, PutDown, PickUp))
    roll(table, 4, 1, 4, 1)
    trade(table, give=["helm"])
    fight_on(table)
    roll(table, 1, 1, 1)
    roll(table, 3, 3, 4, 1)
    assert values(table) == (9, 10)


def test_ss34_a_fighter_who_puts_the_bow_down_between_rounds_is_out_of_reach():
    table = facing("skral")
    arrange(table.ann, "bow", space=17)
    fight(table, 6, 2, 1)
    table.do(PutDown(ANN, item("bow")))
    fight_on(table)
    assert (table.state.battle, table.ann.hour, table.offered(RollDice)) == (None, 1, [])
