"""The database for async callers: reads on threads, writes through one commit queue."""

import asyncio
import secrets
import threading
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine, event
from sqlalchemy.exc import IntegrityError, SQLAlchemyError
from sqlalchemy.pool import ConnectionPoolEntry
from sqlmodel import Session

from app import metrics
from app.storage import notices
from app.storage.database import for_reading_then_writing, for_snapshots, is_postgres
from app.storage.listening import Subscription
from app.storage.notices import Notice
from app.storage.writes import Outdated, Write, pack_moves, run_all

P = ParamSpec("P")
T = TypeVar("T")

DEADLINE_SECONDS = 8
"""For a read or a commit, with its wait in the queue."""


class StorageFailed(Exception):
    pass


@dataclass(frozen=True)
class _Commit:
    writes: Sequence[Write]
    notice: Notice | None
    done: asyncio.Future[None]


class Store:
    """Whatever is queued while one transaction syncs to disk goes into the next one together."""

    def __init__(self, engine: Engine) -> None:
        self.shared = is_postgres(engine)
        """Other servers may be using the database too."""
        self.server = secrets.token_hex(8)
        self.on_late_commit: Callable[[Notice], None] = lambda _: None
        """Told of a commit that went through after its caller had stopped waiting."""
        self._engine = engine
        self._snapshots = for_snapshots(engine)
        self._writing = for_reading_then_writing(engine)
        self._writer = ThreadPoolExecutor(1, thread_name_prefix="commit")
        self._queued: list[_Commit] = []
        self._draining: asyncio.Task[None] | None = None
        self._closed = _close_late_connections(engine)

    async def read(
        self, query: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def run() -> T:
            with Session(self._snapshots) as session:
                return query(session, *args, **kwargs)

        return await _on_a_thread(run)

    async def run(
        self, change: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Runs a change outside the commit queue, so that no move waits for it."""

        def run() -> T:
            with self._engine.begin() as connection:
                return change(connection, *args, **kwargs)

        return await _on_a_thread(run)

    def subscribe(
        self, on_notice: Callable[[Notice], None], on_gap: Callable[[], None]
    ) -> Subscription:
        return Subscription(self._engine, on_notice, on_gap)

    async def commit(self, *writes: Write, notice: Notice | None = None) -> None:
        """Returns once all the writes are on disk. They are stored together or not at all."""
        commit = _Commit(writes, notice, asyncio.get_running_loop().create_future())
        self._queued.append(commit)
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        async with _deadline():
            try:
                await commit.done
            except IntegrityError as error:
                raise Outdated from error

    async def close(self) -> None:
        if self._draining:
            await self._draining
        self._writer.shutdown()
        self._closed.set()
        self._engine.dispose()

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._queued:
            group, self._queued = _still_wanted(self._queued), []
            # Every server locks rooms in this order, so no two can deadlock.
            group.sort(key=lambda commit: commit.notice.room if commit.notice else "")
            pack_moves(write for commit in group for write in commit.writes)
            with metrics.COMMIT_SECONDS.time():
                errors = await loop.run_in_executor(self._writer, self._commit_group, group)
            for commit, error in zip(group, errors, strict=True):
                if commit.done.cancelled():
                    if commit.notice and not error:
                        self.on_late_commit(Notice(commit.notice.room))
                elif error:
                    commit.done.set_exception(error)
                else:
                    commit.done.set_result(None)

    def _commit_group(self, group: list[_Commit]) -> list[Exception | None]:
        writing = False
        try:
            with self._writing.begin() as connection:
                # Connecting may have taken so long that a player was told that it had failed.
                wanted = _still_wanted(group)
                writing = True
                run_all(connection, (write for commit in wanted for write in commit.writes))
                writing = False
                if self.shared:
                    notices.send(connection, (each.notice for each in wanted if each.notice))
        except Exception as error:
            if not writing or len(group) == 1:
                # If committing failed, it may have gone through all the same,
                # so it must not be tried again.
                return [error] * len(group)
            # One room's failure must not cost the others their moves.
            half = len(group) // 2
            return self._commit_group(group[:half]) + self._commit_group(group[half:])
        return [None] * len(group)


def _close_late_connections(engine: Engine) -> threading.Event:
    """Once the event is set, a connection is closed when it comes back to the pool.

    `dispose` closes only idle ones, and the thread of a cancelled read may still hold one.
    """
    closed = threading.Event()

    @event.listens_for(engine, "checkin")
    def close_if_late(_connection: object, entry: ConnectionPoolEntry) -> None:
        if closed.is_set():
            entry.close()

    return closed


def _still_wanted(commits: list[_Commit]) -> list[_Commit]:
    return [commit for commit in commits if not commit.done.cancelled()]


async def _on_a_thread(work: Callable[[], T]) -> T:
    async with _deadline():
        return await asyncio.to_thread(work)


@asynccontextmanager
async def _deadline() -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(DEADLINE_SECONDS):
            yield
    except TimeoutError:
        metrics.STORAGE_FAILURES.inc()
        raise StorageFailed from TimeoutError(f"It did not answer in {DEADLINE_SECONDS} seconds.")
    except (SQLAlchemyError, OSError) as error:
        metrics.STORAGE_FAILURES.inc()
        raise StorageFailed from error
