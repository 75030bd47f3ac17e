"""SS-13: where a hero can walk, and at what cost."""

from collections.abc import Collection, Iterator

from msgspec import Struct
from msgspec.structs import replace

from app.engine.graph import best_trips
from app.games.star_shield.data import events
from app.games.star_shield.data.board import Route, Space, shortest_routes
from app.games.star_shield.data.figures import Follower
from app.games.star_shield.data.heroes import WILLPOWER_AFTER_COLLAPSE
from app.games.star_shield.data.threats import FIRE_LOSS
from app.games.star_shield.queries import time_track
from app.games.star_shield.state import Hero, Public, Walk

DETOUR_FOR_HARM = 2.5
DETOUR_FOR_FARMER = 20
"""How many steps a route may be longer, to keep clear of these."""
HASTY = 0.001
"""So little care that harm only settles a tie."""


class Trip(Struct, frozen=True, order=True):
    effort: float
    route: Route
    hour: int
    willpower: int
    """Both as they are on arrival."""
    snared: bool = False
    burnt: bool = False
    loses_farmer: bool = False
    collapses: bool = False


class _Going(Struct, frozen=True):
    """All that decides what a step costs."""

    free_steps: int
    overtime: list[int]
    """The willpower for each hour that today has."""
    fires: list[Space]
    snares: Collection[Space]
    perils: set[Space]
    care: float = 1

    def step(self, trip: Trip, space: Space) -> Trip | None:
        hour, willpower = trip.hour, trip.willpower
        if len(trip.route) > self.free_steps:
            hour += 1
            if hour >= len(self.overtime):
                return None
            willpower -= self.overtime[hour]
        burning = space in self.fires
        willpower -= FIRE_LOSS * burning
        if willpower < 1:
            return None

        snared = space in self.snares and not trip.snared
        collapses = snared and willpower <= events.SNARE_LOSS
        if snared:
            willpower = WILLPOWER_AFTER_COLLAPSE if collapses else willpower - events.SNARE_LOSS
        perilous = space in self.perils
        detour = DETOUR_FOR_HARM * (burning + snared) + DETOUR_FOR_FARMER * perilous
        return Trip(
            trip.effort + 1 + self.care * detour,
            (*trip.route, space),
            hour,
            willpower,
            trip.snared or snared,
            trip.burnt or burning,
            trip.loses_farmer or perilous,
            trip.collapses or collapses,
        )


def trips(public: Public, hero: Hero, walk: Walk) -> list[Trip]:
    """The best legal trip to each other space within reach, nearest first."""
    going = _Going(
        walk.free_steps,
        [time_track.overtime(public, hour) for hour in range(time_track.last_hour(public) + 1)],
        public.fires,
        events.SNARE_SPACES if events.SNARE in public.events_in_force else (),
        farmers_perils(public) if Follower.FARMER in walk.leading else set(),
    )
    start = Trip(0, (hero.space,), hero.hour, hero.willpower)
    if not (going.fires or going.snares or going.perils):
        return list(_harmless_trips(start, going, public.broken_bridges))
    careful = best_trips(hero.space, start, public.ways, going.step)
    # A detour uses up hours, so the farthest spaces may be in reach only the short way.
    hasty = best_trips(hero.space, start, public.ways, replace(going, care=HASTY).step)
    return [careful.get(space, trip) for space, trip in (careful | hasty).items()][1:]


def _harmless_trips(start: Trip, going: _Going, broken_bridges: int) -> Iterator[Trip]:
    """With nothing to avoid the shortest route is the best, and its length sets its price."""
    priced = start
    _, *routes = shortest_routes(start.route[0], broken_bridges).values()
    for route in routes:
        if len(route) > len(priced.route):
            longer = going.step(priced, route[-1])
            if longer is None:
                return
            priced = longer
        yield Trip(priced.effort, route, priced.hour, priced.willpower)


def farmers_perils(public: Public) -> set[Space]:
    """SS-23, SS-82."""
    return {beast.space for beast in public.creatures} | {wolf.space for wolf in public.pack.wild}
