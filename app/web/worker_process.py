"""Running untrusted work in a separate process, which has a memory limit and can be ended."""

import os
import sys
from collections.abc import Callable
from functools import cache
from typing import TypeVar

import anyio
import anyio.to_process

T = TypeVar("T")

TIMEOUT_SECONDS = 240
MOST_MEMORY = 2**30
NICENESS = 5
"""Where the worker shares a core with the server, the server goes first."""

_ONE_AT_A_TIME = anyio.CapacityLimiter(1)


class LimitExceeded(Exception):
    """The work took too much time or memory."""


async def run(work: Callable[[], T]) -> T:
    """The work, its result and any error that it raises must be picklable."""
    try:
        async with _ONE_AT_A_TIME:
            with anyio.fail_after(TIMEOUT_SECONDS):
                return await anyio.to_process.run_sync(_run_with_limits, work, cancellable=True)
    except (TimeoutError, MemoryError, anyio.BrokenWorkerProcess) as error:
        raise LimitExceeded from error


def _run_with_limits(work: Callable[[], T]) -> T:
    _limit_this_process()
    return work()


@cache
def _limit_this_process() -> None:
    if sys.platform != "win32":
        os.nice(NICENESS)
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
