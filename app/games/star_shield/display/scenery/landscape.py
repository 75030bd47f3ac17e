"""What is painted on and around the fields: ground, trees, peaks and the creatures' arrows."""

import math
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from app.engine.drawing import Point, scatter
from app.games.star_shield.data import board
from app.games.star_shield.display.scenery.geometry import (
    BRIDGES,
    FIELDS,
    HEIGHT,
    MAP,
    WIDTH,
    Field,
    bearing,
    middle,
)

HIGHLANDS = frozenset({43, 45, 61, *range(65, 72), *range(80, 85)})
MARSH = frozenset({37, 39, 40, 41, 42, 44, 46, 64})
FARMLAND = frozenset({10, 14, 17, 18, 19, 28, 29, 34, 36, 72})
MARGIN = 130
"""How far past the map's edge single trees and peaks are painted."""


class Ground(StrEnum):
    MEADOW = "meadow"
    FARMLAND = "farmland"
    FOREST = "forest"
    MARSH = "marsh"
    HIGHLAND = "highland"


SPRIGS = {
    Ground.MEADOW: ("tuft", "tuft", "flowers", "tuft", "shrub"),
    Ground.FARMLAND: ("wheat", "wheat", "tuft", "wheat", "hay"),
    Ground.FOREST: ("fir", "oak", "fir"),
    Ground.MARSH: ("reeds", "tuft", "puddle"),
    Ground.HIGHLAND: ("stone", "scree", "scree"),
}


class Sprite(NamedTuple):
    """A drawing in `landmarks.svg`, and where it goes."""

    name: str
    at: Point


class Arrow(NamedTuple):
    at: Point
    bearing: int


def ground(space: int) -> Ground:
    grounds = {
        Ground.FOREST: board.FOREST,
        Ground.HIGHLAND: HIGHLANDS,
        Ground.MARSH: MARSH,
        Ground.FARMLAND: FARMLAND,
    }
    return next((kind for kind, spaces in grounds.items() if space in spaces), Ground.MEADOW)


def arrow(space: int) -> Arrow:
    """It lies square across the border that the creatures cross, or else on their bridge."""
    here, there = FIELDS[space], FIELDS[board.ARROWS[space]]
    heading = bearing(here.at, there.at)
    if bridge := BRIDGES.get(frozenset((here.number, there.number))):
        at, across = bridge.at, bridge.bearing
    else:
        border = sorted(here.border_with(there))
        ends = max(((a, b) for a in border for b in border), key=lambda pair: math.dist(*pair))
        at, across = middle(border), bearing(*ends) + 90
    backwards = math.cos(math.radians(across - heading)) < 0
    return Arrow(at, (across + 180 * backwards) % 360)


def _field_under(point: Point) -> Field | None:
    near = (field for field in MAP.fields if math.dist(field.at, point) < 200)
    return next((field for field in near if field.holds(point)), None)


def _pick(names: tuple[str, ...], point: Point) -> Sprite:
    return Sprite(names[(point.x * 7 + point.y * 3) % len(names)], point)


def undergrowth() -> Iterator[Sprite]:
    """Small things on the fields. They keep clear of where pieces stand."""
    for point in scatter(3, Point(0, 0), Point(WIDTH, HEIGHT), 31):
        field = _field_under(point)
        if field and math.dist(point, field.at) > 32:
            yield _pick(SPRIGS[ground(field.number)], point)


def _in_the_wild(point: Point, room: int, height: int) -> bool:
    """Whether a thing of this size stands clear of the river, with its top behind no field."""
    reach = (Point(-room // 2, -height // 2), Point(room // 2, -height // 2), Point(0, -height))
    if any(_field_under(point.shifted(offset)) for offset in reach):
        return False
    return all(math.dist(point, bend) > 62 + room for river in MAP.rivers for bend in river)


def _in_the_mountains(point: Point) -> bool:
    return point.y > 400 and point.x > 1560 - point.y


def wilderness() -> list[Sprite]:
    """What fills the land between the fields, from back to front."""
    corner, far_corner = Point(-MARGIN, -MARGIN), Point(WIDTH + MARGIN, HEIGHT + MARGIN)
    sprites = []
    for point in scatter(8, corner, far_corner, 42):
        if not _in_the_mountains(point):
            if _in_the_wild(point, 8, 30):
                sprites.append(_pick(("pine", "pine", "elm"), point))
        elif _in_the_wild(point, 44, 84):
            sprites.append(_pick(("peak", "horn", "crag", "horn", "crag"), point))
        elif _in_the_wild(point, 18, 30):
            sprites.append(Sprite("crag", point))
    return sorted(sprites, key=lambda sprite: sprite.at.y)


def landmarks() -> list[Sprite]:
    names = dict.fromkeys(board.WELLS, "well") | dict.fromkeys(board.MERCHANTS, "market")
    names |= {board.CASTLE: "castle", board.TREE_OF_SONGS: "tree"}
    names |= {board.MINE: "mine", board.TAVERN: "tavern"}
    return [Sprite(names[field.number], field.landmark) for field in MAP.fields if field.landmark]
