"""AF-27: giving and taking objects, with consent."""

from collections.abc import Iterator

from msgspec import Struct

from app.engine import trading
from app.engine.decisions import Nothing
from app.engine.offers import Offer, Prompt
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.engine.turns import ActiveDecision
from app.games.andor_family.data.tokens import Thing, listed
from app.games.andor_family.queries.limits import can_carry
from app.games.andor_family.rules import actions, objects
from app.games.andor_family.state import State
from app.text.messages import Player, Text, say, sentences


class Terms(Struct, frozen=True):
    """What the active hero gives to the partner, and takes in return."""

    partner: Seat
    give: tuple[Thing, ...] = ()
    take: tuple[Thing, ...] = ()

    def bags_after(self, state: State) -> tuple[list[Thing], list[Thing]]:
        own = trading.without(state.hero.bag, self.give) + list(self.take)
        theirs = trading.without(state.heroes[self.partner].bag, self.take) + list(self.give)
        return own, theirs

    def can_be_carried(self, state: State) -> bool:
        return all(map(can_carry, self.bags_after(state)))


def offers(state: State) -> Iterator[Offer]:
    for other in state.beside(state.hero):
        if state.hero.bag or other.bag:
            label = say("Trade with {partner}", partner=other.player)
            yield Offer(state.active, label, DraftTrade(Terms(other.seat)), menu=objects.BAG)


class DraftTrade(ActiveDecision[State], frozen=True):
    terms: Terms

    def prompt(self, state: State) -> Prompt:
        player, partner = state.hero.player, Player(self.terms.partner)
        return Prompt(
            say("Trade with {partner}", partner=partner),
            self._advice(state),
            say("{player} is thinking of a trade with {partner}.", player=player, partner=partner),
        )

    def _advice(self, state: State) -> Text:
        terms = self.terms
        if not (terms.give or terms.take):
            return say("Pick something under Give or Ask for.")
        deal = say(
            "You give {give} and get {take}.", give=listed(terms.give), take=listed(terms.take)
        )
        if terms.can_be_carried(state):
            return deal
        return sentences(deal, say("But nobody can carry two music books."))

    def offers(self, state: State) -> Iterator[Offer]:
        terms, seat = self.terms, state.active
        started = bool(terms.give or terms.take)
        if started and terms.can_be_carried(state):
            yield trading.propose(seat, ProposeTrade(terms))
        for thing in sorted(set(trading.without(state.hero.bag, terms.give))):
            more = Terms(terms.partner, (*terms.give, thing), terms.take)
            yield trading.give(seat, thing.term, DraftTrade(more))
        for thing in sorted(set(trading.without(state.heroes[terms.partner].bag, terms.take))):
            more = Terms(terms.partner, terms.give, (*terms.take, thing))
            yield trading.ask_for(seat, thing.term, DraftTrade(more))
        yield Offer(seat, say("Cancel"), DropTrade())


class DropTrade(Nothing[State], frozen=True):
    """Cancels a draft. It has a class of its own, by which a bot knows that it is drafting."""


class ProposeTrade(Step[State], frozen=True):
    terms: Terms

    def run(self, play: Play[State]) -> None:
        play.state.turn.offered_trade = True
        play.then(AwaitConsent(self.terms))


class AwaitConsent(trading.Proposal[State], frozen=True):
    terms: Terms

    def proposer(self, state: State) -> Seat:
        return state.active

    def partner(self) -> Seat:
        return self.terms.partner

    def prompt(self, state: State) -> Prompt:
        player, partner = state.hero.player, Player(self.terms.partner)
        give, take = listed(self.terms.give), listed(self.terms.take)
        return Prompt(
            say("{partner}, will you trade?", partner=partner),
            say(
                "{player} would give you {give}, and take {take}.",
                player=player,
                give=give,
                take=take,
            ),
            say(
                "{player} offers {give} to {partner}, for {take}.",
                player=player,
                partner=partner,
                give=give,
                take=take,
            ),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        yield from self.answers(state, AcceptTrade(self.terms), DeclineTrade(self.terms))
        for offer in actions.offers_on_space(state):
            yield self.instead(state, offer)


class AcceptTrade(Step[State], frozen=True):
    terms: Terms

    def run(self, play: Play[State]) -> None:
        state, terms = play.state, self.terms
        state.hero.bag, state.heroes[terms.partner].bag = terms.bags_after(state)
        player, partner = state.hero.player, Player(terms.partner)
        give, take = listed(terms.give), listed(terms.take)
        if terms.give and terms.take:
            play.tell(
                "{player} gives {give} to {partner}, and gets {take}.",
                player=player,
                partner=partner,
                give=give,
                take=take,
            )
        else:
            giver, receiver, gift = (
                (player, partner, give) if terms.give else (partner, player, take)
            )
            play.tell(
                "{giver} gives {gift} to {receiver}.", giver=giver, gift=gift, receiver=receiver
            )


class DeclineTrade(Step[State], frozen=True):
    terms: Terms

    def run(self, play: Play[State]) -> None:
        play.tell("{partner} would rather not trade.", partner=Player(self.terms.partner))
