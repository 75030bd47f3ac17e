"""Reading the moves that were made while someone was away."""

from collections.abc import Collection

from sqlmodel import Session, col, func, select

from app.storage.records import StoredLog
from app.storage.schema import MoveRow


def moves_after(session: Session, room_id: str, seen: int, most: int) -> list[StoredLog]:
    """The latest `most` of them, newest first."""
    rows = session.exec(
        select(MoveRow.number, MoveRow.log, MoveRow.seat, MoveRow.restores)
        .where(MoveRow.room_id == room_id, MoveRow.number > seen)
        .order_by(col(MoveRow.number).desc())
        .limit(most)
    )
    return [StoredLog(*row) for row in rows]


def last_move_by(session: Session, room_id: str, seats: Collection[int]) -> int | None:
    latest = select(func.max(MoveRow.number))
    return session.exec(
        latest.where(MoveRow.room_id == room_id, col(MoveRow.seat).in_(seats))
    ).one()
