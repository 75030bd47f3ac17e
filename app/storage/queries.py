"""Reading from the database."""

from dataclasses import dataclass

from sqlmodel import Session, col, select

from app.storage.keyframes import Keyframe, unpack
from app.storage.records import ChatLine, Listing, Member, Roster, Status, StoredLog, StoredMove
from app.storage.tables import ChatRow, MemberRow, MoveRow, RoomRow


@dataclass(frozen=True)
class StoredRoom:
    roster: Roster
    last_move: StoredMove | None = None
    keyframe: Keyframe | None = None
    logs: tuple[StoredLog, ...] = ()
    chat: tuple[ChatLine, ...] = ()


def room(session: Session, room_id: str, recent: int) -> StoredRoom | None:
    """The room as it stands, with the `recent` latest logs and lines of chat."""
    row = session.get(RoomRow, room_id)
    if row is None:
        return None
    roster, chat = _roster(session, row), _chat(session, room_id, recent)
    logs = _logs(session, room_id, recent)
    if not logs:
        return StoredRoom(roster, chat=chat)
    last_move, keyframe = _move(session, room_id, logs[-1].number)
    return StoredRoom(roster, last_move, keyframe, logs, chat)


def move(session: Session, room_id: str, number: int) -> StoredMove:
    return _move(session, room_id, number)[0]


def rooms_of(session: Session, browser_hash: str, most: int) -> list[Listing]:
    joined = select(MemberRow.room_id).where(MemberRow.browser_hash == browser_hash)
    rows = session.exec(
        select(RoomRow)
        .where(col(RoomRow.id).in_(joined))
        .order_by(col(RoomRow.status) == Status.FINISHED.value, col(RoomRow.created_at).desc())
        .limit(most)
    ).all()
    return [Listing(_roster(session, row), row.created_at) for row in rows]


def ping(session: Session) -> None:
    session.exec(select(RoomRow.id).limit(1)).first()


def _roster(session: Session, row: RoomRow) -> Roster:
    rows = session.exec(
        select(MemberRow).where(MemberRow.room_id == row.id).order_by(col(MemberRow.number))
    )
    members = tuple(Member(**member.model_dump(exclude={"room_id"})) for member in rows)
    return Roster(
        row.id,
        row.game,
        row.options,
        members,
        row.host,
        Status(row.status),
        row.next_room,
        row.revision,
    )


def _move(session: Session, room_id: str, number: int) -> tuple[StoredMove, Keyframe]:
    row = session.get_one(MoveRow, (room_id, number))
    if row.keyframe is None:
        position = unpack(row.position)
        keyframe = Keyframe(number, position)
    else:
        keyframe = _move(session, room_id, row.keyframe)[1]
        position = unpack(row.position, keyframe.position)
    stored = StoredMove(
        number, row.seat, row.action, row.log, row.rolls, row.format, position, row.restores
    )
    return stored, keyframe


def _logs(session: Session, room_id: str, recent: int) -> tuple[StoredLog, ...]:
    rows = session.exec(
        select(MoveRow.number, MoveRow.log)
        .where(MoveRow.room_id == room_id)
        .order_by(col(MoveRow.number).desc())
        .limit(recent)
    ).all()
    return tuple(StoredLog(number, log) for number, log in reversed(rows))


def _chat(session: Session, room_id: str, recent: int) -> tuple[ChatLine, ...]:
    rows = session.exec(
        select(ChatRow)
        .where(ChatRow.room_id == room_id)
        .order_by(col(ChatRow.number).desc())
        .limit(recent)
    ).all()
    return tuple(ChatLine(row.number, row.author, row.seat, row.text) for row in reversed(rows))
