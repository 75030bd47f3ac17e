"""Telling the other servers that a room has changed, with Postgres's NOTIFY.

Each room has a channel, on which only the servers that hold it listen. A payload must stay under
8,000 bytes, so a notice says only how far a room has come, and the others read the rest.
"""

from collections.abc import Iterable

import msgspec
from msgspec import Struct
from sqlalchemy import Connection

from app.storage.records import Head

_CHANNEL_PREFIX = "questroom_"
EVERYONE = _CHANNEL_PREFIX
"""The channel for notices that are about no room."""

_NOTIFY = (
    f"SELECT pg_notify('{_CHANNEL_PREFIX}' || (notice ->> 'room'), notice::text) "
    "FROM json_array_elements(%s) AS notice"
)


class Signal(Struct, frozen=True):
    """A small frame for the pages that are open now. It is never stored."""

    frame: str
    seats: tuple[int, ...] | None = None
    """Only for those who hold one of these. None means everyone."""


class Timer(Struct, frozen=True):
    """How a room's turn timer stands, for a server that has only just opened the room."""

    move: int
    revision: int
    seconds_left: float


class Notice(Struct, frozen=True, omit_defaults=True):
    room: str
    head: Head | None = None
    """With only `room` set, anything may have changed, such as who is connected."""
    signal: Signal | None = None
    timer: Timer | None = None
    holds_pause: bool = False
    rewritten: bool = False
    """Its past has changed, so it must be read from the start."""
    device: str | None = None
    """About no room: this device has been signed out, or has become another person's."""
    known_to: str | None = None
    """The server that sent it, if that has no need to hear it."""


def channel_of(room_id: str) -> str:
    return _CHANNEL_PREFIX + room_id


def send(connection: Connection, notices: Iterable[Notice]) -> None:
    """They go out when the transaction commits, and not at all if it does not."""
    if notices := list(notices):
        connection.exec_driver_sql(_NOTIFY, (msgspec.json.encode(notices).decode(),))
