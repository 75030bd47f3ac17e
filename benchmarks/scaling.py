"""All the CPU that a move takes, with Postgres and nginx: on one server, and on four.

The deployments run side by side, and take turns under load.
"""

import asyncio
import random
import time
from collections import Counter, deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import AsyncExitStack, ExitStack
from dataclasses import dataclass, field

from benchmarks import load, ours, throughput
from benchmarks.deployments import Deployment, deployed
from benchmarks.load import ROOMS
from benchmarks.parts import Plan, Report, markdown_table

ONE = "1 server"
SERVERS_AND_WORKERS = {ONE: (1, 1), "4 servers": (4, 1), "1 server with 4 workers": (1, 4)}
SECONDS_BETWEEN_MOVES = {"saturated": 0.0, "paced": 0.5}
TURN_SECONDS = 2
WARM_UP_MOVES, QUICK_WARM_UP_MOVES = 1500, 200
"""For each server, since each has caches of its own to fill."""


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
    def __init__(self, deployment: Deployment, tables: Sequence[ours.Table]) -> None:
        self.deployment = deployment
        self.tables = tables
        self._playing, self._waiting = list(tables[:ROOMS]), deque(tables[ROOMS:])
        self._moves = 0

    async def warm_up(self, moves_each: int) -> None:
        moves = moves_each * len(self.deployment.replicas)
        await self._play(0, lambda: self._moves < moves)

    async def add_to(self, total: Total, interval: float) -> None:
        began, moves, cpu_seconds = time.monotonic(), self._moves, self.deployment.cpu_seconds()
        await self._play(interval, lambda: time.monotonic() < began + TURN_SECONDS)
        total.moves += self._moves - moves
        total.seconds += time.monotonic() - began
        total.cpu_seconds.update(self.deployment.cpu_seconds())
        total.cpu_seconds.subtract(cpu_seconds)

    async def _play(self, interval: float, goes_on: Callable[[], bool]) -> None:
        async def play(place: int, due: float) -> None:
            await asyncio.sleep(due - time.monotonic())
            while goes_on():
                if samples := await self._playing[place].turn():
                    self._moves += len(samples)
                    due += interval * len(samples)
                    await asyncio.sleep(due - time.monotonic())
                elif self._waiting:
                    self._playing[place] = self._waiting.popleft()
                else:
                    return

        rng, now = random.Random(0), time.monotonic()
        await asyncio.gather(*(play(n, now + rng.uniform(0, interval)) for n in range(ROOMS)))


def run(plan: Plan) -> Report:
    with ExitStack() as running:
        contenders = {}
        for name, (servers, workers) in SERVERS_AND_WORKERS.items():
            tables = throughput._tables(plan.first_game)
            deployment = running.enter_context(deployed(tables, servers, workers))
            contenders[name] = Contender(deployment, tables)
        totals = load.run(_measure(contenders, plan))

    rows, figures = [], {}
    for (pace, name), total in totals.items():
        speed, cpu_ms = total.moves / total.seconds, total.cpu_ms
        times = cpu_ms["All"] / totals[pace, ONE].cpu_ms["All"]
        cells = (f"{each:.2f}" for each in (*cpu_ms.values(), times))
        rows.append((f"{name}, {pace}", f"{speed:,.0f}", *cells))
        figures[rows[-1][0]] = {"moves_per_second": speed, "cpu_ms": cpu_ms, "times_one": times}
    header = (plan.first_game, "Moves a second", "CPU, ms a move: Questroom", "Postgres", "nginx")
    return Report(markdown_table((*header, "All", f"Times {ONE}"), rows), {"scaling": figures})


async def _measure(contenders: Mapping[str, Contender], plan: Plan) -> dict[tuple[str, str], Total]:
    totals = {(pace, name): Total() for pace in SECONDS_BETWEEN_MOVES for name in contenders}
    async with AsyncExitStack() as seated:
        for each in contenders.values():
            await seated.enter_async_context(load.seated(each.deployment.front, each.tables))
            await each.warm_up(QUICK_WARM_UP_MOVES if plan.quick else WARM_UP_MOVES)
        for _ in range(plan.rounds):
            for (pace, name), total in totals.items():
                await contenders[name].add_to(total, SECONDS_BETWEEN_MOVES[pace])
    return totals
