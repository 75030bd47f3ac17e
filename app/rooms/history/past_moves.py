"""A room as it stood after an earlier move, read from storage. No move is made again."""

from dataclasses import dataclass

from app.engine.match import AnyMatch
from app.rooms.refusals import NotFound, NotNow
from app.rooms.retries import refuse_if_database_fails, refuse_if_unreadable
from app.rooms.room import Room
from app.storage import history, queries
from app.storage.queries import StoredRoom
from app.text.messages import say

STORY_MOVES = 30


@dataclass(frozen=True)
class Moment:
    room: Room
    """A copy as it stood after some move, only to look at."""
    last: int
    """The number of the game's latest move."""
    over: bool
    """Whether the game has ended by now."""


def started(room: Room) -> AnyMatch:
    if room.match is None:
        raise NotNow(say("This game has not started yet."))
    return room.match


async def moment(room: Room, number: int) -> Moment:
    now = started(room)
    if not 0 <= number <= now.move:
        raise NotFound(
            say("This game has no such move. Its moves run from 0 to {last}.", last=now.move)
        )
    with refuse_if_database_fails(), refuse_if_unreadable(room.id):
        move = await room.store.read(queries.move, room.id, number)
        logs = await room.store.read(history.logs_up_to, room.id, number, STORY_MOVES)
        then = Room(room.store, StoredRoom(room.roster, move, logs=logs))
    return Moment(then, now.move, now.result is not None)
