"""Task flags and heroes keep out of each other's way."""

import math
from functools import cache

from app.engine.drawing import Point
from app.games.grail_quest.data.board import TILES, tile_of
from app.games.grail_quest.data.counters import TASKS
from app.games.grail_quest.scenery.geometry import ON_TILE

CLEARANCE = 52
"""From the middle of a flag to the middle of a hero's portrait."""
PORTRAIT = Point(0, -17)
"""From where a hero stands."""
ASIDES = (Point(-38, 0), Point(38, 0), Point(0, -38))
"""Where a hero may stand beside a counter, best first."""
FLAG_OFFSETS = [Point(x, -75) for x in sorted(range(-40, 41, 5), key=abs)]


def _apart(flag: Point, hero: Point) -> bool:
    return math.dist(flag, hero.shifted(PORTRAIT)) >= CLEARANCE


@cache
def flag_offset(destination: str) -> Point:
    """From the space to the middle of the cloth: above it, and clear of the other spaces."""
    stands = [ON_TILE[space.id] for space in TILES[tile_of(destination)].spaces]
    return next(
        offset
        for offset in FLAG_OFFSETS
        if all(_apart(ON_TILE[destination].shifted(offset), stand) for stand in stands)
    )


@cache
def beside_a_counter(space: str) -> Point:
    """How a hero steps aside: neither onto the next tile, nor where a flag may fly."""
    flags = [
        ON_TILE[task.destination].shifted(flag_offset(task.destination))
        for task in TASKS.values()
        if tile_of(task.destination) == tile_of(space)
    ]

    def is_clear(aside: Point) -> bool:
        stand = ON_TILE[space].shifted(aside)
        return stand.x > 0 and all(_apart(flag, stand) for flag in flags)

    return next(filter(is_clear, ASIDES))
