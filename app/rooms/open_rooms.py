"""The rooms that this process has in memory, kept in step with the database."""

import asyncio
import logging
import time
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

from app import metrics
from app.rooms.cluster import shared_timer
from app.rooms.cluster.presence import Presence
from app.rooms.credentials import is_room_id
from app.rooms.people import access, announcements
from app.rooms.play import pause_holds
from app.rooms.play.automatic_moves import Driver
from app.rooms.refusals import NoSuchRoom, Refusal, Unavailable, Unreadable
from app.rooms.retries import needing_the_database, reading
from app.rooms.room import RECENT, Room
from app.storage import queries
from app.storage.notices import Notice, Subscription
from app.storage.records import Head
from app.storage.store import StorageFailed, Store

logger = logging.getLogger(__name__)

BEATS_WITHOUT_A_HOST = 12


@dataclass
class _Open:
    room: Room
    driver: Driver
    used_at: float
    hostless_beats: int = 0


class OpenRooms:
    def __init__(self, store: Store, bot_pace: float) -> None:
        self._store = store
        self._bot_pace = bot_pace
        self._open: dict[str, _Open] = {}
        self._unreadable: set[str] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self._presence: Presence | None = None
        self._subscription: Subscription | None = None

    async def find(self, room_id: str) -> Room:
        """The room, with all that any server has acknowledged so far."""
        found = self._open.get(room_id) or await self._load(room_id)
        room = found.room
        found.used_at = room.asked_for_at = time.monotonic()
        head = None
        if self._store.shared and not room.in_doubt:
            # A notice of the asker's own last move, made on another server, may be on its way.
            with needing_the_database():
                head = await self._store.read(queries.head, room_id)
            room.in_doubt |= head is None
        await room.catch_up(head)
        if found.driver.resting:
            found.driver.wake()
        return room

    def start(self, beat: float, idle_seconds: float) -> None:
        """Begins the work that nobody asks for, which is done once in each `beat` of seconds."""
        self._spawn(self._keep_house(beat, idle_seconds))
        self._store.on_late_commit = self._hear
        if self._store.shared:
            self._presence = Presence(self._store, self._rooms, beat)
            self._spawn(self._presence.tell_for_ever())
            self._subscription = self._store.subscribe(self._hear, self._doubt_all)

    @property
    def misses_notices(self) -> bool:
        return self._subscription is not None and self._subscription.deaf

    def sweep(self, unused_since: float) -> None:
        for room_id, kept in list(self._open.items()):
            if kept.used_at <= unused_since and not (kept.room.busy or kept.driver.busy):
                del self._open[room_id]
                kept.driver.let_go()
        metrics.OPEN_ROOMS.set(len(self._open))

    async def close(self) -> None:
        if self._subscription:
            await self._subscription.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        for kept in list(self._open.values()):
            await kept.driver.stop()
        if self._presence:
            with suppress(StorageFailed):
                await self._presence.tell()
        await self._store.close()

    def _rooms(self) -> dict[str, Room]:
        return {room_id: kept.room for room_id, kept in self._open.items()}

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _hear(self, notice: Notice) -> None:
        kept = self._open.get(notice.room)
        if kept and notice.signal:
            kept.room.relay(notice.signal)
        elif kept and notice.timer:
            shared_timer.hear(kept.room, notice.timer)
        elif kept and notice.holds_pause:
            pause_holds.hold(kept.room)
        elif kept:
            kept.room.in_doubt |= notice.head is None
            self._spawn(self._catch_up(kept.room, notice.head))
            if notice.head is None and kept.room.clock and self._store.shared:
                self._spawn(shared_timer.tell(kept.room))

    def _doubt_all(self) -> None:
        for room_id in self._open:
            self._hear(Notice(room_id))

    async def _catch_up(self, room: Room, to: Head | None = None) -> None:
        try:
            await room.catch_up(to)
        except (NoSuchRoom, Unreadable):
            await self._forget(room)
        except Unavailable:
            room.in_doubt = True

    async def _forget(self, room: Room) -> None:
        if kept := self._open.pop(room.id, None):
            room.close()
            await kept.driver.stop()

    async def _keep_house(self, beat: float, idle_seconds: float) -> None:
        while True:
            self.sweep(unused_since=time.monotonic() - idle_seconds)
            for kept in list(self._open.values()):
                try:
                    await self._catch_up(kept.room)
                    await _find_a_host(kept)
                except Exception:
                    logger.exception("Room %s could not be looked after", kept.room.id)
            with suppress(StorageFailed, Unavailable):
                await self._open_due_rooms(beat if self._store.shared else 0)
            await asyncio.sleep(beat)

    async def _open_due_rooms(self, still_for: float) -> None:
        """After a restart, or the death of the server that had them."""
        since = datetime.now(UTC) - timedelta(seconds=still_for)
        for room_id in await self._store.read(queries.due_rooms, since):
            if room_id not in self._open and room_id not in self._unreadable:
                try:
                    await self._load(room_id)
                except (NoSuchRoom, Unreadable):
                    self._unreadable.add(room_id)

    async def _load(self, room_id: str) -> _Open:
        if not is_room_id(room_id):
            raise NoSuchRoom
        with needing_the_database(), reading(room_id):
            stored = await self._store.read(queries.room, room_id, RECENT)
            # Someone else may have loaded it meanwhile, and theirs may have moved on.
            if stored and room_id not in self._open:
                # A notice may have come while the room was being read.
                self.keep(Room(self._store, stored)).in_doubt = self._store.shared
        if not stored:
            raise NoSuchRoom
        return self._open[room_id]

    def keep(self, room: Room) -> Room:
        if self._presence:
            room.on_presence = partial(self._presence.note_change, room.id)
        self._open[room.id] = _Open(room, Driver(room, self._bot_pace), time.monotonic())
        return room


async def _find_a_host(kept: _Open) -> None:
    room = kept.room
    hostless = room.listeners and access.heir_to_absent_host(room.roster, room.online)
    kept.hostless_beats = kept.hostless_beats + 1 if hostless else 0
    if kept.hostless_beats > BEATS_WITHOUT_A_HOST:
        with suppress(Refusal):
            await announcements.announce(
                room, lambda roster: access.pass_role_on(roster, room.online)
            )
