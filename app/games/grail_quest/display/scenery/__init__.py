"""The parts of the picture that never change."""

from dataclasses import dataclass

from app.engine.drawing import Point
from app.games.grail_quest.data.terms import Skill
from app.games.grail_quest.display.faces import CATALOGUE, Chapter
from app.games.grail_quest.display.scenery.geometry import TILE_SIZE
from app.games.grail_quest.display.scenery.tiles import DRAWN_TILES, DrawnTile


@dataclass(frozen=True)
class Scenery:
    tile_size: Point
    tiles: dict[str, DrawnTile]
    catalogue: tuple[Chapter, ...]
    skills: tuple[Skill, ...]


SCENERY = Scenery(TILE_SIZE, DRAWN_TILES, CATALOGUE, tuple(Skill))
