"""One press fights, a fight clears itself, gold goes as an amount, and a farmer stays led."""

import pytest

from app.games.star_shield.data.figures import Follower
from app.games.star_shield.display.fight import fight
from app.games.star_shield.rules.articles import PlayFlute
from app.games.star_shield.rules.battle import StayOrLeave
from app.games.star_shield.rules.horned_falcon import Distract
from app.games.star_shield.rules.movement import Lead, Leave
from app.games.star_shield.rules.muster import Answer, Attack, Charge, Muster
from app.games.star_shield.rules.rolling import Roll
from app.games.star_shield.rules.trade import AnswerDeal, CloseDeal, DraftDeal
from app.games.star_shield.rules.turn import EndDay, PassAnHour
from app.games.star_shield.rules.victory import SplitReward
from app.games.star_shield.rules.walking import Stand
from app.games.star_shield.state import Deal, Parcel
from tests.games.star_shield.tables import (
    ANN,
    BEN,
    add_creature,
    arrange,
    bare_board,
    drafts,
    fight_on,
    item,
    leave,
    take_gold,
    values,
    walk,
)
from tests.support.text import english


def facing(kind, together=False):
    table = bare_board()
    if together:
        table.ben.space = table.ann.space
    return table, add_creature(table, kind, table.ann.space).piece


def staged(table):
    return fight(table.match.public_view)


def test_one_press_spends_the_hour_and_rolls_both_sides():
    table, gor = facing("gor")
    table.do(Charge(gor), 4, 2, 1, 3, 1)
    assert (values(table), table.ann.hour) == ((5, 5), 1)
    assert table.asks(StayOrLeave)


def test_a_party_presses_once_each_for_each_round():
    table, troll = facing("troll", together=True)
    arrange(table.ann, strength=9)
    table.do(Charge(troll, (BEN,)))
    table.do(Answer(BEN, joins=True), 4, 2, 1, 3, 1, 3, 2, 1)
    assert values(table) == (17, 17)
    fight_on(table, 6, 2, 1, 3, 1, 3, 2, 1)
    assert values(table) == (19, 17)


def test_a_no_lets_the_attacker_think_again_before_any_hour_is_spent():
    table, troll = facing("troll", together=True)
    table.do(Charge(troll, (BEN,)))
    table.do(Answer(BEN, joins=False))
    assert table.asks(Muster)
    assert table.each("hour") == [0, 0]


def test_each_way_to_fight_has_the_odds_of_those_who_would_fight():
    table, skral = facing("skral", together=True)
    together, alone = (table.offer(Charge(skral, party)).odds for party in [(BEN,), ()])
    assert together == table.offer(Attack(skral)).odds
    table.ben.space = 1
    assert together > alone == table.offer(Charge(skral)).odds


def test_the_holder_of_three_runes_still_chooses_the_die():
    table, gor = facing("gor")
    arrange(table.ann, *(item("rune-stone", colour) for colour in (1, 2, 3)))
    table.do(Charge(gor))
    assert table.asks(Roll)


def test_step_by_step_leaves_time_for_a_bystanders_falcon():
    table, gor = facing("gor")
    arrange(table.ben, "horned-falcon")
    table.do(Attack(gor))
    assert table.offer(Distract(BEN))


@pytest.mark.parametrize(
    ("falls", "verdict", "outcome"),
    [
        ((6, 2, 1, 3, 1), "Round won by 2", "won"),
        ((4, 2, 1, 3, 1), "A tie", ""),
        ((4, 2, 1, 3, 3), "Round lost by 3", "lost"),
    ],
)
def test_the_stage_gives_the_verdict_of_a_round(falls, verdict, outcome):
    table, gor = facing("gor")
    table.do(Charge(gor), *falls)
    shown = staged(table)
    assert (english(shown.verdict.words), shown.verdict.outcome) == (verdict, outcome)
    assert (shown.party.total, shown.foe.total, shown.over) == (*values(table), False)


