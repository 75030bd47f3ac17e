"""A view, cut into the regions that `pieces.html` and `panels.html` draw."""

from app.engine.game import Display
from app.games.star_shield.display import board, description, faces, panels, scenery

DISPLAY = Display(
    (*board.PARTS, *panels.PARTS),
    board.spots,
    scenery.SCENERY,
    description.describe,
    figures=faces.FIGURES,
    stages_dice=lambda view: view.round is not None,
)
