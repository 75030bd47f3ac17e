"""boardgame.io, spoken to in Socket.IO's own frames so that the generator stays the same."""

import asyncio
import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from websockets.asyncio.client import ClientConnection

from benchmarks import load
from benchmarks.load import ROOMS, TIMING, Figures
from benchmarks.parts import CACHE
from benchmarks.recordings import SEATS
from benchmarks.servers import serving

PACKAGES = ("boardgame.io@0.50.2", "node-persist@4.0.4")
SERVER = Path(__file__).with_suffix(".js")
FOLDER = CACHE / "peer"

_PING, _PONG = b"2", "3"
_JOIN, _EVENT = "40/bench,", "42/bench,"


def install() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    options = ("--silent", "--ignore-scripts", "--no-audit", "--prefer-offline")
    subprocess.run(["npm", "install", *options, "--prefix", FOLDER, *PACKAGES], check=True)
    shutil.copy(SERVER, FOLDER)


class _Table:
    def __init__(self, name: str) -> None:
        self._name = name
        self._moves = 0
        self._sockets: list[ClientConnection] = []

    async def sit_down(self, address: str) -> None:
        for seat in range(SEATS):
            socket = await load.open_socket(f"{address}/socket.io/?EIO=4&transport=websocket")
            self._sockets.append(socket)
            await socket.recv()
            await socket.send(_JOIN)
            await socket.recv()
            await socket.send(_EVENT + json.dumps(["sync", self._name, str(seat), None, SEATS]))
            await _bytes_until(socket, "sync")

    async def move(self) -> list[int]:
        seat = self._moves % SEATS
        walk = {"type": "walk", "args": [self._moves % 5 + 1], "playerID": str(seat)}
        event = [
            "update",
            {"type": "MAKE_MOVE", "payload": walk},
            self._moves,
            self._name,
            str(seat),
        ]
        await self._sockets[seat].send(_EVENT + json.dumps(event))
        self._moves += 1
        return [await _bytes_until(socket, "update") for socket in self._sockets]

    async def leave(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self._sockets))


async def _bytes_until(socket: ClientConnection, event: str) -> int:
    start = f'{_EVENT}["{event}"'.encode()
    while not (frame := await socket.recv(decode=False)).startswith(start):
        if frame == _PING:
            await socket.send(_PONG)
    return len(frame)


def measure(state_bytes: int, flat_file: bool) -> Figures:
    with tempfile.TemporaryDirectory() as store:
        command = ["node", SERVER.name, str(state_bytes), *([store] if flat_file else [])]
        with serving(command, {**os.environ, "NODE_ENV": "production"}, FOLDER) as server:
            tables = [_Table(f"room-{number}") for number in range(ROOMS)]
            return load.run(load.measure(server, tables, TIMING))
