"""The dragon, the sky that he darkens, and the fog over the meadows."""

from collections.abc import Iterator
from functools import cache

from msgspec import Struct

from app.engine.drawing import Point, Region
from app.engine.parts import part
from app.games.andor_family.data.board import LAST_CLOUD, MEADOWS, SPACES
from app.games.andor_family.display.scenery import cloud_at
from app.games.andor_family.view import View

LONGEST_FLIGHT = 3
FOG_DRAWINGS = 3


class Approach(Struct, frozen=True):
    cloud: int
    at: Point
    nearness: float
    """From 0 on the last cloud to 1 at Rietburg."""
    breathes_fire: bool
    """One flight may take him to Rietburg."""


class Mist(Struct, frozen=True):
    at: Point
    drawing: int


def approach(view: View) -> Approach:
    cloud = view.dragon
    return Approach(cloud, cloud_at(cloud), 1 - cloud / LAST_CLOUD, cloud <= LONGEST_FLIGHT)


def _dragon(view: View) -> Iterator[Region]:
    shown = approach(view)
    for name in ("sky", "gloom", "dragon"):
        yield Region(name, name, shown, on_board=True)


@cache
def _mist_over(space: str, fogged: bool) -> Region:
    mist = Mist(SPACES[space].at, MEADOWS.index(space) % FOG_DRAWINGS) if fogged else None
    return Region(f"mist-{space}", "mist", mist, on_board=True)


def _mists(view: View) -> Iterator[Region]:
    # Apart from the fog tokens, since it lies under the shade on spaces that are out of reach.
    for space in MEADOWS:
        yield _mist_over(space, space in view.fog)


PARTS = (part(_dragon), part(_mists))
