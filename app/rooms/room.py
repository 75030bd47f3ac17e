"""One room in memory. Every change is stored first, and only then shown to anyone."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager
from typing import Protocol

from app import metrics
from app.engine.log import decode_log
from app.engine.match import AnyMatch, AnyMove, Match
from app.engine.options import BadSetup
from app.engine.seats import Seat
from app.games import GAMES
from app.rooms import changes
from app.rooms.play.clock import Clock, wait_at
from app.rooms.play.forecasts import prepare_stakes
from app.rooms.recent_moves import RecentMoves
from app.rooms.refusals import Broken, Invalid, NoSuchRoom, Overtaken, Unavailable
from app.rooms.retries import refuse_if_database_fails, refuse_if_unreadable, retry_on_conflict
from app.rooms.snapshot import NO_WAITS, Snapshot
from app.storage import queries, writes
from app.storage.keyframes import Keyframe
from app.storage.notices import Notice, Signal, send
from app.storage.queries import StoredRoom
from app.storage.records import ChatLine, Head, Roster, StoredLog
from app.storage.store import Store
from app.text.messages import Text, say

logger = logging.getLogger(__name__)

RECENT = 100
"""How many moves of the story, and how many lines of chat, a room keeps in memory."""


class Listener(Protocol):
    """An open page."""

    person: str | None

    def refresh(self) -> None: ...

    def alert(self, text: Text) -> None: ...

    def reload_page(self) -> None: ...

    def signal(self, signal: Signal) -> None: ...


class Room:
    def __init__(self, store: Store, stored: StoredRoom) -> None:
        self.id = stored.roster.id
        self.game = GAMES[stored.roster.game]
        self.store = store
        self.listeners: set[Listener] = set()
        self.on_change: Callable[[], None] = lambda: None
        self.on_presence: Callable[[], None] = lambda: None
        self.roster = stored.roster
        self.match: AnyMatch | None = None
        self.story = RecentMoves(RECENT)
        self.chat: deque[ChatLine] = deque(maxlen=RECENT)
        self.waits = NO_WAITS
        self.clock: Clock | None = None
        self.due = False
        """It waits for a bot or a timer, so some server must have it open."""
        self.moved_here = False
        """This process stored the latest move."""
        self.moves_in_last_commit = 1
        """With those that standing orders made. A page acts them out one after another."""
        self.maybe_stale = False
        """The database may be ahead, so the room is read again before its next change."""
        self.requested_at = float("-inf")
        self._online_elsewhere: frozenset[str | None] = frozenset()
        self._present: frozenset[Seat] = frozenset()
        """The seats of the last person to move, if they did so through this process."""
        self._keyframe: Keyframe | None = None
        self._lock = asyncio.Lock()
        self._database_failures = 0
        self._apply(stored)

    @property
    def head(self) -> Head:
        return _head(self.roster, self.match, self.chat[-1] if self.chat else None)

    @property
    def snapshot(self) -> Snapshot:
        return Snapshot(self.roster, self.match, self.waits)

    @property
    def connected(self) -> set[str | None]:
        """The people with a socket to this process."""
        return {listener.person for listener in self.listeners}

    @property
    def online(self) -> set[str | None]:
        return self.connected | self._online_elsewhere

    @property
    def has_every_page(self) -> bool:
        """It has open pages, and no other process has any."""
        return bool(self.listeners) and not self._online_elsewhere

    @property
    def has_player_online(self) -> bool:
        """The turn timer is for players who are kept waiting, not for spectators and screens."""
        people = {player.person for player in self.roster.players} - {None}
        return not people.isdisjoint(self.online)

    def announcement(self, text: Text) -> ChatLine:
        return ChatLine(self.head.chat_line + 1, announcement=text)

    def watched_within(self, seconds: float) -> bool:
        return bool(self.online) or time.monotonic() - self.requested_at < seconds

    def add_listener(self, listener: Listener) -> None:
        self.listeners.add(listener)
        self.on_presence()
        self.publish()

    def remove_listener(self, listener: Listener) -> None:
        self.listeners.discard(listener)
        self.on_presence()
        self.publish()

    def alert(self, text: Text) -> None:
        for listener in self.listeners:
            listener.alert(text)

    async def broadcast(self, signal: Signal) -> None:
        if not self.store.shared:
            self.relay(signal)
            return
        # This process hears the notice like any other.
        with refuse_if_database_fails():
            await self.store.run(send, [Notice(self.id, signal=signal)])

    def relay(self, signal: Signal) -> None:
        for listener in self.listeners:
            listener.signal(signal)

    def close(self) -> None:
        """The room is deleted or unreadable. Each page reloads, and is then shown the error."""
        for listener in self.listeners:
            listener.reload_page()

    @property
    def busy(self) -> bool:
        return bool(self.listeners) or self._lock.locked()

    def update_clock(self) -> None:
        """A turn timer starts only while a player is online, but keeps running if they reload."""
        wait = wait_at(self.snapshot, self.story)
        if self.clock and self.clock.wait == wait:
            return
        if wait and (wait.paused_at is not None or self.has_player_online):
            self.clock = Clock(wait, time.monotonic() + wait.seconds)
        else:
            self.clock = None

    def stop_clock(self) -> None:
        self.clock = None
        self.publish()

    def publish(self) -> None:
        self.update_clock()
        for listener in tuple(self.listeners):
            listener.refresh()
        self.on_change()

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[None]:
        """Holds the room's lock. Check the room and call `commit` inside this."""
        failures_before = self._database_failures
        async with self._lock:
            if self._database_failures > failures_before:
                # The database failed while we queued. Trying too would cost another timeout.
                raise Unavailable
            try:
                with refuse_if_database_fails():
                    if self.maybe_stale:
                        await self._reload()
                    yield
            except Unavailable:
                self._database_failures += 1
                raise
            except BadSetup as error:
                raise Invalid(error.message) from error
            except writes.Outdated as error:
                raise Overtaken from error

    async def commit(
        self,
        *also: writes.Write,
        roster: Roster | None = None,
        move: AnyMove | None = None,
        line: ChatLine | None = None,
        moved: frozenset[Seat] = frozenset(),
        late: Collection[int] = (),
    ) -> None:
        """`moved` are the seats of the person who made the move. `late` missed their deadline."""
        present = frozenset() if late else moved or self._present
        change = changes.work_out(self.snapshot, roster or self.roster, move, present, moved, late)
        roster, match = change.after.roster, change.after.match
        pending = list(also)
        if match and change.rows:
            await prepare_stakes(match, roster)
            if self.store.shared and self.match and roster is self.roster:
                # Another server may have paused the game or moved a seat, without making a move.
                pending.append(writes.require_revision(roster))
        stored, keyframe = change.as_writes(self._keyframe, self.due)
        pending += stored
        if line:
            pending.append(writes.add_chat(self.id, line))

        notice = Notice(self.id, _head(roster, match if change.rows else None, line))
        try:
            await self.store.commit(*pending, notice=notice)
        except BaseException:
            # Only the database knows whether it went through.
            self.maybe_stale = True
            raise

        self.roster, self.match, self.waits = roster, match, change.after.waits
        self._keyframe, self.due, self._present = keyframe, change.after.due, present
        for row in change.rows:
            metrics.MOVES.labels(self.game.id).inc()
            self.moved_here, self.moves_in_last_commit = True, len(change.rows)
            self.story.append(StoredLog(row.number, row.log, row.seat, row.restores))
        if line:
            self.chat.append(line)
        self.publish()

    @retry_on_conflict
    async def revise(self, change: Callable[[Roster], Roster]) -> None:
        async with self.changing():
            if (changed := change(self.roster)) != self.roster:
                await self.commit(roster=changed)

    async def clear_due(self, at_move: int) -> None:
        """Stores that the room waits for a person, so no server need keep it open."""
        async with self.changing():
            if self.due and self.head.move == at_move:
                await self.store.commit(writes.clear_due(self.id, at_move))
                self.due = False

    async def catch_up(self, to: Head | None = None) -> None:
        """Reads what is new, if the room may be stale or is known to have come further."""
        if self.maybe_stale or (to and to.is_past(self.head)):
            async with self.changing():
                # The lock may have been held by the very commit that `to` describes.
                if to and to.is_past(self.head):
                    await self._reload()

    def run_rules(self, what: str, rules: Callable[[], AnyMove]) -> AnyMove:
        try:
            move = rules()
            move.rehearse()
        except BadSetup:
            raise
        except Exception as error:
            after = self.match.move if self.match else "none"
            logger.exception(
                "%s failed in room %s: %s after move %s", self.game.id, self.id, what, after
            )
            raise Broken(
                say("Questroom has a fault in that rule. The game is as it was; try another move.")
            ) from error
        return move

    async def _reload(self) -> None:
        # Cleared first, so that a notice which arrives during the read can set it again.
        self.maybe_stale = False
        try:
            await self._read_changes()
            if self.match:
                await prepare_stakes(self.match, self.roster)
        except BaseException:
            self.maybe_stale = True
            raise
        self.publish()

    async def _read_changes(self) -> None:
        store = self.store
        if store.shared:
            self._online_elsewhere = await store.read(
                queries.connected_elsewhere, self.id, store.server
            )
        with refuse_if_unreadable(self.id):
            if stored := await store.read(queries.room, self.id, RECENT, self.head):
                self._apply(stored)
        if not stored:
            raise NoSuchRoom

    def _apply(self, stored: StoredRoom) -> None:
        for row in stored.logs:
            # A log that is damaged must fail here, and not on each page that shows it.
            decode_log(row.log)
        if last := stored.last_move:
            self.match = Match.load(self.game, last.position, last.format)
            self._keyframe, self.moved_here = stored.keyframe, False
            self._present = frozenset()
        # An equal roster stays the same object, since pages check it with `is` to skip redrawing.
        if stored.roster != self.roster:
            self.roster = stored.roster
        self.due, self.waits = stored.due, stored.waits or NO_WAITS
        self.story.extend(stored.logs)
        self.chat.extend(stored.chat)


def _head(roster: Roster, match: AnyMatch | None, line: ChatLine | None) -> Head:
    return Head(roster.revision, match.move if match else -1, line.number if line else -1)
