"""Changes to the database. Each is a function that the commit queue runs in a transaction."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from itertools import groupby

import msgspec
from sqlalchemy import Connection, bindparam, delete, exists, insert, select, update
from sqlmodel import col

from app.storage.keyframes import Keyframe, pack
from app.storage.records import ChatLine, Roster, Status, StoredMove
from app.storage.schema import METADATA
from app.storage.schema.rooms import ChatRow, MemberRow, MoveRow, RoomRow
from app.storage.waits import Waits

Write = Callable[[Connection], None]

# Core statements, built once: the ORM costs a third of the speed of the move path.
_INSERT_ROOM = insert(METADATA.tables[RoomRow.__tablename__])
_INSERT_MEMBER = insert(METADATA.tables[MemberRow.__tablename__])
_INSERT_MOVE = insert(METADATA.tables[MoveRow.__tablename__])
_INSERT_CHAT = insert(METADATA.tables[ChatRow.__tablename__])
_SELECT_REVISIONS = select(col(RoomRow.id), col(RoomRow.revision)).where(
    col(RoomRow.id).in_(bindparam("rooms"))
)
_PLAYED_ON = exists().where(
    col(MoveRow.room_id) == bindparam("room"), col(MoveRow.number) > bindparam("at_move")
)
_SET_DUE = update(RoomRow).where(col(RoomRow.id) == bindparam("room"), ~_PLAYED_ON)
_SET_WAITS = _SET_DUE.where(col(RoomRow.revision) == bindparam("at_revision"))
_LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)


class Outdated(Exception):
    """The room in the database is ahead of the one that this write was made from."""


@dataclass(frozen=True)
class _Revision:
    room_id: str
    revision: int

    def __call__(self, connection: Connection) -> None:
        _require_revisions(connection, [self])


@dataclass(frozen=True)
class _Move:
    room_id: str
    move: StoredMove
    keyframe: Keyframe | None

    @cached_property
    def packed(self) -> bytes:
        return pack(self.move.position, self.keyframe.position if self.keyframe else b"")

    def __call__(self, connection: Connection) -> None:
        _add_moves(connection, [self])


@dataclass(frozen=True)
class _Waits:
    roster: Roster
    at_move: int
    waits: Waits
    due: bool

    def __call__(self, connection: Connection) -> None:
        _set_waits(connection, [self])


_MOVE_WRITES = (_Revision, _Move, _Waits)


def pack_moves(writes: Iterable[Write]) -> None:
    """Call it while the commit thread rests: zlib lets go of the GIL, and must then get it back."""
    for write in writes:
        if isinstance(write, _Move):
            _ = write.packed


def run_all(connection: Connection, writes: Iterable[Write]) -> None:
    """In their order. Consecutive moves share one statement for each kind of write."""
    for of_moves, alike in groupby(writes, lambda write: isinstance(write, _MOVE_WRITES)):
        run = list(alike)
        if of_moves:
            _require_revisions(connection, [each for each in run if isinstance(each, _Revision)])
            _add_moves(connection, [each for each in run if isinstance(each, _Move)])
            _set_waits(connection, [each for each in run if isinstance(each, _Waits)])
        else:
            for write in run:
                write(connection)


def add_room(roster: Roster) -> Write:
    def write(connection: Connection) -> None:
        row = {**_room_columns(roster), "id": roster.id, "created_at": datetime.now(UTC)}
        connection.execute(_INSERT_ROOM, row)
        _add_members(connection, roster)

    return write


def revise_room(roster: Roster) -> Write:
    """Raises `Outdated` unless the stored revision is the one just before this."""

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
    return _Revision(roster.id, roster.revision)


def add_move(room_id: str, move: StoredMove, keyframe: Keyframe) -> Write:
    return _Move(room_id, move, None if keyframe.number == move.number else keyframe)


def add_chat(room_id: str, line: ChatLine) -> Write:
    def write(connection: Connection) -> None:
        row = {**vars(line), "room_id": room_id}
        if line.announcement is not None:
            row["announcement"] = msgspec.json.encode(line.announcement).decode()
        connection.execute(_INSERT_CHAT, row)

    return write


def delete_room(room_id: str) -> Write:
    def write(connection: Connection) -> None:
        connection.execute(delete(RoomRow).where(col(RoomRow.id) == room_id))

    return write


def clear_due(room_id: str, at_move: int) -> Write:
    """It does nothing if the game has gone past that move."""

    def write(connection: Connection) -> None:
        connection.execute(_SET_DUE, {"room": room_id, "at_move": at_move, "due": False})

    return write


def set_waits(roster: Roster, at_move: int, waits: Waits, due: bool) -> Write:
    """Raises `Outdated` unless the room stands at this roster and this move."""
    return _Waits(roster, at_move, waits, due)


def _next_look(change: _Waits) -> datetime | None:
    """A live evening is looked at all the time, since it must end once someone has left."""
    if change.roster.settings.evening and change.roster.status is Status.PLAYING:
        return _LONG_AGO
    return change.waits.deadline


def _set_waits(connection: Connection, changes: Sequence[_Waits]) -> None:
    rows = [
        {
            "room": each.roster.id,
            "at_revision": each.roster.revision,
            "at_move": each.at_move,
            "waits": msgspec.to_builtins(each.waits),
            "deadline": _next_look(each),
            "due": each.due,
        }
        for each in changes
    ]
    if rows and connection.execute(_SET_WAITS, rows).rowcount != len(rows):
        raise Outdated


def _require_revisions(connection: Connection, required: Sequence[_Revision]) -> None:
    if required:
        rows = connection.execute(_SELECT_REVISIONS, {"rooms": [each.room_id for each in required]})
        stored = dict(rows.all())
        if any(stored.get(each.room_id) != each.revision for each in required):
            raise Outdated


def _add_moves(connection: Connection, moves: Sequence[_Move]) -> None:
    now = datetime.now(UTC)
    rows = [
        {
            **vars(each.move),
            "room_id": each.room_id,
            "position": each.packed,
            "keyframe": each.keyframe.number if each.keyframe else None,
            "created_at": now,
        }
        for each in moves
    ]
    if rows:
        connection.execute(_INSERT_MOVE, rows)


def _room_columns(roster: Roster) -> dict[str, object]:
    return {
        "game": roster.game,
        "options": roster.options,
        "host": roster.host,
        "status": roster.status.value,
        "next_room": roster.next_room,
        "revision": roster.revision,
        "group_id": roster.group_id,
        "settings": msgspec.to_builtins(roster.settings),
    }


def _add_members(connection: Connection, roster: Roster) -> None:
    rows = [{**vars(member), "room_id": roster.id} for member in roster.members]
    connection.execute(_INSERT_MEMBER, rows)
