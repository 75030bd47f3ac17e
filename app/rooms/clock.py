"""The one wait that ends by itself: a game's pause, or the turn timer.

The driver acts when it runs out, and every page draws its bar from it.
"""

import time
from collections.abc import Reversible
from dataclasses import dataclass
from typing import Any, NamedTuple

from app.engine.match import AnyMatch
from app.engine.steps import Decision
from app.storage.records import Roster, StoredLog


class Wait(NamedTuple):
    """The clock runs on for as long as this stays the same."""

    seconds: float
    since_move: int
    paused_at: Decision[Any] | None = None
    """None for the turn timer."""


@dataclass(frozen=True)
class Clock:
    wait: Wait
    ends_at: float

    @property
    def seconds_left(self) -> float:
        return max(self.ends_at - time.monotonic(), 0)


def wait_at(roster: Roster, match: AnyMatch, story: Reversible[StoredLog]) -> Wait | None:
    house = roster.house
    if house.paused_by or house.proposal:
        return None
    if match.pause:
        # A side offer leaves the decision standing. An expiry may lead to one just like it.
        expired = next((told.number for told in reversed(story) if told.seat is None), 0)
        return Wait(match.pause.seconds, expired, match.decision)
    if house.turn_seconds and any(not roster.players[seat].bot for seat in match.waiting_for):
        return Wait(house.turn_seconds, match.move)
    return None
