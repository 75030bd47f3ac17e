"""Heroes, counters, flags and the Grail keep off the names, and out of each other's way."""

import math
from collections.abc import Iterator
from functools import cache
from itertools import chain, product

from app.engine.drawing import Point
from app.games.grail_quest.data.board import PASSAGE_TARGETS, TILES, tile_of
from app.games.grail_quest.data.counters import TASKS
from app.games.grail_quest.display.scenery.geometry import ON_TILE, TILE_SIZE, Curve, curves
from app.games.grail_quest.display.scenery.names import Box, boxes_around

PORTRAIT, PORTRAIT_RADIUS = Point(0, -22), 41
TIP, TIP_RADIUS = Point(0, 14), 14
"""The two discs that cover a hero's pin, from where he stands."""
COUNTER = Box(-25, -25, 25, 31)
GRAIL_RADIUS, KEYHOLE_RADIUS = 44, 11

HERO_AND_HERO, HERO_AND_SPACE, HERO_AND_FLAG, HERO_AND_GRAIL = 44, 48, 52, 60
TIP_AND_COUNTER, GRAIL_AND_KEYHOLE = 34, 46
"""From middle to middle."""
STANDING_ROOM = Box(14, 0, TILE_SIZE.x - 14, TILE_SIZE.y - 22)
"""For the middle of a portrait, so that a hero is not taken to be on the next tile."""

STEPS_ASIDE = sorted(
    (Point(x, y) for x, y in product(range(-120, 121, 4), repeat=2)),
    key=lambda step: math.hypot(*step),
)
SHORT_STEPS = [step for step in STEPS_ASIDE if math.hypot(*step) <= 72]
FLAG_OFFSETS = [Point(x, -75) for x in sorted(range(-40, 41, 5), key=abs)]
GRAIL_OFFSETS = (
    Point(48, -18),
    Point(43, -26),
    Point(44, -44),
    Point(-36, 34),
)
"""Where the Grail may float beside its site, best first."""
FANS = (
    (Point(-10, 0), Point(10, 0)),
    (Point(0, 0), Point(20, 0)),
    (Point(0, 0), Point(-20, 0)),
    (Point(0, -20), Point(0, 0)),
    (Point(0, 0), Point(0, 20)),
)
"""Where the lowest and the topmost counter of a pile may lie, best first."""


def _off_the_names(tile: str, middle: Point, radius: int) -> bool:
    return all(box.distance_to(middle) >= radius for box in boxes_around(tile))


@cache
def keyhole(tile: str, passage: Curve) -> Point:
    """Halfway along the passage, or as near to that as the names allow."""
    points = map(passage.along, (0.5, 0.6, 0.4))
    return next(at for at in points if _off_the_names(tile, at, KEYHOLE_RADIUS))


@cache
def flag_offset(destination: str) -> Point:
    """From the space to the middle of the cloth: above it, and clear of the other spaces."""
    spaces = TILES[tile_of(destination)].spaces
    portraits = [ON_TILE[space.id].shifted(PORTRAIT) for space in spaces]

    def is_clear(offset: Point) -> bool:
        flag = ON_TILE[destination].shifted(offset)
        return all(math.dist(flag, portrait) >= HERO_AND_FLAG for portrait in portraits)

    return next(filter(is_clear, FLAG_OFFSETS))


@cache
def grail_offset(site: str) -> Point:
    """Clear of the keyholes, which show the way in."""
    tile = tile_of(site)
    keyholes = [
        keyhole(tile, curve) for curve in curves(TILES[tile]) if curve.way in PASSAGE_TARGETS
    ]

    def is_clear(offset: Point) -> bool:
        at = ON_TILE[site].shifted(offset)
        apart = all(math.dist(at, hole) >= GRAIL_AND_KEYHOLE for hole in keyholes)
        return apart and _off_the_names(tile, at, GRAIL_RADIUS)

    return next(filter(is_clear, GRAIL_OFFSETS))


@cache
def fanned_out(space: str, counters: int) -> tuple[Point, ...]:
    """From the space to each counter. A tall pile takes no more room than one of two."""
    if counters == 1:
        return (Point(0, 0),)

    def is_clear(fan: tuple[Point, Point]) -> bool:
        ends = [COUNTER.shifted(ON_TILE[space].shifted(end)) for end in fan]
        return not any(end.overlaps(box) for end in ends for box in boxes_around(tile_of(space)))

    first, last = next(filter(is_clear, FANS))
    dx, dy = (last.x - first.x) / (counters - 1), (last.y - first.y) / (counters - 1)
    return tuple(first.shifted(Point(round(dx * n), round(dy * n))) for n in range(counters))


@cache
def hero_offset(
    space: str, rank: int, passage_to: str | None, by_counter: bool, site: str | None
) -> Point:
    """From the space to the nearest free spot, after `rank` others have taken theirs.

    `site` is the Grail's, if that is on this tile.
    """
    tile, home = tile_of(space), ON_TILE[space]
    far = ON_TILE[passage_to or space]
    wanted = Point((far.x - home.x) // 2, (far.y - home.y) // 2)

    avoided = [(home, HERO_AND_SPACE)] if by_counter else []
    for earlier in range(rank):
        other = home.shifted(hero_offset(space, earlier, passage_to, by_counter, site))
        avoided.append((other.shifted(PORTRAIT), HERO_AND_HERO))

    def is_free(offset: Point) -> bool:
        stand = home.shifted(offset)
        portrait, tip = stand.shifted(PORTRAIT), stand.shifted(TIP)
        return (
            STANDING_ROOM.distance_to(portrait) == 0
            and not (by_counter and math.dist(tip, home) < TIP_AND_COUNTER)
            and _off_the_names(tile, portrait, PORTRAIT_RADIUS)
            and _off_the_names(tile, tip, TIP_RADIUS)
        )

    start = home.shifted(wanted).shifted(PORTRAIT)
    polite = _steps_clear_of(avoided + _sights(space, site), start, SHORT_STEPS)
    # In a tight corner he covers a flag rather than stray from his space.
    steps = chain(polite, _steps_clear_of(avoided, start, STEPS_ASIDE))
    return next(filter(is_free, map(wanted.shifted, steps)))


def _steps_clear_of(
    things: list[tuple[Point, int]], start: Point, steps: list[Point]
) -> Iterator[Point]:
    """Those that leave each thing the room that it needs."""
    for step in steps:
        end = (start.x + step.x, start.y + step.y)
        for thing, room in things:
            if math.dist(end, thing) < room:
                break
        else:
            yield step


def _sights(space: str, site: str | None) -> list[tuple[Point, int]]:
    """The other spaces, the flags and the Grail, each with the room that it needs."""
    tile = tile_of(space)
    others = (each.id for each in TILES[tile].spaces if each.id != space)
    sights = [(ON_TILE[other], HERO_AND_SPACE) for other in others]
    for end in (task.destination for task in TASKS.values()):
        if tile_of(end) == tile:
            sights.append((ON_TILE[end].shifted(flag_offset(end)), HERO_AND_FLAG))
    if site:
        sights.append((ON_TILE[site].shifted(grail_offset(site)), HERO_AND_GRAIL))
    return sights
