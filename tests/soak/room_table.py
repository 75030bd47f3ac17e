"""A game in a real room on SQLite, with a page that follows every move."""

import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path
from unittest.mock import patch

from app.engine.match import Action, AnyMatch
from app.engine.seats import Seat
from app.rooms.history.past_moves import started
from app.rooms.people import announcements, seating, votes
from app.rooms.people.table_settings import AnnouncedChange
from app.rooms.play import acting
from app.rooms.room import RECENT, Room
from app.storage import queries, writes
from app.storage.database import migrate, open_database
from app.storage.queries import StoredRoom
from app.storage.records import Motion, Roster, StoredMove
from app.storage.store import Store
from app.text.messages import Text
from app.web.languages import CODES
from app.web.render.live_page import LivePage
from tests.soak.checks import visitor
from tests.soak.deal import HOST, Deal


@cache
def _empty_database() -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "empty.sqlite3")
        engine = open_database(f"sqlite:///{file}")
        migrate(engine)
        engine.dispose()
        return file.read_bytes()


def _new_store(file: Path) -> Store:
    file.write_bytes(_empty_database())
    return Store(open_database(f"sqlite:///{file}"))


@asynccontextmanager
async def scratch_store() -> AsyncIterator[Store]:
    # A soak of low priority may stand still for a long time.
    with tempfile.TemporaryDirectory() as folder, patch("app.storage.store.DEADLINE_SECONDS", 1e6):
        store = _new_store(Path(folder, "soak.sqlite3"))
        try:
            yield store
        finally:
            await store.close()


class RoomTable:
    def __init__(self, deal: Deal, store: Store) -> None:
        self.moves: list[StoredMove] = []
        self._deal, self._store = deal, store
        self._open(StoredRoom(deal.roster))

    @property
    def roster(self) -> Roster:
        return self.room.roster

    @property
    def match(self) -> AnyMatch:
        return started(self.room)

    async def start(self) -> None:
        async with self.room.changing():
            await self.room.commit(writes.add_room(self.roster), move=self._deal.set_up())
        await self._follow()

    async def act(self, action: Action, intent: Text | None = None) -> None:
        await self._send(action.offer.seat, action.id, intent)

    async def expire(self) -> None:
        await acting.expire(self.room, self.match.move)
        await self._follow()

    async def undo(self, seat: Seat) -> None:
        undo_id = self.match.undo_id(frozenset({seat}))
        assert undo_id
        await self._send(seat, undo_id)

    async def rewind(self, after_move: int) -> None:
        proposer = next(player.person for player in self.roster.players if player.person)
        await self.announce(votes.propose(self.room, proposer, Motion.REWIND, after_move))
        while proposal := self.roster.settings.proposal:
            voter = self.roster.undecided[0].person
            assert voter
            await self.announce(votes.vote(self.roster, voter, proposal.number, agrees=True))

    async def revise(self, roster: Roster) -> None:
        await self.room.revise(lambda _: roster)
        await self._follow()

    async def announce(self, change: AnnouncedChange) -> None:
        await announcements.announce(self.room, lambda _: change)
        await self._follow()

    async def reload(self) -> None:
        before = self.room
        stored = await self._store.read(queries.room, before.id, RECENT)
        assert stored
        self._open(stored)
        assert self.roster == before.roster, "The stored roster differs"
        assert self.room.waits == before.waits, "The stored waits differ"
        assert [*self.room.story] == [*before.story], "The stored story differs"

    def _open(self, stored: StoredRoom) -> None:
        self.room = Room(self._store, stored)
        self._page = LivePage(self.room, visitor(HOST, CODES[len(self.moves) % len(CODES)]))

    async def _send(self, seat: Seat, action_id: str, intent: Text | None = None) -> None:
        player = self.roster.players[seat]
        seats = frozenset({seat}) if player.bot else seating.seats_of(self.roster, player.person)
        await acting.act(self.room, seats, action_id, player.bot, intent)
        await self._follow()

    async def _follow(self) -> None:
        if unread := list(range(len(self.moves), self.match.move + 1)):
            self.moves += await self._store.read(queries.moves, self.room.id, unread)
        assert self.moves[-1].position == self.match.saved, "The stored position differs"
        self._page.frame()
