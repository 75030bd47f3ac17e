"""Runs a part of a game's display again only when a field that it read has changed.

Cauldron Quest's `dice_regions` part reads `view.attempt` and `view.action_dice`:

1. It runs on a recorder, which stands in for the view and notes those two reads.
2. Ann moves a bottle. Both fields are equal to what they were, so the part does not run.
3. Ann rolls. `action_dice` differs, so the part runs, and its reads are noted afresh.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from operator import attrgetter
from types import FunctionType
from typing import Any

from msgspec import Struct

from app.engine.parts import Part
from app.web.render.regions import Regions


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


class _Reads(Struct):
    """Some fields of a view, and the values that they had."""

    fields: tuple[str, ...]
    read: Callable[[Any], object]
    values: object


def _reads(view: Struct, fields: tuple[str, ...]) -> _Reads:
    read = _reader(fields)
    return _Reads(fields, read, read(view))


@lru_cache(maxsize=4096)
def _reader(fields: tuple[str, ...]) -> Callable[[Any], object]:
    # A part that reads no field depends only on the view's type, which never changes.
    return attrgetter(*fields) if fields else type


class _Run(Struct):
    subject: object
    reads: _Reads
    regions: Regions


class TrackedPart:
    __slots__ = ("_reads", "_runs", "fields", "part", "regions")

    def __init__(self, part: Part[Any]) -> None:
        self.part = part
        self.regions: Regions = ()
        """The tuple is replaced only when its regions change."""
        self.fields: tuple[str, ...] = ()
        """Those that its regions now depend on."""
        self._reads: _Reads | None = None
        self._runs: dict[int, _Run] = {}

    def update(self, view: Struct) -> Regions:
        if self._reads and self._reads.read(view) == self._reads.values:
            return self.regions
        if self.part.subjects:
            regions, self._reads = self._update_subjects(view)
        else:
            run = self._run(view, None)
            regions, self._reads = run.regions, run.reads
        self.fields = self._reads.fields
        if regions != self.regions:
            self.regions = regions
        return self.regions

    def _update_subjects(self, view: Struct) -> tuple[Regions, _Reads]:
        recorder = _recorder(view)
        subjects = self.part.subjects_in(recorder)
        fields = tuple(vars(recorder))
        regions: Regions = ()
        for index, subject in enumerate(subjects):
            run = self._runs.get(index)
            if not run or run.subject != subject or run.reads.read(view) != run.reads.values:
                run = self._runs[index] = self._run(view, subject)
            regions += run.regions
            fields += run.reads.fields
        return regions, _reads(view, tuple(dict.fromkeys(fields)))

    def _run(self, view: Struct, subject: object) -> _Run:
        recorder = _recorder(view)
        regions = tuple(self.part.draw(recorder, subject))
        return _Run(subject, _reads(view, tuple(vars(recorder))), regions)
