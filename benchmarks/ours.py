"""Our rooms: stored part of the way through a recording, then played on over their sockets."""

import asyncio
import json
from collections.abc import Iterable

from websockets.asyncio.client import ClientConnection

from app.storage import history, writes
from app.storage.database import migrate, open_database
from benchmarks import load
from benchmarks.recordings import SEATS, Recording, cookie, new_roster


class Table:
    def __init__(self, recording: Recording, share_played: float = 0) -> None:
        self.recording = recording
        self.roster = new_roster(recording.game)
        self.at_move = recording.calm_point(share_played)
        self._sockets: list[ClientConnection] = []

    @property
    def paused(self) -> bool:
        return self.at_move in self.recording.paused

    async def join(self, address: str, seat: int) -> ClientConnection:
        """Returns once the whole stage has come."""
        room_id = self.roster.id
        headers = {"Cookie": f"questroom={cookie(room_id, seat)}"}
        socket = await load.open_socket(f"{address}/rooms/{room_id}/socket", headers)
        await socket.recv(decode=False)
        return socket

    async def sit_down(self, address: str) -> None:
        self._sockets = [await self.join(address, seat) for seat in range(SEATS)]
        for socket in self._sockets:
            await _read_what_has_come(socket)

    async def move(self) -> list[int] | None:
        if self.at_move == self.recording.last:
            return None
        self.at_move += 1
        move = self.recording.moves[self.at_move].move
        assert move.seat is not None
        await self._sockets[move.seat].send(json.dumps({"do": "act", "offer": move.action}))
        return [await _bytes_until(socket, move.number) for socket in self._sockets]

    async def leave(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self._sockets))


async def _read_what_has_come(socket: ClientConnection) -> None:
    """So that the news of who has sat down does not count towards the first move."""
    await socket.send(json.dumps({"do": "ping"}))
    while not (await socket.recv(decode=False)).startswith(b"{"):
        pass


async def _bytes_until(socket: ClientConnection, move: int) -> int:
    size, shown = 0, f'data-move="{move}"'.encode()
    while True:
        frame = await socket.recv(decode=False)
        size += len(frame)
        if frame.startswith(b'{"refused"'):
            raise RuntimeError(f"Move {move} was refused: {frame!r}")
        if shown in frame:
            return size


def store(database_url: str, tables: Iterable[Table]) -> None:
    engine = open_database(database_url)
    migrate(engine)
    with engine.begin() as connection:
        for table in tables:
            played = table.recording.moves[: table.at_move + 1]
            writes.add_room(table.roster)(connection)
            history.add_moves(table.roster.id, played)(connection)
    engine.dispose()
