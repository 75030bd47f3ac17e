"""SS-13: where a hero can walk, and at what cost."""

import heapq
from typing import NamedTuple

from app.games.star_shield.data import events
from app.games.star_shield.data.board import Route, Space
from app.games.star_shield.data.figures import Follower
from app.games.star_shield.data.heroes import WILLPOWER_AFTER_COLLAPSE
from app.games.star_shield.data.threats import FIRE_LOSS
from app.games.star_shield.rules import time_track
from app.games.star_shield.state import Hero, Public, Walk

DETOUR_FOR_HARM = 2.5
DETOUR_FOR_FARMER = 20
"""How many steps a route may be longer, to keep clear of these."""
HASTY = 0.001
"""So little care that harm only settles a tie."""


class Trip(NamedTuple):
    effort: float
    route: Route
    hour: int
    willpower: int
    """Both as they are on arrival."""
    snared: bool = False
    burnt: bool = False
    loses_farmer: bool = False


def trips(public: Public, hero: Hero, walk: Walk) -> list[Trip]:
    """The best legal trip to each other space within reach, nearest first."""
    perils = farmers_perils(public) if Follower.FARMER in walk.leading else set()
    best = _search(public, hero, walk.free_steps, perils, care=1)
    if perils or public.fires or events.SNARE in public.events_in_force:
        # A detour uses up hours, so the farthest spaces may be in reach only the short way.
        for space, trip in _search(public, hero, walk.free_steps, perils, care=HASTY).items():
            best.setdefault(space, trip)
    del best[hero.space]
    return list(best.values())


def _search(
    public: Public, hero: Hero, free_steps: int, perils: set[Space], care: float
) -> dict[Space, Trip]:
    ways = public.ways
    best: dict[Space, Trip] = {}
    frontier = [Trip(0, (hero.space,), hero.hour, hero.willpower)]
    while frontier:
        trip = heapq.heappop(frontier)
        if best.setdefault(trip.route[-1], trip) is not trip:
            continue
        free = len(trip.route) <= free_steps
        for space in ways[trip.route[-1]]:
            if space in best:
                continue
            if longer := _step(public, trip, space, free, space in perils, care):
                heapq.heappush(frontier, longer)
    return best


def farmers_perils(public: Public) -> set[Space]:
    """SS-23, SS-82."""
    return {beast.space for beast in public.creatures} | {wolf.space for wolf in public.pack.wild}


def _step(
    public: Public, trip: Trip, space: Space, free: bool, perilous: bool, care: float
) -> Trip | None:
    hour, willpower = trip.hour, trip.willpower
    if not free:
        hour += 1
        willpower -= time_track.overtime(public, hour)
    burning = space in public.fires
    willpower -= FIRE_LOSS * burning
    if willpower < 1 or (not free and hour > time_track.last_hour(public)):
        return None

    snare_is_set = events.SNARE in public.events_in_force and not trip.snared
    snared = snare_is_set and space in events.SNARE_SPACES
    if snared:
        collapses = willpower <= events.SNARE_LOSS
        willpower = WILLPOWER_AFTER_COLLAPSE if collapses else willpower - events.SNARE_LOSS
    detour = DETOUR_FOR_HARM * (burning + snared) + DETOUR_FOR_FARMER * perilous
    return Trip(
        trip.effort + 1 + care * detour,
        (*trip.route, space),
        hour,
        willpower,
        trip.snared or snared,
        trip.burnt or burning,
        trip.loses_farmer or perilous,
    )
