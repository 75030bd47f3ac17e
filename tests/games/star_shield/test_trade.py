import pytest

from app.engine.trading import Withdraw
from app.games.star_shield.rules.common import Refuse
from app.games.star_shield.rules.trade import AnswerDeal, CloseDeal, DraftDeal
from app.games.star_shield.rules.turn import ChooseAction, EndDay
from app.games.star_shield.state import Deal, Parcel
from tests.games.star_shield.tables import (
    ANN,
    BEN,
    CY,
    KINDS,
    add_creature,
    arrange,
    bare_board,
    drafts,
    fight,
    held,
    item,
    propose,
    sunrise,
    trade,
)


@pytest.fixture
def table():
    """Ann, with a shield and 3 gold, and Ben, with a bow, on one space."""
    table = bare_board()
    arrange(table.ann, "shield", gold=3)
    arrange(table.ben, "bow", space=14)
    return table


def test_ss15_heroes_on_one_space_swap_anything_at_no_cost_in_time(table):
    trade(table, give=["shield"], gold=2, ask=["bow"])
    assert (held(table.ann), held(table.ben), table.each("gold")) == (["bow"], ["shield"], [1, 2])
    assert (table.each("hour"), table.waiting_for) == ([0, 0], (ANN,))


def test_ss15_heroes_on_different_spaces_cannot_trade(table):
    table.ben.space = 17
    assert drafts(table) == []


def test_ss8_ss15_a_trade_must_fit_both_heroes_slots(table):
    propose(table, give=["shield"])
    assert not table.offered(AnswerDeal)


def test_ss3_ss15_a_trade_waits_for_the_other_hero_who_may_refuse(table):
    deal = propose(table, gold=1)
    table.do(AnswerDeal(deal))
    assert (table.waiting_for, table.offer(CloseDeal(deal)).seat) == ((BEN,), BEN)
    assert not table.offered(EndDay)
    table.do(Refuse(BEN))
    assert (table.each("gold"), table.waiting_for) == ([3, 0], (ANN,))


def test_ss15_an_offer_lapses_after_90_seconds_and_nobody_is_said_to_have_refused(table):
    table.do(AnswerDeal(propose(table, gold=1)))
    assert table.match.pause.seconds == 90
    table.expire()
    assert table.told() == ["Ben did not answer in time, so Ann's offer lapses."]
    assert (table.asks(ChooseAction), table.each("gold")) == (True, [3, 0])


def test_ss15_a_withdrawn_offer_leaves_a_line(table):
    table.do(AnswerDeal(propose(table, gold=1)))
    table.take_step(Withdraw(ANN, BEN), seat=ANN)
    assert (table.told(), table.waiting_for) == (["Ann withdraws the offer to Ben."], (ANN,))


def test_a_blank_draft_opens_on_what_can_be_given(table):
    table.take_step(DraftDeal(Deal(Parcel(ANN), Parcel(BEN))))
    offers = [action.offer for action in table.match.actions_of(frozenset({ANN}))]
    assert {offer.menu.id for offer in offers if offer.unfolded} == {"give"}


def test_ss15_a_draft_has_no_time_limit(table):
    propose(table, gold=1)
    assert table.match.pause is None


@pytest.mark.parametrize("falcon", ["falcon", "horned-falcon"])
@pytest.mark.parametrize("holder", [ANN, BEN])
def test_ss40_ss65_a_falcon_carries_small_things_helms_gold_and_gemstones_both_ways(falcon, holder):
    table = bare_board()
    arrange(table.state.heroes[holder], falcon)
    arrange(table.ann, "brew", "helm", gold=2)
    arrange(table.ben, "telescope", item("gemstone", 2), space=84)
    trade(table, give=["brew", "helm"], gold=2, ask=["telescope", item("gemstone", 2)])
    assert set(held(table.ann)) - {falcon} == {"gemstone", "telescope"}
    assert (set(held(table.ben)) - {falcon}, table.each("gold")) == ({"brew", "helm"}, [0, 2])


def test_ss40_ss69_ss73_a_falcon_carries_a_parchment_but_no_large_article_or_log():
    table = bare_board()
    arrange(table.ann, "falcon", item("log", 1), item("parchment", 7), strength=5)
    arrange(table.ben, "shield", strength=5)
    propose(table)
    assert drafts(table) == [Deal(Parcel(ANN, (item("parchment", 7),)), Parcel(BEN))]


def test_ss17_ss40_a_falcon_flies_once_a_day():
    table = bare_board()
    arrange(table.ann, "falcon", gold=2)
    trade(table, gold=1)
    assert drafts(table) == []
    sunrise(table)
    trade(table, gold=1)
    assert table.each("gold") == [0, 2]


def test_ss40_a_trade_on_one_space_leaves_the_falcon_ready():
    table = bare_board()
    arrange(table.ann, "falcon", gold=2, space=7)
    trade(table, gold=1)
    assert table.ann.items == [item("falcon")]


def test_ss40_a_falcon_serves_only_its_holder_and_one_other_hero():
    table = bare_board(*KINDS[:3])
    arrange(table.ann, "falcon")
    arrange(table.ben, gold=1)
    arrange(table.cy, gold=1)
    pairs = {frozenset({deal.given.seat, deal.asked.seat}) for deal in drafts(table)}
    assert pairs == {frozenset({ANN, BEN}), frozenset({ANN, CY})}


@pytest.mark.parametrize("holder", [ANN, BEN])
def test_ss40_neither_hero_may_have_ended_the_day(holder):
    table = bare_board()
    arrange(table.state.heroes[holder], "falcon", gold=1)
    table.do(EndDay())
    assert not table.offered(DraftDeal)


def test_ss34_ss40_a_falcon_flies_between_battle_rounds():
    table = bare_board()
    add_creature(table, "gor", 14)
    arrange(table.ben, "falcon", "brew")
    fight(table, 3, 1, 1, 2, 1)
    trade(table, give=["brew"], seat=BEN, partner=ANN)
    assert (held(table.ann), table.state.battle.fighters) == (["brew"], [ANN])
