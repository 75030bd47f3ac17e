"""The gifts of the Andori, and the woodland mushrooms."""

import pytest

from app.games.star_shield.data.things import GIFTS, Item, Thing
from app.games.star_shield.rules.articles import AcceptHours, PlayFlute, TurnHourglass, WaveTorch
from app.games.star_shield.rules.common import Pass, Refuse
from app.games.star_shield.rules.horned_falcon import Distract, LastCall
from app.games.star_shield.rules.merchants import BuyArticle, BuyFromShip, BuyStrength, HandOver
from app.games.star_shield.rules.picking_up import PickUp, PutDown
from app.games.star_shield.rules.sharing import HandOut, ShareArticle
from app.games.star_shield.rules.turn import ChooseAction, EndDay, PassAnHour
from tests.games.star_shield.tables import (
    ANN,
    BEN,
    KINDS,
    add_creature,
    add_threat,
    add_wolves,
    arrange,
    attack,
    bare_board,
    creatures,
    drafts,
    end_the_day,
    fight,
    fight_on,
    hand_out,
    held,
    item,
    lay,
    new_game,
    pick_up,
    roll,
    sunrise,
    trade,
    values,
    walk,
    walk_by,
    wolves,
)


def test_ss62_one_hero_may_take_three_gifts_but_not_a_fourth():
    table = new_game(*KINDS)
    for gift in (Thing.HOURGLASS, Thing.FLUTE, Thing.TORCH):
        hand_out(table, gift, ANN)
    assert held(table.ann) == ["flute", "hourglass", "torch"]
    table.do(HandOut(Thing.HORNED_FALCON))
    assert {step.seat for step in table.offered(ShareArticle)} == {1, 2, 3}


def test_ss60_each_article_is_listed_once_and_stays_on_offer_after_going_back():
    table = new_game(*KINDS)
    listed = table.offered(HandOut)
    assert [step.thing for step in listed] == [Thing.WINESKIN, *GIFTS]
    table.do(HandOut(Thing.FLUTE))
    table.do(Pass())
    assert table.offered(HandOut) == listed


def test_ss62_to_ss66_the_hourglass_and_flute_are_small_and_the_falcon_and_torch_large():
    slots = {gift: gift.token.slot for gift in GIFTS}
    assert slots == {
        "hourglass": "small",
        "flute": "small",
        "horned-falcon": "large",
        "torch": "large",
    }


def test_ss62_a_gift_costs_no_time_and_works_once_a_day_whoever_holds_it():
    table = bare_board()
    arrange(table.ann, "flute", space=7)
    table.do(PlayFlute(ANN), 1)
    trade(table, give=[Item(Thing.FLUTE, used_today=True)])
    assert (table.offered(PlayFlute), table.each("hour")) == ([], [0, 0])
    sunrise(table)
    assert table.offered(PlayFlute) == [PlayFlute(BEN)]


@pytest.mark.parametrize("gift", GIFTS)
def test_ss62_a_gift_is_ready_again_at_sunrise_also_when_it_lies_on_a_space(gift):
    table = bare_board()
    used = Item(gift, used_today=True)
    arrange(table.ann, used)
    table.do(PutDown(ANN, used))
    assert table.state.lying_on(14) == [used]
    sunrise(table)
    assert table.state.lying_on(14) == [item(gift)]


def test_ss63_case17_the_hourglass_goes_back_over_the_wolf_symbol_which_then_works_again():
    table = bare_board()
    add_wolves(table, 45, hour=4)
    arrange(table.ann, "hourglass", hour=6)
    arrange(table.ben, hour=2)
    assert table.offered(AcceptHours) == [AcceptHours(ANN, ANN)]
    table.do(AcceptHours(ANN, ANN))
    assert (table.each("hour"), wolves(table)) == ([3, 2], [45])
    table.do(PassAnHour())
    assert wolves(table) == [43]


def test_ss63_landing_on_the_wolf_symbol_does_nothing_and_nor_does_leaving_it():
    table = bare_board()
    add_wolves(table, 45, hour=4)
    arrange(table.ann, "hourglass", hour=7)
    table.do(AcceptHours(ANN, ANN))
    table.do(PassAnHour())
    assert (table.ann.hour, wolves(table)) == (5, [45])


