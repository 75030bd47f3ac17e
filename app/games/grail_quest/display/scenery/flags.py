"""Task flags, heroes and the Grail keep out of each other's way."""

import math
from functools import cache

from app.engine.drawing import Point
from app.games.grail_quest.data.board import PASSAGE_TARGETS, TILES, tile_of
from app.games.grail_quest.data.counters import TASKS
from app.games.grail_quest.display.scenery.geometry import ON_TILE, curves

CLEARANCE = 52
"""From the middle of a flag to the middle of a hero's portrait."""
PORTRAIT = Point(0, -17)
"""From where a hero stands."""
ASIDES = (Point(-38, 0), Point(38, 0), Point(0, -38))
"""Where a hero may stand beside a counter, best first."""
FLAG_OFFSETS = [Point(x, -75) for x in sorted(range(-40, 41, 5), key=abs)]
GRAIL_OFFSETS = (Point(42, -16), Point(42, -44), Point(-42, -16))
"""Where the Grail may float beside its site, best first."""
GRAIL_AND_KEYHOLE = 44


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
def grail_offset(site: str) -> Point:
    """Clear of the keyholes, which show the way in."""
    ways = curves(TILES[tile_of(site)])
    keyholes = [curve.along(0.5) for curve in ways if curve.way in PASSAGE_TARGETS]

    def is_clear(offset: Point) -> bool:
        at = ON_TILE[site].shifted(offset)
        return all(math.dist(at, keyhole) >= GRAIL_AND_KEYHOLE for keyhole in keyholes)

    return next(filter(is_clear, GRAIL_OFFSETS))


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
