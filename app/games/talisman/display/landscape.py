"""Lays the roads, the river and the mountain round the spaces, and plants the land between."""

import math
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from app.engine.drawing import Point
from app.games.talisman.data.board import BRIDGE_HEAD, CROWN, RING_SIZES, SENTINEL, SPACES

Line = tuple[Point, ...]

EDGE, RIVER, MOUNTAIN = Point(636, 538), Point(449, 379), Point(262, 222)
"""How far each reaches from the Crown."""
COAST = Point(830, 690)
STOP, LANDMARK = Point(46, 22), Point(-20, 10)
"""From a space's centre to its paving stone, where a lone figure stands, and to its landmark."""
SPACING, CELL, CURVE_STEPS = 23, 8, 5

FLORA = {
    "wheat": "ears ears ears bush - -",
    "high-grass": "tuft tuft tuft flowers flowers - -",
    "birch-trees": "tree tree tree birch birch autumn",
    "forest": "fir",
    "hills": "tuft bush rock - - -",
    "peaks": "rock rock fir -",
    "village": "bush tree flowers -",
    "graveyard": "grave snag tuft -",
    "guards": "rock bush fir - -",
    "church": "birch flowers flowers -",
    "medieval-gate": "bush tree -",
    "beer-stein": "autumn bush flowers -",
    "ancient-ruins": "rock bush tuft -",
    "magic-gate": "crystal rock - -",
    "black-knight-helm": "snag fir rock -",
    "valley": "fir birch flowers",
    "evil-tree": "snag snag toadstool -",
    "rune-stone": "heather heather rock -",
    "earth-crack": "rock - - -",
    "warlock-hood": "crystal snag rock - -",
    "desert": "ripple ripple ripple cactus - - - -",
    "oasis": "ripple tuft - -",
    "greek-temple": "cypress ripple - -",
    "castle": "fir cypress bush -",
}
"""What grows round each landmark of `scenes.svg`. A dash is bare ground."""
WASTE = "spike ember - - - -"


@dataclass(frozen=True)
class Prop:
    picture: str
    at: Point
    size: float


@dataclass(frozen=True)
class Landscape:
    roads: dict[str, Line]
    """By ring."""
    stops: dict[str, Point]
    river: Line
    mountain: Line
    props: tuple[Prop, ...]
    """From the top down, so that near things cover far ones."""
    coast: Line
    wildwood: tuple[Prop, ...]
    """Between the spaces and the coast."""


def lay_out(centres: Mapping[str, Point]) -> Landscape:
    whim = random.Random(4)
    stops = {space: at.shifted(STOP) for space, at in centres.items() if space != CROWN}
    roads = {
        ring: _road([stops[f"{ring}{number + 1}"] for number in range(size)])
        for ring, size in RING_SIZES.items()
    }
    river = _smooth(_rough_rectangle(RIVER, 9, 9, whim))
    mountain = _rough_rectangle(MOUNTAIN, 16, 9, whim)

    taken = _cells_near(river, 28) | _cells_near(mountain, 12)
    for road in (*roads.values(), _between(stops[SENTINEL], stops[BRIDGE_HEAD], 12)):
        taken |= _cells_near(road, 18)
    taken |= _cells_near(list(stops.values()), 30)
    landmarks = [
        Prop(f"scene-{SPACES[space].icon}", at if space == CROWN else at.shifted(LANDMARK), 1)
        for space, at in centres.items()
    ]
    props = sorted((*landmarks, *_plant(centres, taken, whim)), key=lambda prop: prop.at.y)
    coast = _smooth(_rough_rectangle(COAST, 9, 22, whim))
    wildwood = sorted(_wildwood(whim), key=lambda prop: prop.at.y)
    return Landscape(roads, stops, river, mountain, tuple(props), coast, tuple(wildwood))


