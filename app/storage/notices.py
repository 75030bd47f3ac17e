"""Telling the other servers that a room has changed, with Postgres's LISTEN and NOTIFY.

A payload must stay under 8,000 bytes, so a notice says only how far a room has come, and the
others read the rest. Nothing is kept for a listener that is away, so each reconnect is a gap.
"""

import asyncio
import logging
import threading
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from typing import Any

import msgspec
import psycopg
from msgspec import Struct
from sqlalchemy import Connection, Engine, text
from sqlalchemy.exc import SQLAlchemyError

from app.storage.database import AdvisoryLock
from app.storage.records import Head

logger = logging.getLogger(__name__)

CHANNEL = "questroom"
POLL_SECONDS = 0.2
RETRY_SECONDS = 0.5

_NOTIFY = text(f"SELECT pg_notify('{CHANNEL}', each) FROM unnest(CAST(:all AS text[])) AS each")


class Signal(Struct, frozen=True):
    """A small frame for the pages that are open now. It is never stored."""

    frame: str
    seats: tuple[int, ...] | None = None
    """Only for those who hold one of these. None means everyone."""


class Notice(Struct, frozen=True):
    room: str
    head: Head | None = None
    """With neither this nor a signal, anything may have changed, such as who is connected."""
    signal: Signal | None = None


def send(connection: Connection, notices: Iterable[Notice]) -> None:
    """They go out when the transaction commits, and not at all if it does not."""
    if payloads := [msgspec.json.encode(notice).decode() for notice in notices]:
        connection.execute(_NOTIFY, {"all": payloads})


class Subscription:
    """Listens on a thread, and calls back on the event loop."""

    def __init__(
        self, engine: Engine, on_notice: Callable[[Notice], None], on_gap: Callable[[], None]
    ) -> None:
        self._engine = engine
        self._on_notice, self._on_gap = on_notice, on_gap
        self._loop = asyncio.get_running_loop()
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="notices", daemon=True)
        self._thread.start()

    async def close(self) -> None:
        self._closing.set()
        await asyncio.to_thread(self._thread.join)

    def _run(self) -> None:
        complained = False
        while not self._closing.is_set():
            try:
                with closing(self._connect()) as connection:
                    complained = False
                    self._loop.call_soon_threadsafe(self._on_gap)
                    self._relay(connection)
            except (psycopg.Error, SQLAlchemyError) as error:
                if not complained:
                    logger.error("Cannot hear from the other servers, and will retry: %s", error)
                complained = True
                self._closing.wait(RETRY_SECONDS)

    def _connect(self) -> psycopg.Connection[Any]:
        pooled = self._engine.raw_connection()
        connection = pooled.driver_connection
        pooled.detach()
        assert isinstance(connection, psycopg.Connection)
        connection.autocommit = True
        # Held for as long as this server runs, so that a restore can tell that it does.
        connection.execute("SELECT pg_advisory_lock_shared(%s)", [AdvisoryLock.SERVING.value])
        connection.execute(f"LISTEN {CHANNEL}")
        return connection

    def _relay(self, connection: psycopg.Connection[Any]) -> None:
        while not self._closing.is_set():
            for heard in connection.notifies(timeout=POLL_SECONDS):
                # Anyone who can connect to the database can send anything on the channel.
                with suppress(msgspec.DecodeError):
                    notice = msgspec.json.decode(heard.payload, type=Notice)
                    self._loop.call_soon_threadsafe(self._on_notice, notice)
