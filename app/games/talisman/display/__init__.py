"""A view, cut into the regions that `pieces.html` and `panels.html` draw."""

from app.games.talisman.display import board, encounter, sheets
from app.games.talisman.display.board import spots

__all__ = ["PARTS", "spots"]

PARTS = (*board.PARTS, *sheets.PARTS, *encounter.PARTS)