def test_ss63_the_hourglass_sets_back_one_hero_anywhere_who_agrees_by_3_undivided_hours():
    table = bare_board()
    arrange(table.ann, "hourglass", hour=5)
    arrange(table.ben, space=84, hour=3)
    table.do(AcceptHours(BEN, ANN))
    assert table.waiting_for == (BEN,)
    table.do(TurnHourglass(BEN, ANN))
    assert (table.each("hour"), table.ben.day_ended) == ([5, 0], False)
    assert not table.offered(AcceptHours)


def test_ss63_the_hourglass_names_its_holder_only_out_of_turn_and_only_once():
    table = bare_board()
    arrange(table.ann, hour=5)
    arrange(table.ben, "hourglass", hour=5)
    labels = [label for label in table.actions(BEN) if label.startswith("Turn")]
    assert labels == ["Turn the hourglass for Ann (Ben)", "Turn the hourglass (Ben)"]


def test_ss63_a_refused_hourglass_is_still_ready():
    table = bare_board()
    arrange(table.ann, "hourglass")
    arrange(table.ben, hour=5)
    table.do(AcceptHours(BEN, ANN))
    table.do(Refuse(BEN))
    assert (table.ben.hour, table.ann.items) == (5, [item("hourglass")])


def test_ss63_the_hourglass_cannot_reopen_an_ended_day():
    table = bare_board()
    arrange(table.ann, hour=7)
    arrange(table.ben, "hourglass")
    table.do(EndDay())
    assert not table.offered(AcceptHours)


def test_ss63_overtime_is_not_refunded_and_is_paid_again():
    table = bare_board()
    arrange(table.ann, "hourglass", hour=10)
    table.do(AcceptHours(ANN, ANN))
    table.do(PassAnHour())
    assert (table.ann.hour, table.ann.willpower) == (8, 5)


def test_ss64_the_flute_cheers_all_on_its_space_or_an_adjacent_one_even_after_their_day():
    table = bare_board(*KINDS)
    for hero, space in zip(table.state.heroes, [14, 14, 17, 36], strict=True):
        hero.space = space
    arrange(table.ann, "flute")
    arrange(table.cy, day_ended=True)
    table.do(PlayFlute(ANN), 4)
    assert table.each("willpower") == [11, 11, 11, 7]


@pytest.mark.parametrize(("player", "face", "gain"), [(ANN, 2, 2), (BEN, 2, 5), (BEN, 4, 4)])
def test_ss64_the_wizard_turns_the_die_only_when_playing_the_flute(player, face, gain):
    table = bare_board("warrior", "wizard")
    arrange(table.ben, space=14)
    arrange(table.state.heroes[player], "flute")
    table.do(PlayFlute(player), face)
    assert table.each("willpower") == [7 + gain] * 2


def test_ss3_ss65_the_horned_falcon_leaves_the_foe_in_anothers_battle_one_die_for_one_round():
    table = bare_board()
    add_creature(table, "troll", 14)
    arrange(table.ann, strength=10)
    arrange(table.ben, "horned-falcon", space=84)
    attack(table)
    assert table.waiting_for == (ANN,)
    table.do(Distract(BEN))
    roll(table, 6, 1, 1, 2)
    assert values(table) == (16, 16)
    fight_on(table, 6, 1, 1, 1, 1, 2)
    assert not table.offered(Distract)


def test_ss3_ss65_a_fighter_with_the_horned_falcon_is_asked_before_the_foe_rolls():
    table = bare_board()
    add_creature(table, "gor", 14)
    arrange(table.ann, "horned-falcon")
    fight(table, 3, 1, 1)
    assert table.asks(LastCall)
    table.do(Pass(), 1, 2)
    assert table.ann.items == [item("horned-falcon")]


def test_ss65_the_horned_falcon_works_on_a_threat_and_then_carries_nothing_that_day():
    table = bare_board()
    add_threat(table, "krahder", space=14)
    arrange(table.ann, "horned-falcon", gold=1)
    assert drafts(table)
    fight(table, 1, 1, 1)
    table.do(Distract(ANN), 6)
    assert (len(table.state.dice_of(None)), drafts(table)) == (1, [])


