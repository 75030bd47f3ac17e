"""The map and the dragon's track. Both are our own design, not the printed ones."""

from enum import StrEnum
from functools import cache
from itertools import combinations
from pathlib import Path

import msgspec
from msgspec import Struct

from app.engine.drawing import Point
from app.engine.graph import Graph
from app.games.andor_family.data.space_names import SPACE_NAMES
from app.text.messages import Term, Text


class Kind(StrEnum):
    RIETBURG = "rietburg"
    BRIDGE_HOUSE = "bridge-house"
    WATCHTOWER = "watchtower"
    TREE = "tree"
    MERCHANT = "merchant"
    WELL = "well"
    CAVE = "cave"
    BUSH = "bush"
    MESSENGER = "messenger"
    FOREST = "forest"
    MOUNTAIN = "mountain"
    MEADOW = "meadow"
    HALL = "hall"
    """In the mine, without a token."""
    GALLERY = "gallery"
    """In the mine, with a token."""


class Space(Struct, frozen=True):
    id: str
    kind: Kind
    at: Point
    adjacent: tuple[str, ...]
    """Those that share a border with it. The bridge and the caves' shortcuts are not borders."""
    outline: tuple[Point, ...]
    number: int = 0
    swords: int = 0

    @property
    def name(self) -> Text:
        return SPACE_NAMES[self.id]

    @property
    def in_mine(self) -> bool:
        return self.kind in (Kind.HALL, Kind.GALLERY)


class Map(Struct, frozen=True):
    spaces: tuple[Space, ...]
    land: tuple[Point, ...]
    mine: tuple[Point, ...]
    river: tuple[Point, ...]


MAP = msgspec.json.decode(Path(__file__).with_name("board.json").read_bytes(), type=Map)
SPACES = {space.id: space for space in MAP.spaces}


def spaces_of(*kinds: Kind) -> tuple[str, ...]:
    return tuple(space.id for space in MAP.spaces if space.kind in kinds)


RIETBURG = "rietburg"
BRIDGE_HOUSE = "bridge-house"
MINE_GATE = "mine-gate"
WATCHTOWER = "watchtower"
TREE = "tree"
MERCHANT = "merchant"
WELLS = spaces_of(Kind.WELL)
CAVES = spaces_of(Kind.CAVE)
MEADOWS = spaces_of(Kind.MEADOW)
GOR_SPACES = spaces_of(Kind.FOREST, Kind.MOUNTAIN)
"""In the order of their numbers, which count down towards Rietburg."""

LAST_CLOUD = 18
START_CLOUD = {2: 15, 3: 11, 4: 9}
"""By the number of heroes."""
CLOUDS_WITH_TWO_GORS = (1, 2, 3, 5, 8)


def gors_on_cloud(cloud: int) -> int:
    return 2 if cloud in CLOUDS_WITH_TWO_GORS else 1


def gor_space(number: int) -> str:
    return GOR_SPACES[number - 1]


@cache
def place(space: str) -> Term:
    return Term(SPACES[space].name)


@cache
def ways(through_caves: bool, bridge_open: bool) -> Graph:
    """AF-9, AF-10."""
    links = [
        (space.id, other) for space in MAP.spaces for other in space.adjacent if space.id < other
    ]
    if through_caves:
        links += combinations(CAVES, 2)
    if bridge_open:
        links.append((BRIDGE_HOUSE, MINE_GATE))
    return Graph(links)
