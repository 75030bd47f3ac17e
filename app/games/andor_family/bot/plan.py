"""Who does what, in which order. Every bot works it out afresh, and so they agree."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from app.games.andor_family.bot import jobs
from app.games.andor_family.bot.distances import distances
from app.games.andor_family.data.board import BRIDGE_HOUSE, RIETBURG, WELLS
from app.games.andor_family.data.tokens import Thing
from app.games.andor_family.state import Hero
from app.games.andor_family.view import View

WELL_OF_THE_RETURN = WELLS[-1]
"""It lies beside the bridge, so it is cleaned when the team gathers there."""
WELLS_ON_THE_WAY = (WELLS[1], WELLS[0])
LATENESS = 3
"""The power to which each hero's days are raised: the team is as quick as its last hero."""


@dataclass(frozen=True)
class Tour:
    hero: Hero
    spent: int
    """The sun discs already gone today."""
    end: str
    stops: tuple[str, ...] = ()
    fixed: int = 0
    """Nothing may come before this many of the stops."""
    work: float = 0.0

    def days_to(self, space: str) -> float:
        """Counted from this morning."""
        steps = distances(self.hero.kind)
        way = (self.hero.space, *self.stops, space)
        walk = sum(steps[here][there] for here, there in pairwise(way))
        return (self.spent + walk + self.work) / self.hero.board.discs

    @cached_property
    def days(self) -> float:
        return self.days_to(self.end)

    def with_fixed(self, space: str) -> "Tour":
        return replace(self, stops=(*self.stops, space), fixed=self.fixed + 1)

    def with_errand(self, errand: jobs.Errand) -> "Tour":
        stops = min(self._orders(errand), key=self._length)
        return Tour(self.hero, self.spent, self.end, stops, self.fixed, self.work + errand.work)

    def _orders(self, errand: jobs.Errand) -> Iterator[tuple[str, ...]]:
        for at in range(self.fixed, len(self.stops) + 1):
            before, after = self.stops[:at] + errand.stops, self.stops[at:]
            if errand.then is None or errand.then in after:
                yield before + after
            else:
                for later in range(len(after) + 1):
                    yield (*before, *after[:later], errand.then, *after[later:])

    def _length(self, stops: tuple[str, ...]) -> int:
        steps = distances(self.hero.kind)
        way = (self.hero.space, *stops, self.end)
        return sum(steps[here][there] for here, there in pairwise(way))


def plan(view: View) -> list[Tour]:
    """A tour for each seat. Job by job, the errand that delays the team least is fitted in."""
    tours = _first_stops(view)
    claimed: set[str] = set()
    for job in jobs.open_jobs(view):
        options = [
            (errand, tours[errand.hero.seat].with_errand(errand))
            for errand in job
            if errand.claim not in claimed
        ]
        if options:
            errand, tour = min(options, key=lambda option: _delay(tours, option[1]))
            tours[tour.hero.seat] = tour
            if errand.claim:
                claimed.add(errand.claim)
    return tours


def _delay(tours: list[Tour], longer: Tour) -> float:
    return longer.days**LATENESS - tours[longer.hero.seat].days ** LATENESS


def _first_stops(view: View) -> list[Tour]:
    """The falcon's carrier can do little else, and a dirty well needs two heroes at once."""
    end = WELL_OF_THE_RETURN if WELL_OF_THE_RETURN in view.dirty_wells else BRIDGE_HOUSE
    tours = []
    for hero in view.heroes:
        tour = Tour(hero, hero.board.discs - hero.discs, end)
        tours.append(tour.with_fixed(RIETBURG) if Thing.FALCON in hero.bag else tour)
    for well in WELLS_ON_THE_WAY:
        if well in view.dirty_wells:
            for tour in sorted(tours, key=lambda tour: tour.days_to(well))[:2]:
                tours[tour.hero.seat] = tour.with_fixed(well)
    return tours
