"""A view, cut into the regions that `pieces.html`, `panels.html` and `scenes.html` draw."""

from app.engine.game import Display
from app.games.grail_quest.data.counters import ENEMIES
from app.games.grail_quest.display import board, description, heroes, panels, scenery, sheets, stage

DISPLAY = Display(
    (*board.PARTS, *heroes.PARTS, *sheets.PARTS, *panels.PARTS, *stage.PARTS),
    board.spots,
    scenery.SCENERY,
    description.describe,
    figures={enemy.icon: f"art/grail-quest/foes.svg#{enemy.id}" for enemy in ENEMIES.values()},
    stages_dice=stage.has_contest,
)
