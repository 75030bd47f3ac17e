"""What someone missed, summed up from the lines that they may read."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from app.engine.log import Appear, Entry, Scene, Showcase, visible
from app.engine.seats import Seat
from app.rooms.history import story
from app.rooms.retries import refuse_if_database_fails
from app.rooms.room import Room
from app.storage import history
from app.storage.records import Member, Roster, StoredLog
from app.text.messages import Player, walk

FEWEST_MOVES = 3
"""With fewer, the latest lines above the board are enough."""
MOST_MOVES = 500
MOST_LINES = 5


class MoveCount(NamedTuple):
    player: Member
    moves: int


@dataclass(frozen=True)
class Recap:
    move_counts: tuple[MoveCount, ...]
    """Who moved, the busiest first."""
    lines: tuple[story.Line, ...]
    cut_short: bool
    """More than `MOST_MOVES` were missed, and only the latest are summed up."""

    @property
    def moves(self) -> int:
        return sum(counted.moves for counted in self.move_counts)


class _Candidate(NamedTuple):
    weight: int
    place: int
    line: story.Line


async def since(room: Room, seats: frozenset[Seat], seen: int | None) -> Recap | None:
    """`seen` is the last move that this device showed. Without it, the seats' own last move."""
    with refuse_if_database_fails():
        if seen is None:
            seen = await room.store.read(history.last_move_by, room.id, seats)
        if seen is None or room.head.move - seen < FEWEST_MOVES:
            return None
        newest_first = await room.store.read(history.logs_after, room.id, seen, MOST_MOVES)
    recap = sum_up(room.roster, newest_first, seats, cut_short=room.head.move - seen > MOST_MOVES)
    return recap if recap.lines else None


def sum_up(
    roster: Roster, newest_first: Sequence[StoredLog], seats: frozenset[Seat], cut_short: bool
) -> Recap:
    movers: Counter[Member] = Counter()
    candidates: list[_Candidate] = []
    for move in story.standing(newest_first):
        players, readable = roster.players_at(move.number), visible(move.entries, seats)
        entries = [entry for entry in readable if not (entry.lesson or entry.taken_back)]
        # A move with no line for this reader is not counted: who made it may be a secret.
        if entries and move.seat is not None:
            movers[replace(players[move.seat], bot=False)] += 1
        for entry in entries:
            line = story.Line(entry, players)
            candidates.append(_Candidate(_weight(entry, move, seats), len(candidates), line))
    notable = sorted(sorted(candidates)[-MOST_LINES:], key=lambda candidate: candidate.place)
    move_counts = tuple(MoveCount(player, moves) for player, moves in movers.most_common())
    return Recap(move_counts, tuple(candidate.line for candidate in notable), cut_short)


def _weight(entry: Entry, move: StoredLog, seats: frozenset[Seat]) -> int:
    named = {value.seat for value in walk(entry.message) if isinstance(value, Player)}
    done_to_reader = move.seat not in seats and not named.isdisjoint(seats)
    eventful = any(isinstance(cue, Showcase | Appear | Scene) for cue in entry.cues)
    rewound = move.restores is not None
    return 2 * (eventful or rewound) + done_to_reader + (entry.audience is not None)
