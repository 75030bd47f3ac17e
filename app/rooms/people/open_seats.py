"""Closing a seat that was opened to anyone, once its player is back."""

from contextlib import suppress
from functools import partial

from app.engine.seats import Seat
from app.rooms.people import announcements, handover
from app.rooms.refusals import NotNow, Unavailable
from app.rooms.room import Room


async def close_on_return(room: Room, seats: frozenset[Seat]) -> None:
    """Call it when the player of these seats opens the table or makes a move."""
    for seat in seats.intersection(room.roster.settings.open_seats):
        with suppress(NotNow, Unavailable):
            await announcements.announce(room, partial(handover.close_on_return, seat=seat))
