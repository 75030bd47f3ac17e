"""SS-1, SS-3: one person with several heroes is not asked to agree with themself."""

from app.games.star_shield.rules.articles import AcceptHours
from app.games.star_shield.rules.battle import Resolve
from app.games.star_shield.rules.muster import Attack, Invite
from app.games.star_shield.rules.tolls import AgreeToToll, PayToll
from app.games.star_shield.rules.trade import AnswerDeal
from app.games.star_shield.rules.turn import ChooseAction
from app.games.star_shield.state.shares import Share
from tests.games.star_shield.tables import (
    ANN,
    BEN,
    CY,
    KINDS,
    add_creature,
    arrange,
    attack,
    bare_board,
    find_in_fog,
    propose,
    roll,
)


def formalities(table, *seats):
    own = (offer for offer in table.every_offer() if offer.seat in seats)
    return [offer.step for offer in own if offer.consents_to in seats]


def agree_with_oneself(table, *seats):
    """What the room does after each move by the person who holds these seats."""
    assert not any(formalities(table, seat) for seat in seats)
    while steps := formalities(table, *seats):
        table.do(steps[0])


def three_with_a_skral():
    table = bare_board("warrior", "dwarf", "wolf-warrior")
    add_creature(table, "skral", 14)
    for hero in table.state.heroes:
        hero.space = 14
    return table


def after_a_tied_round():
    table = three_with_a_skral()
    attack(table, BEN, CY)
    roll(table, 2, 1, 1)
    roll(table, 2, 1)
    roll(table, 2, 1, 3, 1)
    return table


def test_ss1_ones_own_hero_joins_a_battle_unasked_while_anothers_is_asked():
    table = three_with_a_skral()
    table.do(Attack("creature-0"))
    table.do(Invite((BEN, CY)))
    agree_with_oneself(table, ANN, CY)
    assert (table.state.battle.fighters, table.waiting_for) == ([ANN, CY], (BEN,))


def test_ss1_one_person_says_once_that_their_heroes_fight_on():
    table = after_a_tied_round()
    assert formalities(table, ANN, BEN, CY) == []
    table.do(Resolve(BEN, stays=True))
    agree_with_oneself(table, ANN, BEN, CY)
    assert table.each("hour") == [2, 2, 2]


def test_ss1_that_holds_too_when_another_person_has_answered_first():
    table = after_a_tied_round()
    table.do(Resolve(BEN, stays=True))
    table.do(Resolve(ANN, stays=True))
    agree_with_oneself(table, ANN, CY)
    assert table.each("hour") == [2, 2, 2]


def test_ss1_ones_own_heroes_trade_unasked():
    table = bare_board()
    arrange(table.ann, space=7, gold=1)
    table.do(AnswerDeal(propose(table, gold=1)))
    agree_with_oneself(table, ANN, BEN)
    assert table.each("gold") == [0, 1]


def test_ss1_ones_own_hero_takes_the_hourglass_unasked():
    table = bare_board()
    arrange(table.ann, hour=5)
    arrange(table.ben, "hourglass")
    table.do(AcceptHours(ANN, BEN))
    agree_with_oneself(table, ANN, BEN)
    assert table.ann.hour == 2


def test_ss1_ss2_ones_own_hero_pays_a_toll_unasked_while_anothers_is_asked():
    table = bare_board(*KINDS[:3])
    table.state.farmers = [24]
    arrange(table.cy, gold=2)
    find_in_fog(table, "event", 20)
    table.do(PayToll(20, (Share(CY, 2, in_gold=True),)))
    table.do(PayToll(20, (Share(CY, 2, in_gold=True), Share(BEN, 1))))
    agree_with_oneself(table, ANN, CY)
    assert table.waiting_for == (BEN,)
    table.do(*table.offered(AgreeToToll))
    assert table.asks(ChooseAction)
    assert (table.cy.gold, table.ben.willpower) == (0, 6)


def test_ss1_ss2_ones_own_hero_is_not_asked_to_pay_after_anothers_has_agreed_either():
    table = bare_board(*KINDS[:3])
    table.state.farmers = [24]
    find_in_fog(table, "event", 20)
    table.do(PayToll(20, (Share(BEN, 1),)))
    table.do(PayToll(20, (Share(BEN, 1), Share(CY, 2))))
    agree_with_oneself(table, ANN, CY)
    table.do(*table.offered(AgreeToToll))
    assert table.asks(ChooseAction)
    assert table.each("willpower") == [7, 6, 5]
