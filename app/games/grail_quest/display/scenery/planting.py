"""Strews a landscape over its tile, clear of the roads, the spaces, the names and the landmarks."""

import math
import random
from collections.abc import Iterator, Sequence
from itertools import pairwise

from app.engine.drawing import Point, scatter
from app.games.grail_quest.data.board import Tile
from app.games.grail_quest.display.scenery.geometry import ON_TILE, TILE_CENTRE, TILE_SIZE, curves
from app.games.grail_quest.display.scenery.landscapes import Clearing, Landscape, Prop
from app.games.grail_quest.display.scenery.names import boxes_on

WAVE_DEGREES = 15
ROAD_STEPS = 12
ROAD_ROOM, SPACE_ROOM, FEATURE_ROOM = 8, 24, 30
LOW_ROOM, TALL_ROOM, HILL_ROOM = 7, 13, 21
"""A picture is taken to be a disc of this radius, standing on its foot."""
HILLS = {"peak", "fell", "crag", "down", "chalk", "dune", "mound", "arch", "mist"}


def plant(tile: Tile, landscape: Landscape) -> tuple[Prop, ...]:
    """From the top down, so that near things cover far ones."""
    taken = list(_taken(tile, landscape))
    whim = random.Random(tile.id)
    names = boxes_on(tile.id)
    props = []
    for at in scatter(ord(tile.id), Point(0, 20), TILE_SIZE, landscape.spacing):
        if any(name.distance_to(at.shifted(Point(0, -TALL_ROOM))) < TALL_ROOM for name in names):
            continue
        tall, low = whim.choice(landscape.tall.split()), whim.choice(landscape.low.split())
        for picture, room in ((tall, TALL_ROOM), (low, LOW_ROOM)):
            if _fits(at, HILL_ROOM if picture in HILLS else room, taken):
                props.append(Prop(picture, at.x, at.y, whim.choice((0.9, 1, 1, 1.1))))
                break
    return tuple(sorted(props, key=lambda prop: prop.y))


def outline(tile: Tile, inset: int) -> str:
    """A closed, wavy line within the tile's edges: a path round a patch of its own ground."""
    whim = random.Random(f"{tile.id}{inset}")
    corners = []
    for degrees in range(0, 360, WAVE_DEGREES):
        across, down = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        # A superellipse: squarer than an ellipse, so that it fills more of the tile.
        reach = whim.uniform(0.88, 1.04) / (across**4 + down**4) ** 0.25
        x, y = (TILE_CENTRE.x - inset) * across * reach, (TILE_CENTRE.y - inset) * down * reach
        corners.append(TILE_CENTRE.shifted(Point(round(x), round(y))))
    bends = [
        f"{one.x} {one.y} {(one.x + other.x) // 2} {(one.y + other.y) // 2}"
        for one, other in pairwise([*corners, corners[0]])
    ]
    first, last = corners[0], corners[-1]
    return f"M{(first.x + last.x) // 2} {(first.y + last.y) // 2}Q{' '.join(bends)}z"


def _taken(tile: Tile, landscape: Landscape) -> Iterator[Clearing]:
    yield from landscape.clearings
    for space in tile.spaces:
        yield Clearing(*ON_TILE[space.id], SPACE_ROOM)
    for feature in landscape.features:
        room = round(FEATURE_ROOM * feature.size)
        yield Clearing(feature.x, feature.y - room * 2 // 3, room)
    for curve in curves(tile):
        for step in range(ROAD_STEPS + 1):
            yield Clearing(*curve.along(step / ROAD_STEPS), ROAD_ROOM)


def _fits(foot: Point, room: int, taken: Sequence[Clearing]) -> bool:
    if not (room <= foot.x <= TILE_SIZE.x - room and room * 2 <= foot.y < TILE_SIZE.y):
        return False
    middle = (foot.x, foot.y - room * 0.8)
    return all(math.dist(middle, (patch.x, patch.y)) > room + patch.radius for patch in taken)
