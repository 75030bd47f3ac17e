"""GQ-5, GQ-6: the sixteen tiles. Where each one lies is part of the state."""

from enum import StrEnum
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from app.games.grail_quest.data.places import PLACES, TILE_NAMES
from app.text.messages import Term, Text, noun

WIDTH = 4
CELLS = range(WIDTH * WIDTH)
"""The places for tiles, row by row from the north-west corner."""


class Side(StrEnum):
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"

    @property
    def opposite(self) -> "Side":
        sides = list(Side)
        return sides[sides.index(self) - 2]

    @property
    def direction(self) -> Text:
        return _DIRECTIONS[self]


_DIRECTIONS = {
    Side.NORTH: noun("north"),
    Side.EAST: noun("east"),
    Side.SOUTH: noun("south"),
    Side.WEST: noun("west"),
}


class Colour(StrEnum):
    BEIGE = "beige"
    RED = "red"
    BLUE = "blue"


class Way(StrEnum):
    """What joins two spaces. The three colours are secret passages."""

    ROAD = "road"
    LAKE = "lake"
    RED = "red"
    GREEN = "green"
    YELLOW = "yellow"


class Space(Struct, frozen=True):
    """`x` and `y` run from 0 to 100, from the north-west corner of its tile."""

    id: str
    x: int
    y: int
    colour: Colour


class Link(Struct, frozen=True, array_like=True):
    one: str
    other: str
    way: Way


class Tile(Struct, frozen=True):
    id: str
    exits: dict[Side, str]
    house: str | None
    """Where a hero who starts on this tile lives. Nobody starts on a tile without one."""
    setup_spots: tuple[str, ...]
    spaces: tuple[Space, ...]
    links: tuple[Link, ...]

    @property
    def name(self) -> Text:
        return TILE_NAMES[self.id]

    @property
    def term(self) -> Term:
        return Term(self.name, "treasure-map", "place")


_LISTED = msgspec.json.decode(Path(__file__).with_name("board.json").read_bytes(), type=list[Tile])
TILES = {tile.id: tile for tile in _LISTED}
SPACES = {space.id: space for tile in _LISTED for space in tile.spaces}

GRAIL_SITES = ("A6", "D6", "H6", "I5", "K5", "L2", "N5", "P5")
WHITE_VILLAGE = "I5"
REST_SPACES = (WHITE_VILLAGE, "N5")
PASSAGE_TARGETS = {Way.RED: 5, Way.GREEN: 6, Way.YELLOW: 6}
LAKE_FARE = 1
LAKE_CROSSINGS = {
    ends
    for tile in _LISTED
    for link in tile.links
    if link.way is Way.LAKE
    for ends in ((link.one, link.other), (link.other, link.one))
}
CORNERS = {1: (0,), 2: (0, 15), 3: (0, 3, 15), 4: (0, 3, 15, 12)}
"""GQ-9: the cells of the starting tiles, for each number of players."""

GRAIL_PIECE = "grail"


def tile_of(space: str) -> str:
    return space[0]


@cache
def place(space: str) -> Term:
    """A space as the story calls it."""
    if named := PLACES.get(space):
        return named.term
    name = noun("{tile} {number}", tile=TILE_NAMES[tile_of(space)], number=int(space[1:]))
    return Term(name, tone="place")


def name_of(space: str) -> Text:
    """Without an article, for a label."""
    return PLACES[space].name if space in PLACES else place(space).name
