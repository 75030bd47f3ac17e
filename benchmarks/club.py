"""A whole club on one process: many rooms, each playing at the pace of people."""

import asyncio
import random
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from benchmarks import load, ours
from benchmarks.parts import Plan, Report, Spread, markdown_table
from benchmarks.recordings import SEATS
from benchmarks.servers import Server, new_sqlite, questroom

ROOMS, QUICK_ROOMS = 1000, 200
SECONDS_BETWEEN_MOVES = 5
TURNS, QUICK_TURNS = 6, 2


@dataclass(frozen=True)
class Figures:
    moves_per_second: float
    latency: Spread
    server_cpu: float
    """As a share of one core."""
    resident_mib: float


def run(plan: Plan) -> Report:
    tables = ours.mixed_tables(plan.games, QUICK_ROOMS if plan.quick else ROOMS)
    with new_sqlite() as database_url:
        ours.store(database_url, tables)
        with questroom(database_url) as server:
            of = load.run(_measure(server, tables, QUICK_TURNS if plan.quick else TURNS))
    header = ("Rooms / sockets", "Moves a second", "p50 / p99 / max ms", "Server's CPU", "Memory")
    row = (
        f"{len(tables):,} / {len(tables) * SEATS:,}",
        f"{of.moves_per_second:.0f}",
        str(of.latency),
        f"{of.server_cpu:.0%}",
        f"{of.resident_mib:.0f} MiB",
    )
    return Report(markdown_table(header, [row]), {"club": {"rooms": len(tables), **asdict(of)}})


async def _measure(server: Server, tables: Sequence[ours.Table], turns: int) -> Figures:
    async with load.seated(server, tables):
        await play_at_a_pace(server, tables, SECONDS_BETWEEN_MOVES, turns=1)
        return await play_at_a_pace(server, tables, SECONDS_BETWEEN_MOVES, turns)


async def play_at_a_pace(
    server: Server, tables: Sequence[ours.Table], interval: float, turns: int
) -> Figures:
    """Each table moves once in each interval, at a random moment of its own.

    Pages ping only after ten silent seconds, so these do not.
    """
    seconds: list[float] = []
    began, cpu_began = time.perf_counter(), server.cpu_seconds()

    async def play(table: ours.Table, offset: float) -> None:
        for turn in range(turns):
            await asyncio.sleep(began + offset + turn * interval - time.perf_counter())
            seconds.extend(sample.seconds for sample in await table.turn())

    rng = random.Random(0)
    await asyncio.gather(*(play(table, rng.uniform(0, interval)) for table in tables))
    elapsed = time.perf_counter() - began
    cpu = (server.cpu_seconds() - cpu_began) / elapsed
    return Figures(len(seconds) / elapsed, Spread.of(seconds), cpu, server.resident_mib())
