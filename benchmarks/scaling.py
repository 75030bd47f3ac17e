"""All the CPU that a move takes, with Postgres and nginx: on one server, and on four.

A server with fewer rooms stores fewer moves in each commit. So four servers are compared both with
one that has all their rooms, and with one that has a quarter of them. The deployments run side by
side, and take turns under load.
"""

import asyncio
import math
import random
import time
from collections import Counter, deque
from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack, ExitStack
from dataclasses import dataclass, field
from typing import NamedTuple

from benchmarks import load, ours, throughput
from benchmarks.deployments import Deployment, deployed
from benchmarks.load import ROOMS
from benchmarks.parts import Plan, Report, markdown_table

SECONDS_BETWEEN_MOVES = {"saturated": 0.0, "paced": 0.5}
TURN_SECONDS = 2
WARM_UP_MOVES, QUICK_WARM_UP_MOVES = 1500, 200
"""For each server, since each has caches of its own to fill."""


class Setup(NamedTuple):
    name: str
    servers: int = 1
    workers: int = 1
    room_step: int = 1
    """With 4, only every fourth room plays."""


ONE = Setup("1 server")
QUARTER = Setup("1 server, a quarter of the rooms", room_step=4)
SETUPS = (ONE, QUARTER, Setup("4 servers", servers=4), Setup("--workers 4", workers=4))


@dataclass
class Total:
    moves: int = 0
    seconds: float = 0
    cpu_seconds: Counter[str] = field(default_factory=Counter)

    @property
    def cpu_ms(self) -> dict[str, float]:
        """For a move."""
        each = {name: 1000 * seconds / self.moves for name, seconds in self.cpu_seconds.items()}
        return each | {"All": sum(each.values())}


class Contender:
    """Each waiting table takes over from one whose game ends."""

    def __init__(
        self, deployment: Deployment, playing: Sequence[ours.Table], waiting: Sequence[ours.Table]
    ) -> None:
        self.deployment = deployment
        self.tables = [*playing, *waiting]
        self._playing, self._waiting = list(playing), deque(waiting)

    async def warm_up(self, moves_each: int) -> None:
        await self._play(interval=0, most_moves=moves_each * len(self.deployment.replicas))

    async def add_to(self, total: Total, interval: float) -> None:
        began, cpu_seconds = time.monotonic(), self.deployment.cpu_seconds()
        total.moves += await self._play(interval, until=began + TURN_SECONDS)
        total.seconds += time.monotonic() - began
        total.cpu_seconds.update(self.deployment.cpu_seconds())
        total.cpu_seconds.subtract(cpu_seconds)

    async def _play(
        self, interval: float, until: float = math.inf, most_moves: float = math.inf
    ) -> int:
        moves = 0

        async def play(place: int, due: float) -> None:
            nonlocal moves
            while max(due, time.monotonic()) < until and moves < most_moves:
                await asyncio.sleep(due - time.monotonic())
                if samples := await self._playing[place].turn():
                    moves += len(samples)
                    due += interval * len(samples)
                elif self._waiting:
                    self._playing[place] = self._waiting.popleft()
                else:
                    return

        rng, now, places = random.Random(0), time.monotonic(), range(len(self._playing))
        await asyncio.gather(*(play(place, now + rng.uniform(0, interval)) for place in places))
        return moves


def run(plan: Plan) -> Report:
    with ExitStack() as running:
        contenders = {}
        for setup in SETUPS:
            tables = throughput.tables_of(plan.first_game)
            deployment = running.enter_context(deployed(tables, setup.servers, setup.workers))
            playing = tables[: ROOMS : setup.room_step]
            contenders[setup] = Contender(deployment, playing, tables[ROOMS:])
        totals = load.run(_measure(contenders, plan))

    rows, figures = [], {}
    for (pace, setup), total in totals.items():
        name, speed, cpu_ms = f"{setup.name}, {pace}", total.moves / total.seconds, total.cpu_ms
        times = [cpu_ms["All"] / totals[pace, other].cpu_ms["All"] for other in (ONE, QUARTER)]
        rows.append((name, f"{speed:,.0f}", *(f"{x:.2f}" for x in (*cpu_ms.values(), *times))))
        figures[name] = {"moves_per_second": speed, "cpu_ms": cpu_ms}
    header = (
        *(plan.first_game, "Moves a second"),
        *("CPU, ms a move: Questroom", "Postgres", "nginx", "All"),
        *("Times 1 server", "Times 1 server with a quarter"),
    )
    return Report(markdown_table(header, rows), {"scaling": figures})


async def _measure(
    contenders: Mapping[Setup, Contender], plan: Plan
) -> dict[tuple[str, Setup], Total]:
    totals = {(pace, setup): Total() for pace in SECONDS_BETWEEN_MOVES for setup in contenders}
    async with AsyncExitStack() as seated:
        for each in contenders.values():
            await seated.enter_async_context(load.seated(each.deployment.front, each.tables))
            await each.warm_up(QUICK_WARM_UP_MOVES if plan.quick else WARM_UP_MOVES)
        for _ in range(plan.rounds):
            for (pace, setup), total in totals.items():
                await contenders[setup].add_to(total, SECONDS_BETWEEN_MOVES[pace])
    return totals
