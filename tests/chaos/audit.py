"""Holding what the clients were told against what the database has."""

import time
from collections import Counter
from dataclasses import dataclass, field

from sqlmodel import Session

from app.engine.match import EXPIRY, Match
from app.games import GAMES
from app.storage import queries
from app.storage.database import open_database
from app.storage.records import Status
from tests.chaos import over_days
from tests.chaos.clients import Mischief
from tests.support.server import PATIENCE

EVERYTHING = 1_000_000


@dataclass
class Report:
    games: int = 0
    games_finished: int = 0
    stored_moves: int = 0
    acknowledged_moves: int = 0
    bot_moves: int = 0
    chat_lines: int = 0
    notifications: int = 0
    deadlines_enforced: int = 0
    sockets_cut: int = 0
    readers_stalled: int = 0
    faults: list = field(default_factory=list)


def audit(url, players, watchers, deserted, stopping, log_file):
    report, engine = Report(), open_database(url)
    stopping.set()
    for player in players:
        player.join()
    for watcher in watchers:
        if not _catches_up(engine, watcher):
            report.faults.append(f"A page of room {watcher.room_id} never caught up")
    for watcher in watchers:
        watcher.leaving = True
        watcher.join()

    correspondents = [each for each in players if isinstance(each, over_days.Correspondent)]
    over_days.audit_messages(engine, correspondents, report)
    for room_id in deserted:
        over_days.audit_deadlines(engine, room_id, report)

    with Session(engine) as session:
        for room_id in queries.room_ids(session):
            moves = [move for p in players if p.room.id == room_id for move in p.acknowledged]
            lines = [line for w in watchers if w.room_id == room_id for line in w.acknowledged]
            _audit_room(session, room_id, moves, lines, report)
    engine.dispose()

    suffered = Counter(mischief for watcher in watchers for mischief in watcher.suffered)
    report.sockets_cut, report.readers_stalled = suffered[Mischief.CUT], suffered[Mischief.STALL]
    report.faults += [fault for client in (*players, *watchers) for fault in client.faults]
    if "Traceback" in log_file.read_text():
        report.faults.append(f"A server logged a traceback:\n{log_file.read_text()}")
    return report


def _catches_up(engine, watcher):
    """Bots and timers may still be moving, so it must reach what is stored at this moment."""
    with Session(engine) as session:
        move = queries.head(session, watcher.room_id).move
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with Session(engine) as session:
            chat = [line.text for line in queries.room(session, watcher.room_id, EVERYTHING).chat]
        shown = watcher.chat
        # A fresh page is given only the latest lines.
        whole = len(shown) >= min(len(chat), 100) and chat[len(chat) - len(shown) :] == shown
        if watcher.move >= move and whole:
            return True
        time.sleep(0.1)
    return False


def _audit_room(session, room_id, acknowledged_moves, acknowledged_lines, report):
    stored = queries.room(session, room_id, EVERYTHING)
    moves = queries.moves(session, room_id, [log.number for log in stored.logs])
    report.games += 1
    report.games_finished += stored.roster.status is Status.FINISHED
    report.stored_moves += len(moves)
    report.acknowledged_moves += len(acknowledged_moves)
    report.bot_moves += sum(m.seat is not None and stored.roster.players[m.seat].bot for m in moves)
    report.chat_lines += len(stored.chat)

    for kept, promised in [
        ([move.action for move in moves if move.seat is not None], acknowledged_moves),
        ([line.text for line in stored.chat], acknowledged_lines),
    ]:
        report.faults += [f"{room_id} lost {each}" for each in Counter(promised) - Counter(kept)]
        report.faults += [f"{room_id} doubled {each}" for each, n in Counter(kept).items() if n > 1]

    match = Match.load(GAMES[stored.roster.game], moves[0].position, moves[0].format)
    for move in moves[1:]:
        played = match.expire() if move.action == EXPIRY else match.act(match.actions[move.action])
        match = played.after
        if match.saved != move.position:
            report.faults.append(f"{room_id}: move {move.number} does not follow from the last")
