"""What the engine needs to work out which offers can bring the dragon to Rietburg."""

from collections.abc import Hashable

from app.engine.offers import Offer
from app.games.andor_family.data.board import SPACES, Kind
from app.games.andor_family.data.heroes import RED_DIE
from app.games.andor_family.queries.dragon import flights_tonight
from app.games.andor_family.rules import fog, movement
from app.games.andor_family.state import State

MOST_FLIGHTS = 3
"""In one move: for a token, for the night, and for a Gor at the gate."""


def at_risk(state: State, offer: Offer) -> bool:
    if state.dragon > MOST_FLIGHTS * max(RED_DIE):
        return False
    hero = state.hero
    # A trade can take a friend's hourglass, so only sun discs are sure to keep the night away.
    night = not any(other.discs for other in state.heroes if other is not hero)
    turns_up = hero.space in state.mine
    if isinstance(offer.step, movement.Walk):
        end = offer.step.route[-1]
        night = night and offer.step.cost >= state.steps_left(hero)
        turns_up = end in state.fog or (night and end in state.mine)
    # A token is good for one flight: at once, or tonight by putting a Gor at the gate.
    flights = int(turns_up)
    if night:
        flights += flights_tonight(state)
    return state.dragon <= flights * max(RED_DIE)


def same_stakes(state: State, offer: Offer) -> Hashable | None:
    """Looks through the telescope are all alike. So are walks to most meadows."""
    if isinstance(offer.step, fog.LookThroughTelescope):
        return fog.LookThroughTelescope
    if not isinstance(offer.step, movement.Walk):
        return None
    end = offer.step.route[-1]
    if SPACES[end].kind is not Kind.MEADOW or end in state.looked or end in state.ground:
        return None
    return end in state.fog, offer.step.cost >= state.steps_left(state.hero)
