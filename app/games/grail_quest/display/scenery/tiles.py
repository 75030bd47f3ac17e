"""The sixteen tiles as they are drawn and explained. Points count from a tile's corner."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from app.engine.drawing import Point
from app.games.grail_quest.data.board import (
    PASSAGE_TARGETS,
    TILES,
    Colour,
    Space,
    Tile,
    name_of,
)
from app.games.grail_quest.data.places import PLACES
from app.games.grail_quest.data.terms import KEPT_DICE
from app.games.grail_quest.display.scenery import geometry
from app.games.grail_quest.display.scenery.geometry import ON_TILE, Curve
from app.games.grail_quest.display.scenery.landscapes import LANDSCAPES, Landscape, Prop
from app.games.grail_quest.display.scenery.planting import plant
from app.games.grail_quest.queries.challenges import odds_within

CORNER = 100
"""How far a tile's corner reaches."""
NAME_LINE = 21
LABEL_SHIFTS = {"G2": -3, "I2": 16, "I5": -4, "L2": 12, "L4": -12}
"""Sideways, clear of an exit or a neighbouring label."""


class DrawnSpace(NamedTuple):
    id: str
    at: Point
    colour: Colour
    label: str
    explanation: str

    @property
    def label_at(self) -> Point:
        return self.at.shifted(Point(LABEL_SHIFTS.get(self.id, 0), 44))


class Passage(NamedTuple):
    curve: Curve
    target: int

    @property
    def odds(self) -> Fraction:
        return odds_within(self.target, KEPT_DICE)


@dataclass(frozen=True, eq=False)
class DrawnTile:
    tile: Tile
    landscape: Landscape
    on_sheet: Point
    """Where it is in `terrain.svg`."""
    spaces: tuple[DrawnSpace, ...]
    curves: tuple[Curve, ...]

    @cached_property
    def growth(self) -> tuple[Prop, ...]:
        return plant(self.tile, self.landscape)

    @property
    def name_at(self) -> Point:
        """Its first word. In the top left corner, unless a hero could stand there."""
        crowded = any(space.at.x < CORNER and space.at.y < CORNER for space in self.spaces)
        further_lines = self.tile.name.count(" ")
        lowest = geometry.TILE_SIZE.y - 9 - further_lines * NAME_LINE
        return Point(8, lowest if crowded else NAME_LINE + 2)

    @property
    def name_lines(self) -> dict[int, str]:
        """A word to a line, by its height, so that the name stays clear of the exits."""
        words = enumerate(self.tile.name.split())
        return {self.name_at.y + line * NAME_LINE: word for line, word in words}

    @property
    def passages(self) -> list[Passage]:
        secret = (curve for curve in self.curves if curve.way in PASSAGE_TARGETS)
        return [Passage(curve, PASSAGE_TARGETS[curve.way]) for curve in secret]


def _space(space: Space) -> DrawnSpace:
    named = PLACES.get(space.id)
    sentences = [f"{name_of(space.id)}."]
    if named:
        sentences.append(named.about)
    if space.colour is Colour.RED:
        sentences.append("A red space: only a secret passage or the Compass leads here.")
    label = named.name if named else ""
    return DrawnSpace(space.id, ON_TILE[space.id], space.colour, label, " ".join(sentences))


DRAWN_TILES = {
    tile.id: DrawnTile(
        tile,
        LANDSCAPES[tile.id],
        geometry.corner_of(index),
        tuple(map(_space, tile.spaces)),
        geometry.curves(tile),
    )
    for index, tile in enumerate(TILES.values())
}
