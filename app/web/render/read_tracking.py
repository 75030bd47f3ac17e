"""Runs a part of a game's display again only when a field that it read has changed.

Cauldron Quest's `dice_regions` part reads `view.attempt` and `view.action_dice`:

1. It runs on a recorder, which stands in for the view and notes those two reads.
2. Ann moves a bottle. Both fields are equal to what they were, so the part does not run.
3. Ann rolls. `action_dice` differs, so the part runs, and its reads are noted afresh.

A part runs once for a whole room, on the spectator's view. Only if it reads a field that a seat's
view replaces, such as a hand of cards, does it run again for that viewer.
"""

from collections.abc import Callable
from functools import cache
from itertools import compress
from operator import attrgetter, is_not
from types import FunctionType
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from msgspec import Struct
from msgspec.structs import astuple

from app.engine.drawing import Region
from app.engine.parts import Part
from app.rooms.room import Room


class _Recorder:
    """Stands in for a view. Its `vars` are the fields that have been read through it."""

    __slots__ = ("__dict__", "_view")

    def __init__(self, view: Struct) -> None:
        self._view = view


class _RecordedField:
    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, recorder: _Recorder, owner: type) -> object:
        value = recorder.__dict__[self._name] = getattr(recorder._view, self._name)
        return value


@cache
def _recorder_type(view_type: type[Struct]) -> type[_Recorder]:
    # It borrows the view's methods and properties, so that what they read is noted too.
    members: dict[str, object] = {
        name: member
        for base in reversed(view_type.__mro__)
        for name, member in vars(base).items()
        if isinstance(member, FunctionType | property)
    }
    fields = {name: _RecordedField(name) for name in view_type.__struct_fields__}
    return type(f"Recorded{view_type.__name__}", (_Recorder,), members | fields)


def _recorder(view: Struct) -> _Recorder:
    view_type: Any = type(view)
    return _recorder_type(view_type)(view)


class _Inputs(NamedTuple):
    """What one run of a part depended on."""

    subject: object
    read: Callable[[Any], object]
    values: object


class TrackedPart:
    def __init__(self, part: Part[Any]) -> None:
        self.part = part
        self.regions: dict[int, tuple[Region, ...]] = {}
        """By the index of the subject. A tuple is replaced only when its regions change."""
        self.fields: set[str] = set()
        """All that the part has ever read."""
        self._inputs: dict[int, _Inputs] = {}
        self._view: Struct | None = None

    def update(self, view: Struct) -> None:
        if view is self._view:
            return
        if self.part.subjects:
            recorder = _recorder(view)
            for index, subject in enumerate(self.part.subjects(recorder)):
                self._update_subject(view, index, subject)
            self.fields.update(vars(recorder))
        else:
            self._update_subject(view, 0, None)
        self._view = view

    def _update_subject(self, view: Struct, index: int, subject: object) -> None:
        before = self._inputs.get(index)
        if before and before.subject == subject and before.read(view) == before.values:
            return
        recorder = _recorder(view)
        regions = tuple(self.part.draw(recorder, subject))
        fields = vars(recorder)
        # A part that reads no field depends only on the view's type, which never changes.
        read = attrgetter(*fields) if fields else type
        self._inputs[index] = _Inputs(subject, read, read(view))
        self.fields.update(fields)
        if regions != self.regions.get(index):
            self.regions[index] = regions


_SHARED: WeakKeyDictionary[Room, list[TrackedPart]] = WeakKeyDictionary()


class TrackedDisplay:
    """The game's own regions, for one viewer of a room."""

    def __init__(self, room: Room) -> None:
        if room not in _SHARED:
            _SHARED[room] = [TrackedPart(part) for part in room.game.display.parts]
        self._parts = [(shared, TrackedPart(shared.part)) for shared in _SHARED[room]]

    def regions(self, public_view: Struct, view: Struct) -> list[tuple[Region, ...]]:
        private = _replaced_fields(view, public_view)
        groups: list[tuple[Region, ...]] = []
        for shared, own in self._parts:
            if private.isdisjoint(shared.fields):
                shared.update(public_view)
            # That run may have read a private field for the first time.
            if private.isdisjoint(shared.fields):
                groups += shared.regions.values()
            else:
                own.update(view)
                groups += own.regions.values()
        return groups


def _replaced_fields(view: Struct, original: Struct) -> set[str]:
    """Those that do not hold the very same object in both."""
    return set(compress(view.__struct_fields__, map(is_not, astuple(view), astuple(original))))
