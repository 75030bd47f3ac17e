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


class Fate(Enum):
    STANDS = auto()
    UNDONE = auto()
    """So is the undo itself. It repeats the lines of the move, struck out."""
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


def with_fates(newest_first: Iterable[StoredLog]) -> Iterator[tuple[StoredLog, Fate]]:
    restoring: StoredLog | None = None
    for told in newest_first:
        if restoring and restoring.restores is not None and told.number > restoring.restores:
            yield told, Fate.ABANDONED if restoring.is_rewind else Fate.UNDONE
        else:
            restoring = told
            yield told, Fate.STANDS if told.restores is None or told.is_rewind else Fate.UNDONE


def standing(newest_first: Iterable[StoredLog]) -> list[StoredLog]:
    """Oldest first."""
    return [told for told, fate in with_fates(newest_first) if fate is Fate.STANDS][::-1]


def passages(
    roster: Roster, newest_first: Iterable[StoredLog], seats: frozenset[Seat], after_move: int = -1
) -> list[Passage]:
    """What these seats may read, oldest first."""
    found = []
    for told, fate in with_fates(newest_first):
        if told.number <= after_move:
            break
        if lines := tuple(_line(roster, told, each, fate) for each in visible(told.entries, seats)):
            found.append(Passage(told.number, lines))
    return found[::-1]


def _line(roster: Roster, told: StoredLog, entry: Entry, fate: Fate) -> Line:
    # An undo repeats the move after the one that it restores, which may have been someone else's.
    made_in = told.restores + 1 if entry.taken_back and told.restores is not None else told.number
    if fate is Fate.ABANDONED:
        entry = msgspec.structs.replace(entry, taken_back=True, cues=())
    return Line(entry, roster.players_at(made_in))


def keeping_makers(before: Roster, after: Roster, last_move: int) -> Roster:
    """Notes who had each seat that changes hands, unless no move was made meanwhile."""
    known = after.settings.former_players
    noted = {former.seat for former in known if former.last_move == last_move}
    leavers = tuple(
        FormerPlayer(seat, was.name, was.namesake, was.bot, last_move)
        for seat, (was, now) in enumerate(zip(before.players, after.players, strict=True))
        if (was.label, was.bot) != (now.label, now.bot) and seat not in noted
    )
    former_players = (known + leavers)[:MOST_FORMER_PLAYERS]
    return replace(after, settings=replace(after.settings, former_players=former_players))
