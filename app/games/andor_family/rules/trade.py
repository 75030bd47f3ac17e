"""AF-27: giving and taking objects, with consent."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from app.engine import trading
from app.engine.decisions import Nothing
from app.engine.offers import Menu, Offer, Prompt, Target
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.engine.turns import ActiveDecision
from app.games.andor_family.data.tokens import Thing, listed
from app.games.andor_family.queries.limits import can_carry
from app.games.andor_family.rules import actions, objects
from app.games.andor_family.state import Hero, State
from app.text.messages import Player, Text, say, sentences

SWAP = Menu("swap", say("Swap"))


class Terms(Struct, frozen=True):
    """What the active hero gives to the partner, and takes in return."""

    partner: Seat
    give: tuple[Thing, ...] = ()
    take: tuple[Thing, ...] = ()

    @property
    def is_empty(self) -> bool:
        return not (self.give or self.take)

    def bags_after(self, state: State) -> tuple[list[Thing], list[Thing]]:
        own = trading.without(state.hero.bag, self.give) + list(self.take)
        theirs = trading.without(state.heroes[self.partner].bag, self.take) + list(self.give)
        return own, theirs

    def can_be_carried(self, state: State) -> bool:
        return all(map(can_carry, self.bags_after(state)))


def partners(state: State) -> list[Hero]:
    return [other for other in state.beside(state.hero) if state.hero.bag or other.bag]


def offers(state: State, in_the_bag: bool) -> Iterator[Offer]:
    """A trade is folded into the bag while there is something better to do."""
    for other in partners(state):
        # A friend who lights up on the board would fold away the stage, with the dice on it.
        is_staged = state.contest is not None and not in_the_bag
        yield Offer(
            state.active,
            say("Trade with {partner}", partner=other.player),
            DraftTrade(Terms(other.seat)),
            likeliest=not (in_the_bag or state.turn.offered_trade),
            target=None if is_staged else Target(other.piece, with_button=True, at_once=True),
            menu=objects.BAG if in_the_bag else None,
        )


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
        if terms.is_empty:
            return say("Tap what to give, or what to ask for.")
        deal = say(
            "You give {give} and get {take}.", give=listed(terms.give), take=listed(terms.take)
        )
        if terms.can_be_carried(state):
            return deal
        return sentences(deal, say("But nobody can carry two music books."))

    def offers(self, state: State) -> Iterator[Offer]:
        terms, seat = self.terms, state.active
        if terms.is_empty:
            yield from self._first_things(state)
        else:
            if terms.can_be_carried(state):
                yield trading.propose(seat, ProposeTrade(terms))
            for label, more in self._additions(state):
                yield Offer(seat, label, DraftTrade(more))
        yield Offer(seat, say("Back"), DropTrade())

    def _first_things(self, state: State) -> Iterator[Offer]:
        """One tap offers a single thing. Anything more is put together first."""
        seat = state.active
        things = len(state.hero.bag) + len(state.heroes[self.terms.partner].bag)
        for label, single in self._additions(state):
            if not single.can_be_carried(state):
                yield Offer(seat, label, DraftTrade(single))
                continue
            yield Offer(seat, label, ProposeTrade(single), likeliest=True)
            if things > 1:
                start = say("{choice}, and add more", choice=label)
                yield Offer(seat, start, DraftTrade(single), menu=SWAP)

    def _additions(self, state: State) -> Iterator[tuple[Text, Terms]]:
        terms = self.terms
        for thing in sorted(set(trading.without(state.hero.bag, terms.give))):
            yield say("Give {thing}", thing=thing.term), replace(terms, give=(*terms.give, thing))
        for thing in sorted(set(trading.without(state.heroes[terms.partner].bag, terms.take))):
            more = replace(terms, take=(*terms.take, thing))
            yield say("Ask for {thing}", thing=thing.term), more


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
        title = say("{partner}, will you trade?", partner=Player(self.terms.partner))
        deal = self._deal(state)
        return Prompt(title, deal, deal)

    def _deal(self, state: State) -> Text:
        player, partner = state.hero.player, Player(self.terms.partner)
        give, take = listed(self.terms.give), listed(self.terms.take)
        if not self.terms.give:
            return say(
                "{player} asks {partner} for {take}.", player=player, partner=partner, take=take
            )
        if not self.terms.take:
            return say(
                "{player} offers {give} to {partner}.", player=player, partner=partner, give=give
            )
        return say(
            "{player} offers {give} to {partner}, for {take}.",
            player=player,
            partner=partner,
            give=give,
            take=take,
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
