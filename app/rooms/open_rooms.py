"""The rooms that this process has in memory, kept in step with the database."""

import asyncio
import logging
import time
from collections.abc import Coroutine
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

from app import metrics
from app.rooms import wall_clock
from app.rooms.cluster import shared_timer
from app.rooms.cluster.device_watch import DeviceWatch
from app.rooms.cluster.presence import Presence
from app.rooms.credentials import is_room_id
from app.rooms.people.absences import Absences
from app.rooms.play import deadlines, pause_holds
from app.rooms.play.automatic_moves import WATCHED_SECONDS, AutomaticMoves
from app.rooms.refusals import NoSuchRoom, Unavailable, Unreadable
from app.rooms.retries import refuse_if_database_fails, refuse_if_unreadable
from app.rooms.room import RECENT, Room
from app.rooms.turnstile import Turnstile
from app.storage import queries
from app.storage.listening import Subscription
from app.storage.notices import Notice, send
from app.storage.records import Head
from app.storage.store import StorageFailed, Store

logger = logging.getLogger(__name__)


@dataclass
class _OpenRoom:
    room: Room
    automatic_moves: AutomaticMoves
    absences: Absences
    used_at: float

    def is_idle(self, since: float) -> bool:
        return self.used_at <= since and not (self.room.busy or self.automatic_moves.busy)


