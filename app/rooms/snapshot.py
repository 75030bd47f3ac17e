"""A room's game at one moment, and the step from one such moment to the next."""

from msgspec import Struct

from app.engine import tutoring
from app.engine.match import AnyMatch
from app.engine.seats import Seat
from app.storage.records import Roster
from app.storage.waits import Waits

NO_WAITS = Waits()


class Snapshot(Struct, frozen=True):
    roster: Roster
    match: AnyMatch | None = None
    waits: Waits = NO_WAITS

    @property
    def exercise(self) -> tutoring.Exercise | None:
        """None at a real table, and in a tutorial that cannot go on."""
        chapter = self.roster.settings.chapter
        return tutoring.exercise_at(chapter, self.match) if chapter and self.match else None

    @property
    def bots_seats(self) -> frozenset[Seat]:
        """The seats of bots, and of late players for as long as they hold the game up."""
        roster, late = self.roster, self.waits.late
        if not (late and self.match):
            return roster.bots_seats
        awaited = self.match.waiting_for
        return roster.bots_seats | {seat for seat in awaited if roster.players[seat].number in late}

    @property
    def pause_runs(self) -> bool:
        """Over days, no pause runs out on a person. In a tutorial none runs at all."""
        if not (self.match and self.match.pause) or self.roster.settings.chapter:
            return False
        over_days = self.roster.settings.over_days
        return not over_days or self.bots_seats.issuperset(self.match.waiting_for)

    @property
    def due(self) -> bool:
        """It waits for a bot or a timer, so some server must have it open."""
        if self.match is None:
            return False
        if self.roster.settings.chapter:
            return self.exercise is not None and self.exercise.is_automatic
        asked = {*self.match.waiting_for, *(offer.partner for offer in self.match.open_offers)}
        return self.pause_runs or not asked.isdisjoint(self.bots_seats)
