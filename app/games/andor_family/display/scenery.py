"""The parts of the picture that never change."""

import math
from dataclasses import dataclass
from itertools import pairwise

from app.engine.drawing import Point, scatter
from app.games.andor_family.data import board
from app.games.andor_family.data.board import MAP, SPACES, Kind, Map, Space
from app.games.andor_family.data.pieces import cloud_spot
from app.text.messages import Text, say

FIRST_CLOUD = Point(170, 58)
CLOUD_SPACING = 81
OVER_RIETBURG = Point(67, 130)
FOOTSTEP_SPACING = 26
CLEAR_OF_LANDMARKS = 52

EXPLANATIONS = {
    Kind.RIETBURG: say("The heroes' castle. If the dragon gets here, you lose."),
    Kind.BRIDGE_HOUSE: say("The bridge to the mine begins here."),
    Kind.WATCHTOWER: say("Each wood burnt here drives the dragon back one cloud."),
    Kind.TREE: say("The oldest tree in Andor, where the songs are kept."),
    Kind.MERCHANT: say("A torch costs 1 gold. There are three in all."),
    Kind.WELL: say("A place to rest tired feet."),
    Kind.CAVE: say("The dwarf can go from here to any other cave in one step."),
    Kind.BUSH: say("Healing plants like to grow in such places."),
    Kind.MESSENGER: say("He carries the king's post."),
    Kind.FOREST: say("On the Gors' trail. A battle here takes 2 swords."),
    Kind.MOUNTAIN: say("On the Gors' trail. A battle here takes 3 swords."),
    Kind.MEADOW: say("Open grassland."),
    Kind.HALL: say("Part of the dwarven mine. Nothing is hidden here."),
    Kind.GALLERY: say("Part of the dwarven mine."),
}


@dataclass(frozen=True)
class Cloud:
    number: int
    spot: str
    at: Point
    gors: int


@dataclass(frozen=True)
class Footstep:
    at: Point
    bearing: int
    left: bool


def cloud_at(number: int) -> Point:
    return FIRST_CLOUD.shifted(Point((number - 1) * CLOUD_SPACING, 0)) if number else OVER_RIETBURG


def _explain(space: Space) -> Text:
    return say("{Space}. {explanation}", space=space.name, explanation=EXPLANATIONS[space.kind])


def _footsteps() -> tuple[Footstep, ...]:
    trail = [SPACES[space].at for space in (*reversed(board.GOR_SPACES), board.RIETBURG)]
    steps = []
    for start, end in pairwise(trail):
        length = math.dist(start, end)
        bearing = round(math.degrees(math.atan2(end.x - start.x, start.y - end.y)))
        for index, along in enumerate(range(62, round(length) - 62, FOOTSTEP_SPACING)):
            share = along / length
            at = start.shifted(
                Point(round((end.x - start.x) * share), round((end.y - start.y) * share))
            )
            steps.append(Footstep(at, bearing, left=index % 2 == 0))
    return tuple(steps)


def _strewn(in_mine: bool) -> tuple[Point, ...]:
    points = []
    for point in scatter(5, Point(10, 136), Point(1550, 1050), 46):
        nearest = min(MAP.spaces, key=lambda space: math.dist(space.at, point))
        clear = math.dist(nearest.at, point) > CLEAR_OF_LANDMARKS or nearest.kind is Kind.MEADOW
        if clear and nearest.in_mine == in_mine:
            points.append(point)
    return tuple(points)


@dataclass(frozen=True)
class Scenery:
    map: Map
    explanations: dict[str, Text]
    clouds: tuple[Cloud, ...]
    footsteps: tuple[Footstep, ...]
    grass: tuple[Point, ...]
    rubble: tuple[Point, ...]


SCENERY = Scenery(
    MAP,
    {space.id: _explain(space) for space in MAP.spaces},
    tuple(
        Cloud(number, cloud_spot(number), cloud_at(number), board.gors_on_cloud(number))
        for number in range(board.LAST_CLOUD + 1)
    ),
    _footsteps(),
    _strewn(in_mine=False),
    _strewn(in_mine=True),
)
