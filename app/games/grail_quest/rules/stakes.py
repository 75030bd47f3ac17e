"""What the engine needs to work out which offers can kill a hero, or lose a solo game."""

from collections.abc import Hashable

from app.engine.offers import Offer
from app.games.grail_quest.data.board import SPACES
from app.games.grail_quest.data.counters import COUNTERS, ENEMIES
from app.games.grail_quest.data.types import Asset, Gear
from app.games.grail_quest.queries import routes
from app.games.grail_quest.queries.health import would_kill
from app.games.grail_quest.rules import fights, health, movement
from app.games.grail_quest.state import State

WORST_BLOW = max(enemy.penalty for enemy in ENEMIES.values() if enemy.takes is Asset.HEALTH)


def at_risk(state: State, offer: Offer) -> bool:
    if state.round == state.last_round or isinstance(offer.step, health.TakeHarm):
        return True
    # A second try, or a fare out of the Armband's gold, is paid before the blow falls.
    pays_first = isinstance(offer.step, fights.Refight) or state.hero.has(Gear.ARMBAND)
    if offer.seat != state.active or not would_kill(state.hero, WORST_BLOW + pays_first):
        return False
    if offer.target and offer.target.spot in SPACES:
        return routes.stops_at(state, state.covered, offer.target.spot)
    return True


def same_stakes(state: State, offer: Offer) -> Hashable | None:
    """Walks for the same fare to a lone counter with the same back."""
    if not isinstance(offer.step, movement.Walk):
        return None
    route = offer.step.route
    pile = state.covered.get(route[-1], [])
    if len(pile) != 1 or pile[0] in state.remembered or route[-1] in (state.site, *state.face_up):
        return None
    return COUNTERS[pile[0]].back, routes.fare(state, route)
