"""The runners, and what is known of the loose stone."""

from collections.abc import Iterator

from msgspec import Struct

from app.engine.drawing import Point, Region
from app.games.stepping_stones.data.river import FAR_BANK, PLACES
from app.games.stepping_stones.view import View

CENTRES = {str(index): Point(250, 750 - 100 * index) for index in range(len(PLACES))}


class Runner(Struct, frozen=True):
    seat: int
    at: Point


def spots(view: View) -> dict[str, Point]:
    return CENTRES


def runner_regions(view: View) -> Iterator[Region]:
    for seat, place in enumerate(view.runners):
        at = CENTRES[str(place)].shifted(Point(44 * seat - 44, 0))
        yield Region(f"runner-{seat}", "runner", Runner(seat, at), on_board=True)
        yield Region(f"sheet-{seat}", "sheet", FAR_BANK - place)


def warning_regions(view: View) -> Iterator[Region]:
    yield Region("warning", "warning", view.loose)


def opening_regions(view: View) -> Iterator[Region]:
    yield Region("opening", "opening", not any(view.runners))
