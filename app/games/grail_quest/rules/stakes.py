"""What the engine needs to work out which offers can kill a hero, or lose a solo game."""

from collections.abc import Hashable

from app.engine.offers import Offer
from app.games.grail_quest.data.board import SPACES
from app.games.grail_quest.data.counters import COUNTERS, ENEMIES
from app.games.grail_quest.data.types import Gear
from app.games.grail_quest.queries import routes
from app.games.grail_quest.queries.fights import current_fight
from app.games.grail_quest.queries.health import blow_from, would_kill
from app.games.grail_quest.queries.piles import could_lie_at
from app.games.grail_quest.rules import (
    encounters,
    exploring,
    fights,
    grail,
    health,
    movement,
    passages,
    thieving,
)
from app.games.grail_quest.state import State

WORST_BLOW = max(map(blow_from, ENEMIES))


def at_risk(state: State, offer: Offer) -> bool:
    if state.round == state.last_round or isinstance(offer.step, health.TakeHarm):
        return True
    hero = state.hero
    # Not even if he first pays a point, as below.
    if offer.seat != hero.seat or hero.health > WORST_BLOW + 1:
        return False
    blow = _worst_blow(state, offer)
    if not blow:
        return False
    # A second try, or a fare out of the Armband's gold, is paid before the blow falls.
    pays_first = isinstance(offer.step, fights.Refight) or hero.has(Gear.ARMBAND)
    return would_kill(hero, blow + pays_first)


def _worst_blow(state: State, offer: Offer) -> int:
    """The most health that the offer can cost before the next question."""
    if offer.target and (space := offer.target.spot) in SPACES:
        if not routes.stops_at(state, state.covered, space):
            return 0
        return max(map(blow_from, could_lie_at(state, space)))
    match offer.step:
        case fights.Attack() | fights.Refight() | fights.LoseFight():
            return blow_from(current_fight(state).enemy)
        case thieving.Steal() | grail.Search() | grail.ProveClue():
            return 1
        case exploring.Explore() | passages.LeavePassage() | encounters.EnterAbbey():
            return WORST_BLOW
    return 0


def same_stakes(state: State, offer: Offer) -> Hashable | None:
    """Walks for the same fare to a lone counter with the same back."""
    if not isinstance(offer.step, movement.Walk):
        return None
    route = offer.step.route
    pile = state.covered.get(route[-1], [])
    if len(pile) != 1 or pile[0] in state.remembered or route[-1] in (state.site, *state.face_up):
        return None
    return COUNTERS[pile[0]].back, routes.fare(state, route)
