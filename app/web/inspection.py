"""Trying out a game file before it is stored.

A made-up position could keep a game's drawing code busy for ever, so this is done in a process
that can be ended.
"""

import reprlib
import sys
import time
from dataclasses import dataclass

import anyio
import anyio.to_process
from sqlalchemy import create_engine

from app.engine.options import BadSetup
from app.engine.roles import roles_called
from app.games import GAMES
from app.rooms import audit, game_file, seating
from app.rooms.credentials import new_room_id
from app.rooms.game_file import FileMove, GameFile, damaged, newer
from app.rooms.looking_back import Moment, started
from app.rooms.refusals import Invalid, TooMany
from app.rooms.room import Room
from app.storage import history
from app.storage.queries import StoredRoom
from app.storage.records import Roster, Status, StoredLog
from app.storage.store import Store
from app.web.documents import room_document
from app.web.painter import Painter
from app.web.screens import replay
from app.web.visitors import Site, Visitor

MOST_WAITING = 8
SECONDS_FOR_A_FILE = 240
CPU_SECONDS_FOR_A_MOVE = 3
MOST_MEMORY = 2**30
LARGEST_MOVE = 128 * 1024
LARGEST_DRAWING = 2**20

_ONE_AT_A_TIME = anyio.CapacityLimiter(1)
_ANYONE = Visitor(None, Site("http://localhost"))


@dataclass(frozen=True)
class Inspected:
    roster: Roster
    moves: list[history.PackedMove]


async def inspect(data: bytes) -> Inspected:
    if _ONE_AT_A_TIME.statistics().tasks_waiting >= MOST_WAITING:
        raise TooMany("The server is busy opening other game files. Try again in a minute.")
    try:
        async with _ONE_AT_A_TIME:
            with anyio.fail_after(SECONDS_FOR_A_FILE):
                return await anyio.to_process.run_sync(_in_the_worker, data, cancellable=True)
    except (TimeoutError, MemoryError, anyio.BrokenWorkerProcess) as error:
        raise Invalid("This game file takes too much time or memory to check.") from error


def _in_the_worker(data: bytes) -> Inspected:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    return try_out(data)


def try_out(data: bytes) -> Inspected:
    file = game_file.read(data)
    roster = _roster(file)
    if fault := audit.first_fault(file):
        raise damaged(fault)
    # A room that is only looked at never uses its store.
    store = Store(create_engine("sqlite://"))
    for move in file.moves:
        _check_move(move, roster)
        try:
            _show(store, roster, move, last=len(file.moves) - 1)
        except Exception as error:
            cause = f"{type(error).__name__}: {str(error)[:200]}"
            raise damaged(f"move {move.number} cannot be shown ({cause})") from error
    return Inspected(roster, list(history.packed(move.stored() for move in file.moves)))


def _roster(file: GameFile) -> Roster:
    if file.game not in GAMES:
        raise newer(f"this one has no game {reprlib.repr(file.game)}")
    game = GAMES[file.game]
    try:
        options = game.check_setup(len(file.players), file.options)
        if game.roles or any(player.role is not None for player in file.players):
            roles_called(game.roles, [player.role or "" for player in file.players])
        roster = Roster(new_room_id(), game.id, options, (), status=Status.FINISHED)
        for seat, player in enumerate(file.players):
            roster = seating.add_member(
                roster, player.name, seat=seat, bot=player.bot, role=player.role
            )
    except (BadSetup, Invalid) as error:
        raise Invalid(f"This game file's players or options do not fit. {error}") from error
    return roster


def _check_move(move: FileMove, roster: Roster) -> None:
    if move.format > GAMES[roster.game].codec.format:
        raise newer(f"move {move.number} is saved in format {move.format}")
    if move.seat is not None and move.seat >= len(roster.players):
        raise damaged(f"move {move.number} is made by a seat that nobody has")
    if move.restores is not None and move.restores >= move.number:
        raise damaged(f"move {move.number} goes back to a move that is not before it")
    if len(move.log) + len(move.position) > LARGEST_MOVE:
        raise damaged(f"move {move.number} is larger than {LARGEST_MOVE // 1024} KB")


def _show(store: Store, roster: Roster, move: FileMove, last: int) -> None:
    """Draws all that the server will ever draw of this move."""
    began = time.process_time()
    stored = move.stored()
    room = Room(store, StoredRoom(roster, stored, logs=(StoredLog(move.number, stored.log),)))
    if (seats := started(room).position.seats) != len(roster.players):
        raise ValueError(f"it has {seats} seats")
    html = replay.stage(Moment(room, last, over=True), _ANYONE)
    if move.number == last:
        html += Painter(room, _ANYONE).stage()
        room_document(room, frozenset()).model_dump_json()
    if len(html) > LARGEST_DRAWING or time.process_time() - began > CPU_SECONDS_FOR_A_MOVE:
        raise ValueError("it has too much to draw")
