"""Telling the other servers who is connected to this one."""

import asyncio
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import timedelta

from app.rooms.room import Room
from app.storage import leases
from app.storage.store import StorageFailed, Store

BEATS_IN_A_LEASE = 3


class Presence:
    def __init__(self, store: Store, rooms: Callable[[], Mapping[str, Room]], beat: float) -> None:
        self._store = store
        self._rooms = rooms
        self._beat = beat
        self._term = timedelta(seconds=BEATS_IN_A_LEASE * beat)
        self._untold: set[str] = set()
        self._changed = asyncio.Event()

    def note_change(self, room_id: str) -> None:
        self._untold.add(room_id)
        self._changed.set()

    async def tell_for_ever(self) -> None:
        renew_at = 0.0
        while True:
            self._changed.clear()
            with suppress(StorageFailed):
                if time.monotonic() >= renew_at:
                    renew_at = time.monotonic() + self._beat
                    await self._renew()
                await self.tell()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), renew_at - time.monotonic())

    async def tell(self) -> None:
        rooms, told, self._untold = self._rooms(), self._untold, set()
        browsers = {each: list(rooms[each].connected) if each in rooms else [] for each in told}
        try:
            if browsers:
                await self._store.run(leases.declare, self._store.server, browsers, self._term)
        except BaseException:
            self._untold |= told
            raise

    async def _renew(self) -> None:
        held = await self._store.run(leases.renew, self._store.server, self._term)
        # Leases lapse while the database is away, and then have to be taken out again.
        self._untold |= held ^ {room.id for room in self._rooms().values() if room.listeners}
