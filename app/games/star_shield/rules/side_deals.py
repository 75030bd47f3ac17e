"""SS-15: a trade that is begun out of turn is kept in the state, so that play can go on."""

from collections.abc import Iterator

from app.engine import trading
from app.engine.offers import Offer
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.games.star_shield.queries import deals
from app.games.star_shield.rules import battle, common, trade, turn
from app.games.star_shield.state import Deal, Hero, SideDeal, State
from app.text.messages import say


def remove(state: State, proposer: Seat) -> None:
    state.side_deals = [each for each in state.side_deals if each.deal.given.seat != proposer]


def offers(state: State, hero: Hero) -> Iterator[Offer]:
    for side in state.side_deals:
        deal = side.deal
        if hero.seat == deal.given.seat:
            yield from _while_waiting(deal) if side.offered else _while_drafting(state, deal)
        elif hero.seat == deal.asked.seat and side.offered:
            yield from _answers(deal)


def _while_drafting(state: State, deal: Deal) -> Iterator[Offer]:
    seat, words = deal.given.seat, trade.draft_in_words(state, deal)
    ready = deals.is_ready(state, deal)
    if ready:
        label = say("Offer {partner} this trade", partner=deal.partner)
        yield Offer(seat, label, trade.AnswerDeal(deal), about=words)
    yield from trade.revisions(state, deal)
    label = say("Cancel the trade with {partner}", partner=deal.partner)
    yield Offer(seat, label, DropDeal(seat), about=None if ready else words)


def _while_waiting(deal: Deal) -> Iterator[Offer]:
    seat, preface = deal.given.seat, trading.withdrawal(deal.given.seat, deal.asked.seat)
    label = say("Withdraw the offer to {partner}", partner=deal.partner)
    yield Offer(seat, label, DropDeal(seat), preface=preface)


def _answers(deal: Deal) -> Iterator[Offer]:
    seat, terms = deal.asked.seat, trade.terms_for_partner(deal)
    label = say("Accept {player}'s trade", player=deal.proposer)
    yield Offer(seat, label, trade.CloseDeal(deal), about=terms, consents_to=deal.given.seat)
    yield Offer(seat, say("Say no to {player}", player=deal.proposer), TurnDown(deal))


class SetAside(Step[State], frozen=True):
    deal: Deal
    offered: bool

    def run(self, play: Play[State]) -> None:
        remove(play.state, self.deal.given.seat)
        play.state.side_deals.append(SideDeal(self.deal, self.offered))
        if self.offered:
            one, other = deals.traders(play.state, self.deal)
            play.tell("{player} offers {partner} a trade.", player=one.player, partner=other.player)


class DropDeal(Step[State], frozen=True):
    proposer: Seat

    def run(self, play: Play[State]) -> None:
        remove(play.state, self.proposer)


class TurnDown(Step[State], frozen=True):
    deal: Deal

    def run(self, play: Play[State]) -> None:
        play.then(DropDeal(self.deal.given.seat), common.Refuse(self.deal.asked.seat))


def tidying(state: State) -> Step[State] | None:
    """For the `foregone` of the two decisions at which free actions are open."""
    return DropOvertaken() if deals.overtaken(state) else None


class DropOvertaken(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state = play.state
        for deal in deals.overtaken(state):
            remove(state, deal.given.seat)
            one, other = deals.traders(state, deal)
            play.tell(
                "{player}'s trade with {partner} is no longer possible, and is off.",
                player=one.player,
                partner=other.player,
            )
        play.then(battle.StayOrLeave() if state.battle else turn.ChooseAction())
