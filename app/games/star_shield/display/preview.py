"""Where everything will stand after the next sunrise."""

from functools import cache, lru_cache

from msgspec import Struct
from msgspec.structs import replace

from app.engine.drawing import Point
from app.games.star_shield.data.board import CASTLE, Route, Space
from app.games.star_shield.display.layout import Piece, arranged
from app.games.star_shield.display.scenery.geometry import FIELDS
from app.games.star_shield.queries import foes
from app.games.star_shield.queries.forecast import Forecast, next_sunrise
from app.games.star_shield.view import View
from app.text.messages import Term, Text, all_of, plural, say, sentences

BESIDE = Point(-30, 26)
"""Clear of whoever stands in the middle of a space."""


class Preview(Struct, frozen=True):
    trails: tuple[tuple[Point, ...], ...]
    pieces: tuple[Piece, ...]
    fall: Point | None
    """The castle, if it would fall."""


class Note(Struct, frozen=True):
    words: Text
    doom: bool


def coming_sunrise(view: View) -> Forecast:
    return next_sunrise(view, view.crossed if view.sunrise else ())


def castle_falls(view: View, forecast: Forecast) -> bool:
    return forecast.intruders > view.free_shields or CASTLE in forecast.threat_route


def moving(view: View, forecast: Forecast) -> list[tuple[Term, Route]]:
    movers = [(creature.kind.term, forecast.routes[creature.id]) for creature in view.creatures]
    if view.threat and forecast.threat_route and not view.last_foe_beaten:
        movers.append((foes.threat_as_foe(view, view.threat).term, forecast.threat_route))
    return [(look, route) for look, route in movers if len(route) > 1]


def preview(view: View, heroes_on: frozenset[Space]) -> Preview:
    forecast = coming_sunrise(view)
    taken = {*heroes_on, *view.farmers, *([view.threat.space] if view.threat else [])}
    movers = moving(view, forecast)
    ghosts = [
        _ghost(look, _comes_from(look, route[0]), route[-1], route[-1] in taken)
        for look, route in movers
    ]
    for risen in forecast.risen:
        look = risen.kind.term
        words = say(
            "At sunrise, a {creature} stands up at the Dark Temple and comes here.",
            creature=look.name,
        )
        ghosts.append(_ghost(look, words, risen.space, risen.space in taken))
    return Preview(
        tuple([_trail(route) for _, route in movers]),
        tuple(arranged(ghosts)),
        FIELDS[CASTLE].at if castle_falls(view, forecast) else None,
    )


@cache
def _comes_from(look: Term, start: Space) -> Text:
    return say("At sunrise, the {mover} on {start} comes here.", mover=look.name, start=start)


@lru_cache(maxsize=1024)
def _trail(route: Route) -> tuple[Point, ...]:
    return tuple(FIELDS[space].at for space in route)


@lru_cache(maxsize=2048)
def _ghost(look: Term, words: Text, goal: Space, is_taken: bool) -> Piece:
    ghost = Piece(goal, look, words, style="figure ghost")
    if goal != CASTLE and is_taken:
        return replace(ghost, at=FIELDS[goal].at.shifted(BESIDE))
    return ghost


def note(view: View, forecast: Forecast) -> Note:
    if danger := forecast.danger:
        return Note(danger, doom=True)
    if forecast.intruders:
        free = view.free_shields - forecast.intruders
        castle = plural(
            "{n} creature will enter the castle, leaving {shields}.",
            "{n} creatures will enter the castle, leaving {shields}.",
            forecast.intruders,
            shields=plural("{n} golden shield", "{n} golden shields", free),
        )
    else:
        castle = say("Nothing will reach the castle at sunrise.")
    lines = [castle]
    if forecast.risen:
        lines.append(
            plural(
                "{n} creature will stand up at the temple.",
                "{n} creatures will stand up at the temple.",
                len(forecast.risen),
            )
        )
    if lost := forecast.lost_farmers:
        lines.append(
            plural(
                "The farmer on {spaces} will be lost.",
                "The farmers on {spaces} will be lost.",
                len(lost),
                spaces=all_of(dict.fromkeys(lost)),
            )
        )
    return Note(sentences(*lines, say("A card may change this.")), doom=False)
