"""A trade is drafted one thing at a time, then put to the partner. Each game has its own steps
for it, since they are stored, and what may be traded is its own rule."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from typing import Any, ClassVar, TypeVar

from app.engine.offers import Offer
from app.engine.phrases import Seat, Term, say
from app.engine.steps import Decision, Pause, StateT, Step

ThingT = TypeVar("ThingT", bound=Hashable)

SECONDS_TO_ANSWER = 90
"""After this an offer lapses, or a bot would wait for ever for someone who has left."""


def without(things: Iterable[ThingT], handed_over: Iterable[ThingT]) -> list[ThingT]:
    return list((Counter(things) - Counter(handed_over)).elements())


def propose(seat: Seat, step: Step[Any]) -> Offer:
    return Offer(seat, say("Offer this trade"), step, likeliest=True)


def give(seat: Seat, thing: Term, step: Step[Any]) -> Offer:
    return Offer(seat, say("Give {thing}", thing=thing), step, menu="Give")


def ask_for(seat: Seat, thing: Term, step: Step[Any]) -> Offer:
    return Offer(seat, say("Ask for {thing}", thing=thing), step, menu="Ask for")


def answers(
    proposer: Seat, partner: Seat, yes: Step[Any], no: Step[Any], withdraw: Step[Any]
) -> Iterator[Offer]:
    yield Offer(partner, say("Yes, trade"), yes, likeliest=True, consents_to=proposer)
    yield from refusals(proposer, partner, no, withdraw)


def refusals(
    proposer: Seat, partner: Seat, no: Step[Any], withdraw: Step[Any], menu: str = ""
) -> Iterator[Offer]:
    """`menu` is where the proposer finds their way out."""
    yield Offer(partner, say("No, thanks"), no)
    yield Offer(proposer, say("Withdraw the offer"), withdraw, menu=menu)


class Proposal(Decision[StateT], frozen=True):
    """It waits for the partner's consent, but not for ever."""

    seconds: ClassVar[int] = SECONDS_TO_ANSWER

    def partner(self) -> Seat:
        raise NotImplementedError

    def on_silence(self) -> Step[StateT]:
        raise NotImplementedError

    def waits_for(self, state: StateT) -> tuple[Seat, ...]:
        return (self.partner(),)

    def pause(self, state: StateT) -> Pause:
        return Pause(self.seconds, self.on_silence())
