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


class _RoomDisplay:
    """The spectator's."""

    def __init__(self, room: Room) -> None:
        self.view: Any = None
        self.groups: list[Regions] = []
        self._parts = [TrackedPart(part) for part in room.game.display.parts]
        self._latest: Struct | None = None
        self._readers: dict[frozenset[str], list[int]] = {}

    def update(self, view: Struct) -> None:
        if view is not self._latest:
            self.view = _updated(self.view, view) if self.view else view
            self.groups = [part.update(self.view) for part in self._parts]
            self._latest, self._readers = view, {}

    def readers_of(self, fields: frozenset[str]) -> list[int]:
        """The indexes of the parts that depend on any of them."""
        if fields not in self._readers:
            self._readers[fields] = [
                index
                for index, part in enumerate(self._parts)
                if not fields.isdisjoint(part.fields)
            ]
        return self._readers[fields]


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
        shared, game = self._shared, match.game
        shared.update(match.public_view)
        view, groups = shared.view, shared.groups.copy()
        if self._seats:
            view = game.private_view(view, match.position.state, self._seats)
        for index in shared.readers_of(_replaced_fields(view, shared.view)):
            if index not in self._own_parts:
                self._own_parts[index] = TrackedPart(game.display.parts[index])
            groups[index] = self._own_parts[index].update(view)
        return view, groups


def _updated(old: Struct, new: Struct) -> Struct:
    """Equal to `new`, with the old objects for all that is unchanged: those compare at no cost."""
    fields = zip(new.__struct_fields__, astuple(old), astuple(new), strict=True)
    return replace(old, **{name: _kept(was, now) for name, was, now in fields if now != was})


def _kept(was: object, now: object) -> object:
    """One hero may have changed, and not the others."""
    if isinstance(was, list) and isinstance(now, list) and len(was) == len(now):
        return [old if old == new else new for old, new in zip(was, now, strict=True)]
    return now


def _replaced_fields(view: Struct, original: Struct) -> frozenset[str]:
    """Those that do not hold the very same object in both."""
    differs = map(is_not, astuple(view), astuple(original))
    return frozenset(compress(view.__struct_fields__, differs))
