"""Where things are on a tile, and where the tiles are on the board."""

import math
from typing import NamedTuple

from app.engine.drawing import Point
from app.games.grail_quest.data.board import SPACES, WIDTH, Link, Side, Tile, Way

TILE_SIZE = Point(340, 280)
TILE_CENTRE = Point(TILE_SIZE.x // 2, TILE_SIZE.y // 2)
BEND = 0.1
"""How far a road swings out, for its length."""

ON_TILE = {
    space.id: Point(space.x * TILE_SIZE.x // 100, space.y * TILE_SIZE.y // 100)
    for space in SPACES.values()
}
EDGES = {
    Side.NORTH: Point(TILE_CENTRE.x, 0),
    Side.EAST: Point(TILE_SIZE.x, TILE_CENTRE.y),
    Side.SOUTH: Point(TILE_CENTRE.x, TILE_SIZE.y),
    Side.WEST: Point(0, TILE_CENTRE.y),
}


class Curve(NamedTuple):
    way: Way
    start: Point
    control: Point
    end: Point

    @property
    def path(self) -> str:
        return "M{} {}Q{} {} {} {}".format(*self.start, *self.control, *self.end)

    def along(self, share: float) -> Point:
        return _between(
            _between(self.start, self.control, share),
            _between(self.control, self.end, share),
            share,
        )


def corner_of(cell: int) -> Point:
    row, column = divmod(cell, WIDTH)
    return Point(column * TILE_SIZE.x, row * TILE_SIZE.y)


def curves(tile: Tile) -> tuple[Curve, ...]:
    """The tile's links, and the stubs of road that meet those of its neighbours."""
    stubs = (
        Curve(Way.ROAD, ON_TILE[space], EDGES[side], EDGES[side])
        for side, space in tile.exits.items()
    )
    return (*map(_curve, tile.links), *stubs)


def _curve(link: Link) -> Curve:
    """A road swings away from the middle of the tile, which leaves room for a landmark."""
    start, end = ON_TILE[link.one], ON_TILE[link.other]
    middle = _between(start, end, 0.5)
    bend = BEND if link.way is Way.ROAD else 0
    dx, dy = round((start.y - end.y) * bend), round((end.x - start.x) * bend)
    controls = (middle.shifted(Point(dx, dy)), middle.shifted(Point(-dx, -dy)))
    return Curve(link.way, start, max(controls, key=lambda at: math.dist(at, TILE_CENTRE)), end)


def _between(start: Point, end: Point, share: float) -> Point:
    return Point(
        round(start.x + (end.x - start.x) * share), round(start.y + (end.y - start.y) * share)
    )
