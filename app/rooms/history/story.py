"""The stored moves as they read today: which of them still stand, and who made each."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

import msgspec

from app.engine.log import Entry, visible
from app.engine.seats import Seat
from app.storage.records import FormerPlayer, Member, Roster, StoredLog
from app.text.languages import Language

MOST_FORMER_PLAYERS = 500
"""Each is stored with every change to the room, and in the head of its game file."""


class MoveStatus(Enum):
    STANDS = auto()
    UNDONE = auto()
    """A move that was taken back, or the undo itself, which repeats its lines struck out."""
    ABANDONED = auto()
    """The table went back to before it."""


class Line(NamedTuple):
    entry: Entry
    players: tuple[Member, ...]
    """Who held the seats when it happened."""

    def plain(self, language: Language) -> str:
        return language.plain(self.entry.spelt_out, [player.label for player in self.players])


class Passage(NamedTuple):
    move: int
    lines: tuple[Line, ...]


def with_statuses(newest_first: Iterable[StoredLog]) -> Iterator[tuple[StoredLog, MoveStatus]]:
    restoring: StoredLog | None = None
    for move in newest_first:
        if restoring and restoring.restores is not None and move.number > restoring.restores:
            yield move, MoveStatus.ABANDONED if restoring.is_rewind else MoveStatus.UNDONE
        else:
            restoring = move
            yield (
                move,
                MoveStatus.STANDS if move.restores is None or move.is_rewind else MoveStatus.UNDONE,
            )


def standing(newest_first: Iterable[StoredLog]) -> list[StoredLog]:
    """Oldest first."""
    return [move for move, status in with_statuses(newest_first) if status is MoveStatus.STANDS][
        ::-1
    ]


def passages(
    roster: Roster, newest_first: Iterable[StoredLog], seats: frozenset[Seat], after_move: int = -1
) -> list[Passage]:
    """What these seats may read, oldest first."""
    found = []
    for move, status in with_statuses(newest_first):
        if move.number <= after_move:
            break
        if lines := tuple(
            _line(roster, move, each, status) for each in visible(move.entries, seats)
        ):
            found.append(Passage(move.number, lines))
    return found[::-1]


def _line(roster: Roster, move: StoredLog, entry: Entry, status: MoveStatus) -> Line:
    # An undo repeats the move after the one that it restores, which may have been someone else's.
    made_in = move.restores + 1 if entry.taken_back and move.restores is not None else move.number
    if status is MoveStatus.ABANDONED:
        entry = msgspec.structs.replace(entry, taken_back=True, cues=())
    return Line(entry, roster.players_at(made_in))


def with_former_players(before: Roster, after: Roster, last_move: int) -> Roster:
    """Records who held each seat that changes hands, so that their moves keep their name."""
    known = after.settings.former_players
    # Whoever held a seat only between two moves has none to be named in.
    noted = {former.seat for former in known if former.last_move == last_move}
    leavers = tuple(
        FormerPlayer(seat, was.name, was.namesake, was.bot, last_move)
        for seat, (was, now) in enumerate(zip(before.players, after.players, strict=True))
        if (was.label, was.bot) != (now.label, now.bot) and seat not in noted
    )
    former_players = (known + leavers)[:MOST_FORMER_PLAYERS]
    return replace(after, settings=replace(after.settings, former_players=former_players))
