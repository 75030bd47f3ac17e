"""The shape of the map. Two fields share a stretch of outline exactly when they are adjacent."""

import math
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path

import msgspec
from msgspec import Struct

from app.engine.drawing import Point

WIDTH, HEIGHT = 1800, 1000


class Field(Struct, frozen=True):
    """A space, as it is drawn."""

    number: int
    at: Point
    """Where pieces stand."""
    label: Point
    outline: tuple[Point, ...]
    landmark: Point | None = None

    def holds(self, point: Point) -> bool:
        crossings = sum(
            point.x < one.x + (point.y - one.y) * (other.x - one.x) / (other.y - one.y)
            for one, other in pairwise((*self.outline, self.outline[0]))
            if (one.y > point.y) != (other.y > point.y)
        )
        return crossings % 2 == 1

    def border_with(self, other: "Field") -> list[Point]:
        return [corner for corner in self.outline if corner in other.outline]


class Bridge(Struct, frozen=True):
    joins: tuple[int, int]
    ends: tuple[Point, Point]

    @property
    def at(self) -> Point:
        return middle(self.ends)

    @property
    def bearing(self) -> int:
        return bearing(*self.ends)


class Map(Struct, frozen=True):
    rivers: tuple[tuple[Point, ...], ...]
    bridges: tuple[Bridge, ...]
    fields: tuple[Field, ...]


MAP = msgspec.json.decode(Path(__file__).with_name("map.json").read_bytes(), type=Map)
FIELDS = {field.number: field for field in MAP.fields}
BRIDGES = {frozenset(bridge.joins): bridge for bridge in MAP.bridges}


def middle(points: Iterable[Point]) -> Point:
    xs, ys = zip(*points, strict=True)
    return Point(round(sum(xs) / len(xs)), round(sum(ys) / len(ys)))


def bearing(start: Point, end: Point) -> int:
    """Degrees clockwise from straight up."""
    return round(math.degrees(math.atan2(end.x - start.x, start.y - end.y)))
