"""AF-43: the hurt falcon's way home."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from app.engine.graph import Route, best_trips
from app.games.andor_family.data.board import CAVES, GOR_SPACES, RIETBURG, ways
from app.games.andor_family.data.tokens import Fog, Thing
from app.games.andor_family.state import Public, State

STEPS_FOR_FOG = 3
STEPS_FOR_A_DRAGON = 12

_LAND = ways(through_caves=False, bridge_open=False)


class _Trip(NamedTuple):
    cost: int
    route: Route


def fears(fogged: Iterable[str]) -> frozenset[str]:
    """The spaces that its carrier cannot enter."""
    return frozenset((*fogged, *CAVES, *GOR_SPACES))


def perch(public: Public) -> str | None:
    """Where the falcon is, if it is in the game."""
    carried = (hero.space for hero in public.heroes if Thing.FALCON in hero.bag)
    lying = (space for space, things in public.ground.items() if Thing.FALCON in things)
    return next(carried, None) or next(lying, None)


def is_hemmed_in(public: Public, fogged: Iterable[str]) -> bool:
    """Whether it cannot get to Rietburg until some fog is lifted."""
    start = perch(public)
    if start is None:
        return False
    near_home = _with_a_way_home(tuple(fogged))
    # It may lie on a space that it could not enter.
    return near_home.isdisjoint([start, *_LAND.neighbours[start]])


@lru_cache(maxsize=256)
def _with_a_way_home(fogged: tuple[str, ...]) -> frozenset[str]:
    return frozenset(_LAND.shortest_routes(RIETBURG, fears(fogged)))


def way_home(public: Public, fog: Mapping[str, Fog | None]) -> Route:
    """From the falcon to Rietburg, through little fog, and round a dragon that has been seen."""
    start = perch(public)
    dragons = tuple([space for space, face in fog.items() if face is Fog.DRAGON])
    return _best_way(start, tuple(fog), dragons) if start else ()


@lru_cache(maxsize=256)
def _best_way(start: str, fogged: tuple[str, ...], dragons: tuple[str, ...]) -> Route:
    tolls = dict.fromkeys(fogged, STEPS_FOR_FOG) | dict.fromkeys(dragons, STEPS_FOR_A_DRAGON)

    def step(trip: _Trip, space: str) -> _Trip | None:
        if space in CAVES or space in GOR_SPACES:
            return None
        return _Trip(trip.cost + 1 + tolls.get(space, 0), (*trip.route, space))

    return best_trips(start, _Trip(0, (start,)), _LAND.neighbours, step)[RIETBURG].route


def holds_up_the_falcon(state: State) -> bool:
    """The active hero carries it, and cannot lift the fog that hems it in."""
    return Thing.FALCON in state.hero.bag and is_hemmed_in(state, state.fog)
