"""Ways across a board."""

from collections import defaultdict
from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Mapping
from heapq import heappop, heappush
from itertools import pairwise
from typing import TypeVar

Route = tuple[str, ...]
"""Spaces in the order walked, the one set out from included."""

SpaceT = TypeVar("SpaceT", bound=Hashable)
TripT = TypeVar("TripT")


def routes_from(
    start: SpaceT,
    next_spaces: Callable[[tuple[SpaceT, ...]], Iterable[SpaceT]],
    barred: Container[SpaceT] = (),
) -> dict[SpaceT, tuple[SpaceT, ...]]:
    """A shortest route to each space that can be reached, nearest first."""
    routes: dict[SpaceT, tuple[SpaceT, ...]] = {start: (start,)}
    frontier = [routes[start]]
    for route in frontier:
        for space in next_spaces(route):
            if space not in routes and space not in barred:
                routes[space] = (*route, space)
                frontier.append(routes[space])
    return routes


def lengths(routes: Mapping[SpaceT, tuple[SpaceT, ...]]) -> dict[SpaceT, int]:
    """How many steps each route takes."""
    return {space: len(route) - 1 for space, route in routes.items()}


def best_trips(
    start: SpaceT,
    setting_out: TripT,
    neighbours: Mapping[SpaceT, Iterable[SpaceT]],
    step: Callable[[TripT, SpaceT], TripT | None],
) -> dict[SpaceT, TripT]:
    """Dijkstra's search. Trips sort best first, and `step` extends one if that is allowed."""
    best: dict[SpaceT, TripT] = {}
    frontier = [(setting_out, start)]
    while frontier:
        trip, space = heappop(frontier)
        if space in best:
            continue
        best[space] = trip
        for neighbour in neighbours[space]:
            if neighbour not in best and (longer := step(trip, neighbour)) is not None:
                heappush(frontier, (longer, neighbour))
    return best


class Graph:
    def __init__(self, trails: Iterable[Iterable[str]]) -> None:
        """Each trail is a run of spaces, every one adjacent to the next."""
        self.neighbours: dict[str, list[str]] = defaultdict(list)
        for trail in trails:
            for one, other in pairwise(trail):
                self.neighbours[one].append(other)
                self.neighbours[other].append(one)

    def shortest_routes(self, start: str, barred: Container[str] = ()) -> dict[str, Route]:
        return routes_from(start, lambda route: self.neighbours[route[-1]], barred)

    def rambles(self, start: str, steps: int, barred: Container[str] = ()) -> list[Route]:
        """One route of exactly `steps` steps to each space that has one. It may double back."""
        routes: dict[str, Route] = {start: (start,)}
        for _ in range(steps):
            routes = {
                neighbour: (*route, neighbour)
                for space, route in routes.items()
                for neighbour in self.neighbours[space]
                if neighbour not in barred
            }
        return list(routes.values())

    def walks(
        self, start: str, steps: int, may_step: Callable[[str, str], bool]
    ) -> Iterator[Route]:
        """Every walk of 1 to `steps` steps that visits no space twice, shortest first."""
        routes: list[Route] = [(start,)]
        for _ in range(steps):
            routes = [
                (*route, neighbour)
                for route in routes
                for neighbour in self.neighbours[route[-1]]
                if neighbour not in route and may_step(route[-1], neighbour)
            ]
            yield from routes
