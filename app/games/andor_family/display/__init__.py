"""A view, cut into the regions that `pieces.html` and `panels.html` draw."""

from app.engine.game import Display
from app.games.andor_family.display import (
    board,
    contest,
    description,
    panels,
    scenery,
    sheets,
    weather,
)

DISPLAY = Display(
    (*board.PARTS, *weather.PARTS, *contest.PARTS, *panels.PARTS, *sheets.PARTS),
    board.spots,
    scenery.SCENERY,
    description.describe,
)
