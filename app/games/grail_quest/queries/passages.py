"""GQ-17, GQ-30, GQ-43: what it takes to get through a secret passage."""

from fractions import Fraction

from app.games.grail_quest.data.board import PASSAGE_TARGETS
from app.games.grail_quest.data.heroes import HeroKind
from app.games.grail_quest.data.terms import KEPT_DICE
from app.games.grail_quest.queries import land
from app.games.grail_quest.queries.arrival import what_awaits
from app.games.grail_quest.queries.challenges import odds_within
from app.games.grail_quest.state import State


def passage_target(state: State, mouth: str, beyond: str) -> int | None:
    """None if no roll is needed: for Morgaine, or once the Ranger has made it a road."""
    if state.hero.kind is HeroKind.MORGAINE:
        return None
    return PASSAGE_TARGETS.get(land.ways(state)[mouth][beyond])


def passage_odds(target: int | None) -> Fraction | None:
    return odds_within(target, KEPT_DICE) if target else None


def far_end(state: State) -> str:
    assert state.hero.passage_to
    return state.hero.passage_to


def is_dead_end_worth_a_stop(state: State, space: str) -> bool:
    """Something waits there, and the only way on is back."""
    return len(land.ways(state)[space]) == 1 and what_awaits(state, (space,)) is not None
