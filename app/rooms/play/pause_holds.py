"""A pause is held while someone whom it waits for looks through their choices."""

from app.engine.seats import Seat
from app.rooms.retries import needing_the_database
from app.rooms.room import Room
from app.storage.notices import Notice, send


async def ask(room: Room, seats: frozenset[Seat]) -> None:
    """It is no fault to ask just after the pause has ended."""
    awaited = room.match and not seats.isdisjoint(room.match.waiting_for)
    if awaited and hold(room) and room.store.shared:
        with needing_the_database():
            await room.store.run(send, [Notice(room.id, holds_pause=True)])


def hold(room: Room) -> bool:
    """False if that changes nothing."""
    held = room.clock.held() if room.clock else None
    if held is room.clock:
        return False
    room.clock = held
    room.publish()
    return True
