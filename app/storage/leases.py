"""Who is connected to which server, on Postgres. A row lapses unless its server renews it."""

from collections.abc import Mapping, Sequence
from datetime import timedelta

from sqlalchemy import Connection, delete, func, insert, literal, select, update
from sqlmodel import col

from app.storage import notices
from app.storage.notices import Notice
from app.storage.schema.rooms import PresenceRow, RoomRow

People = Sequence[str | None]


def declare(
    connection: Connection, server: str, rooms: Mapping[str, People], term: timedelta
) -> None:
    """Replaces this server's list of connected people for each of these rooms."""
    own = (col(PresenceRow.server) == server, col(PresenceRow.room_id).in_(rooms))
    connection.execute(delete(PresenceRow).where(*own))
    # A room may have been deleted meanwhile.
    existing = connection.scalars(select(col(RoomRow.id)).where(col(RoomRow.id).in_(rooms)))
    rows = [{"room_id": room, "people": rooms[room]} for room in existing if rooms[room]]
    if rows:
        lease = insert(PresenceRow).values(server=server, expires_at=func.now() + literal(term))
        connection.execute(lease, rows)
    notices.send(connection, (Notice(room, known_to=server) for room in rooms))


def renew(connection: Connection, server: str, term: timedelta) -> set[str]:
    """Returns the rooms for which this server still holds a lease, and ends all lapsed ones."""
    renewal = (
        update(PresenceRow)
        .where(col(PresenceRow.server) == server)
        .values(expires_at=func.now() + literal(term))
    )
    held = set(connection.scalars(renewal.returning(col(PresenceRow.room_id))))
    lapsed = delete(PresenceRow).where(col(PresenceRow.expires_at) < func.now())
    changed = set(connection.scalars(lapsed.returning(col(PresenceRow.room_id))))
    notices.send(connection, map(Notice, changed))
    return held
