"""A view, cut into the regions that `pieces.html` and `panels.html` draw."""

from app.engine.game import Display
from app.engine.parts import part
from app.games.stepping_stones.display import board, description

DISPLAY = Display(
    parts=(part(board.runner_regions), part(board.warning_regions), part(board.opening_regions)),
    spots=board.spots,
    scenery=board.CENTRES,
    describe=description.describe,
)
