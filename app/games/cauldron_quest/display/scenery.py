"""Where things are drawn. The cauldron is at the origin, and the paths swirl in towards it."""

import math
from dataclasses import dataclass

from app.engine.drawing import Point, polar, scatter
from app.games.cauldron_quest.data.board import (
    CAULDRON,
    CROSSING_STEP,
    PATH_LENGTH,
    PATHS,
    RING,
    Path,
    space_term,
    steps_to_cauldron,
)
from app.text.messages import Text, say

START_RADIUS = 446
STEP_INWARD = 36
SWIRL = 54
"""Degrees turned while the radius shrinks by a factor of e. Swirling makes room for big stones."""
CLEARING = Point(480, 520)
"""Half the width and height of the ground that is kept free of trees."""
FOREST = Point(1100, 900)


def _radius(step: int) -> int:
    return START_RADIUS - step * STEP_INWARD


def _bearing(path_index: float, step: int) -> float:
    return 60 * path_index + SWIRL * math.log(START_RADIUS / _radius(step))


def _centres() -> dict[str, Point]:
    centres = {CAULDRON: Point(0, 0)}
    for index, path in enumerate(PATHS.values()):
        for step in range(PATH_LENGTH):
            centres[path.spaces[step]] = polar(_radius(step), _bearing(index, step))
        before = RING[RING.index(path.crossing) - 1]
        centres[before] = polar(_radius(CROSSING_STEP), _bearing(index - 0.5, CROSSING_STEP))
    return centres


CENTRES = _centres()


@dataclass(frozen=True)
class Space:
    id: str
    at: Point
    name: Text
    explanation: Text


def _explain(space: str) -> Text:
    return say("{Space}. {about}", space=space_term(space).name, about=_about(space))


def _about(space: str) -> Text:
    if space == CAULDRON:
        return say("Bring the three recipe ingredients here. No exact roll is needed.")
    if space in RING:
        return say("The Wizard walks here, and sends back every bottle he reaches.")
    path = PATHS[space[0]]
    if space == path.start:
        return say("Bottles begin on the starts, and are sent back to them.")
    if space == path.blocker_space:
        return say("This is where the {path} can be blocked.", path=path.term.name)
    return say("Steps to the cauldron: {steps}.", steps=steps_to_cauldron(space))


def _outside_clearing(point: Point) -> bool:
    return math.hypot(point.x / CLEARING.x, point.y / CLEARING.y) > 1.1


def _off_the_paths(point: Point) -> bool:
    off_ring = abs(math.hypot(*point) - _radius(CROSSING_STEP)) > 48
    return off_ring and all(math.dist(point, centre) > 52 for centre in CENTRES.values())


@dataclass(frozen=True)
class Scenery:
    paths: tuple[Path, ...]
    ring: tuple[str, ...]
    ring_radius: int
    ring_bearing: float
    centres: dict[str, Point]
    spaces: tuple[Space, ...]
    trees: tuple[Point, ...]
    undergrowth: tuple[Point, ...]


SCENERY = Scenery(
    paths=tuple(PATHS.values()),
    ring=RING,
    ring_radius=_radius(CROSSING_STEP),
    ring_bearing=_bearing(0, CROSSING_STEP),
    centres=CENTRES,
    spaces=tuple(
        Space(space, at, space_term(space).name, _explain(space)) for space, at in CENTRES.items()
    ),
    trees=tuple(
        sorted(
            filter(_outside_clearing, scatter(7, Point(-FOREST.x, -FOREST.y), FOREST, 92)),
            key=lambda tree: tree.y,
        )
    ),
    undergrowth=tuple(
        point
        for point in scatter(3, Point(-CLEARING.x, -CLEARING.y), CLEARING, 44)
        if _off_the_paths(point) and not _outside_clearing(point) and math.hypot(*point) > 130
    ),
)
