"""A view, cut into the regions that `pieces.html` and `panels.html` draw."""

from app.games.andor_family.display import board, panels, sheets
from app.games.andor_family.display.board import spots

__all__ = ["PARTS", "spots"]

PARTS = (*board.PARTS, *panels.PARTS, *sheets.PARTS)
