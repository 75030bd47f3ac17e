"""The parts of the picture that never change."""

from dataclasses import dataclass

from app.engine.drawing import Point
from app.games.talisman.data.board import CROWN, RING_SIZES, SPACES
from app.games.talisman.data.sites import Site
from app.games.talisman.display import faces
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
class Tile:
    space: str
    at: Point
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


CENTRES = {space: _centre(space) for space in SPACES}

SCENERY = Scenery(
    tuple(
        Tile(
            space,
            CENTRES[space],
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
