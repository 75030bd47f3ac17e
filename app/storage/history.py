"""A room's earlier moves: read for a replay or a download, and written from a game file."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from sqlalchemy import Connection, insert
from sqlmodel import Session, col, select

from app.storage.keyframes import Keyframe, keyframe_for, pack, unpack
from app.storage.records import StoredLog, StoredMove
from app.storage.tables import METADATA, MoveRow
from app.storage.writes import Write


@dataclass(frozen=True)
class PackedMove:
    move: StoredMove
    """Its position is compressed."""
    keyframe: int | None


def logs_up_to(session: Session, room_id: str, number: int, most: int) -> tuple[StoredLog, ...]:
    rows = session.exec(
        select(MoveRow.number, MoveRow.log)
        .where(MoveRow.room_id == room_id, col(MoveRow.number).between(number - most + 1, number))
        .order_by(col(MoveRow.number))
    )
    return tuple(StoredLog(*row) for row in rows)


def rolls(session: Session, room_id: str) -> Sequence[tuple[int | None, str]]:
    """The seat and the rolls of each move."""
    return session.exec(select(MoveRow.seat, MoveRow.rolls).where(MoveRow.room_id == room_id)).all()


def moves(session: Session, room_id: str) -> list[StoredMove]:
    rows = session.exec(
        select(MoveRow).where(MoveRow.room_id == room_id).order_by(col(MoveRow.number))
    )
    found: list[StoredMove] = []
    for row in rows:
        dictionary = b"" if row.keyframe is None else found[row.keyframe].position
        fields = row.model_dump(exclude={"room_id", "keyframe", "position", "created_at"})
        found.append(StoredMove(**fields, position=unpack(row.position, dictionary)))
    return found


def packed(whole_game: Iterable[StoredMove]) -> Iterator[PackedMove]:
    """Done ahead of `add_moves`, so that other rooms' moves do not wait for it."""
    keyframe: Keyframe | None = None
    for move in whole_game:
        keyframe = keyframe_for(move.number, move.position, keyframe)
        if keyframe.number == move.number:
            yield PackedMove(replace(move, position=pack(move.position)), None)
        else:
            position = pack(move.position, keyframe.position)
            yield PackedMove(replace(move, position=position), keyframe.number)


def add_moves(room_id: str, whole_game: Sequence[PackedMove]) -> Write:
    def write(connection: Connection) -> None:
        shared = {"room_id": room_id, "created_at": datetime.now(UTC)}
        rows = [{**vars(each.move), **shared, "keyframe": each.keyframe} for each in whole_game]
        connection.execute(insert(METADATA.tables[MoveRow.__tablename__]), rows)

    return write
