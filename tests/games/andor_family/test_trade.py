import pytest

from app.games.andor_family.data.tokens import Thing
from app.games.andor_family.rules import day
from app.games.andor_family.rules.trade import AcceptTrade, DeclineTrade, DropTrade, ProposeTrade
from tests.games.andor_family.tables import (
    arrange,
    draft,
    hero,
    offer,
    propose,
    stay,
    steps,
    stop_at,
    table_of,
    take_the,
    trade,
)
from tests.support.text import english

UNTOUCHED = [[Thing.WOOD, Thing.WOOD], [Thing.GOLD]]


def bags(table):
    return [sorted(one.bag) for one in table.state.heroes]


@pytest.fixture
def table():
    """Ann, with two wood, has stopped beside Ben, who has one gold."""
    table = table_of()
    arrange(table, 1, bag=[Thing.GOLD])
    stop_at(table, "rietburg", bag=[Thing.WOOD, Thing.WOOD])
    return table


def test_af27_af42_case11_nothing_changes_until_the_sleeper_accepts():
    table = table_of("archer dwarf")
    arrange(table, 1, discs=0, asleep=True, bag=[Thing.BLUEBELL])
    stop_at(table, "rietburg", bag=[Thing.BLUEBELL])
    propose(table, take=[Thing.BLUEBELL])
    assert (bags(table), table.state.done) == ([[Thing.BLUEBELL], [Thing.BLUEBELL]], [])
    assert "Yes, trade" not in table.actions(seat=0)
    take_the(table, AcceptTrade, seat=1)
    assert table.state.done == [1]


def test_af27_a_trade_is_applied_whole_and_the_turn_goes_on(table):
    trade(table, give=[Thing.WOOD, Thing.WOOD], take=[Thing.GOLD])
    assert bags(table) == [[Thing.GOLD], [Thing.WOOD, Thing.WOOD]]
    assert table.told() == ["Ann gives wood (2 of them) to Ben, and gets gold."]
    assert (table.waiting_for, hero(table).discs) == ((0,), 5)


def test_af27_even_a_gift_may_be_declined(table):
    propose(table, give=[Thing.WOOD])
    assert (table.waiting_for, list(table.actions())) == ((1,), ["Yes, trade", "No, thanks"])
    take_the(table, DeclineTrade)
    assert (bags(table), table.waiting_for) == (UNTOUCHED, (0,))


def test_af27_nobody_trades_more_than_there_is(table):
    draft(table, give=[Thing.WOOD, Thing.WOOD], take=[Thing.GOLD])
    assert list(table.actions()) == ["Offer this trade", "Back"]


def test_af27_an_empty_trade_cannot_be_offered(table):
    draft(table)
    assert list(table.actions()) == [
        "Give wood",
        "Give wood, and add more",
        "Ask for gold",
        "Ask for gold, and add more",
        "Back",
    ]
    table.take_step(DropTrade())
    assert (bags(table), day.EndTurn() in steps(table)) == (UNTOUCHED, True)


def test_af27_only_heroes_on_the_same_space_can_trade():
    table = table_of("warrior archer dwarf")
    arrange(table, 1, space="fog-01")
    arrange(table, 0, bag=[Thing.WOOD])
    stay(table)
    assert [label for label in table.actions() if "Trade" in label] == ["Trade with Cy"]


def test_af27_the_yes_is_marked_so_that_one_person_with_both_seats_is_not_asked(table):
    propose(table, give=[Thing.WOOD])
    assert offer(table, AcceptTrade).consents_to == 0
    assert offer(table, DeclineTrade).consents_to is None


@pytest.mark.parametrize("instead", ["Withdraw the offer", "Put down wood", "End turn"])
def test_af27_the_offer_lapses_when_the_active_hero_does_anything_else(table, instead):
    propose(table, take=[Thing.GOLD])
    table.take(instead, seat=0)
    assert table.told()[0] == "Ann withdraws the offer to Ben."
    assert "Yes, trade" not in table.actions(seat=1)
    assert hero(table, 1).bag == [Thing.GOLD]


def test_af27_the_offer_lapses_after_90_seconds(table):
    propose(table, take=[Thing.GOLD])
    assert table.match.pause.seconds == 90
    table.expire()
    assert table.told() == ["Ben did not answer in time, so Ann's offer lapses."]
    assert (bags(table), table.waiting_for, table.actions(seat=1)) == (UNTOUCHED, (0,), {})


def test_af47_in_a_trade_the_limit_of_one_book_applies_to_the_result():
    table = table_of(challenge="3")
    arrange(table, 1, bag=[Thing.BRIDGE_BOOK])
    stop_at(table, "rietburg", bag=[Thing.MERCHANT_BOOK])
    draft(table, give=[Thing.MERCHANT_BOOK])
    assert "Offer this trade" not in table.actions()
    table.take("Ask for the book for Mart's house")
    take_the(table, ProposeTrade)
    take_the(table, AcceptTrade)
    assert bags(table) == [[Thing.BRIDGE_BOOK], [Thing.MERCHANT_BOOK]]


def test_af27_a_tap_on_the_friend_and_one_on_the_thing_make_an_offer(table):
    friend = table.actions()["Trade with Ben"].offer.target
    assert (friend.spot, friend.at_once) == ("hero-1", True)
    table.take("Trade with Ben")
    table.take("Ask for gold")
    table.take("Yes, trade", seat=1)
    assert bags(table) == [[Thing.GOLD, Thing.WOOD, Thing.WOOD], []]


@pytest.mark.parametrize(
    ("terms", "deal"),
    [
        ({"give": [Thing.WOOD]}, "Ann offers wood to Ben."),
        ({"take": [Thing.GOLD]}, "Ann asks Ben for gold."),
        ({"give": [Thing.WOOD], "take": [Thing.GOLD]}, "Ann offers wood to Ben, for gold."),
    ],
)
def test_an_offer_is_put_in_plain_words(table, terms, deal):
    propose(table, **terms)
    assert english(table.prompt.advice) == deal
