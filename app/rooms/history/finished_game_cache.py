"""A cache for results that take every move of a finished game, such as its download."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from app.rooms.room import Room

T = TypeVar("T")


class _Version(NamedTuple):
    room_id: str
    revision: int
    move: int


def _version_of(room: Room) -> _Version:
    return _Version(room.id, room.roster.revision, room.head.move)


class FinishedGameCache(Generic[T]):
    """A subclass computes a result in batches. Visitors who ask at once share one computation."""

    def __init__(self, most_kept: int) -> None:
        self._most_kept = most_kept
        self._tasks: OrderedDict[_Version, asyncio.Task[T]] = OrderedDict()
        self._working = asyncio.Lock()

    def has(self, room: Room) -> bool:
        return _version_of(room) in self._tasks

    async def of(self, room: Room) -> T:
        version = _version_of(room)
        if version not in self._tasks:
            self._tasks[version] = asyncio.create_task(self._compute(room, version.move))
            self._tasks[version].add_done_callback(partial(self._evict, version))
        self._tasks.move_to_end(version)
        return await asyncio.shield(self._tasks[version])

    async def _compute(self, room: Room, last: int) -> T:
        raise NotImplementedError

    @asynccontextmanager
    async def _one_batch(self) -> AsyncIterator[None]:
        """Sleeps for as long as the batch took, so that this work uses half of the CPU at most."""
        async with self._working:
            began = time.process_time()
            yield
            await asyncio.sleep(time.process_time() - began)

    def _evict(self, version: _Version, ended: asyncio.Task[T]) -> None:
        if ended.cancelled() or ended.exception():
            self._tasks.pop(version, None)
        done = [each for each, work in self._tasks.items() if work.done()]
        for oldest in done[: -self._most_kept]:
            del self._tasks[oldest]
