"""The database for async callers: reads on threads, writes through one commit queue."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Engine
from sqlalchemy.exc import IntegrityError, SQLAlchemyError
from sqlmodel import Session

from app.storage.writes import Outdated, Write

P = ParamSpec("P")
T = TypeVar("T")


class StorageFailed(Exception):
    pass


@dataclass(frozen=True)
class _Commit:
    writes: Sequence[Write]
    done: asyncio.Future[None]


class Store:
    """Whatever is queued while one transaction syncs to disk goes into the next one together."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._writer = ThreadPoolExecutor(1, thread_name_prefix="commit")
        self._queued: list[_Commit] = []
        self._draining: asyncio.Task[None] | None = None

    async def read(
        self, query: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def run() -> T:
            with Session(self._engine) as session:
                return query(session, *args, **kwargs)

        try:
            return await asyncio.to_thread(run)
        except SQLAlchemyError as error:
            raise StorageFailed from error

    async def commit(self, *writes: Write) -> None:
        """Returns once all the writes are on disk. They are stored together or not at all."""
        commit = _Commit(writes, asyncio.get_running_loop().create_future())
        self._queued.append(commit)
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        try:
            await commit.done
        except IntegrityError as error:
            raise Outdated from error
        except SQLAlchemyError as error:
            raise StorageFailed from error

    async def close(self) -> None:
        if self._draining:
            await self._draining
        self._writer.shutdown()
        self._engine.dispose()

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._queued:
            group, self._queued = self._queued, []
            errors = await loop.run_in_executor(self._writer, self._commit_group, group)
            for commit, error in zip(group, errors, strict=True):
                if commit.done.cancelled():
                    continue
                if error:
                    commit.done.set_exception(error)
                else:
                    commit.done.set_result(None)

    def _commit_group(self, group: list[_Commit]) -> list[Exception | None]:
        writing: _Commit | None = None
        try:
            with self._engine.begin() as connection:
                for writing in group:
                    for write in writing.writes:
                        write(connection)
                writing = None
        except Exception as error:
            if writing is None:
                # Connecting or committing failed. A commit may have gone through all the same,
                # so it must not be tried again.
                return [error] * len(group)
            # One room's failure must not cost the others their moves.
            others = [commit for commit in group if commit is not writing]
            errors = self._commit_group(others) if others else []
            errors.insert(group.index(writing), error)
            return errors
        return [None] * len(group)
