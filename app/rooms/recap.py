"""What someone missed, summed up from the lines that they may read."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from app.engine.log import Appear, Entry, Scene, Showcase, decode_log, visible
from app.engine.phrases import Player, Seat
from app.rooms.room import Room
from app.rooms.setbacks import needing_the_database
from app.storage import missed
from app.storage.missed import MissedMove

FEWEST_MOVES = 3
"""Fewer are told well enough by the lines over the board."""
MOST_MOVES = 500
MOST_LINES = 5


class Share(NamedTuple):
    seat: Seat
    moves: int


@dataclass(frozen=True)
class Recap:
    shares: tuple[Share, ...]
    """Who moved, the busiest first."""
    lines: tuple[Entry, ...]
    cut_short: bool
    """Still more was missed before these."""

    @property
    def moves(self) -> int:
        return sum(share.moves for share in self.shares)


class _Candidate(NamedTuple):
    weight: int
    place: int
    entry: Entry


async def since(room: Room, seats: frozenset[Seat], seen: int | None) -> Recap | None:
    """A device that has not `seen` this table goes by the last move of its seats."""
    with needing_the_database():
        if seen is None:
            seen = await room.store.read(missed.last_move_by, room.id, seats)
        if seen is None or room.head.move - seen < FEWEST_MOVES:
            return None
        newest_first = await room.store.read(missed.moves_after, room.id, seen, MOST_MOVES)
    recap = sum_up(newest_first, seats, cut_short=room.head.move - seen > MOST_MOVES)
    return recap if recap.lines else None


def sum_up(newest_first: Sequence[MissedMove], seats: frozenset[Seat], cut_short: bool) -> Recap:
    movers: Counter[Seat] = Counter()
    candidates: list[_Candidate] = []
    for move in reversed(list(_standing(newest_first))):
        readable = visible(decode_log(move.log), seats)
        entries = [entry for entry in readable if not (entry.lesson or entry.taken_back)]
        # A move that tells this reader nothing is not counted, since its maker may be a secret.
        if entries and move.seat is not None:
            movers[move.seat] += 1
        for entry in entries:
            candidates.append(_Candidate(_weight(entry, move, seats), len(candidates), entry))
    notable = sorted(sorted(candidates)[-MOST_LINES:], key=lambda candidate: candidate.place)
    shares = tuple(Share(*counted) for counted in movers.most_common())
    return Recap(shares, tuple(candidate.entry for candidate in notable), cut_short)


def _standing(newest_first: Sequence[MissedMove]) -> Iterator[MissedMove]:
    """Leaves out what was taken back, and a player's taking it back."""
    restored = None
    for move in newest_first:
        if restored is not None and move.number > restored:
            continue
        restored = move.restores
        if move.restores is None or move.seat is None:
            yield move


def _weight(entry: Entry, move: MissedMove, seats: frozenset[Seat]) -> int:
    named = {value.seat for _, value in entry.phrase.values if isinstance(value, Player)}
    done_to_reader = move.seat not in seats and not named.isdisjoint(seats)
    eventful = any(isinstance(cue, Showcase | Appear | Scene) for cue in entry.cues)
    rewound = move.restores is not None
    return 2 * (eventful or rewound) + done_to_reader + (entry.audience is not None)
