"""A view, cut into the regions that `pieces.html` and `panels.html` draw."""

from app.games.grail_quest.display import board, heroes, panels, sheets
from app.games.grail_quest.display.board import spots

__all__ = ["PARTS", "spots"]

PARTS = (*board.PARTS, *heroes.PARTS, *sheets.PARTS, *panels.PARTS)
