"""What one greedy visitor costs another room, and what long downloads cost in memory."""

import asyncio
import statistics
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import asdict, dataclass

import click

from benchmarks import floods, load, ours
from benchmarks.floods import IN_FLIGHT, KINDS, Visitor
from benchmarks.parts import HEADLINE_GAME, Plan, Report, markdown_table
from benchmarks.recordings import long_game, whole_games
from benchmarks.servers import Server, new_sqlite, questroom

LONG_GAME = "talisman"
LONG_MOVES = 10_000
MOVES, QUICK_MOVES = 100, 40
SECONDS_BETWEEN_MOVES = 0.025
DOWNLOADS = 20
OWN_ADDRESS = "127.0.0.1"


@dataclass(frozen=True)
class Latency:
    p50_ms: float
    p90_ms: float

    @classmethod
    def of(cls, seconds: Sequence[float]) -> "Latency":
        tenths = statistics.quantiles(seconds, n=10)
        return cls(tenths[4] * 1000, tenths[8] * 1000)

    def times(self, other: "Latency") -> str:
        return f"{self.p50_ms / other.p50_ms:.1f} / {self.p90_ms / other.p90_ms:.1f}"


@dataclass(frozen=True)
class Slowdown:
    alone: Latency
    other_address: Latency
    same_address: Latency
    answers_per_second: float


@dataclass(frozen=True)
class Downloading:
    added_mib: float
    seconds: float


def run(plan: Plan) -> Report:
    slowdowns = _slowdowns(QUICK_MOVES if plan.quick else MOVES)
    downloading = {"One game": _downloading(games=1)}
    if not plan.quick:
        downloading[f"{DOWNLOADS} games"] = _downloading(games=DOWNLOADS)
    first = markdown_table(
        (
            f"{IN_FLIGHT} in flight",
            "A move alone, p50 / p90 ms",
            "Times that, flooded from another address",
            "From its own address",
            "The flood's answers a second",
        ),
        (
            (
                kind,
                f"{each.alone.p50_ms:.1f} / {each.alone.p90_ms:.1f}",
                each.other_address.times(each.alone),
                each.same_address.times(each.alone),
                f"{each.answers_per_second:.0f}",
            )
            for kind, each in slowdowns.items()
        ),
    )
    second = markdown_table(
        (f"{DOWNLOADS} downloads at once, of {LONG_MOVES:,} moves", "MiB added", "Seconds"),
        ((of, f"{it.added_mib:.0f}", f"{it.seconds:.1f}") for of, it in downloading.items()),
    )
    figures = {
        "slowdowns": {kind: asdict(each) for kind, each in slowdowns.items()},
        "downloading": {of: asdict(each) for of, each in downloading.items()},
    }
    return Report(f"{first}\n\n{second}", {"shares": figures})


def _slowdowns(moves: int) -> dict[str, Slowdown]:
    """Every measurement is of the same moves, in a room that is new to the server."""
    (recording,) = whole_games(HEADLINE_GAME, 1)
    tables = [ours.Table(recording) for _ in range(3 * len(KINDS) + 1)]
    long = long_game(LONG_GAME, LONG_MOVES)
    greedy = ours.Table(long, near_move=600)
    # Two, so that neither flood of downloads finds its file written already.
    finished = [ours.Table(long, long.last) for _ in range(2)]
    slowdowns = {}
    with new_sqlite() as database_url:
        ours.store(database_url, [*tables, greedy, *finished])
        with questroom(database_url, rate_limits="on", trusted_proxies=OWN_ADDRESS) as server:
            load.run(_play(server, tables.pop(), moves))
            for number, kind in enumerate(KINDS):
                stranger = _visitor(server, f"192.0.2.{number}", greedy, finished[0])
                housemate = _visitor(server, OWN_ADDRESS, greedy, finished[1])
                alone = load.run(_play(server, tables.pop(), moves))
                other, rate = _play_beside(kind, stranger, server, tables.pop(), moves)
                same, _ = _play_beside(kind, housemate, server, tables.pop(), moves)
                slowdowns[kind] = Slowdown(alone, other, same, rate)
                click.echo(f"{kind}: {other.times(alone)}, {same.times(alone)}", err=True)
    return slowdowns


def _visitor(server: Server, address: str, playing: ours.Table, finished: ours.Table) -> Visitor:
    host = server.address.removeprefix("ws://")
    room_id = playing.roster.id
    return Visitor(host, address, room_id, playing.next_seat, finished.roster.id, LONG_MOVES)


def _play_beside(
    kind: str, visitor: Visitor, server: Server, table: ours.Table, moves: int
) -> tuple[Latency, float]:
    with floods.flooding(kind, visitor) as answers:
        began = time.perf_counter()
        latency = load.run(_play(server, table, moves))
        rate = answers() / (time.perf_counter() - began)
    server.settle()
    return latency, rate


async def _play(server: Server, table: ours.Table, moves: int) -> Latency:
    samples: list[load.Sample] = []
    async with load.seated(server, [table]):
        while len(samples) < moves and (turn := await table.turn()):
            samples += turn
            await asyncio.sleep(SECONDS_BETWEEN_MOVES)
    return Latency.of([sample.seconds for sample in samples])


def _downloading(games: int) -> Downloading:
    long = long_game(LONG_GAME, LONG_MOVES)
    tables = [ours.Table(long, long.last) for _ in range(games)]
    playing = ours.Table(long)

    def download(visitor: Visitor) -> None:
        with closing(floods.Line(visitor)) as line:
            line.ask(f"/rooms/{visitor.long_room_id}/file")

    with new_sqlite() as database_url:
        ours.store(database_url, tables)
        with (
            questroom(database_url, rate_limits="on") as server,
            ThreadPoolExecutor(DOWNLOADS) as pool,
        ):
            visitors = [_visitor(server, OWN_ADDRESS, playing, table) for table in tables]
            before = most = server.resident_mib()
            began = time.perf_counter()
            running = [pool.submit(download, visitors[n % games]) for n in range(DOWNLOADS)]
            while wait(running, timeout=0.005).not_done:
                most = max(most, server.resident_mib())
            for each in running:
                each.result()
            return Downloading(most - before, time.perf_counter() - began)
