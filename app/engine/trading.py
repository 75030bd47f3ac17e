"""A trade is drafted one thing at a time, then put to the partner. Each game has its own steps
for it, since they are stored, and what may be traded is its own rule.

Over days, a `Proposal` to someone who is away becomes a `StandingOffer`, and play goes on.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import Any, ClassVar, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from app.engine.offers import Menu, Offer
from app.engine.orders import OpenOffer
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Decision, Pause, StateT, Step
from app.text.messages import Message, Player, Term, Text, say, sentences

ThingT = TypeVar("ThingT", bound=Hashable)

SECONDS_TO_ANSWER = 90
"""After this an offer lapses, or a bot would wait for ever for someone who has left."""

GIVE = Menu("give", say("Give"))
ASK_FOR = Menu("ask-for", say("Ask for"))
INSTEAD = Menu("instead", say("Instead"))
OPEN_OFFERS = Menu("open-offers", say("Your open offers"))


def without(things: Iterable[ThingT], handed_over: Iterable[ThingT]) -> list[ThingT]:
    return list((Counter(things) - Counter(handed_over)).elements())


def propose(seat: Seat, step: Step[Any]) -> Offer:
    return Offer(seat, say("Offer this trade"), step, likeliest=True)


def give(seat: Seat, thing: Term, step: Step[Any], menu: Menu | None = GIVE) -> Offer:
    return Offer(seat, say("Give {thing}", thing=thing), step, menu=menu)


def ask_for(seat: Seat, thing: Term, step: Step[Any], menu: Menu | None = ASK_FOR) -> Offer:
    return Offer(seat, say("Ask for {thing}", thing=thing), step, menu=menu)


def withdrawal(proposer: Seat, partner: Seat) -> Message:
    return say(
        "{player} withdraws the offer to {partner}.",
        player=Player(proposer),
        partner=Player(partner),
    )


class Withdraw(Step[Any], frozen=True):
    """Like `Lapse`, it is never pending between moves, so no game has to list it."""

    proposer: Seat
    partner: Seat

    def run(self, play: Play[Any]) -> None:
        play.report(withdrawal(self.proposer, self.partner))


class Lapse(Step[Any], frozen=True):
    proposer: Seat
    partner: Seat

    def run(self, play: Play[Any]) -> None:
        play.tell(
            "{partner} did not answer in time, so {player}'s offer lapses.",
            player=Player(self.proposer),
            partner=Player(self.partner),
        )


class Impossible(Step[Any], frozen=True):
    """Ends an offer that can no longer be met. It is never pending between moves."""

    proposer: Seat
    partner: Seat
    reason: Text

    def run(self, play: Play[Any]) -> None:
        play.tell(
            "{player}'s offer to {partner} ends. {reason}",
            player=Player(self.proposer),
            partner=Player(self.partner),
            reason=self.reason,
        )


class Proposal(Decision[StateT], frozen=True):
    """It waits for the partner's consent, but not for ever. However it ends, the story says so."""

    seconds: ClassVar[int] = SECONDS_TO_ANSWER

    def proposer(self, state: StateT) -> Seat:
        raise NotImplementedError

    def partner(self) -> Seat:
        raise NotImplementedError

    def on_silence(self, state: StateT) -> Step[StateT]:
        return Lapse(self.proposer(state), self.partner())

    def waits_for(self, state: StateT) -> tuple[Seat, ...]:
        return (self.partner(),)

    def pause(self, state: StateT) -> Pause:
        return Pause(self.seconds, self.on_silence(state))

    def answers(self, state: StateT, yes: Step[Any], no: Step[Any]) -> Iterator[Offer]:
        proposer = self.proposer(state)
        yield Offer(self.partner(), say("Yes, trade"), yes, likeliest=True, consents_to=proposer)
        yield from self.refusals(state, no)

    def refusals(self, state: StateT, no: Step[Any], menu: Menu | None = None) -> Iterator[Offer]:
        """`menu` is where the proposer finds their way out."""
        proposer, partner = self.proposer(state), self.partner()
        yield Offer(partner, say("No, thanks"), no)
        yield Offer(proposer, say("Withdraw the offer"), Withdraw(proposer, partner), menu=menu)

    def instead(self, state: StateT, offer: Offer) -> Offer:
        """Something else for the proposer to do, which withdraws the proposal."""
        preface = withdrawal(self.proposer(state), self.partner())
        return replace(offer, likeliest=False, menu=INSTEAD, preface=preface)


class StandingOffer(Struct, frozen=True):
    """A game adds its terms, and keeps a list of these in its public state."""

    proposer: Seat
    partner: Seat


StandingT = TypeVar("StandingT", bound=StandingOffer)


def open_offers(standing: Iterable[StandingOffer]) -> list[OpenOffer]:
    return [OpenOffer(offer.proposer, offer.partner) for offer in standing]


def oldest_to(partner: Seat, standing: Iterable[StandingT]) -> StandingT | None:
    return next((offer for offer in standing if offer.partner == partner), None)


def asked_out_of_turn(standing: Sequence[StandingT], active: Seat) -> list[StandingT]:
    """One at a time for each partner. The active seat has a decision for its own."""
    return [
        offer
        for offer in standing
        if offer.partner != active and offer is oldest_to(offer.partner, standing)
    ]


def withdrawals(
    standing: Sequence[StandingT],
    terms: Callable[[StandingT], Text],
    step: Callable[[StandingT], Step[Any]],
) -> Iterator[Offer]:
    """They also show each proposer what stands. `terms` must name no player."""
    proposers = [offer.proposer for offer in standing]
    for offer in standing:
        yield Offer(
            offer.proposer,
            say("Withdraw the offer to {partner}", partner=Player(offer.partner)),
            step(offer),
            about=sentences(say("No answer yet."), terms(offer)),
            menu=OPEN_OFFERS if proposers.count(offer.proposer) > 1 else None,
        )
