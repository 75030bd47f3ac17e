"""What a game hands to its templates: points on the board and regions of the table."""

import math
import random
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from msgspec import Struct


class Point(NamedTuple):
    x: int
    y: int

    def shifted(self, by: "Point") -> "Point":
        return Point(self.x + by.x, self.y + by.y)


class Region(Struct, frozen=True, cache_hash=True, gc=False):
    """A part of the table that is redrawn on its own.

    The macro is given `shows` and nothing else. So `shows` is also the key that says when to
    redraw, and viewers who are shown the same thing share one rendering.
    """

    name: str
    macro: str
    shows: Hashable
    on_board: bool = False
    """The macro is in the game's `pieces.html`, and draws SVG. Otherwise it is in `panels.html`."""
    template: str = ""
    """Where the macro is, for a region of the platform's."""


def polar(radius: float, degrees: float) -> Point:
    """Degrees count clockwise from straight up, as on a compass."""
    angle = math.radians(degrees)
    return Point(round(radius * math.sin(angle)), round(-radius * math.cos(angle)))


def scatter(seed: int, corner: Point, far_corner: Point, spacing: int) -> Iterator[Point]:
    """Evenly strewn points for scenery, from the top down so that near things cover far ones."""
    jitter = random.Random(seed)
    for y in range(corner.y, far_corner.y, spacing):
        for x in range(corner.x, far_corner.x, spacing):
            yield Point(x + jitter.randrange(spacing), y + jitter.randrange(spacing))
