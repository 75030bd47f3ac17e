"""The sixteen tiles as they are drawn and explained. Points count from a tile's corner."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from app.engine.drawing import Point
from app.engine.odds import percent
from app.games.grail_quest.data.board import (
    PASSAGE_TARGETS,
    TILES,
    Colour,
    Space,
    Tile,
    Way,
    name_of,
)
from app.games.grail_quest.data.places import PLACES
from app.games.grail_quest.data.terms import KEPT_DICE
from app.games.grail_quest.display.scenery import geometry, names
from app.games.grail_quest.display.scenery.geometry import ON_TILE, Curve
from app.games.grail_quest.display.scenery.landscapes import LANDSCAPES, Landscape, Prop
from app.games.grail_quest.display.scenery.placing import keyhole
from app.games.grail_quest.display.scenery.planting import outline, plant
from app.games.grail_quest.queries.challenges import odds_within
from app.text.messages import Text, say, sentences

_PASSAGE_COLOURS = {
    Way.RED: say("A red secret passage."),
    Way.GREEN: say("A green secret passage."),
    Way.YELLOW: say("A yellow secret passage."),
}
_RED_SPACE = say("A red space: only a secret passage or the Compass leads here.")


class DrawnSpace(NamedTuple):
    id: str
    at: Point
    colour: Colour
    label: Text | None
    explanation: Text

    @property
    def name(self) -> Text:
        return name_of(self.id)

    def label_line(self, label: str) -> names.Line:
        return names.place_line(self.id, label)


class Passage(NamedTuple):
    curve: Curve
    target: int
    keyhole: Point

    @property
    def odds(self) -> Fraction:
        return odds_within(self.target, KEPT_DICE)

    @property
    def explanation(self) -> Text:
        roll = say(
            "Roll {target} or less with two dice to get through ({odds}). "
            "Otherwise you are stuck in it until your next turn.",
            target=self.target,
            odds=percent(self.odds),
        )
        return sentences(_PASSAGE_COLOURS[self.curve.way], roll)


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

    def patch(self, inset: int) -> str:
        return outline(self.tile, inset)

    def name_lines(self, name: str) -> list[names.Line]:
        return names.tile_lines(self.tile.id, name)

    @property
    def passages(self) -> list[Passage]:
        secret = (curve for curve in self.curves if curve.way in PASSAGE_TARGETS)
        return [
            Passage(curve, PASSAGE_TARGETS[curve.way], keyhole(self.tile.id, curve))
            for curve in secret
        ]


def _space(space: Space) -> DrawnSpace:
    named = PLACES.get(space.id)
    explanation = sentences(
        say("{name}.", name=name_of(space.id)),
        *(named.about if named else ()),
        _RED_SPACE if space.colour is Colour.RED else None,
    )
    label = named.name if named else None
    return DrawnSpace(space.id, ON_TILE[space.id], space.colour, label, explanation)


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
