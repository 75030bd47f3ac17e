"""Steps between spaces."""

from collections.abc import Collection, Mapping
from functools import cache

from app.games.star_shield.data.board import ADJACENT, Space, neighbours

UNREACHABLE = 99

Distances = Mapping[Space, int]


def steps_to(goal: Space, broken_bridges: int, avoiding: Collection[Space] = ()) -> Distances:
    steps, frontier = {goal: 0}, [goal]
    for space in frontier:
        for neighbour in neighbours(broken_bridges)[space]:
            if neighbour not in steps and neighbour not in avoiding:
                steps[neighbour] = steps[space] + 1
                frontier.append(neighbour)
    return dict.fromkeys(ADJACENT, UNREACHABLE) | steps


@cache
def table(broken_bridges: int) -> Mapping[Space, Distances]:
    return {space: steps_to(space, broken_bridges) for space in ADJACENT}
