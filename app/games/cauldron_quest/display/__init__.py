"""A view, cut into the regions that `pieces.html` and `panels.html` draw."""

from app.engine.game import Display
from app.engine.parts import part
from app.games.cauldron_quest.display import board, description, dice, scenery

DISPLAY = Display(
    parts=(
        part(board.bottle_regions),
        part(board.wizard_regions),
        part(board.recipe_regions),
        part(board.opening_regions),
        part(dice.tray_regions),
        part(dice.charm_regions),
    ),
    spots=board.spots,
    scenery=scenery.SCENERY,
    describe=description.describe,
    stages_dice=lambda view: view.attempt is not None,
)
