"""The real server, with its default durability, replaying games that bots have recorded."""

import asyncio
import json
import os
import sys
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

from websockets.asyncio.client import ClientConnection

from app.engine.autoplay import as_the_bot, play_on
from app.engine.game import AnyGame
from app.engine.match import Match
from app.rooms import lobby
from app.rooms.credentials import hashed, new_room_id
from app.rooms.room import stored_move
from app.settings import ENV_PREFIX
from app.storage import writes
from app.storage.database import migrate, open_database
from app.storage.keyframes import Keyframe
from app.storage.records import Roster, Status, StoredMove
from benchmarks import load
from benchmarks.load import SEATS, Figures, Timing


@dataclass(frozen=True)
class Recording:
    roster: Roster
    setup: StoredMove
    moves: list[StoredMove]


def record(game: AnyGame, seed: int, most_moves: int) -> Recording:
    """Each room has a seed of its own, or the rooms would share their renderings."""
    roster = Roster(new_room_id(), game.id, game.check_setup(SEATS, {}), ())
    for seat in range(SEATS):
        roster = lobby.join(roster, hashed(_cookie(seat)), f"Player {seed}.{seat}")
    roles = [player.role for player in roster.players if player.role]
    setup = Match.start(game, SEATS, {}, str(seed), roles)
    moves = [stored_move(move) for move in play_on(setup.after, as_the_bot, seed, most_moves)]
    return Recording(replace(roster, status=Status.PLAYING), stored_move(setup), moves)


def _cookie(seat: int) -> str:
    return f"seat-{seat}"


class _Table:
    def __init__(self, address: str, recording: Recording) -> None:
        self._address = f"{address}/rooms/{recording.roster.id}/socket"
        self._moves = iter(recording.moves)
        self._sockets: list[ClientConnection] = []

    async def sit_down(self) -> None:
        for seat in range(SEATS):
            cookie = {"Cookie": f"questroom={_cookie(seat)}"}
            self._sockets.append(await load.open_socket(self._address, cookie))
            await self._sockets[-1].recv()

    async def move(self) -> list[int] | None:
        move = next(self._moves, None)
        if move is None or move.seat is None:
            return None
        await self._sockets[move.seat].send(json.dumps({"do": "act", "offer": move.action}))
        return [await _bytes_until(socket, move.number) for socket in self._sockets]

    async def leave(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self._sockets))


async def _bytes_until(socket: ClientConnection, move: int) -> int:
    size, shown = 0, f'data-move="{move}"'.encode()
    while True:
        frame = await socket.recv(decode=False)
        size += len(frame)
        if frame.startswith(b'{"refused"'):
            raise RuntimeError(f"Move {move} was refused: {frame!r}")
        if shown in frame:
            return size


def measure(recordings: list[Recording], timing: Timing) -> Figures:
    with tempfile.TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/bench.sqlite3"
        _store_setups(url, recordings)
        environment = {name: value for name, value in os.environ.items() if ENV_PREFIX not in name}
        # All the sockets come from one address.
        environment |= {f"{ENV_PREFIX}DATABASE_URL": url, f"{ENV_PREFIX}RATE_LIMITS": "off"}
        command = (Path(sys.executable).with_name("questroom"), "serve", "--port", "0")
        with load.serving(command, environment, Path(folder)) as address:
            tables = [_Table(address, recording) for recording in recordings]
            return asyncio.run(load.measure(tables, timing))


def _store_setups(url: str, recordings: list[Recording]) -> None:
    engine = open_database(url)
    migrate(engine)
    with engine.begin() as connection:
        for recording in recordings:
            room, setup = recording.roster, recording.setup
            writes.add_room(room)(connection)
            writes.add_move(room.id, setup, Keyframe(setup.number, setup.position))(connection)
    engine.dispose()
