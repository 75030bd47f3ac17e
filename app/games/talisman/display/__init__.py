"""A view, cut into the regions that `pieces.html` and `panels.html` draw."""

from collections.abc import Iterator

from app.engine.drawing import Point, Region
from app.games.talisman.display import board, encounter, sheets
from app.games.talisman.scenery import CENTRES
from app.games.talisman.view import View


def spots(view: View) -> dict[str, Point]:
    return CENTRES


def regions(view: View) -> Iterator[Region]:
    yield from board.regions(view)
    yield from sheets.regions(view)
    yield from encounter.regions(view)