def test_a_victory_stays_on_the_stage_until_its_reward_is_taken():
    table, gor = facing("gor")
    arrange(table.ann, strength=9)
    table.do(Charge(gor), 6, 2, 1, 2, 1)
    assert table.asks(SplitReward)
    assert (english(staged(table).verdict.words), staged(table).over) == ("Defeated!", True)
    take_gold(table)
    assert (staged(table), table.state.tray) == (None, [])


def test_a_flutes_die_between_rounds_does_not_count_on_the_stage():
    table, gor = facing("gor")
    arrange(table.ann, "flute")
    table.do(Charge(gor), 4, 2, 1, 3, 1)
    table.do(PlayFlute(ANN), 6)
    (ann,) = staged(table).party.fighters
    assert (ann.roll.dice, staged(table).party.total) == ((), 1)


def test_leaving_a_battle_clears_the_stage():
    table, gor = facing("gor")
    table.do(Charge(gor), 4, 2, 1, 3, 1)
    leave(table)
    assert staged(table) is None


@pytest.mark.parametrize("next_move", [PassAnHour(), EndDay()])
def test_a_battle_that_breaks_off_is_shown_until_the_next_move(next_move):
    table, gor = facing("gor")
    arrange(table.ann, hour=9, willpower=9)
    table.do(Charge(gor), 6, 2, 1, 3, 1)
    assert (english(staged(table).verdict.words), staged(table).over) == ("Round won by 2", True)
    table.do(next_move)
    assert staged(table) is None


def test_any_amount_of_gold_is_one_choice_and_can_be_changed():
    table = bare_board()
    arrange(table.ann, gold=5)
    arrange(table.ben, space=table.ann.space)
    table.do(DraftDeal(Deal(Parcel(ANN), Parcel(BEN))))
    assert [deal.given.gold for deal in drafts(table)] == [1, 2, 3, 4, 5]
    table.do(DraftDeal(Deal(Parcel(ANN, gold=4), Parcel(BEN))))
    assert [deal.given.gold for deal in drafts(table)] == [0, 1, 2, 3, 5]
    deal = Deal(Parcel(ANN, gold=3), Parcel(BEN))
    assert english(table.offer(DraftDeal(deal)).label) == "Give 3 gold instead"
    for step in (DraftDeal, AnswerDeal, CloseDeal):
        table.do(step(deal))
    assert table.each("gold") == [2, 3]


def leading_a_farmer():
    """Ann has led him from 14 to 2, and it is Ben's turn."""
    table = bare_board()
    table.state.farmers = [14]
    table.do(Lead(Follower.FARMER))
    walk(table, 2)
    return table


def test_a_farmer_who_was_led_comes_along_on_the_next_turn():
    table = leading_a_farmer()
    table.do(PassAnHour())
    assert "lead the farmer" in english(table.prompt.advice)
    walk(table, 1)
    assert table.state.farmers == [1]


def test_a_farmer_who_is_left_stays_and_is_led_no_more():
    table = leading_a_farmer()
    table.do(PassAnHour())
    table.do(Leave(Follower.FARMER))
    walk(table, 1)
    assert (table.state.farmers, table.ann.leading) == ([2], [])


def test_a_farmer_follows_whoever_led_him_last():
    table = leading_a_farmer()
    table.ben.space = 2
    table.do(Lead(Follower.FARMER))
    walk(table, 1)
    assert table.each("leading") == [[], [Follower.FARMER]]


def test_a_friend_who_passes_by_does_not_take_the_farmer():
    table = leading_a_farmer()
    walk(table, 2)
    table.do(Stand())
    assert table.each("leading") == [[Follower.FARMER], []]


def test_a_walk_that_would_lose_a_led_farmer_says_so():
    table = leading_a_farmer()
    add_creature(table, "gor", 1)
    table.do(PassAnHour())
    (offer,) = [each for each in table.every_offer() if each.target and each.target.spot == "1"]
    assert "The farmer would be lost" in english(offer.about)
