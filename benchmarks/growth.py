"""Whether costs grow with the length of a game, or with the number of stored rooms.

The two sides of each comparison take turns in small batches, and are judged by the server's CPU
time, so that a busy moment on the machine favours neither.
"""

import asyncio
import statistics
from collections.abc import Awaitable, Sequence
from dataclasses import asdict, dataclass

from benchmarks import load, ours
from benchmarks.load import ROOMS
from benchmarks.ours import Table
from benchmarks.parts import Plan, Report, markdown_table
from benchmarks.recordings import Recording, whole_games
from benchmarks.servers import Server, new_sqlite, questroom

STORED_ROOMS = 10_000
EARLY, MIDDLE, LATE = 0.05, 0.5, 0.85
"""Shares of a game."""
TURNS_IN_A_BATCH = 5
JOINS_IN_A_BATCH = 10


@dataclass
class _Side:
    server: Server
    tables: Sequence[Table]
    cpu_seconds: float = 0
    operations: int = 0

    async def charge(self, work: Awaitable[int]) -> None:
        before = self.server.cpu_seconds()
        self.operations += await work
        self.cpu_seconds += self.server.cpu_seconds() - before

    @property
    def cpu_ms(self) -> float:
        return 1000 * self.cpu_seconds / self.operations


@dataclass(frozen=True)
class Comparison:
    what: str
    base_cpu_ms: float
    grown_cpu_ms: float

    @property
    def ratio(self) -> float:
        return round(self.grown_cpu_ms / self.base_cpu_ms, 2)


def run(plan: Plan) -> Report:
    longest = max((whole_games(game_id, ROOMS) for game_id in plan.games), key=_median_length)
    length = _median_length(longest)
    ages = f"{longest[0].game}, near move {length * LATE:,.0f} against {length * EARLY:,.0f}"
    batches = 2 * plan.rounds
    found = {
        "late_move": _late_move(longest, batches, f"A move in {ages}"),
        "stored_rooms": _among_stored_rooms(plan.first_game, batches),
        **_rejoining(longest, ages),
    }
    rows = (
        (of.what, f"{of.grown_cpu_ms:.2f}", f"{of.base_cpu_ms:.2f}", f"{of.ratio}")
        for of in found.values()
    )
    return Report(
        markdown_table(("", "Server's CPU, ms", "Against, ms", "Ratio"), rows),
        {"growth": {key: {**asdict(of), "ratio": of.ratio} for key, of in found.items()}},
    )


def _median_length(games: Sequence[Recording]) -> float:
    return statistics.median(game.last for game in games)


def _tables_at(share: float, games: Sequence[Recording]) -> list[Table]:
    return [Table(game, game.last * share) for game in games]


def _late_move(games: Sequence[Recording], batches: int, what: str) -> Comparison:
    early, late = _tables_at(EARLY, games), _tables_at(LATE, games)
    with new_sqlite() as database_url:
        ours.store(database_url, early + late)
        with questroom(database_url) as server:
            return load.run(
                _compare_moves(what, _Side(server, early), _Side(server, late), batches)
            )


def _among_stored_rooms(game_id: str, batches: int) -> Comparison:
    games = whole_games(game_id, ROOMS)
    alone, among = _tables_at(MIDDLE, games), _tables_at(MIDDLE, games)
    what = f"A move in {game_id}, with {STORED_ROOMS:,} other rooms stored against none"
    with new_sqlite() as empty_url, new_sqlite() as full_url:
        ours.store(empty_url, alone)
        ours.store(full_url, ours.short_tables(game_id, STORED_ROOMS) + among)
        with questroom(empty_url) as empty, questroom(full_url) as full:
            return load.run(_compare_moves(what, _Side(empty, alone), _Side(full, among), batches))


async def _compare_moves(what: str, base: _Side, grown: _Side, batches: int) -> Comparison:
    async with load.seated(base.server, base.tables), load.seated(grown.server, grown.tables):
        for side in (base, grown):
            await _play(side.tables)
        for side in (base, grown) * batches:
            await side.charge(_play(side.tables))
    return Comparison(what, base.cpu_ms, grown.cpu_ms)


async def _play(tables: Sequence[Table]) -> int:
    async def play(table: Table) -> int:
        return sum([len(await table.turn()) for _ in range(TURNS_IN_A_BATCH)])

    return sum(await asyncio.gather(*map(play, tables)))


def _rejoining(games: Sequence[Recording], ages: str) -> dict[str, Comparison]:
    warm_up, young, old = (_tables_at(share, games) for share in (MIDDLE, EARLY, LATE))
    with new_sqlite() as database_url:
        ours.store(database_url, warm_up + young + old)
        with questroom(database_url) as server:

            def compare(what: str, visits: int) -> Comparison:
                sides = _Side(server, young * visits), _Side(server, old * visits)
                return load.run(_compare_joins(f"Rejoining {ages}: {what}", *sides))

            load.run(_rejoin(server, warm_up))
            return {
                "cold_rejoin": compare("read from the database", visits=1),
                "warm_rejoin": compare("in memory", visits=4),
            }


async def _compare_joins(what: str, base: _Side, grown: _Side) -> Comparison:
    for first in range(0, len(base.tables), JOINS_IN_A_BATCH):
        for side in (base, grown):
            await side.charge(_rejoin(side.server, side.tables[first : first + JOINS_IN_A_BATCH]))
    return Comparison(what, base.cpu_ms, grown.cpu_ms)


async def _rejoin(server: Server, tables: Sequence[Table]) -> int:
    for table in tables:
        await table.join(server.address, seat=0)
        await table.leave()
    return len(tables)
