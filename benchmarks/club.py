"""A whole club on one process: many rooms, each playing at the pace of people."""

import asyncio
import random
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass

import httpx
from prometheus_client.parser import text_string_to_metric_families

from benchmarks import load, ours, pauses
from benchmarks.parts import Plan, Report, Spread, markdown_table
from benchmarks.recordings import SEATS
from benchmarks.servers import Server, new_sqlite, questroom

ROOMS, QUICK_ROOMS = 1000, 200
SECONDS_BETWEEN_MOVES = 5
TURNS, QUICK_TURNS = 6, 2
SHARE_REPLACED = 0.2
IDLE_SECONDS = 5


@dataclass(frozen=True)
class Figures:
    moves_per_second: float
    latency: Spread
    server_cpu: float
    """As a share of one core."""


@dataclass(frozen=True)
class Phase:
    name: str
    longest_pause: pauses.Pause
    resident_mib: float
    play: Figures | None


@dataclass(frozen=True)
class Collections:
    """The garbage collector's, in its own processor time."""

    longest_young_ms: float
    longest_full_ms: float
    """0 if there was none."""
    old_garbage_blocks: float
    """What the full ones have freed."""


@dataclass(frozen=True)
class Evening:
    phases: Sequence[Phase]
    while_open: Collections
    once_empty: Collections


def run(plan: Plan) -> Report:
    rooms = QUICK_ROOMS if plan.quick else ROOMS
    tables = ours.mixed_tables(plan.games, 1 + rooms + round(rooms * SHARE_REPLACED))
    random.Random(0).shuffle(tables)
    with new_sqlite() as database_url:
        ours.store(database_url, tables)
        with questroom(database_url, metrics="on", idle_seconds=str(IDLE_SECONDS)) as server:
            turns = QUICK_TURNS if plan.quick else TURNS
            evening = load.run(_measure(server, tables, rooms, turns))
    markdown = f"{_table_of_phases(rooms, evening)}\n\n{_table_of_collections(evening)}"
    return Report(markdown, {"club": {"rooms": rooms, **asdict(evening)}})


def _table_of_phases(rooms: int, evening: Evening) -> str:
    header = (
        f"{rooms:,} rooms, {rooms * SEATS:,} sockets",
        "Moves a second",
        "p50 / p99 / max ms",
        "Server's CPU",
        "Longest pause, ms / CPU ms",
        "Memory",
    )
    rows = []
    for phase in evening.phases:
        play, pause = ("", "", ""), phase.longest_pause
        if of := phase.play:
            play = (f"{of.moves_per_second:.0f}", str(of.latency), f"{of.server_cpu:.0%}")
        memory = f"{phase.resident_mib:.0f} MiB"
        rows.append((phase.name, *play, f"{pause.ms:.0f} / {pause.cpu_ms:.0f}", memory))
    return markdown_table(header, rows)


def _table_of_collections(evening: Evening) -> str:
    header = ("Garbage collections", "Longest young", "Longest full", "Blocks that full ones freed")
    rows = [
        (
            name,
            f"{of.longest_young_ms:.0f} ms",
            f"{of.longest_full_ms:.0f} ms" if of.longest_full_ms else "None made",
            f"{of.old_garbage_blocks:,.0f}",
        )
        for name, of in (("With rooms open", evening.while_open), ("In all", evening.once_empty))
    ]
    return markdown_table(header, rows)


async def _measure(server: Server, tables: list[ours.Table], rooms: int, turns: int) -> Evening:
    watched, playing, coming = tables[0], tables[1 : 1 + rooms], tables[1 + rooms :]
    phases: list[Phase] = []
    with pauses.watching(server, watched.roster.id) as watch:

        def note(name: str, play: Figures | None = None) -> None:
            phases.append(Phase(name, watch.longest(), server.resident_mib(), play))

        async with load.seated(server, playing):
            note("All arrive")
            await play_at_a_pace(server, playing, SECONDS_BETWEEN_MOVES, turns=1)
            note("All play", await play_at_a_pace(server, playing, SECONDS_BETWEEN_MOVES, turns))
            going, staying = playing[: len(coming)], playing[len(coming) :]
            play, _ = await asyncio.gather(
                play_at_a_pace(server, staying, SECONDS_BETWEEN_MOVES, turns),
                _replace(server, going, coming, turns * SECONDS_BETWEEN_MOVES),
            )
            note(f"{len(coming)} rooms are replaced, the rest play", play)
            await asyncio.gather(*(table.leave() for table in coming))
        await _until(lambda: _metrics(server)["open_rooms"] == 1)
        note("All leave at once")
        while_open = _collections(server)
    # The server makes a full collection once its last room has left memory.
    await _until(lambda: _collections(server).old_garbage_blocks > while_open.old_garbage_blocks)
    return Evening(phases, while_open, _collections(server))


async def _replace(
    server: Server, going: Sequence[ours.Table], coming: Sequence[ours.Table], seconds: float
) -> None:
    began = time.perf_counter()
    for number, (old, new) in enumerate(zip(going, coming, strict=True)):
        await asyncio.sleep(began + seconds * number / len(coming) - time.perf_counter())
        await old.leave()
        await new.sit_down(server.address)
        await new.turn()


async def _until(condition: Callable[[], bool]) -> None:
    async with asyncio.timeout(load.PATIENCE_SECONDS):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(1)


def _collections(server: Server) -> Collections:
    metrics = _metrics(server)
    return Collections(
        1000 * metrics["longest_collection_seconds young"],
        1000 * metrics.get("longest_collection_seconds full", 0),
        metrics["old_garbage_blocks_total"],
    )


def _metrics(server: Server) -> dict[str, float]:
    """By name, followed by the values of any labels."""
    address = server.address.replace("ws", "http", 1)
    text = httpx.get(f"{address}/metrics", trust_env=False, timeout=load.PATIENCE_SECONDS).text
    return {
        " ".join([sample.name.removeprefix("questroom_"), *sample.labels.values()]): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }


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
    return Figures(len(seconds) / elapsed, Spread.of(seconds), cpu)
