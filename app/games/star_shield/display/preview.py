"""Where everything will stand after the next sunrise."""

from typing import NamedTuple

from app.engine.drawing import Point
from app.engine.phrases import Term
from app.games.star_shield.data.board import CASTLE, Route
from app.games.star_shield.data.things import counted
from app.games.star_shield.display.layout import Piece, arranged
from app.games.star_shield.rules.forecast import Forecast
from app.games.star_shield.scenery.geometry import FIELDS
from app.games.star_shield.view import View


class Preview(NamedTuple):
    trails: tuple[tuple[Point, ...], ...]
    pieces: tuple[Piece, ...]
    fall: Point | None
    """The castle, if it would fall."""


class Note(NamedTuple):
    words: str
    doom: bool


def castle_falls(view: View, forecast: Forecast) -> bool:
    return forecast.intruders > view.free_shields or CASTLE in forecast.threat_route


def preview(view: View, forecast: Forecast) -> Preview:
    movers = [(creature.kind.term, forecast.routes[creature.id]) for creature in view.creatures]
    if view.threat and forecast.threat_route:
        movers.append((view.threat.kind.term, forecast.threat_route))
    moving = [(look, route) for look, route in movers if len(route) > 1]
    return Preview(
        tuple(tuple(FIELDS[space].at for space in route) for _, route in moving),
        tuple(arranged(_ghost(look, route) for look, route in moving)),
        FIELDS[CASTLE].at if castle_falls(view, forecast) else None,
    )


def _ghost(look: Term, route: Route) -> Piece:
    return Piece(route[-1], look, f"At sunrise, this one comes here from {route[0]}.")


def note(view: View, forecast: Forecast) -> Note:
    if forecast.doom:
        return Note(f"As things stand, {forecast.doom}", doom=True)
    if forecast.intruders:
        left = counted(view.free_shields - forecast.intruders, "golden shield")
        words = f"{counted(forecast.intruders, 'creature')} will enter the castle, leaving {left}."
    else:
        words = "Nothing will reach the castle."
    for space in dict.fromkeys(forecast.lost_farmers):
        words += f" The farmer on {space} will be lost."
    return Note(f"{words} An event may change this.", doom=False)
