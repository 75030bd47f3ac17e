"""What a room's stored moves can tell. No move is made again."""

from dataclasses import dataclass

import msgspec

from app.engine.chance import Roll
from app.engine.fairness import Throw, Thrower
from app.engine.match import AnyMatch
from app.rooms.refusals import NotFound, NotNow
from app.rooms.room import Room
from app.rooms.setbacks import needing_the_database, reading
from app.storage import history, queries
from app.storage.queries import StoredRoom
from app.storage.records import Roster

STORY_MOVES = 30


@dataclass(frozen=True)
class Moment:
    room: Room
    """A copy as it stood after some move, only to look at."""
    last: int
    over: bool
    """These two are of the game as it stands now."""


def started(room: Room) -> AnyMatch:
    if room.match is None:
        raise NotNow("This game has not started yet.")
    return room.match


async def moment(room: Room, number: int) -> Moment:
    now = started(room)
    if not 0 <= number <= now.move:
        raise NotFound(f"This game has no such move. Its moves run from 0 to {now.move:,}.")
    with needing_the_database(), reading(room.id):
        move = await room.store.read(queries.move, room.id, number)
        logs = await room.store.read(history.logs_up_to, room.id, number, STORY_MOVES)
        then = Room(room.store, StoredRoom(room.roster, move, logs=logs))
    return Moment(then, now.move, now.result is not None)


async def throws(room: Room) -> list[Throw]:
    with needing_the_database():
        rows = await room.store.read(history.rolls, room.id)
    return [
        Throw(_thrower(room.roster, number, seat), msgspec.json.decode(rolls, type=list[Roll]))
        for number, seat, rolls in rows
    ]


def _thrower(roster: Roster, move: int, seat: int | None) -> Thrower | None:
    return None if seat is None else Thrower(seat, roster.players_at(move)[seat].label)
