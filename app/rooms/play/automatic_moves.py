"""The moves that nobody clicks for: of bots, at the end of a pause, and for late players.

Every process that has a room open can make them. The one that stored the latest move goes first,
and the others only if it stays silent. Should two try at once, the key of the move lets one in.
"""

import asyncio
import logging
from contextlib import suppress
from typing import NamedTuple

from app.engine.log import Showcase, visible
from app.engine.match import AnyMatch
from app.rooms.play import acting
from app.rooms.play.clock import Clock
from app.rooms.refusals import NoSuchRoom, NotNow, Unavailable
from app.rooms.room import Room
from app.text.messages import say

logger = logging.getLogger(__name__)

RETRY_SECONDS = 2.0
STANDBY_SECONDS = 2.0
WATCHED_SECONDS = 30.0
"""For this long, a request for the room counts as someone watching it."""
MOST_UNWATCHED_MOVES = 200
"""In a row, at a table with people. Bots who play alone make none."""


class _Moment(NamedTuple):
    """All that a planned move depends on."""

    move: int
    bots: frozenset[int]
    halted: bool
    clock: Clock | None


class Driver:
    def __init__(self, room: Room, pace: float) -> None:
        self._room = room
        self._pace = pace
        self._changed = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        self._shown_move = -1
        self._shown_until = 0.0
        self._unwatched_moves = 0
        self._stalled = False
        self.resting = False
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
            self._task = asyncio.create_task(self._drive())

    def let_go(self) -> None:
        """Without this cycle between them, the room is freed as soon as nobody holds it."""
        self._room.on_change = lambda: None

    async def stop(self) -> None:
        self.let_go()
        if self._task:
            self._task.cancel()
            await asyncio.gather(self._task, return_exceptions=True)

    @property
    def _standing_by(self) -> bool:
        return self._room.store.shared and not self._room.moved_here

    def _bots(self) -> frozenset[int]:
        return frozenset(
            seat for seat, player in enumerate(self._room.roster.players) if player.bot
        )

    async def _drive(self) -> None:
        while self._changed.is_set():
            self._changed.clear()
            try:
                await self._take_a_turn()
            except NotNow:
                self._changed.set()
            except NoSuchRoom:
                return
            except Unavailable as refusal:
                if not self._stalled:
                    self._room.alert(refusal.message)
                self._stalled = True
                await asyncio.sleep(RETRY_SECONDS)
                self._changed.set()
            except Exception:
                logger.exception("A bot or a timer failed in room %s", self._room.id)
                self._room.alert(
                    say("A bot is stuck on a fault in Questroom. The server's log has it.")
                )

    async def _take_a_turn(self) -> None:
        room = self._room
        await room.catch_up()
        match = room.match
        if match is None:
            return
        room.wind_clock()
        moment, loop = self._moment(), asyncio.get_running_loop()
        standby_until = loop.time() + STANDBY_SECONDS
        if self._standing_by and not await self._stands_until(standby_until, moment):
            return
        self.resting = self._has_played_enough_unwatched()
        if self.resting or moment.halted or match.result:
            await room.rest(match.move)
        else:
            await self._move_when_due(match, moment, loop.time())

    async def _move_when_due(self, match: AnyMatch, moment: _Moment, now: float) -> None:
        room, clock = self._room, moment.clock
        if action := await acting.bots_choice(room, self._bots()):
            if await self._stands_until(self._bots_turn_at(match, now), moment):
                await acting.act(room, frozenset({action.offer.seat}), action.id)
                self._note_move()
        elif clock is None:
            await room.rest(match.move)
        elif await self._runs_out(clock, moment):
            await self._end_the_wait(match)

    async def _runs_out(self, clock: Clock, moment: _Moment) -> bool:
        seconds = clock.seconds_left + (STANDBY_SECONDS if self._standing_by else 0)
        return await self._stands_until(asyncio.get_running_loop().time() + seconds, moment)

    async def _end_the_wait(self, match: AnyMatch) -> None:
        room = self._room
        if match.pause:
            await acting.expire(room, match.move)
        elif room.has_a_player:
            await acting.move_for_the_late(room, match.move, frozenset(match.waiting_for))
        else:
            # With all gone, the game stays put. Whoever comes back gets the whole time.
            room.stop_clock()
            return
        self._note_move()

    def _note_move(self) -> None:
        self._unwatched_moves += 1
        self._stalled = False

    def _has_played_enough_unwatched(self) -> bool:
        if self._room.watched_within(WATCHED_SECONDS):
            self._unwatched_moves = 0
            return False
        only_bots = len(self._bots()) == len(self._room.roster.players)
        return only_bots or self._unwatched_moves >= MOST_UNWATCHED_MOVES

    def _bots_turn_at(self, match: AnyMatch, now: float) -> float:
        """A move that tells nothing, such as a pass, does not cut the last one's showing short."""
        told = self._room.story[-1]
        if told.entries and told.number != self._shown_move:
            self._shown_move, self._shown_until = told.number, now + self._delay()
        if match.pause and self._room.clock:
            return min(self._shown_until, now + self._room.clock.seconds_left / 2)
        return max(self._shown_until, now + self._pace / 3)

    def _delay(self) -> float:
        """Long enough to follow the last move, or to take it back."""
        match, told = self._room.match, self._room.story[-1]
        assert match
        cues = [cue for entry in told.entries for cue in entry.cues]
        beats = 1 + sum(1.0 if isinstance(cue, Showcase) else 0.3 for cue in cues)
        people = frozenset(range(match.position.seats)) - self._bots()
        lessons = sum(entry.lesson for entry in visible(told.entries, people))
        beats += 0.5 * max(len(told.entries) - 2, 0) + 2 * lessons
        undo = match.position.undo
        if undo and undo.seat not in self._bots():
            beats += 1
        return self._pace * beats

    async def _stands_until(self, deadline: float, moment: _Moment) -> bool:
        """Waits, and says whether the table is still as it was. Chat does not reset the wait."""
        with suppress(TimeoutError):
            async with asyncio.timeout_at(deadline):
                while self._moment() == moment:
                    self._changed.clear()
                    await self._changed.wait()
        return self._moment() == moment

    def _moment(self) -> _Moment:
        settings = self._room.roster.settings
        halted = bool(settings.paused_by or settings.proposal)
        return _Moment(self._room.head.move, self._bots(), halted, self._room.clock)
