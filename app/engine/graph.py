"""Ways across a board."""

from collections import defaultdict, deque
from collections.abc import Callable, Container, Iterable, Iterator
from itertools import pairwise

Route = tuple[str, ...]
"""Spaces in the order walked, the one set out from included."""


class Graph:
    def __init__(self, trails: Iterable[Iterable[str]]) -> None:
        """Each trail is a run of spaces, every one adjacent to the next."""
        self.neighbours: dict[str, list[str]] = defaultdict(list)
        for trail in trails:
            for one, other in pairwise(trail):
                self.neighbours[one].append(other)
                self.neighbours[other].append(one)

    def shortest_routes(self, start: str, barred: Container[str] = ()) -> dict[str, Route]:
        """A shortest route to each space that can be reached, nearest first."""
        routes: dict[str, Route] = {start: (start,)}
        frontier = deque([start])
        while frontier:
            space = frontier.popleft()
            for neighbour in self.neighbours[space]:
                if neighbour not in routes and neighbour not in barred:
                    routes[neighbour] = (*routes[space], neighbour)
                    frontier.append(neighbour)
        return routes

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
