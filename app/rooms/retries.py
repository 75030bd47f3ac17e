"""What to do when a change loses a race, the database is away, or a stored room is damaged."""

import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from app.rooms.refusals import Overtaken, Unavailable, Unreadable
from app.storage.store import StorageFailed

logger = logging.getLogger(__name__)

MOST_RETRIES = 20

P = ParamSpec("P")
T = TypeVar("T")


def retry_on_conflict(change: Callable[P, Awaitable[T]]) -> Callable[P, Coroutine[Any, Any, T]]:
    """When another server got in first, the change is tried again on the reloaded room."""

    @wraps(change)
    async def retrying(*args: P.args, **kwargs: P.kwargs) -> T:
        for _ in range(MOST_RETRIES):
            with suppress(Overtaken):
                return await change(*args, **kwargs)
        return await change(*args, **kwargs)

    return retrying


@contextmanager
def refuse_if_database_fails() -> Iterator[None]:
    try:
        yield
    except StorageFailed as error:
        logger.error("The database cannot be used: %s", error.__cause__)
        raise Unavailable from error


@contextmanager
def refuse_if_unreadable(room_id: str) -> Iterator[None]:
    """Logs any fault in a room's stored data, and turns it into a refusal for that room alone."""
    try:
        yield
    except StorageFailed:
        raise
    except Exception as error:
        logger.exception("Room %s cannot be read", room_id)
        raise Unreadable from error
