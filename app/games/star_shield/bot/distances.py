"""Steps between spaces."""

from collections.abc import Collection, Mapping
from functools import cache

from app.engine.graph import lengths, routes_from
from app.games.star_shield.data.board import ADJACENT, Space, neighbours

UNREACHABLE = 99

Distances = Mapping[Space, int]


def steps_to(goal: Space, broken_bridges: int, avoiding: Collection[Space] = ()) -> Distances:
    ways = neighbours(broken_bridges)
    routes = routes_from(goal, lambda route: ways[route[-1]], avoiding)
    return dict.fromkeys(ADJACENT, UNREACHABLE) | lengths(routes)


@cache
def table(broken_bridges: int) -> Mapping[Space, Distances]:
    return {space: steps_to(space, broken_bridges) for space in ADJACENT}
