"""The moves that nobody clicks for: of bots, at the end of a pause, and for late players.

Every process that has a room open can make them. The one that stored the latest move, or has all
the room's pages, goes first, and the others only if it does not. Should two try at once, the
database takes only one's move.
"""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from app.engine.log import Entry
from app.engine.match import AnyMatch
from app.rooms.people import announcements, tempo
from app.rooms.play import acting, bots, pacing, tutorial_moves
from app.rooms.play.clock import Clock
from app.rooms.refusals import NoSuchRoom, NotNow, Unavailable
from app.rooms.room import Room
from app.storage.bot_settings import BotSettings
from app.text.messages import say

logger = logging.getLogger(__name__)

RETRY_SECONDS = 2.0
STANDBY_SECONDS = 2.0
"""How much longer a process waits if another stored the latest move."""
WATCHED_SECONDS = 30.0
"""For this long, a request for the room counts as someone watching it."""
MOST_UNWATCHED_MOVES = 200
"""In a row, at a live table with people. Bots who play alone make none."""


class _Conditions(NamedTuple):
    """A planned move is dropped if any of these changes while it waits."""

    move: int
    bots: frozenset[int]
    halted: bool
    clock: Clock | None
    told: BotSettings
    on_standby: bool


class AutomaticMoves:
    """One room's background task, which is woken by every change to the room."""

    def __init__(self, room: Room, pace: float) -> None:
        self._room = room
        self._pace = pace
        self._changed = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        self._shown_move = -1
        self._shown_until = 0.0
        self._unwatched_moves = 0
        self._outage_reported = False
        self.awaits_viewer = False
        """It has stopped because nobody is watching."""
        room.on_change = self.wake
        self.wake()

    @property
    def busy(self) -> bool:
        return self._task is not None and not self._task.done()

    def wake(self) -> None:
        self._changed.set()
        room, match = self._room, self._room.match
        timed = room.roster.settings.turn_seconds
        automatic = match and not match.result and (self._bots() or match.pause or timed)
        if (automatic or room.due) and not self.busy:
            self._task = asyncio.create_task(self._run())

    def detach(self) -> None:
        """Breaks the reference cycle with the room, which is then freed without a collection."""
        self._room.on_change = lambda: None

    async def stop(self) -> None:
        self.detach()
        if self._task:
            self._task.cancel()
            await asyncio.gather(self._task, return_exceptions=True)

    @property
    def _on_standby(self) -> bool:
        room = self._room
        return room.store.shared and not (room.moved_here or room.has_every_page)

    def _bots(self) -> frozenset[int]:
        return self._room.snapshot.bots_seats

    async def _run(self) -> None:
        while self._changed.is_set():
            self._changed.clear()
            try:
                await self._step()
            except NotNow:
                self._changed.set()
            except NoSuchRoom:
                return
            except Unavailable as refusal:
                if not self._outage_reported:
                    self._room.alert(refusal.message)
                self._outage_reported = True
                await asyncio.sleep(RETRY_SECONDS)
                self._changed.set()
            except Exception:
                logger.exception("A bot or a timer failed in room %s", self._room.id)
                self._room.alert(
                    say("A bot is stuck on a fault in Questroom. The server's log has it.")
                )

    async def _step(self) -> None:
        room = self._room
        await room.catch_up()
        match = room.match
        if match is None:
            return
        room.update_clock()
        conditions, loop = self._conditions(), asyncio.get_running_loop()
        standby_until = loop.time() + STANDBY_SECONDS
        if self._on_standby and not await self._unchanged_until(standby_until, conditions):
            return
        self.awaits_viewer = self._has_played_enough_unwatched()
        if self.awaits_viewer or conditions.halted or match.result:
            await room.clear_due(match.move)
        elif room.roster.settings.chapter:
            await self._make_wordless_beat(match, conditions, loop.time())
        else:
            await self._move_when_due(match, conditions, loop.time())

    async def _make_wordless_beat(
        self, match: AnyMatch, conditions: _Conditions, now: float
    ) -> None:
        if not self._room.snapshot.due:
            await self._room.clear_due(match.move)
        elif await self._unchanged_until(self._time_of_bots_move(match, now), conditions):
            await tutorial_moves.make_wordless(self._room, match.move)

    async def _move_when_due(self, match: AnyMatch, conditions: _Conditions, now: float) -> None:
        room, clock = self._room, conditions.clock
        if advice := await bots.choice(room, self._bots()):
            if await self._unchanged_until(self._time_of_bots_move(match, now), conditions):
                seats = frozenset({advice.action.offer.seat})
                await acting.act(room, seats, advice.action.id, by_bot=True, intent=advice.intent)
                self._count_move()
        elif clock is None:
            await room.clear_due(match.move)
        elif await self._runs_out(clock, conditions):
            await self._on_time_up(match)

    async def _runs_out(self, clock: Clock, conditions: _Conditions) -> bool:
        seconds = clock.seconds_left + (STANDBY_SECONDS if self._on_standby else 0)
        return await self._unchanged_until(asyncio.get_running_loop().time() + seconds, conditions)

    async def _on_time_up(self, match: AnyMatch) -> None:
        room = self._room
        absent = {player.seat for player in tempo.absent_players(room.roster, room.online)}
        if room.roster.settings.evening and not absent.isdisjoint(match.waiting_for):
            await announcements.announce(room, tempo.end_evening)
            return
        if match.pause:
            await acting.expire(room, match.move)
        elif room.has_player_online:
            await acting.move_for_late_player(room, match.move, frozenset(match.waiting_for))
        else:
            # Every player has left, so no move is made. Whoever comes back gets the whole time.
            room.stop_clock()
            return
        self._count_move()

    def _count_move(self) -> None:
        self._unwatched_moves += 1
        self._outage_reported = False

    def _has_played_enough_unwatched(self) -> bool:
        if self._room.watched_within(WATCHED_SECONDS):
            self._unwatched_moves = 0
            return False
        roster = self._room.roster
        if all(player.bot for player in roster.players):
            return True
        return not roster.settings.over_days and self._unwatched_moves >= MOST_UNWATCHED_MOVES

    def _time_of_bots_move(self, match: AnyMatch, now: float) -> float:
        """Once people have had time to read the latest moves that logged a line."""
        latest = islice(reversed(self._room.story), self._room.moves_in_last_commit)
        entries = [entry for move in latest for entry in move.entries]
        if entries and match.move != self._shown_move:
            self._shown_move = match.move
            self._shown_until = now + self._reading_seconds(match, entries)
        if match.pause and self._room.clock:
            return min(self._shown_until, now + self._room.clock.seconds_left / 2)
        return max(self._shown_until, now + self._pace / 3)

    def _reading_seconds(self, match: AnyMatch, entries: Sequence[Entry]) -> float:
        people = frozenset(range(match.position.seats)) - self._bots()
        return self._pace * pacing.paces_after(match, entries, people)

    async def _unchanged_until(self, deadline: float, conditions: _Conditions) -> bool:
        """Waits for the deadline. Returns False as soon as the conditions change."""
        with suppress(TimeoutError):
            async with asyncio.timeout_at(deadline):
                while self._conditions() == conditions:
                    self._changed.clear()
                    await self._changed.wait()
        return self._conditions() == conditions

    def _conditions(self) -> _Conditions:
        settings = self._room.roster.settings
        halted = bool(settings.paused_by or settings.proposal)
        return _Conditions(
            self._room.head.move,
            self._bots(),
            halted,
            self._room.clock,
            settings.bots,
            self._on_standby,
        )
