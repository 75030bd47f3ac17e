"""GQ-64, GQ-65: who may search for the Grail, and the surest way through its trials."""

from collections.abc import Container, Iterator, Sequence
from fractions import Fraction
from math import prod

from msgspec import Struct

from app.games.grail_quest.data.counters import COUNTERS
from app.games.grail_quest.data.terms import BOOK_SLOTS
from app.games.grail_quest.data.types import Encounter, Service
from app.games.grail_quest.queries.challenges import Challenge, grail_trial
from app.games.grail_quest.queries.piles import at_hand
from app.games.grail_quest.state import Hero, Public, Stage, State
from app.text.messages import Text, all_of

LIKELY = Fraction(1, 2)


class SearchPlan(Struct, frozen=True):
    """A way through the trials of a search. The rolls come first, while every +1 still counts."""

    rolls: dict[str, Fraction]
    """The odds of each, by clue."""
    passes: dict[str, str]
    """The companion for each of the other clues."""

    @property
    def odds(self) -> Fraction:
        return prod(self.rolls.values(), start=Fraction(1))


def best_search(hero: Hero, proven: Container[str] = ()) -> SearchPlan:
    """GQ-36, GQ-64: the surest way through the trials that are left."""
    left = [grail_trial(hero, clue) for clue in hero.book if clue.counter not in proven]
    odds = {trial.counter.id: trial.best_odds() for trial in left}
    plans = (
        SearchPlan({clue: odds[clue] for clue in odds if clue not in passes}, passes)
        for passes in _ways_to_help(left)
    )
    return max(plans, key=lambda plan: (plan.odds, -len(plan.passes)))


def _ways_to_help(trials: Sequence[Challenge]) -> Iterator[dict[str, str]]:
    """Each gives a companion to some of the clues, and none to two."""
    if not trials:
        yield {}
        return
    first, *rest = trials
    helpers = [approach.companion for approach in first.passes()]
    for passes in _ways_to_help(rest):
        yield passes
        for helper in helpers:
            if helper not in passes.values():
                yield {first.counter.id: helper} | passes


def next_in(plan: SearchPlan) -> tuple[str, str]:
    """A clue, and the companion who passes its trial, if any."""
    if plan.rolls:
        return max(plan.rolls, key=lambda clue: plan.rolls[clue]), ""
    return next(iter(plan.passes.items()))


def helpers_in(plan: SearchPlan) -> Text | None:
    """The companions who pass a trial, if any do."""
    names = [COUNTERS[helper].name for helper in sorted(plan.passes.values())]
    return all_of(names) if names else None


def may_search_at(public: Public, space: str) -> bool:
    return space == public.site and len(public.hero.book) == BOOK_SLOTS


def search_leads(public: Public) -> bool:
    """Whether a search here and now is the thing to stress: it is likely, or the last chance."""
    hero = public.hero
    if not may_search_at(public, hero.space):
        return False
    return public.round == public.last_round or best_search(hero).odds >= LIKELY


def proven_clues(state: State) -> list[str]:
    assert state.turn.proven is not None
    return state.turn.proven


def may_yet_search(public: Public) -> bool:
    """Whether the hero is at the Grail site in time for a search, or could still fly there."""
    stage = public.turn.stage
    may_fly = stage <= Stage.ENCOUNTER and any(
        it.service is Service.GEESE for it in at_hand(public, Encounter)
    )
    return may_fly or (stage <= Stage.SEARCH and public.hero.space == public.site)
