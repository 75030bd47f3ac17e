"""AF-43: the falcon's way home, and the fog that has to be lifted from it."""

from functools import lru_cache
from typing import NamedTuple

from app.engine.graph import Route, best_trips
from app.games.andor_family.data.board import CAVES, GOR_SPACES, RIETBURG, SPACES
from app.games.andor_family.data.tokens import Fog, Thing
from app.games.andor_family.view import View

STEPS_FOR_FOG = 3
STEPS_FOR_A_DRAGON = 12


class _Trip(NamedTuple):
    cost: int
    route: Route


def way_home(view: View) -> Route:
    """From where the falcon is to Rietburg. Empty if it is not in the game."""
    carried = (hero.space for hero in view.heroes if Thing.FALCON in hero.bag)
    lying = (space for space, things in view.ground.items() if Thing.FALCON in things)
    perch = next(carried, None) or next(lying, None)
    return _best_way(perch, tuple(view.fog.items())) if perch else ()


def fog_in_the_way(view: View) -> list[str]:
    return [space for space in way_home(view) if space in view.fog]


def can_set_out(view: View) -> bool:
    return not any(space in view.fog for space in way_home(view)[:2])


@lru_cache(maxsize=256)
def _best_way(perch: str, fog: tuple[tuple[str, Fog | None], ...]) -> Route:
    tolls = {
        space: STEPS_FOR_A_DRAGON if face is Fog.DRAGON else STEPS_FOR_FOG for space, face in fog
    }

    def step(trip: _Trip, space: str) -> _Trip | None:
        if space in CAVES or space in GOR_SPACES:
            return None
        return _Trip(trip.cost + 1 + tolls.get(space, 0), (*trip.route, space))

    adjacent = {space.id: space.adjacent for space in SPACES.values()}
    return best_trips(perch, _Trip(0, (perch,)), adjacent, step)[RIETBURG].route