class OpenRooms:
    def __init__(self, store: Store, bot_pace: float) -> None:
        self.store = store
        self.devices = DeviceWatch(store)
        self._bot_pace = bot_pace
        self._open: dict[str, _OpenRoom] = {}
        self._loading: dict[str, asyncio.Task[_OpenRoom]] = {}
        self._unreadable: set[str] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self._turnstile = Turnstile()
        self._presence: Presence | None = None
        self._subscription: Subscription | None = None

    async def find(self, room_id: str) -> Room:
        """The room, with all that any server has acknowledged so far."""
        entry = self._open.get(room_id) or await self._load(room_id)
        room = entry.room
        entry.used_at = room.requested_at = time.monotonic()
        head = None
        if self.store.shared and not room.maybe_stale:
            # A notice of the visitor's own last move, made on another server, may be on its way.
            with refuse_if_database_fails():
                head = await self.store.read(queries.head, room_id)
            room.maybe_stale |= head is None
        await room.catch_up(head)
        if entry.automatic_moves.awaits_viewer:
            entry.automatic_moves.wake()
        return room

    def start(self, heartbeat: float, idle_seconds: float) -> None:
        """Starts the background work, which is done every `heartbeat` seconds."""
        self._spawn(self._run_heartbeat(heartbeat, idle_seconds))
        self.store.on_late_commit = self._on_notice
        if self.store.shared:
            self._presence = Presence(self.store, self._rooms, heartbeat)
            self._spawn(self._presence.run())
            self._subscription = self.store.subscribe(self._on_notice, self._on_gap)
            for room_id in self._open:
                self._subscription.hold(room_id)

    @property
    def misses_notices(self) -> bool:
        return self._subscription is not None and self._subscription.misses_notices

    def rooms_and_sockets(self) -> int:
        return sum(1 + len(entry.room.listeners) for entry in self._open.values())

    async def tell_others(self, notice: Notice) -> None:
        if self.store.shared:
            with refuse_if_database_fails():
                await self.store.run(send, [notice])

    async def reopen_everywhere(self, room: Room) -> None:
        """After its past was rewritten. Its pages reload, and so read it from the database."""
        await self._reopen(room)
        await self.tell_others(Notice(room.id, rewritten=True))

    async def evict_idle(self, unused_since: float) -> None:
        for room_id in list(self._open):
            entry = self._open.get(room_id)
            if entry and entry.is_idle(unused_since):
                self._drop(room_id)
                entry.automatic_moves.detach()
                # Freeing a thousand rooms in one go would be a pause.
                await asyncio.sleep(0)
        metrics.OPEN_ROOMS.set(len(self._open))

    async def close(self) -> None:
        if self._subscription:
            await self._subscription.close()
        tasks = [*self._tasks, *self._loading.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        for entry in list(self._open.values()):
            await entry.automatic_moves.stop()
        if self._presence:
            with suppress(StorageFailed):
                await self._presence.publish()
        await self.store.close()

    def _rooms(self) -> dict[str, Room]:
        return {room_id: entry.room for room_id, entry in self._open.items()}

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _on_notice(self, notice: Notice) -> None:
        if notice.known_to == self.store.server:
            return
        entry = self._open.get(notice.room)
        if notice.device:
            self._spawn(self._check_devices(notice.device))
        elif entry and notice.rewritten:
            self._spawn(self._reopen(entry.room))
        elif entry and notice.signal:
            entry.room.relay(notice.signal)
        elif entry and notice.timer:
            shared_timer.receive(entry.room, notice.timer)
        elif entry and notice.holds_pause:
            pause_holds.hold(entry.room)
        elif entry and notice.head:
            self._on_commit(entry, notice.head)
        elif entry:
            entry.room.maybe_stale = True
            self._spawn(self._catch_up(entry.room))
            if entry.room.clock and self.store.shared:
                self._spawn(shared_timer.share(entry.room))

    def _on_commit(self, entry: _OpenRoom, head: Head) -> None:
        room = entry.room
        if not head.is_past(room.head):
            return
        if room.busy or time.monotonic() - entry.used_at < WATCHED_SECONDS:
            self._spawn(self._catch_up(room, head))
        else:
            # It is played on another server, and following its moves here would serve nobody.
            self._drop(room.id)
            self._spawn(entry.automatic_moves.stop())

    def _on_gap(self) -> None:
        self._spawn(self._check_devices())

    async def _check_devices(self, device: str | None = None) -> None:
        # If the database is away, the subscription breaks too, and then all are checked.
        with suppress(Unavailable):
            await self.devices.check(device)

    async def _reopen(self, room: Room) -> None:
        await self._close_room(room)
        if room.due:
            with suppress(NoSuchRoom, Unreadable, Unavailable):
                await self._load(room.id)

    async def _catch_up(self, room: Room, to: Head | None = None) -> None:
        try:
            await room.catch_up(to)
        except (NoSuchRoom, Unreadable):
            await self._close_room(room)
        except Unavailable:
            room.maybe_stale = True

    async def _close_room(self, room: Room) -> None:
        if entry := self._drop(room.id):
            room.close()
            await entry.automatic_moves.stop()

    async def _run_heartbeat(self, heartbeat: float, idle_seconds: float) -> None:
        while True:
            await self.evict_idle(unused_since=time.monotonic() - idle_seconds)
            for entry in list(self._open.values()):
                try:
                    await self._catch_up(entry.room)
                    await entry.absences.on_heartbeat()
                except Exception:
                    logger.exception("Room %s could not be looked after", entry.room.id)
            with suppress(StorageFailed, Unavailable):
                await self._open_due_rooms(heartbeat if self.store.shared else 0)
                await self._enforce_deadlines()
            await asyncio.sleep(heartbeat)

    async def _open_due_rooms(self, unmoved_seconds: float) -> None:
        """Resumes bots and timers after a restart, or after the server that ran them has died."""
        since = datetime.now(UTC) - timedelta(seconds=unmoved_seconds)
        for room_id in await self.store.read(queries.due_rooms, since):
            if room_id not in self._open and room_id not in self._unreadable:
                try:
                    await self._load(room_id)
                except (NoSuchRoom, Unreadable):
                    self._unreadable.add(room_id)

    async def _enforce_deadlines(self) -> None:
        for room_id in await self.store.read(queries.overdue_rooms, wall_clock.now()):
            if room_id in self._unreadable:
                continue
            try:
                await deadlines.enforce(await self.find(room_id))
            except (NoSuchRoom, Unreadable):
                self._unreadable.add(room_id)
            except Unavailable:
                raise
            except Exception:
                logger.exception("The deadline of room %s could not be enforced", room_id)

    async def _load(self, room_id: str) -> _OpenRoom:
        """Pages that reconnect together share one read."""
        if not is_room_id(room_id):
            raise NoSuchRoom
        if room_id not in self._loading:
            self._loading[room_id] = asyncio.create_task(self._read(room_id))
            self._loading[room_id].add_done_callback(lambda _: self._loading.pop(room_id))
        return await asyncio.shield(self._loading[room_id])

    async def _read(self, room_id: str) -> _OpenRoom:
        async with self._listening(room_id):
            with refuse_if_database_fails(), refuse_if_unreadable(room_id):
                stored = await self.store.read(queries.room, room_id, RECENT)
                await self._turnstile.wait()
                # It may have been created here meanwhile, and that one may have moved on.
                if stored and room_id not in self._open:
                    # A notice may have come while the room was being read.
                    self._add(Room(self.store, stored)).maybe_stale = self.store.shared
        if not stored:
            raise NoSuchRoom
        return self._open[room_id]

    def _listening(self, room_id: str) -> AbstractAsyncContextManager[None]:
        """Read or create a room, and add it, inside this."""
        return self._subscription.holding(room_id) if self._subscription else nullcontext()

    def _drop(self, room_id: str) -> _OpenRoom | None:
        entry = self._open.pop(room_id, None)
        if entry and self._subscription:
            self._subscription.release(room_id)
        return entry

    def _add(self, room: Room) -> Room:
        if self._subscription and room.id not in self._open:
            self._subscription.hold(room.id)
        if self._presence:
            room.on_presence = partial(self._presence.note_change, room.id)
        self._open[room.id] = _OpenRoom(
            room, AutomaticMoves(room, self._bot_pace), Absences(room), time.monotonic()
        )
        return room
