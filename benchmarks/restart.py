"""Restarts four servers one after another while 50 rooms play, and audits what was stored."""

import asyncio
import json
import random
import re
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass

import psycopg
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed, InvalidHandshake
from websockets.frames import CloseCode

from benchmarks import load, ours
from benchmarks.deployments import Deployment, deployed
from benchmarks.load import PATIENCE_SECONDS, ROOMS
from benchmarks.parts import Plan, Report, markdown_table
from benchmarks.recordings import SEATS, Recording, cookie, whole_games

SERVERS, QUICK_SERVERS = 4, 2
SECONDS_BETWEEN_MOVES = 0.5
RECONNECT_SECONDS, HAND_OVER_SECONDS = 0.5, 0.05
"""As in static/js/connection.js."""
RELOAD_SECONDS = 8
"""nginx closes the old sockets after 5."""


@dataclass(frozen=True)
class Figures:
    moves: int
    reconnects: int
    sent_again: int
    lost: int
    doubled: int
    restart_pause_ms: float
    """The longest wait from a tap until all four pages show the move."""
    reload_pause_ms: float
    """The same, when nginx is reloaded and every page reconnects."""
    rooms_before: list[int]
    """On each server."""
    rooms_after: list[int]


class Table:
    """Its pages reconnect as a browser's do. A player whose move does not show then taps again."""

    def __init__(self, recording: Recording) -> None:
        self.stored = ours.Table(recording)
        self.id = self.stored.roster.id
        self.moves = [each.move for each in recording.moves]
        self._longest_pause = 0.0
        self.reconnects = self.sent_again = 0
        self._paused = recording.paused
        self._sockets: dict[int, ClientConnection] = {}
        self._shown = dict.fromkeys(range(SEATS), -1)
        self._changed = asyncio.Event()

    @property
    def shown(self) -> int:
        return max(self._shown.values())

    def take_longest_pause(self) -> float:
        """Since the last call."""
        seconds, self._longest_pause = self._longest_pause, 0.0
        return seconds

    async def keep_page_open(self, address: str, seat: int) -> None:
        url = f"{address}/rooms/{self.id}/socket"
        headers = {"Cookie": f"questroom={cookie(self.id, seat)}"}
        while True:
            code = None
            with suppress(ConnectionClosed, InvalidHandshake, OSError):
                async with await load.open_socket(url, headers) as socket:
                    await self._read(socket, seat)
                    code = socket.close_code
            self.reconnects += 1
            handed_over = code == CloseCode.SERVICE_RESTART
            await asyncio.sleep(HAND_OVER_SECONDS if handed_over else RECONNECT_SECONDS)

    async def _read(self, socket: ClientConnection, seat: int) -> None:
        with suppress(ConnectionClosed):
            while True:
                if shown := re.search(rb'data-move="(\d+)"', await socket.recv(decode=False)):
                    self._shown[seat], self._sockets[seat] = int(shown[1]), socket
                    self._changed.set()

    async def until_all_show(self, number: int) -> None:
        while min(self._shown.values()) < number:
            self._changed.clear()
            await self._changed.wait()

    async def play(self, over: asyncio.Event) -> None:
        await asyncio.sleep(random.Random(self.id).uniform(0, SECONDS_BETWEEN_MOVES))
        for move in self.moves[1:]:
            began = time.monotonic()
            async with asyncio.timeout(PATIENCE_SECONDS):
                assert move.seat is not None
                await self._make(move.number, move.seat, move.action)
                await self.until_all_show(move.number)
            self._longest_pause = max(self._longest_pause, time.monotonic() - began)
            if move.number not in self._paused:
                if over.is_set():
                    return
                await asyncio.sleep(SECONDS_BETWEEN_MOVES)

    async def _make(self, number: int, seat: int, action: str | None) -> None:
        sent_on: ClientConnection | None = None
        while self._shown[seat] < number:
            self._changed.clear()
            if self._sockets[seat] is not sent_on:
                with suppress(ConnectionClosed):
                    socket = self._sockets[seat]
                    await socket.send(json.dumps({"do": "act", "offer": action}))
                    self.sent_again += sent_on is not None
                    sent_on = socket
            await self._changed.wait()


def run(plan: Plan) -> Report:
    tables = [Table(recording) for recording in whole_games(plan.first_game, ROOMS)]
    servers = QUICK_SERVERS if plan.quick else SERVERS
    with deployed([table.stored for table in tables], servers) as deployment:
        of = load.run(_measure(deployment, tables))
    columns = {
        "Servers restarted": servers,
        "Moves": f"{of.moves:,}",
        "Reconnects": of.reconnects,
        "Taps made again": of.sent_again,
        "Moves lost": of.lost,
        "Doubled": of.doubled,
        "Longest pause, ms: restarts": f"{of.restart_pause_ms:,.0f}",
        "nginx's reload": f"{of.reload_pause_ms:,.0f}",
        "Rooms on each server, before": ", ".join(map(str, of.rooms_before)),
        "After": ", ".join(map(str, of.rooms_after)),
    }
    table = markdown_table(list(columns), [list(map(str, columns.values()))])
    return Report(table, {"restart": asdict(of)})


async def _measure(deployment: Deployment, tables: Sequence[Table]) -> Figures:
    over, url = asyncio.Event(), deployment.postgres.url
    async with asyncio.TaskGroup() as tasks:
        pages = [
            tasks.create_task(table.keep_page_open(deployment.front.address, seat))
            for table in tables
            for seat in range(SEATS)
        ]
        async with asyncio.timeout(PATIENCE_SECONDS):
            await asyncio.gather(*(table.until_all_show(0) for table in tables))
        playing = [tasks.create_task(table.play(over)) for table in tables]
        await asyncio.sleep(2)
        before = _rooms_on_each_server(url)
        for replica in deployment.replicas:
            await asyncio.to_thread(replica.stop)
            await asyncio.to_thread(replica.start)
        restart_pause = max(table.take_longest_pause() for table in tables)
        deployment.nginx.reload()
        await asyncio.sleep(RELOAD_SECONDS)
        over.set()
        await asyncio.gather(*playing)
        after = _rooms_on_each_server(url)
        for page in pages:
            page.cancel()
    stored = _stored_actions(url)
    return Figures(
        moves=sum(table.shown for table in tables),
        reconnects=sum(table.reconnects for table in tables),
        sent_again=sum(table.sent_again for table in tables),
        lost=sum(
            move.action not in stored[table.id]
            for table in tables
            for move in table.moves[1 : table.shown + 1]
        ),
        doubled=sum(len(actions) - len(set(actions)) for actions in stored.values()),
        restart_pause_ms=1000 * restart_pause,
        reload_pause_ms=1000 * max(table.take_longest_pause() for table in tables),
        rooms_before=before,
        rooms_after=after,
    )


def _rooms_on_each_server(database_url: str) -> list[int]:
    """A room with pages on two servers counts on both."""
    with psycopg.connect(database_url) as database:
        rows = database.execute("SELECT count(*) FROM presence GROUP BY server ORDER BY 1")
        return [count for (count,) in rows]


def _stored_actions(database_url: str) -> Mapping[str, Sequence[str]]:
    with psycopg.connect(database_url) as database:
        rows = database.execute("SELECT room_id, array_agg(action) FROM moves GROUP BY room_id")
        return dict(rows.fetchall())
