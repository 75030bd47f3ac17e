"""The one wait that ends by itself: a game's pause, or the turn timer.

`automatic_moves` acts when it runs out, and every page draws its countdown bar from it.
"""

import time
from dataclasses import dataclass
from typing import Any, NamedTuple

from app.engine.steps import Decision
from app.rooms.recent_moves import RecentMoves
from app.rooms.snapshot import Snapshot

HOLD_SECONDS = 3.0
"""Short, so that a closed page stops holding a pause. An open one asks again."""
SECONDS_BETWEEN_HOLDS = 1.0
SECONDS_AFTER_A_HOLD = 1.0
LONGEST_HELD_PAUSE_SECONDS = 60.0


class Wait(NamedTuple):
    """What a clock is timing. It is reset only when this changes."""

    seconds: float
    since_move: int
    paused_at: Decision[Any] | None = None
    """None for the turn timer."""


@dataclass(frozen=True)
class Clock:
    wait: Wait
    ends_at: float
    held_until: float = float("-inf")
    seconds_added: float = 0

    @property
    def seconds_left(self) -> float:
        return max(self.ends_at - time.monotonic(), 0)

    @property
    def seconds_held(self) -> float:
        """The part of what is left during which it stands still."""
        return max(self.held_until - time.monotonic(), 0)

    def held(self) -> "Clock":
        """The clock, stopped for a moment. A turn timer is never held, nor a pause for ever."""
        if self.wait.paused_at is None or self.seconds_held > HOLD_SECONDS - SECONDS_BETWEEN_HOLDS:
            return self
        held_until = time.monotonic() + HOLD_SECONDS
        ends_at = held_until + max(self.seconds_left - self.seconds_held, SECONDS_AFTER_A_HOLD)
        added = self.seconds_added + ends_at - self.ends_at
        if self.wait.seconds + added > LONGEST_HELD_PAUSE_SECONDS:
            return self
        return Clock(self.wait, ends_at, held_until, added)


def wait_at(now: Snapshot, story: RecentMoves) -> Wait | None:
    match, settings = now.match, now.roster.settings
    if match is None or settings.paused_by or settings.proposal:
        return None
    if match.pause and now.pause_runs:
        # A side offer must not reset the clock. An expiry must, even if an equal decision follows.
        return Wait(match.pause.seconds, story.last_without_seat, match.decision)
    is_timed = settings.turn_seconds and not settings.over_days
    if is_timed and not now.bots_seats.issuperset(match.waiting_for):
        return Wait(settings.turn_seconds, match.move)
    return None
