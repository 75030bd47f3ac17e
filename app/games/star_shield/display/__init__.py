"""A view, cut into the regions that `pieces.html` and `panels.html` draw."""

from app.games.star_shield.display import board, panels
from app.games.star_shield.display.board import spots

__all__ = ["PARTS", "spots"]

PARTS = (*board.PARTS, *panels.PARTS)
