from app.engine.bots import OfferIndex
from app.engine.decisions import GroupDecision, Nothing, OneByOne
from app.engine.offers import Offer
from app.text.messages import say
from tests.support.toy import Knock, NextRound, Peek, State, Vote


class Poll(GroupDecision[State], frozen=True):
    def yet_to_answer(self, state):
        return [seat for seat in range(len(state.cards)) if seat not in state.votes]

    def answers(self, state, seat):
        yield Offer(seat, say("Vote"), Vote(seat))


class RollCall(Poll, OneByOne[State], frozen=True):
    def afterwards(self, state):
        return NextRound()


def asked(decision, votes):
    state = State([0, 0, 0], votes)
    assert tuple(offer.seat for offer in decision.offers(state)) == decision.waits_for(state)
    return decision.waits_for(state), decision.foregone(state)


def test_a_group_decision_waits_for_all_who_have_not_answered():
    assert asked(Poll(), votes=[1]) == ((0, 2), None)
    assert asked(Poll(), votes=[1, 2, 0]) == ((), Nothing())


def test_one_by_one_asks_only_the_next():
    assert asked(RollCall(), votes=[0]) == ((1,), None)
    assert asked(RollCall(), votes=[0, 1, 2]) == ((), NextRound())


def test_a_menu_finds_offers_by_their_steps():
    low, knock, high = (Offer(0, say("Do"), step) for step in (Peek(1), Knock(), Peek(2)))
    menu = OfferIndex([low, knock, high])

    assert (Knock in menu, Vote in menu) == (True, False)
    assert menu.first(Peek) is low
    assert menu.first(Peek, lambda step: step.seat > 1) is high
    assert menu.best(Peek, lambda step: step.seat) is high
    assert menu.foremost(Peek, lambda step: (step.seat,)) is low
    assert menu.offer(Peek(3)) is None
    assert menu.best(Vote, lambda step: step.seat) is None
