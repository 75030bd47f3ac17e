"""The awaited player's moves, for a waiting player to pick a suggestion from."""

from typing import NamedTuple

from app.engine.phrases import Seat
from app.rooms import planning
from app.rooms.room import Room
from app.web.screens import controls, people
from app.web.templating import Fragment

TEMPLATE = "regions/suggesting.html"


class Choices(NamedTuple):
    buttons: tuple[controls.Button, ...]
    marks: controls.Marks


def choices(room: Room, seats: frozenset[Seat]) -> Fragment:
    match = room.match
    actions = planning.suggestible(match, room.roster, seats) if match else []
    spots = room.game.display.spots(match.view(seats)) if match else {}
    cast = people.cast_of(room)
    several = len({action.offer.seat for action in actions}) > 1
    buttons = tuple(controls.button(action, cast, name_seat=several) for action in actions)
    return Fragment(TEMPLATE, "choices", Choices(buttons, controls.marks(actions, spots, ())))
