"""What a room's stored moves can tell. No move is made again."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.engine.match import AnyMatch, Match
from app.rooms import background
from app.rooms.refusals import NotFound, NotNow
from app.rooms.retries import needing_the_database, reading
from app.rooms.room import Room
from app.storage import history, queries
from app.storage.queries import StoredRoom
from app.storage.records import StoredMove
from app.text.languages import ENGLISH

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


async def times_after(room: Room, numbers: Sequence[int]) -> list[str]:
    """The turn, round or day after each of these moves. Empty in a game that counts none."""
    with needing_the_database(), reading(room.id):
        moves = await room.store.read(queries.moves, room.id, numbers)
        return await background.run(lambda: [_time_after(room, move) for move in moves])


def _time_after(room: Room, move: StoredMove) -> str:
    then = Match.load(room.game, move.position, move.format)
    if room.game.when is None or then.decision is None:
        return ""
    return ENGLISH.plain(room.game.when(then.position.state, then.decision), room.roster.names)
