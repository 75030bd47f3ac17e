"""The server's memory after very many rooms have come and gone idle."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import asdict, astuple, dataclass

from benchmarks import load, ours
from benchmarks.parts import Plan, Report, markdown_table
from benchmarks.servers import Server, new_sqlite, questroom

ROOMS, QUICK_ROOMS = 10_000, 1000
FIRST_ROOMS = 10
"""These make the server load its templates, and what else it needs only once."""
VISITORS_AT_ONCE = 8
IDLE_SECONDS, HEARTBEAT = 5, 1


@dataclass(frozen=True)
class Figures:
    started_mib: float
    warmed_mib: float
    tenth_mib: float
    half_mib: float
    busy_mib: float
    idle_mib: float


def run(plan: Plan) -> Report:
    tables = ours.short_tables(plan.first_game, QUICK_ROOMS if plan.quick else ROOMS)
    settings = {"idle_seconds": str(IDLE_SECONDS), "heartbeat": str(HEARTBEAT)}
    with new_sqlite() as database_url:
        ours.store(database_url, tables)
        with questroom(database_url, workers=1, port=0, **settings) as server:
            figures = load.run(_measure(server, tables))
    header = (
        "Memory at the start",
        f"After {FIRST_ROOMS} rooms",
        f"After {len(tables) // 10:,}",
        f"After {len(tables) // 2:,}",
        f"After {len(tables):,}",
        "Once they are idle",
    )
    return Report(
        markdown_table(header, [[f"{mib:.0f} MiB" for mib in astuple(figures)]]),
        {"idle": {"rooms": len(tables), **asdict(figures)}},
    )


async def _measure(server: Server, tables: Sequence[ours.Table]) -> Figures:
    started = server.resident_mib()
    await _visit(server, iter(tables[:FIRST_ROOMS]))
    warmed = server.resident_mib()
    tenth = await _after_a_crowd(server, iter(tables[FIRST_ROOMS : len(tables) // 10]))
    half = await _after_a_crowd(server, iter(tables[len(tables) // 10 : len(tables) // 2]))
    busy = await _after_a_crowd(server, iter(tables[len(tables) // 2 :]))
    await asyncio.sleep(IDLE_SECONDS + 3 * HEARTBEAT)
    return Figures(started, warmed, tenth, half, busy, server.resident_mib())


async def _after_a_crowd(server: Server, tables: Iterator[ours.Table]) -> float:
    await asyncio.gather(*(_visit(server, tables) for _ in range(VISITORS_AT_ONCE)))
    return server.resident_mib()


async def _visit(server: Server, tables: Iterator[ours.Table]) -> None:
    for table in tables:
        await table.join(server.address, table.next_seat)
        await table.move()
        await table.leave()
