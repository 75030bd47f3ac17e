"""One room in memory. Every change is stored first, and only then shown to anyone."""

import asyncio
import logging
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from typing import Protocol

import msgspec

from app.engine.log import Entry, decode_log, encode_log
from app.engine.match import AnyMatch, AnyMove, Match
from app.engine.options import BadSetup
from app.games import GAMES
from app.rooms.refusals import Broken, Invalid, NotNow, Unavailable
from app.storage import queries, writes
from app.storage.keyframes import Keyframe, keyframe_for
from app.storage.queries import StoredRoom
from app.storage.records import ChatLine, Roster, Status, StoredMove
from app.storage.store import StorageFailed, Store

logger = logging.getLogger(__name__)

RECENT = 100
"""How many moves of the story, and how many lines of chat, a room keeps at hand."""


@dataclass(frozen=True)
class Told:
    move: int
    entries: tuple[Entry, ...]


class Listener(Protocol):
    browser: str | None

    def refresh(self) -> None: ...

    def alert(self, text: str) -> None: ...


class Room:
    roster: Roster
    match: AnyMatch | None
    story: deque[Told]
    chat: deque[ChatLine]
    _keyframe: Keyframe | None

    def __init__(self, store: Store, stored: StoredRoom) -> None:
        self.id = stored.roster.id
        self.game = GAMES[stored.roster.game]
        self.store = store
        self.listeners: set[Listener] = set()
        self.on_change: Callable[[], None] = lambda: None
        self._lock = asyncio.Lock()
        self._adopt(stored)

    @property
    def online(self) -> set[str | None]:
        return {listener.browser for listener in self.listeners}

    @property
    def busy(self) -> bool:
        return bool(self.listeners) or self._lock.locked()

    def publish(self) -> None:
        for listener in tuple(self.listeners):
            listener.refresh()
        self.on_change()

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[None]:
        """Look at the room and call `commit` inside this, with nobody in between."""
        async with self._lock:
            try:
                if self._in_doubt:
                    await self._reload()
                yield
            except BadSetup as error:
                raise Invalid(str(error)) from error
            except writes.Outdated as error:
                raise NotNow("The table changed just before that. Please look again.") from error
            except StorageFailed as error:
                logger.error("Room %s cannot use the database: %s", self.id, error.__cause__)
                raise Unavailable from error

    async def commit(
        self,
        *also: writes.Write,
        roster: Roster | None = None,
        move: AnyMove | None = None,
        line: ChatLine | None = None,
    ) -> None:
        roster = roster or self.roster
        keyframe = self._keyframe
        pending = list(also)
        if move:
            status = Status.FINISHED if move.after.result else Status.PLAYING
            roster = roster if roster.status is status else replace(roster, status=status)
        if roster != self.roster:
            roster = replace(roster, revision=self.roster.revision + 1)
            pending.append(writes.revise_room(roster))
        if move:
            keyframe = keyframe_for(move.after.move, move.after.saved, keyframe)
            pending.append(writes.add_move(self.id, _stored(move), keyframe))
        if line:
            pending.append(writes.add_chat(self.id, line))

        # After a failed commit, only the database knows whether it went through.
        self._in_doubt = True
        await self.store.commit(*pending)
        self._in_doubt = False

        self.roster, self._keyframe = roster, keyframe
        if move:
            self.match = move.after
            self.story.append(Told(move.after.move, move.log))
        if line:
            self.chat.append(line)
        self.publish()

    async def revise(self, change: Callable[[Roster], Roster]) -> None:
        async with self.changing():
            await self.commit(roster=change(self.roster))

    async def catch_up(self) -> None:
        if self._in_doubt:
            async with self.changing():
                pass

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
                "Questroom has a fault in that rule. The game is as it was; try another move."
            ) from error
        return move

    async def _reload(self) -> None:
        stored = await self.store.read(queries.room, self.id, RECENT)
        assert stored
        self._adopt(stored)
        self.publish()

    def _adopt(self, stored: StoredRoom) -> None:
        last = stored.last_move
        self.match = Match.load(self.game, last.position, last.format) if last else None
        self.roster = stored.roster
        self.story = deque((Told(row.number, decode_log(row.log)) for row in stored.logs), RECENT)
        self.chat = deque(stored.chat, RECENT)
        self._keyframe = stored.keyframe
        self._in_doubt = False


def _stored(move: AnyMove) -> StoredMove:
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
