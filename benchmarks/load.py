"""A closed loop: each room makes its next move when all its seats have seen the last."""

import asyncio
import gc
import statistics
import time
from collections import deque
from collections.abc import AsyncIterator, Coroutine, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, asynccontextmanager, contextmanager, nullcontext
from dataclasses import astuple, dataclass
from typing import Any, NamedTuple, Protocol, TypeVar

import uvloop
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.parts import Spread
from benchmarks.servers import Server

T = TypeVar("T")

ROOMS = 50
PATIENCE_SECONDS = 60


class Table(Protocol):
    async def sit_down(self, address: str) -> None: ...

    async def move(self) -> list[int] | None:
        """The bytes that each seat was sent for it, or None if there is no move left."""

    async def leave(self) -> None: ...


class Timing(NamedTuple):
    warm_up: float
    measured: float


TIMING = Timing(warm_up=5, measured=4)
"""Node must compile its code first, and we must fill our caches."""


class Sample(NamedTuple):
    seconds: float
    sizes: list[int]


@dataclass(frozen=True)
class Figures:
    moves_per_second: float
    p50_ms: float
    p99_ms: float
    median_bytes: float
    generator_cpu: float
    """As a share of one core."""
    server_cpu_ms: float
    """For each move."""

    @classmethod
    def median(cls, runs: Sequence["Figures"]) -> "Figures":
        return cls(*map(statistics.median, zip(*map(astuple, runs), strict=True)))


@contextmanager
def without_collecting() -> Iterator[None]:
    """The benchmark's own pauses to collect garbage would be taken for the server's."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def run(generator: Coroutine[Any, Any, T]) -> T:
    with without_collecting():
        return uvloop.run(generator)


async def open_socket(address: str, headers: Mapping[str, str] | None = None) -> ClientConnection:
    return await connect(
        address,
        additional_headers=headers,
        compression=None,
        proxy=None,
        ping_interval=None,
        max_size=None,
        max_queue=None,
        open_timeout=PATIENCE_SECONDS,
    )


@asynccontextmanager
async def seated(server: Server, tables: Sequence[Table]) -> AsyncIterator[None]:
    # One by one would take so long that boardgame.io dropped the first for unanswered pings.
    for first in range(0, len(tables), ROOMS):
        sitting = (table.sit_down(server.address) for table in tables[first : first + ROOMS])
        await asyncio.wait_for(asyncio.gather(*sitting), PATIENCE_SECONDS)
    yield
    await asyncio.gather(*(table.leave() for table in tables))


async def timed_move(table: Table) -> Sample | None:
    sent = time.perf_counter()
    async with asyncio.timeout(PATIENCE_SECONDS):
        sizes = await table.move()
    return Sample(time.perf_counter() - sent, sizes) if sizes else None


async def measure(
    server: Server,
    tables: Sequence[Table],
    timing: Timing,
    while_measuring: AbstractContextManager[None] | None = None,
) -> Figures:
    """The first `ROOMS` tables play, and each of the others takes over from one that finishes.

    It stops early when none is left to take over, so that the load is the same throughout.
    """
    waiting = deque(tables[ROOMS:])
    samples: list[Sample] = []
    over = asyncio.Event()

    async def play(table: Table) -> None:
        while not over.is_set():
            if sample := await timed_move(table):
                samples.append(sample)
            elif waiting:
                table = waiting.popleft()
            else:
                over.set()

    async with seated(server, tables), asyncio.TaskGroup() as players:
        playing = [players.create_task(play(table)) for table in tables[:ROOMS]]
        await asyncio.sleep(timing.warm_up)
        samples.clear()
        began, own_cpu, server_cpu = time.perf_counter(), time.process_time(), server.cpu_seconds()
        with while_measuring or nullcontext():
            await asyncio.wait(playing, timeout=timing.measured, return_when="FIRST_COMPLETED")
        over.set()
        if len(samples) < ROOMS:
            raise RuntimeError("Too few moves were made after the warm-up to measure anything.")
        seconds = time.perf_counter() - began
        own_cpu, server_cpu = time.process_time() - own_cpu, server.cpu_seconds() - server_cpu
        latency = Spread.of(sample.seconds for sample in samples)
        return Figures(
            moves_per_second=len(samples) / seconds,
            p50_ms=latency.p50_ms,
            p99_ms=latency.p99_ms,
            median_bytes=statistics.median(size for sample in samples for size in sample.sizes),
            generator_cpu=own_cpu / seconds,
            server_cpu_ms=1000 * server_cpu / len(samples),
        )
