"""Where the names of tiles and places are written. No piece may stand there."""

import math
from functools import cache
from itertools import product
from typing import NamedTuple

from app.engine.drawing import Point
from app.games.grail_quest.data.board import TILES
from app.games.grail_quest.display.scenery.geometry import ON_TILE, TILE_SIZE

PLACE_TYPE, TILE_TYPE = 23, 21
"""Font sizes."""
PLACE_LETTER, TILE_LETTER = 0.42, 0.53
"""The least width that a letter needs on average, for its font size."""
ASCENT, DESCENT, LINE = 16, 4, 19
BELOW_SPACE = Point(0, 47)
"""To the baseline of a place's name, which leaves room for a counter."""
MARGIN = 8
TILE_NAME_WIDTH = 120
CORNER = 100
"""How far a tile's corner reaches."""

WIDTHS = {
    "A6": 108,
    "A7": 130,
    "B5": 76,
    "C7": 118,
    "D6": 98,
    "E7": 80,
    "F4": 60,
    "G2": 136,
    "H6": 114,
    "I2": 104,
    "I5": 132,
    "J7": 114,
    "K5": 106,
    "L2": 98,
    "L4": 104,
    "M6": 60,
    "N5": 76,
    "O7": 90,
    "P5": 148,
}
"""The room for each place's name."""
ELSEWHERE = {
    "A6": Point(4, -40),
    "G2": Point(-3, 47),
    "I2": Point(44, 47),
    "I5": Point(-2, 47),
    "L2": Point(6, 47),
    "L4": Point(-6, 47),
    "P5": Point(-12, 47),
}
"""Names that make way for a neighbouring space, name or keyhole."""


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    def shifted(self, by: Point) -> "Box":
        return Box(self.left + by.x, self.top + by.y, self.right + by.x, self.bottom + by.y)

    def overlaps(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def distance_to(self, point: Point) -> float:
        dx = max(self.left - point.x, 0, point.x - self.right)
        dy = max(self.top - point.y, 0, point.y - self.bottom)
        return math.hypot(dx, dy)


class Line(NamedTuple):
    words: str
    at: Point
    size: int


def place_box(space: str) -> Box:
    half = WIDTHS[space] // 2
    baseline = ON_TILE[space].shifted(ELSEWHERE.get(space, BELOW_SPACE))
    return Box(-half, -ASCENT, half, DESCENT).shifted(baseline)


def tile_box(tile: str) -> Box:
    """Two lines in the top left corner, or in the bottom left if a space is there."""
    height = ASCENT + LINE + DESCENT
    crowded = any(max(ON_TILE[space.id]) < CORNER for space in TILES[tile].spaces)
    top = TILE_SIZE.y - MARGIN - height if crowded else MARGIN
    return Box(MARGIN, top, MARGIN + TILE_NAME_WIDTH, top + height)


def place_line(space: str, name: str) -> Line:
    """A long translation is set smaller, to keep to its room."""
    box = place_box(space)
    size = min(PLACE_TYPE, int(WIDTHS[space] / PLACE_LETTER / len(name)))
    return Line(name, Point((box.left + box.right) // 2, box.top + ASCENT), size)


def tile_lines(tile: str, name: str) -> list[Line]:
    box = tile_box(tile)
    lines = name.rsplit(maxsplit=1)
    size = min(TILE_TYPE, int(TILE_NAME_WIDTH / TILE_LETTER / max(map(len, lines))))
    return [
        Line(words, Point(box.left, box.top + ASCENT + row * LINE), size)
        for row, words in enumerate(lines)
    ]


def boxes_on(tile: str) -> list[Box]:
    named = (space.id for space in TILES[tile].spaces if space.id in WIDTHS)
    return [tile_box(tile), *map(place_box, named)]


@cache
def boxes_around(tile: str) -> tuple[Box, ...]:
    """Its own names, and those near its edges, whichever tiles come to lie beside it."""
    anywhere = {box for other in TILES for box in boxes_on(other)}
    beside = (
        box.shifted(Point(east * TILE_SIZE.x, south * TILE_SIZE.y))
        for east, south in product((-1, 0, 1), repeat=2)
        if east or south
        for box in anywhere
    )
    surroundings = Box(-CORNER, -CORNER, TILE_SIZE.x + CORNER, TILE_SIZE.y + CORNER)
    return (*boxes_on(tile), *filter(surroundings.overlaps, beside))
