"""Changes to the database. Each is a function that the commit queue runs in a transaction."""

from collections.abc import Callable
from datetime import UTC, datetime

import msgspec
from sqlalchemy import Connection, delete, exists, insert, select, update
from sqlmodel import col

from app.storage.keyframes import Keyframe, pack
from app.storage.records import ChatLine, Roster, StoredMove
from app.storage.tables import METADATA, ChatRow, MemberRow, MoveRow, RoomRow

Write = Callable[[Connection], None]

# Core statements, built once: the ORM costs a third of the speed of the move path.
_INSERT_ROOM = insert(METADATA.tables[RoomRow.__tablename__])
_INSERT_MEMBER = insert(METADATA.tables[MemberRow.__tablename__])
_INSERT_MOVE = insert(METADATA.tables[MoveRow.__tablename__])
_INSERT_CHAT = insert(METADATA.tables[ChatRow.__tablename__])


class Outdated(Exception):
    """The room in the database is ahead of the one that this write was made from."""


def add_room(roster: Roster) -> Write:
    def write(connection: Connection) -> None:
        row = {**_room_columns(roster), "id": roster.id, "created_at": datetime.now(UTC)}
        connection.execute(_INSERT_ROOM, row)
        _add_members(connection, roster)

    return write


def revise_room(roster: Roster) -> Write:
    """Replaces the revision just before this one, and no other."""

    def write(connection: Connection) -> None:
        revised = connection.execute(
            update(RoomRow)
            .where(col(RoomRow.id) == roster.id, col(RoomRow.revision) == roster.revision - 1)
            .values(_room_columns(roster))
        )
        if not revised.rowcount:
            raise Outdated
        connection.execute(delete(MemberRow).where(col(MemberRow.room_id) == roster.id))
        _add_members(connection, roster)

    return write


def require_revision(roster: Roster) -> Write:
    def write(connection: Connection) -> None:
        stored = select(col(RoomRow.revision)).where(col(RoomRow.id) == roster.id)
        if connection.scalar(stored) != roster.revision:
            raise Outdated

    return write


def add_move(room_id: str, move: StoredMove, keyframe: Keyframe) -> Write:
    def write(connection: Connection) -> None:
        whole = keyframe.number == move.number
        row = {
            **vars(move),
            "room_id": room_id,
            "position": pack(move.position) if whole else pack(move.position, keyframe.position),
            "keyframe": None if whole else keyframe.number,
            "created_at": datetime.now(UTC),
        }
        connection.execute(_INSERT_MOVE, row)

    return write


def add_chat(room_id: str, line: ChatLine) -> Write:
    def write(connection: Connection) -> None:
        row = {**vars(line), "room_id": room_id, "created_at": datetime.now(UTC)}
        connection.execute(_INSERT_CHAT, row)

    return write


def delete_room(room_id: str) -> Write:
    def write(connection: Connection) -> None:
        connection.execute(delete(RoomRow).where(col(RoomRow.id) == room_id))

    return write


def set_due(room_id: str, due: bool, at_move: int) -> Write:
    """It does nothing if the game has gone past that move."""

    def write(connection: Connection) -> None:
        later = exists().where(col(MoveRow.room_id) == room_id, col(MoveRow.number) > at_move)
        connection.execute(
            update(RoomRow).where(col(RoomRow.id) == room_id, ~later).values(due=due)
        )

    return write


def _room_columns(roster: Roster) -> dict[str, object]:
    return {
        "game": roster.game,
        "options": roster.options,
        "host": roster.host,
        "status": roster.status.value,
        "next_room": roster.next_room,
        "revision": roster.revision,
        "house": msgspec.to_builtins(roster.house),
    }


def _add_members(connection: Connection, roster: Roster) -> None:
    rows = [{**vars(member), "room_id": roster.id} for member in roster.members]
    connection.execute(_INSERT_MEMBER, rows)
