"""Reading the moves that were made while someone was away."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlmodel import Session, col, func, select

from app.storage.tables import MoveRow


@dataclass(frozen=True)
class MissedMove:
    number: int
    seat: int | None
    log: str
    restores: int | None


def moves_after(session: Session, room_id: str, seen: int, most: int) -> list[MissedMove]:
    """The latest `most` of them, newest first."""
    rows = session.exec(
        select(MoveRow.number, MoveRow.seat, MoveRow.log, MoveRow.restores)
        .where(MoveRow.room_id == room_id, MoveRow.number > seen)
        .order_by(col(MoveRow.number).desc())
        .limit(most)
    )
    return [MissedMove(*row) for row in rows]


def last_move_by(session: Session, room_id: str, seats: Collection[int]) -> int | None:
    latest = select(func.max(MoveRow.number))
    return session.exec(
        latest.where(MoveRow.room_id == room_id, col(MoveRow.seat).in_(seats))
    ).one()
