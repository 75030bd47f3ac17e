"""With several servers, the one whose turn timer started first tells the others."""

from contextlib import suppress
from dataclasses import replace

from app.rooms.play.clock import Clock
from app.rooms.room import Room
from app.storage.notices import Notice, Timer, send
from app.storage.store import StorageFailed

CLOSE_ENOUGH_SECONDS = 0.5


async def share(room: Room) -> None:
    clock = _turn_timer(room)
    if clock and 0 < clock.seconds_left < clock.wait.seconds - CLOSE_ENOUGH_SECONDS:
        timer = Timer(room.head.move, room.head.revision, clock.seconds_left)
        with suppress(StorageFailed):
            await room.store.run(send, [Notice(room.id, timer=timer)])


def receive(room: Room, timer: Timer) -> None:
    clock = _turn_timer(room)
    if clock is None or (timer.move, timer.revision) != (room.head.move, room.head.revision):
        return
    behind = clock.seconds_left - timer.seconds_left
    if behind > CLOSE_ENOUGH_SECONDS:
        room.clock = replace(clock, ends_at=clock.ends_at - behind)
        room.publish()


def _turn_timer(room: Room) -> Clock | None:
    return room.clock if room.clock and room.clock.wait.paused_at is None else None
