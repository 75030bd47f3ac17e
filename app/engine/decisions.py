"""Whom a decision is put to: one seat, several at once, or one after another."""

from collections.abc import Iterable, Iterator, Sequence

from app.engine.offers import Offer
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Decision, StateT, Step


class Nothing(Step[StateT], frozen=True):
    """Closes a question and goes back to what was pending."""

    def run(self, play: Play[StateT]) -> None:
        pass


class SeatDecision(Decision[StateT], frozen=True):
    """It waits for one seat, whoever's turn it is."""

    seat: Seat

    def waits_for(self, state: StateT) -> tuple[Seat, ...]:
        return (self.seat,)


class GroupDecision(Decision[StateT], frozen=True):
    """Put to several seats at once. It stands until none of them is left to answer."""

    def yet_to_answer(self, state: StateT) -> Sequence[Seat]:
        """From public state alone."""
        raise NotImplementedError

    def answers(self, state: StateT, seat: Seat) -> Iterable[Offer]:
        raise NotImplementedError

    def afterwards(self, state: StateT) -> Step[StateT]:
        return Nothing()

    def waits_for(self, state: StateT) -> tuple[Seat, ...]:
        return tuple(self.yet_to_answer(state))

    def offers(self, state: StateT) -> Iterator[Offer]:
        for seat in self.waits_for(state):
            yield from self.answers(state, seat)

    def foregone(self, state: StateT) -> Step[StateT] | None:
        return None if self.yet_to_answer(state) else self.afterwards(state)


class OneByOne(GroupDecision[StateT], frozen=True):
    """A group decision in which only the first of those who are left is asked."""

    def waits_for(self, state: StateT) -> tuple[Seat, ...]:
        return tuple(self.yet_to_answer(state)[:1])
