"""A view, cut into the regions that `pieces.html` and `panels.html` draw."""

from collections.abc import Iterator

from app.engine.drawing import Region
from app.games.grail_quest.display import board, happening, sheets
from app.games.grail_quest.display.board import spots
from app.games.grail_quest.view import View

__all__ = ["regions", "spots"]


def regions(view: View) -> Iterator[Region]:
    yield from board.regions(view)
    yield from sheets.regions(view)
    yield from happening.regions(view)
