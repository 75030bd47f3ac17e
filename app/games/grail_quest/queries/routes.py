"""GQ-28 to GQ-30, GQ-55: where the active hero can get to. It needs only what is public."""

from collections.abc import Container, Iterator
from itertools import pairwise

from app.engine.graph import Route, routes_from
from app.games.grail_quest.data.board import (
    LAKE_CROSSINGS,
    LAKE_FARE,
    PASSAGE_TARGETS,
    SPACES,
    WHITE_VILLAGE,
    Colour,
    Side,
    Way,
    tile_of,
)
from app.games.grail_quest.data.counters import BOAT, COUNTERS
from app.games.grail_quest.data.encounters import GEESE_RANGE
from app.games.grail_quest.data.heroes import HeroKind
from app.games.grail_quest.data.types import Gear
from app.games.grail_quest.queries import land
from app.games.grail_quest.state import Public

COMPASS_POINTS = {
    tile_of(space.id): space.id
    for space in SPACES.values()
    if space.colour is Colour.RED or space.id == WHITE_VILLAGE
}
"""By tile. None has two."""


def stops_at(public: Public, covered: Container[str], space: str) -> bool:
    """GQ-18, GQ-28: whether entering this space ends the move."""
    blocked = public.enemy_at(space) is not None and public.hero.kind is not HeroKind.BARD
    return space in covered or blocked


def lake_fare(public: Public) -> int:
    """GQ-17, GQ-29."""
    has_boat = BOAT in public.lying_at(COUNTERS[BOAT].home or "")
    return 0 if has_boat or public.hero.kind is HeroKind.MORGAINE else LAKE_FARE


def fare(public: Public, route: Route) -> int:
    """No route passes a space twice, so none takes the only ferry more than once."""
    return 0 if LAKE_CROSSINGS.isdisjoint(pairwise(route)) else lake_fare(public)


def walks(public: Public, covered: Container[str], steps: int) -> dict[str, Route]:
    """The cheapest route to each space within `steps` that takes no roll: in gold, then steps."""
    hero, owed = public.hero, lake_fare(public)
    free = {Way.ROAD} if owed else {Way.ROAD, Way.LAKE}
    if hero.kind is HeroKind.MORGAINE and not hero.has(Gear.CART):
        free.update(PASSAGE_TARGETS)
    routes = _within(public, covered, steps, free)
    if 0 < owed <= hero.gold and any(shore in routes for shore, _ in LAKE_CROSSINGS):
        return _within(public, covered, steps, free | {Way.LAKE}) | routes
    return routes


def _within(
    public: Public, covered: Container[str], steps: int, open_ways: set[Way]
) -> dict[str, Route]:
    ways = land.ways(public)

    def next_spaces(route: Route) -> list[str]:
        if len(route) > steps or (len(route) > 1 and stops_at(public, covered, route[-1])):
            return []
        return [space for space, way in ways[route[-1]].items() if way in open_ways]

    return routes_from(public.hero.space, next_spaces)


def lead_ups(public: Public, covered: Container[str], steps: int) -> list[Route]:
    """The walks after which one more step can be taken, cheapest first."""
    if steps < 1:
        return []
    routes = walks(public, covered, steps - 1).values()
    onward = (r for r in routes if len(r) == 1 or not stops_at(public, covered, r[-1]))
    return sorted(onward, key=lambda route: (fare(public, route), len(route)))


def passages(public: Public, covered: Container[str], steps: int) -> dict[str, Route]:
    """The cheapest route to each space whose last step is a secret passage."""
    ways = land.ways(public)
    routes: dict[str, Route] = {}
    for route in lead_ups(public, covered, min(steps, public.steps_left_on_foot)):
        for beyond, way in ways[route[-1]].items():
            if way in PASSAGE_TARGETS and beyond not in route:
                routes.setdefault(beyond, (*route, beyond))
    return routes


def compass_jumps(public: Public) -> Iterator[str]:
    hero = public.hero
    if public.turn.steps or hero.space not in COMPASS_POINTS.values():
        return
    if hero.has(Gear.CART) or not hero.has(Gear.COMPASS):
        return
    for side in Side:
        cell = land.beside(land.cell_of(public, hero.space), side)
        while cell is not None and (tile := public.grid[cell]):
            if tile in COMPASS_POINTS:
                yield COMPASS_POINTS[tile]
                break
            cell = land.beside(cell, side)


def landings(public: Public, start: str) -> Iterator[str]:
    """GQ-47: where the Geese can fly from this space."""
    here = land.cell_of(public, start)
    for space in SPACES.values():
        if space.colour is not Colour.BEIGE or space.id == start or not public.on_map(space.id):
            continue
        if land.tiles_apart(here, land.cell_of(public, space.id)) <= GEESE_RANGE:
            yield space.id
