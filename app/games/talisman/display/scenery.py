"""The parts of the picture that never change."""

from dataclasses import dataclass

from app.engine.drawing import Point
from app.games.talisman.data.board import CROWN, RING_SIZES, SPACES
from app.games.talisman.data.sites import Site
from app.games.talisman.display import faces
from app.games.talisman.display.landscape import EDGE, MOUNTAIN, RIVER, Landscape, lay_out
from app.games.talisman.display.reference import Chapter, catalogue
from app.text.messages import Text, noun

SPACE_SIZE = Point(168, 140)
RING_GAPS = {"O": 14, "M": 6, "I": 0}
"""Spreading a ring's spaces makes room inside it: for the river, and for the wall of fire."""

SHORT_NAMES = {
    Site.PORTAL_OF_POWER: noun("Portal"),
    Site.WARLOCKS_CAVE: noun("Warlock"),
    Site.VAMPIRES_TOWER: noun("Vampire"),
    Site.WEREWOLF_DEN: noun("Werewolf"),
    Site.CROWN_OF_COMMAND: noun("Crown"),
}
SHORTEST_NAMES = {
    Site.BLACK_KNIGHT: noun("Knight"),
    Site.HIDDEN_VALLEY: noun("Valley"),
    Site.CURSED_GLADE: noun("Glade"),
    Site.PLAIN_OF_PERIL: noun("Peril"),
    Site.VALLEY_OF_FIRE: noun("Fire"),
}
"""For a phone, where the letters are larger."""


@dataclass(frozen=True)
class Box:
    left: int
    top: int
    width: int
    height: int


@dataclass(frozen=True)
class Tile:
    space: str
    at: Point
    box: Box
    """What takes its taps. The boxes cover the board without gaps."""
    name: Text
    label: Text
    short_label: Text | None
    scene: str
    """The picture in `scenes.svg`, which goes by the space's icon."""
    draw: int
    explanation: Text


@dataclass(frozen=True)
class Scenery:
    tiles: tuple[Tile, ...]
    centres: dict[str, Point]
    catalogue: tuple[Chapter, ...]

    @property
    def landscape(self) -> Landscape:
        return lay_out(self.centres)


def _square(space: str) -> Point:
    """Column and row, counted from the Crown. Each ring starts at its top left corner."""
    if space == CROWN:
        return Point(0, 0)
    side_length = RING_SIZES[space[0]] // 4
    side, along = divmod(int(space[1:]) - 1, side_length)
    square = Point(along - side_length // 2, -side_length // 2)
    for _ in range(side):
        square = Point(-square.y, square.x)
    return square


def _centre(space: str) -> Point:
    square, gap = _square(space), RING_GAPS[space[0]]
    return Point(square.x * (SPACE_SIZE.x + gap), square.y * (SPACE_SIZE.y + gap))


def _span(square: int, ring: int, pitch: int, borders: tuple[int, ...]) -> tuple[int, int]:
    """A box's start and length on one axis. Across its ring, it reaches from border to border."""
    if square and abs(square) == ring:
        near, far = borders[ring - 1], borders[ring]
    else:
        near, far = abs(square) * pitch - pitch // 2, abs(square) * pitch + pitch // 2
        if ring > 1 and abs(square) == ring - 1:
            far = borders[ring - 1]
    return (near if square >= 0 else -far), far - near


def _box(space: str) -> Box:
    square, gap = _square(space), RING_GAPS[space[0]]
    ring = max(abs(square.x), abs(square.y))
    across, down = zip(
        Point(SPACE_SIZE.x // 2, SPACE_SIZE.y // 2), MOUNTAIN, RIVER, EDGE, strict=True
    )
    left, width = _span(square.x, ring, SPACE_SIZE.x + gap, across)
    top, height = _span(square.y, ring, SPACE_SIZE.y + gap, down)
    return Box(left, top, width, height)


CENTRES = {space: _centre(space) for space in SPACES}

SCENERY = Scenery(
    tuple(
        Tile(
            space,
            CENTRES[space],
            _box(space),
            faces.of_space(space).title,
            SHORT_NAMES.get(terrain.site, terrain.name),
            SHORTEST_NAMES.get(terrain.site),
            terrain.icon,
            terrain.draw,
            faces.of_space(space).explanation,
        )
        for space, terrain in SPACES.items()
    ),
    CENTRES,
    catalogue(),
)
