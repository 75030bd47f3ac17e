"""Work on all the moves of a finished game: done once, a batch at a time, and then kept."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from app.rooms.room import Room

T = TypeVar("T")


class _Edition(NamedTuple):
    room_id: str
    revision: int
    move: int


def _edition(room: Room) -> _Edition:
    return _Edition(room.id, room.roster.revision, room.head.move)


class WholeGameWork(Generic[T]):
    def __init__(self, most_kept: int) -> None:
        self._most_kept = most_kept
        self._kept: OrderedDict[_Edition, asyncio.Task[T]] = OrderedDict()
        self._working = asyncio.Lock()

    def has(self, room: Room) -> bool:
        return _edition(room) in self._kept

    async def of(self, room: Room) -> T:
        edition = _edition(room)
        if edition not in self._kept:
            self._kept[edition] = asyncio.create_task(self._work_out(room, edition.move))
            self._kept[edition].add_done_callback(partial(self._tidy, edition))
        self._kept.move_to_end(edition)
        return await asyncio.shield(self._kept[edition])

    async def _work_out(self, room: Room, last: int) -> T:
        raise NotImplementedError

    @asynccontextmanager
    async def _one_batch(self) -> AsyncIterator[None]:
        """However many games are wanted, they take half of the time at most."""
        async with self._working:
            began = time.process_time()
            yield
            await asyncio.sleep(time.process_time() - began)

    def _tidy(self, edition: _Edition, ended: asyncio.Task[T]) -> None:
        if ended.cancelled() or ended.exception():
            self._kept.pop(edition, None)
        done = [each for each, work in self._kept.items() if work.done()]
        for oldest in done[: -self._most_kept]:
            del self._kept[oldest]
