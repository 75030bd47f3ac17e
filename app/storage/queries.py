"""Reading from the database."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

import msgspec
from sqlmodel import Session, col, func, select

from app.storage.keyframes import Keyframe, unpack
from app.storage.records import (
    ChatLine,
    Head,
    House,
    Listing,
    Member,
    Roster,
    Status,
    StoredLog,
    StoredMove,
)
from app.storage.tables import ChatRow, MemberRow, MoveRow, PresenceRow, RoomRow


@dataclass(frozen=True)
class StoredRoom:
    roster: Roster
    last_move: StoredMove | None = None
    keyframe: Keyframe | None = None
    logs: tuple[StoredLog, ...] = ()
    chat: tuple[ChatLine, ...] = ()
    due: bool = False


NOTHING = Head()


def room(session: Session, room_id: str, recent: int, known: Head = NOTHING) -> StoredRoom | None:
    """The room as it stands, with its `recent` latest moves and lines that are not `known`."""
    row = session.get(RoomRow, room_id)
    if row is None:
        return None
    roster, chat = _roster(session, row), _chat(session, room_id, recent, known.chat_line)
    logs = _logs(session, room_id, recent, known.move)
    if not logs:
        return StoredRoom(roster, chat=chat, due=row.due)
    last_move, keyframe = _move(session, room_id, logs[-1].number)
    return StoredRoom(roster, last_move, keyframe, logs, chat, row.due)


def head(session: Session, room_id: str) -> Head | None:
    move, line = (
        select(func.coalesce(func.max(table.number), -1)).where(table.room_id == room_id)
        for table in (MoveRow, ChatRow)
    )
    numbers = select(RoomRow.revision, move.scalar_subquery(), line.scalar_subquery())
    row = session.exec(numbers.where(RoomRow.id == room_id)).first()
    return Head(*row) if row else None


def connected_elsewhere(session: Session, room_id: str, server: str) -> frozenset[str | None]:
    leases = select(PresenceRow.browsers).where(
        PresenceRow.room_id == room_id,
        PresenceRow.server != server,
        PresenceRow.expires_at >= func.now(),
    )
    return frozenset(browser for browsers in session.exec(leases) for browser in browsers)


def due_rooms(session: Session, still_since: datetime) -> list[str]:
    """Those that wait for a bot or a timer, and have had no move since then."""
    moved_at = (
        select(MoveRow.created_at)
        .where(MoveRow.room_id == RoomRow.id)
        .order_by(col(MoveRow.number).desc())
        .limit(1)
        .scalar_subquery()
    )
    return list(session.exec(select(RoomRow.id).where(col(RoomRow.due), moved_at <= still_since)))


def room_ids(session: Session) -> list[str]:
    return list(session.exec(select(RoomRow.id).order_by(col(RoomRow.created_at))))


def last_in_line(session: Session, room_id: str) -> str:
    """The id at the end of this room's line of next games."""
    line = [room_id]
    while True:
        named = select(RoomRow.next_room).where(RoomRow.id == line[-1]).correlate(None)
        following = session.exec(select(RoomRow.id).where(col(RoomRow.id).in_(named))).first()
        if following is None or following in line:
            return line[-1]
        line.append(following)


def room_before(session: Session, room_id: str) -> str | None:
    return session.exec(select(RoomRow.id).where(RoomRow.next_room == room_id)).first()


def move(session: Session, room_id: str, number: int) -> StoredMove:
    return _move(session, room_id, number)[0]


def rooms_of(session: Session, browser_hash: str, most: int) -> list[Listing]:
    joined = select(MemberRow.room_id).where(MemberRow.browser_hash == browser_hash)
    ids = session.exec(
        select(RoomRow.id)
        .where(col(RoomRow.id).in_(joined))
        .order_by(col(RoomRow.status) == Status.FINISHED.value, col(RoomRow.created_at).desc())
    ).all()
    listings: list[Listing] = []
    for room_id in ids:
        if len(listings) == most:
            break
        # A damaged room must not hide the others.
        with suppress(ValueError, msgspec.ValidationError):
            row = session.get_one(RoomRow, room_id)
            roster = _roster(session, row)
            if browser_hash not in roster.house.hidden_from:
                listings.append(Listing(roster, row.created_at))
    return listings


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
        msgspec.convert(row.house, House),
    )


def _move(session: Session, room_id: str, number: int) -> tuple[StoredMove, Keyframe]:
    row = session.get(MoveRow, (room_id, number))
    if row is None:
        # SQLAlchemy's own error for this would be taken for a database that is down.
        raise LookupError(f"Move {number} is missing.")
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


def _logs(session: Session, room_id: str, recent: int, after: int) -> tuple[StoredLog, ...]:
    rows = session.exec(
        select(MoveRow.number, MoveRow.log, MoveRow.seat)
        .where(MoveRow.room_id == room_id, MoveRow.number > after)
        .order_by(col(MoveRow.number).desc())
        .limit(recent)
    ).all()
    return tuple(StoredLog(*row) for row in reversed(rows))


def _chat(session: Session, room_id: str, recent: int, after: int) -> tuple[ChatLine, ...]:
    rows = session.exec(
        select(ChatRow)
        .where(ChatRow.room_id == room_id, ChatRow.number > after)
        .order_by(col(ChatRow.number).desc())
        .limit(recent)
    ).all()
    return tuple(ChatLine(row.number, row.author, row.seat, row.text) for row in reversed(rows))
