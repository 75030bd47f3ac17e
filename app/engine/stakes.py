"""Whether an offer can lose the game or kill its hero, found by playing it out under the rules."""

from collections.abc import Hashable, Sequence
from fractions import Fraction
from functools import partial
from typing import Any, Generic, NamedTuple

from msgspec import Struct

from app.engine.chance import Chance
from app.engine.game import AnyGame
from app.engine.offers import Offer
from app.engine.outcomes import Outcomes
from app.engine.play import Play
from app.engine.position import Position
from app.engine.seats import Seat
from app.engine.steps import Decision, StateT, Step

MOST_PLAYS = 500
"""For all the offers of one prompt together. Past it, stakes are estimates."""


class Stake(Struct, frozen=True):
    loss: Fraction
    """The chance that the game ends, and the seat is not among the winners."""
    death: Fraction
    exact: bool = True

    @property
    def is_certain(self) -> bool:
        return 1 in (self.loss, self.death)


class Fate(NamedTuple):
    lost: bool
    died: bool


class Lull(Generic[StateT]):
    """A base for decisions at which a play may end early, such as the end of a turn."""

    __slots__ = ()

    def is_safe(self, state: StateT) -> bool:
        """Whether nobody can die or lose between here and the next real question."""
        raise NotImplementedError


class _Forecast(Play[StateT]):
    """A move that also runs through the questions which only interrupt it."""

    stops_at: type[Step[Any]] | None = None
    ends_at_lull = False

    def answer_for(self, decision: Decision[StateT]) -> Step[StateT] | None:
        if self.ends_at_lull and isinstance(decision, Lull) and decision.is_safe(self.state):
            return None
        foregone = decision.foregone(self.state)
        if foregone is not None or type(decision) is self.stops_at:
            return foregone
        return decision.presumed(self.state)


def play_out(
    position: Position[Any, Step[Any]], offer: Offer, chance: Chance, ends_at_lull: bool = False
) -> Fate:
    """Takes the offer, and changes `position` as it goes."""
    forecast = _Forecast(position.state, position.stack, chance)
    forecast.ends_at_lull = ends_at_lull
    question = position.stack[-1]
    assert isinstance(question, Decision)
    stays = offer.ask_again and not offer.if_all_agree
    if stays or question.comes_back_after(offer):
        # What the question leads to when it is put again is the stake of its own answers.
        forecast.stops_at = type(question)
    if not stays:
        position.stack.pop()
    forecast.run(offer.if_all_agree or offer.step)
    result = forecast.result
    lost = result is not None and offer.seat not in result.winners
    return Fate(lost, offer.seat in forecast.dead)


def stakes_of(
    game: AnyGame, saved: bytes, seats: frozenset[Seat], offers: Sequence[Offer]
) -> list[Stake | None]:
    """One for each offer, from what `seats` may know of the saved position. None means safe."""
    position = game.codec.decode(saved)
    game.forget(position.state, seats)
    known = game.codec.encode(position)

    def play(offer: Offer, chance: Chance) -> Fate:
        return play_out(game.codec.decode(known), offer, chance, ends_at_lull=True)

    kinds = [_kind(game, position.state, offer) for offer in offers]
    by_kind: dict[Hashable, Outcomes[Fate]] = {}
    for kind, offer in zip(kinds, offers, strict=True):
        if kind not in by_kind:
            by_kind[kind] = Outcomes(partial(play, offer))
    _play_in_turn(list(by_kind.values()), game.most_plays)
    stakes = {kind: _stake(outcomes) for kind, outcomes in by_kind.items()}
    return [stakes[kind] for kind in kinds]


def _kind(game: AnyGame, state: object, offer: Offer) -> Hashable:
    """Equal for offers that have the same stakes."""
    shared = game.same_stakes(state, offer)
    return object() if shared is None else (offer.seat, shared)


def _play_in_turn(unfinished: list[Outcomes[Fate]], most_each: int) -> None:
    plays = 0
    for _ in range(most_each):
        for outcomes in unfinished:
            outcomes.play_once_more()
        plays += len(unfinished)
        unfinished = [outcomes for outcomes in unfinished if not outcomes.exact]
        if not unfinished or plays >= MOST_PLAYS:
            return


def _stake(outcomes: Outcomes[Fate]) -> Stake | None:
    if not any(fate.lost or fate.died for fate in outcomes.seen):
        return None
    fates = outcomes.odds()
    loss = sum((odds for fate, odds in fates.items() if fate.lost), Fraction())
    death = sum((odds for fate, odds in fates.items() if fate.died), Fraction())
    return Stake(loss, death, outcomes.exact)