def _wildwood(whim: random.Random) -> Iterator[Prop]:
    """Its trees keep far enough from the spaces to hide none."""
    for depth in (45, 85, 125):
        for at in _rough_rectangle(Point(EDGE.x + depth, EDGE.y + depth), 30, 14, whim):
            if at.y < EDGE.y + 100:
                trees = ("fir", "fir", "fir", "tree") if at.y < EDGE.y else ("bush", "tree", "rock")
                yield Prop(whim.choice(trees), at, whim.choice((0.7, 0.85, 1)))


def _between(start: Point, end: Point, steps: int) -> Line:
    across, down = (end.x - start.x) / steps, (end.y - start.y) / steps
    return tuple(start.shifted(Point(round(across * n), round(down * n))) for n in range(steps))


def _sides(corners: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    return zip(corners, (*corners[1:], corners[0]), strict=True)


def _road(stops: Sequence[Point]) -> Line:
    """It bends to one side and then to the other."""
    points = []
    for index, (start, end) in enumerate(_sides(stops)):
        sway = 1 if index % 2 else -1
        bend = Point(0, 6 * sway) if start.y == end.y else Point(13 * sway, 0)
        points += [start, _between(start, end, 2)[1].shifted(bend)]
    return _smooth(points)


def _rough_rectangle(reach: Point, steps: int, roughness: int, whim: random.Random) -> Line:
    """Its corners are left out, which rounds them."""
    corners = [Point(x * reach.x, y * reach.y) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    points = []
    for start, end in _sides(corners):
        side = _between(start, end, steps * 2)[1::2]
        points += [_nudged(point, roughness, whim) for point in side]
    return tuple(points)


def _nudged(point: Point, most: int, whim: random.Random) -> Point:
    return point.shifted(Point(whim.randint(-most, most), whim.randint(-most, most)))


def _smooth(loop: Sequence[Point]) -> Line:
    """A closed Catmull-Rom spline."""
    points = []
    for index in range(len(loop)):
        xs, ys = zip(*(loop[index - back] for back in (3, 2, 1, 0)), strict=True)
        for step in range(CURVE_STEPS):
            points.append(Point(_spline(xs, step / CURVE_STEPS), _spline(ys, step / CURVE_STEPS)))
    return tuple(points)


def _spline(values: Sequence[int], t: float) -> int:
    a, b, c, d = values
    bend = (c - a) * t + (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * (b - c) + d - a) * t**3
    return round(b + bend / 2)


def _cells_near(points: Sequence[Point], distance: int) -> set[tuple[int, int]]:
    around = range(-distance, distance + 1, CELL)
    return {
        ((at.x + x) // CELL, (at.y + y) // CELL) for at in points for x in around for y in around
    }


def _ring_at(at: Point) -> str:
    for ring, reach in (("I", MOUNTAIN), ("M", RIVER)):
        if abs(at.x) < reach.x and abs(at.y) < reach.y:
            return ring
    return "O"


def _plant(
    centres: Mapping[str, Point], taken: set[tuple[int, int]], whim: random.Random
) -> Iterator[Prop]:
    rings = {ring: [space for space in centres if space[0] == ring] for ring in RING_SIZES}
    for y in range(-EDGE.y + SPACING, EDGE.y + SPACING, SPACING):
        for x in range(-EDGE.x, EDGE.x, SPACING):
            at = _nudged(Point(x, y), 9, whim)
            if (at.x // CELL, at.y // CELL) in taken:
                continue
            _, space = min((math.dist(at, centres[near]), near) for near in rings[_ring_at(at)])
            picture = whim.choice(FLORA.get(SPACES[space].icon, WASTE).split())
            if picture != "-" and not _hides_landmark(at, space, centres[space]):
                yield Prop(picture, at, whim.choice((0.45, 0.5, 0.6, 0.65)))


def _hides_landmark(at: Point, space: str, centre: Point) -> bool:
    if space == CROWN:
        return True
    if SPACES[space].icon in ("birch-trees", "forest", "high-grass"):
        return False
    return -74 < at.x - centre.x < 34 and -44 < at.y - centre.y < 40