@pytest.mark.parametrize("before", ["trade", "end of day"])
def test_ss65_the_horned_falcon_stays_home_after_a_trade_or_once_its_holders_day_is_ended(before):
    table = bare_board()
    add_creature(table, "gor", 14)
    arrange(table.ben, "horned-falcon", gold=1)
    if before == "trade":
        trade(table, gold=1, seat=BEN, partner=ANN)
    else:
        table.ben.day_ended = True
    attack(table)
    assert not table.offered(Distract)


def test_ss66_the_torch_drives_a_creature_to_a_free_adjacent_space_but_not_the_castle():
    table = bare_board()
    arrange(table.ann, "torch", space=6)
    add_creature(table, "troll", 6)
    add_creature(table, "gor", 13)
    table.state.farmers = [17]
    assert {step.space for step in table.offered(WaveTorch)} == {2, 11, 14, 17}
    table.do(WaveTorch(ANN, 17))
    assert (creatures(table), table.state.farmers) == ({17: "troll", 13: "gor"}, [])
    assert (table.ann.hour, table.ann.ready(Thing.TORCH)) == (0, None)


def test_ss66_ss77_the_torch_frightens_neither_the_catapults_trolls_nor_a_wolf():
    table = bare_board()
    add_threat(table, "catapult")
    add_wolves(table, 17, hour=4)
    arrange(table.ann, "torch", space=17)
    assert not table.offered(WaveTorch)


def test_ss66_the_torch_does_not_work_on_a_creature_in_mid_battle():
    table = bare_board()
    add_creature(table, "gor", 14)
    arrange(table.ben, "torch", space=14)
    assert table.offered(WaveTorch)
    fight(table, 3, 1, 1, 1, 2)
    assert not table.offered(WaveTorch)


def test_ss67_mushrooms_are_worth_1_1_and_2_and_may_share_a_space():
    table = bare_board()
    lay(table, 14, *["mushroom"] * 3)
    for value in (1, 2, 1):
        pick_up(table, "mushroom", value)
    assert table.ann.items == [item("mushroom", value) for value in (1, 2, 1)]


@pytest.mark.parametrize("token", [item("mushroom"), item("light"), item("log", 1)])
def test_ss67_ss69_ss88_mushrooms_light_tokens_and_logs_are_not_collected_in_passing(token):
    table = bare_board()
    arrange(table.ann, strength=5)
    lay(table, 17, token)
    walk_by(table, 17, 36)
    assert (table.ann.items, table.state.lying_on(17), table.offered(PickUp)) == ([], [token], [])


def test_ss67_a_mushroom_counts_its_value_towards_a_purchase_and_leaves_the_game():
    table = bare_board()
    arrange(table.ann, item("mushroom", 1), space=18, gold=2)
    table.do(HandOver(ANN, item("mushroom", 1)))
    table.do(BuyArticle(ANN, Thing.HELM))
    assert (held(table.ann), table.ann.gold, table.state.ground) == (["helm"], 1, [])


@pytest.mark.parametrize("leaving", [lambda table: walk_by(table, 14, 18), sunrise])
def test_ss67_a_mushroom_gives_no_gold_and_its_credit_ends_with_the_stay_or_the_day(leaving):
    table = bare_board()
    arrange(table.ann, item("mushroom", 2), space=18)
    table.do(HandOver(ANN, item("mushroom", 2)))
    assert (table.ann.gold, table.offered(BuyStrength)) == (0, [BuyStrength(ANN)])
    leaving(table)
    assert (table.ann.space, table.offered(BuyStrength)) == (18, [])


def test_ss67_a_mushroom_never_pays_the_witch_even_beside_a_merchant():
    table = bare_board()
    arrange(table.ann, item("mushroom", 2), space=18, gold=2)
    table.state.witch = 18
    table.do(HandOver(ANN, item("mushroom", 2)))
    assert not table.offer(BuyArticle(ANN, Thing.BREW))


def test_ss67_a_mushroom_never_replaces_gold_for_an_event():
    table = bare_board()
    arrange(table.ann, item("mushroom", 2), space=7)
    table.state.events_in_force = [8]
    walk(table, 9)
    assert not table.offered((HandOver, BuyFromShip))
    end_the_day(table, 10)
    assert table.asks(ChooseAction)
