"""Strews a landscape over its tile, clear of the roads, the spaces and the landmarks."""

import math
import random
from collections.abc import Iterator, Sequence

from app.engine.drawing import Point, scatter
from app.games.grail_quest.data.board import Tile
from app.games.grail_quest.display.scenery.geometry import ON_TILE, TILE_SIZE, curves
from app.games.grail_quest.display.scenery.landscapes import Clearing, Landscape, Prop

ROAD_STEPS = 12
ROAD_ROOM, SPACE_ROOM, FEATURE_ROOM = 6, 19, 30
LOW_ROOM, TALL_ROOM, HILL_ROOM = 7, 13, 21
"""A picture is taken to be a disc of this radius, standing on its foot."""
HILLS = {"peak", "fell", "crag", "down", "chalk", "dune", "mound", "arch", "mist"}


def plant(tile: Tile, landscape: Landscape) -> tuple[Prop, ...]:
    """From the top down, so that near things cover far ones."""
    taken = list(_taken(tile, landscape))
    whim = random.Random(tile.id)
    props = []
    for at in scatter(ord(tile.id), Point(0, 20), TILE_SIZE, landscape.spacing):
        tall, low = whim.choice(landscape.tall.split()), whim.choice(landscape.low.split())
        for picture, room in ((tall, TALL_ROOM), (low, LOW_ROOM)):
            if _fits(at, HILL_ROOM if picture in HILLS else room, taken):
                props.append(Prop(picture, at.x, at.y, whim.choice((0.9, 1, 1, 1.1))))
                break
    return tuple(sorted(props, key=lambda prop: prop.y))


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
