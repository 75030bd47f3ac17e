"""A game's own regions, drawn once for all the viewers of a room.

A part runs on the spectator's view. Only if it reads a field that a seat's view replaces, such as
a hand of cards, does it run again for that viewer.
"""

from itertools import compress
from operator import is_not
from typing import Any
from weakref import WeakKeyDictionary

from msgspec import Struct
from msgspec.structs import astuple, replace

from app.engine.match import AnyMatch
from app.engine.seats import Seat
from app.rooms.room import Room
from app.web.render.read_tracking import TrackedPart
from app.web.render.regions import Regions


class _Drawing(Struct):
    """What viewers with the same private fields have in common."""

    groups: list[Regions]
    """One for each part."""
    private_parts: list[int]
    """The indexes of the groups that each viewer must fill in."""


class _RoomDisplay:
    def __init__(self, room: Room) -> None:
        self.parts = [TrackedPart(part) for part in room.game.display.parts]
        self._latest: Struct | None = None
        self._view: Any = None
        self._drawings: dict[frozenset[str], _Drawing] = {}

    def public_view(self, match: AnyMatch) -> Any:
        """It keeps the object of each field that has not changed, so later comparisons are free."""
        view = match.public_view
        if view is not self._latest:
            self._view = _updated(self._view, view) if self._view else view
            self._latest, self._drawings = view, {}
        return self._view

    def drawing(self, private: frozenset[str]) -> _Drawing:
        if private not in self._drawings:
            self._drawings[private] = self._draw(private)
        return self._drawings[private]

    def _draw(self, private: frozenset[str]) -> _Drawing:
        drawing = _Drawing([], [])
        for index, part in enumerate(self.parts):
            drawing.groups.append(
                part.update(self._view) if private.isdisjoint(part.fields) else ()
            )
            # That run may have read a private field for the first time.
            if not private.isdisjoint(part.fields):
                drawing.private_parts.append(index)
        return drawing


_ROOM_DISPLAYS: WeakKeyDictionary[Room, _RoomDisplay] = WeakKeyDictionary()


class ViewerDisplay:
    def __init__(self, room: Room, seats: frozenset[Seat]) -> None:
        if room not in _ROOM_DISPLAYS:
            _ROOM_DISPLAYS[room] = _RoomDisplay(room)
        self._shared = _ROOM_DISPLAYS[room]
        self._seats = seats
        self._own_parts: dict[int, TrackedPart] = {}

    def draw(self, match: AnyMatch) -> tuple[Any, list[Regions]]:
        """The viewer's view, and a group of regions for each part."""
        view = public = self._shared.public_view(match)
        if self._seats:
            view = match.game.private_view(public, match.position.state, self._seats)
        drawing = self._shared.drawing(_replaced_fields(view, public))
        groups = drawing.groups.copy()
        for index in drawing.private_parts:
            if index not in self._own_parts:
                self._own_parts[index] = TrackedPart(self._shared.parts[index].part)
            groups[index] = self._own_parts[index].update(view)
        return view, groups


def _updated(old: Struct, new: Struct) -> Struct:
    fields = zip(new.__struct_fields__, astuple(old), astuple(new), strict=True)
    return replace(old, **{name: value for name, before, value in fields if value != before})


def _replaced_fields(view: Struct, original: Struct) -> frozenset[str]:
    """Those that do not hold the very same object in both."""
    differs = map(is_not, astuple(view), astuple(original))
    return frozenset(compress(view.__struct_fields__, differs))
