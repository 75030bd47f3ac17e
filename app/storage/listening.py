"""Hearing the notices of the rooms that this process holds, and those that are for everyone."""

import asyncio
import logging
import secrets
import selectors
import socket
import threading
import time
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass, field
from queue import SimpleQueue
from typing import Any

import msgspec
import psycopg
from psycopg.sql import SQL, Identifier
from sqlalchemy import Engine, func, select
from sqlalchemy.exc import SQLAlchemyError

from app.storage.notices import EVERYONE, Notice, channel_of
from app.storage.postgres import ANSWER_SECONDS, AdvisoryLock, UnfitDatabase
from app.text.errors import ReadableError
from app.text.messages import say

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.2
RETRY_SECONDS = 0.5
SECONDS_BETWEEN_TESTS = 5
LISTEN_SECONDS = 1
"""How long the opening of a room waits for its LISTEN."""


class NoticesLost(UnfitDatabase, ReadableError):
    def __init__(self) -> None:
        super().__init__(
            say(
                "Its notices (LISTEN and NOTIFY) do not arrive, as happens behind a pooler in "
                "transaction mode. Connect to Postgres directly, or put the pooler in session mode."
            )
        )


class _Listener:
    """A connection that listens, and can test whether notices really arrive."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._own_channel = f"questroom_test_{secrets.token_hex(8)}"
        self._heard_itself = False
        pooled = engine.raw_connection()
        connection = pooled.driver_connection
        pooled.detach()
        assert isinstance(connection, psycopg.Connection)
        connection.autocommit = True
        connection.prepare_threshold = None
        self._connection: psycopg.Connection[Any] = connection

    def fileno(self) -> int:
        return self._connection.fileno()

    def close(self) -> None:
        self._connection.close()

    def hold_serving_lock(self) -> None:
        """Held for as long as this server runs, so that a restore can tell that it does."""
        self._connection.execute("SELECT pg_advisory_lock_shared(%s)", [AdvisoryLock.SERVING.value])

    def tune(self, listen: Iterable[str], unlisten: Iterable[str] = ()) -> None:
        statements = [SQL("LISTEN {}").format(Identifier(channel)) for channel in listen]
        statements += [SQL("UNLISTEN {}").format(Identifier(channel)) for channel in unlisten]
        self._connection.execute(SQL(";").join(statements))

    def test(self, poll: Callable[[], object]) -> None:
        """Sends itself a notice through another connection. `poll` must call `receive`."""
        self._heard_itself = False
        self.tune([self._own_channel])
        with self._engine.begin() as sender:
            sender.execute(select(func.pg_notify(self._own_channel, "")))
        # Counted in polls, so that a pause of this process is not taken for silence.
        for _ in range(round(ANSWER_SECONDS / POLL_SECONDS)):
            poll()
            if self._heard_itself:
                return
        raise NoticesLost

    def receive(self, seconds: float = 0) -> list[Notice]:
        notices = []
        for heard in self._connection.notifies(timeout=seconds):
            self._heard_itself |= heard.channel == self._own_channel
            # Anyone who can connect to the database can send anything on a channel.
            with suppress(msgspec.DecodeError):
                notices.append(msgspec.json.decode(heard.payload, type=Notice))
        return notices


def require_delivery(engine: Engine) -> None:
    with closing(_Listener(engine)) as listener:
        listener.test(poll=lambda: listener.receive(POLL_SECONDS))


@dataclass
class _Hold:
    count: int = 0
    listening: asyncio.Event = field(default_factory=asyncio.Event)


class Subscription:
    """Listens on a thread, and calls back on the event loop.

    Postgres keeps no notice for later. So each LISTEN for a room, also after a reconnect, is
    followed by a notice that anything in it may have changed. `on_gap` says so of all else.
    """

    def __init__(
        self, engine: Engine, on_notice: Callable[[Notice], None], on_gap: Callable[[], None]
    ) -> None:
        self.misses_notices = False
        """Postgres answers, but its notices do not arrive."""
        self._engine = engine
        self._on_notice, self._on_gap = on_notice, on_gap
        self._loop = asyncio.get_running_loop()
        self._holds: dict[str, _Hold] = {}
        self._changed_rooms: SimpleQueue[str] = SimpleQueue()
        # The thread waits for its connection, so only another socket can wake it.
        self._waker, self._woken = socket.socketpair()
        self._waker.setblocking(False)
        self._closing = threading.Event()
        self._error_logged = False
        self._thread = threading.Thread(target=self._run, name="notices", daemon=True)
        self._thread.start()

    def hold(self, room_id: str) -> None:
        """It listens for the room until each hold has been released."""
        if room_id not in self._holds:
            self._holds[room_id] = _Hold()
            self._note_change(room_id)
        self._holds[room_id].count += 1

    def release(self, room_id: str) -> None:
        self._holds[room_id].count -= 1
        if not self._holds[room_id].count:
            del self._holds[room_id]
            self._note_change(room_id)

    @asynccontextmanager
    async def holding(self, room_id: str) -> AsyncIterator[None]:
        """Waits briefly for the LISTEN, since a signal that is missed cannot be read later."""
        self.hold(room_id)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(LISTEN_SECONDS):
                    await self._holds[room_id].listening.wait()
            yield
        finally:
            self.release(room_id)

    async def close(self) -> None:
        self._closing.set()
        self._waker.close()
        # It takes longer only while it waits for a database that does not answer.
        await asyncio.to_thread(self._thread.join, 3 * POLL_SECONDS)

    def _note_change(self, room_id: str) -> None:
        self._changed_rooms.put(room_id)
        # If the socket is full, the thread will wake anyway.
        with suppress(OSError):
            self._waker.send(b".")

    def _on_listening(self, holds: dict[str, _Hold]) -> None:
        for room_id, hold in holds.items():
            hold.listening.set()
            self._on_notice(Notice(room_id))

    def _on_notices(self, notices: list[Notice]) -> None:
        for notice in notices:
            self._on_notice(notice)

    # All below runs on the thread.

    def _run(self) -> None:
        with self._woken:
            while not self._closing.is_set():
                try:
                    self._listen()
                except (psycopg.Error, SQLAlchemyError, NoticesLost) as error:
                    self.misses_notices |= isinstance(error, NoticesLost)
                    if not self._error_logged and not self._closing.is_set():
                        logger.error("Cannot hear the other servers, and will retry: %s", error)
                    self._error_logged = True
                    self._closing.wait(RETRY_SECONDS)

    def _listen(self) -> None:
        with closing(_Listener(self._engine)) as listener, selectors.DefaultSelector() as selector:
            selector.register(listener, selectors.EVENT_READ)
            selector.register(self._woken, selectors.EVENT_READ)
            listener.hold_serving_lock()
            listener.tune([EVERYONE])
            self._call_back(self._on_gap)
            self._follow_holds(listener, also=self._holds.copy())
            test_at = 0.0
            while not self._closing.is_set():
                if time.monotonic() >= test_at:
                    listener.test(poll=lambda: self._poll(listener, selector))
                    self.misses_notices = self._error_logged = False
                    test_at = time.monotonic() + SECONDS_BETWEEN_TESTS
                self._poll(listener, selector)

    def _poll(self, listener: _Listener, selector: selectors.BaseSelector) -> None:
        until = time.monotonic() + POLL_SECONDS
        while not self._closing.is_set() and (seconds := until - time.monotonic()) > 0:
            if any(key.fileobj is self._woken for key, _ in selector.select(seconds)):
                self._woken.recv(4096)
                self._follow_holds(listener)
            if notices := listener.receive():
                self._call_back(self._on_notices, notices)

    def _follow_holds(self, listener: _Listener, also: Iterable[str] = ()) -> None:
        rooms = set(also)
        while not self._changed_rooms.empty():
            rooms.add(self._changed_rooms.get())
        held = {room: hold for room in rooms if (hold := self._holds.get(room))}
        listener.tune(map(channel_of, held), unlisten=map(channel_of, rooms - held.keys()))
        self._call_back(self._on_listening, held)

    def _call_back(self, callback: Callable[..., None], *arguments: object) -> None:
        if not self._closing.is_set():
            self._loop.call_soon_threadsafe(callback, *arguments)
