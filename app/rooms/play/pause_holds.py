"""A pause is held while someone whom it waits for looks through their choices."""

from app.engine.seats import Seat
from app.rooms.retries import refuse_if_database_fails
from app.rooms.room import Room
from app.storage.notices import Notice, send


async def ask(room: Room, seats: frozenset[Seat]) -> None:
    """Does nothing if there is no pause, since it may have ended a moment ago."""
    awaited = room.match and not seats.isdisjoint(room.match.waiting_for)
    if awaited and hold(room) and room.store.shared:
        with refuse_if_database_fails():
            await room.store.run(send, [Notice(room.id, holds_pause=True)])


def hold(room: Room) -> bool:
    """False if that changes nothing."""
    held = room.clock.held() if room.clock else None
    if held is room.clock:
        return False
    room.clock = held
    room.publish()
    return True
