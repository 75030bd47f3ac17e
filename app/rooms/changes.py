"""All that one change to a room leads to, worked out before any of it is stored."""

from collections.abc import Collection
from dataclasses import dataclass, replace

import msgspec

from app.engine.log import encode_log
from app.engine.match import AnyMove
from app.engine.seats import Seat
from app.rooms import campaigns
from app.rooms.groups import results
from app.rooms.history.story import with_former_players
from app.rooms.notify import messages
from app.rooms.play import briefings, standing_orders, waiting
from app.rooms.snapshot import Snapshot
from app.storage import writes
from app.storage.keyframes import Keyframe, keyframe_for
from app.storage.records import Roster, Status, StoredMove


@dataclass(frozen=True)
class Change:
    before: Snapshot
    after: Snapshot
    rows: tuple[StoredMove, ...]
    """The move that was made, and then those that standing orders made."""
    late: Collection[int]

    def as_writes(
        self, keyframe: Keyframe | None, was_due: bool
    ) -> tuple[list[writes.Write], Keyframe | None]:
        """What to store, and the keyframe for the moves to come."""
        roster, match = self.after.roster, self.after.match
        is_revised = roster is not self.before.roster
        pending = [writes.revise_room(roster)] if is_revised else []
        for row in self.rows:
            keyframe = keyframe_for(row.number, row.position, keyframe)
            pending.append(writes.add_move(roster.id, row, keyframe))
        waits, due = self.after.waits, self.after.due
        if match and (is_revised or (waits, due) != (self.before.waits, was_due)):
            pending.append(writes.set_waits(roster, match.move, waits, due))
        if match and match.result and self.rows and roster.group_id:
            pending += results.writes_for(roster, match.result, self.rows[-1].action)
        if roster.settings.chapter:
            return pending, keyframe
        return pending + messages.writes_for(self.before, self.after, self.late), keyframe


def work_out(
    before: Snapshot,
    roster: Roster,
    move: AnyMove | None,
    present: frozenset[Seat] = frozenset(),
    moved: Collection[Seat] = (),
    late: Collection[int] = (),
) -> Change:
    """Orders are followed at once, so a stored room never waits for an answer that they give."""
    moves = [move] if move else []
    match = move.after if move else before.match
    if match and (move or roster != before.roster):
        moves += standing_orders.follow(roster, match, present)
    if moves:
        match = moves[-1].after
        status = Status.FINISHED if match.result else Status.PLAYING
        roster = roster if roster.status is status else replace(roster, status=status)
        roster = campaigns.with_progress(standing_orders.without_spent(roster, match), match)
    if match:
        roster = briefings.without_lapsed(roster, match)
    after = Snapshot(_revised(before, roster), match)
    after = Snapshot(after.roster, match, waiting.waits_after(before, after, moved, late))
    return Change(before, after, tuple(map(stored_move, moves)), late)


def stored_move(move: AnyMove) -> StoredMove:
    return StoredMove(
        number=move.after.move,
        seat=move.seat,
        action=move.action,
        log=encode_log(move.log),
        rolls=msgspec.json.encode(move.rolls).decode(),
        format=move.after.game.codec.format,
        position=move.after.saved,
        restores=move.restores,
    )


def _revised(before: Snapshot, roster: Roster) -> Roster:
    if roster == before.roster:
        return before.roster
    # A tutorial's seats never change hands. Its names only change language.
    if before.match and not roster.settings.chapter:
        roster = with_former_players(before.roster, roster, before.match.move)
    return replace(roster, revision=before.roster.revision + 1)
