"""A closed loop: each room makes its next move when all its seats have seen the last."""

import asyncio
import statistics
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Protocol

from websockets.asyncio.client import ClientConnection, connect

ROOMS = 50
SEATS = 4
PATIENCE_SECONDS = 60


class Table(Protocol):
    async def sit_down(self) -> None: ...

    async def move(self) -> list[int] | None:
        """The bytes that each seat was sent for it, or None if there is no move left."""

    async def leave(self) -> None: ...


class Timing(NamedTuple):
    warm_up: float
    measured: float


class _Sample(NamedTuple):
    ended: float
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


async def measure(tables: Sequence[Table], timing: Timing) -> Figures:
    """It stops early when a room runs out of moves, so that the load is the same throughout."""
    for table in tables:
        await asyncio.wait_for(table.sit_down(), PATIENCE_SECONDS)
    samples: list[_Sample] = []
    began, cpu_began = time.perf_counter(), time.process_time()
    ends_at = began + timing.warm_up + timing.measured

    async def play(table: Table) -> None:
        nonlocal ends_at
        while (sent := time.perf_counter()) < ends_at:
            if sizes := await asyncio.wait_for(table.move(), PATIENCE_SECONDS):
                now = time.perf_counter()
                samples.append(_Sample(now, now - sent, sizes))
            else:
                ends_at = sent

    await asyncio.gather(*map(play, tables))
    cpu = (time.process_time() - cpu_began) / (time.perf_counter() - began)
    await asyncio.gather(*(table.leave() for table in tables))

    counted_from = began + timing.warm_up
    counted = [sample for sample in samples if counted_from <= sample.ended <= ends_at]
    if len(counted) < len(tables):
        raise RuntimeError("Too few moves were made after the warm-up to measure anything.")
    percentiles = statistics.quantiles((sample.seconds * 1000 for sample in counted), n=100)
    return Figures(
        len(counted) / (ends_at - counted_from),
        percentiles[49],
        percentiles[98],
        statistics.median(size for sample in counted for size in sample.sizes),
        cpu,
    )


@contextmanager
def serving(
    command: Sequence[str | Path], environment: Mapping[str, str], folder: Path
) -> Iterator[str]:
    """Starts a server that prints where it is, and gives its address for sockets."""
    with subprocess.Popen(
        command, env=environment, cwd=folder, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            assert process.stdout
            said = next((line for line in process.stdout if " is at http://" in line), None)
            if said is None:
                raise RuntimeError(f"{command[0]} did not start.")
            yield said.partition(" is at ")[2].strip().replace("http", "ws")
        finally:
            process.terminate()
