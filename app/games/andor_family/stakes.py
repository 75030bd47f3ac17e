"""What the engine needs to work out which offers can bring the dragon to Rietburg."""

from collections.abc import Hashable
from typing import TypeVar

from app.engine.offers import Offer
from app.engine.seats import Seat
from app.games.andor_family.data.board import SPACES, Kind
from app.games.andor_family.data.heroes import RED_DIE
from app.games.andor_family.data.tokens import BOOKS
from app.games.andor_family.rules import dragon, fog, looks, movement
from app.games.andor_family.state import State

FaceT = TypeVar("FaceT", bound=str)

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
        flights += dragon.flights_tonight(state)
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


def forget(state: State, seats: frozenset[Seat]) -> None:
    """What the other seats have seen is forgotten too."""
    state.looked = {
        space: sorted(seats.intersection(lookers)) for space, lookers in state.looked.items()
    }
    _sort(state, state.fog)
    _sort(state, state.mine)
    _sort(state, state.plants)
    _sort(state, state.letters)
    piles = (state.delivered, *state.ground.values(), *(hero.bag for hero in state.heroes))
    seen = {thing for pile in piles for thing in pile}
    state.books = [book for book in BOOKS if book not in seen][: len(state.books)]


def _sort(state: State, faces: dict[str, FaceT]) -> None:
    spaces = looks.unknown(state, faces)
    faces.update(zip(spaces, sorted(faces[space] for space in spaces), strict=True))
