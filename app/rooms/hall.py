"""All rooms: opening them, finding them, and letting idle ones go from memory."""

import asyncio
import logging
import reprlib
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from app.engine.game import AnyGame
from app.engine.options import BadSetup
from app.engine.roles import roles_called
from app.games import GAMES
from app.rooms import acting, lobby, seating
from app.rooms.credentials import is_room_id, new_room_id, new_secret
from app.rooms.driver import Driver
from app.rooms.refusals import Broken, Invalid, NotAllowed, NotFound, NotNow, Unavailable
from app.rooms.room import RECENT, Room
from app.storage import queries, writes
from app.storage.queries import StoredRoom
from app.storage.records import Listing, Roster, Status
from app.storage.store import StorageFailed, Store

logger = logging.getLogger(__name__)

IDLE_SECONDS = 300
LISTED_ROOMS = 20
NO_SUCH_ROOM = (
    "There is no table at this link. Check that the whole link was copied, "
    "or ask the host to send it again."
)


@dataclass
class _Open:
    room: Room
    driver: Driver
    used_at: float


def game_called(game_id: str) -> AnyGame:
    if game_id not in GAMES:
        raise Invalid(
            f"There is no game {reprlib.repr(game_id)}. Choose one of: {', '.join(GAMES)}."
        )
    return GAMES[game_id]


class Hall:
    def __init__(self, store: Store, bot_pace: float) -> None:
        self._store = store
        self._bot_pace = bot_pace
        self._open: dict[str, _Open] = {}

    async def find(self, room_id: str) -> Room:
        if room_id not in self._open:
            await self._load(room_id)
        found = self._open[room_id]
        found.used_at = time.monotonic()
        await found.room.catch_up()
        return found.room

    async def open_lobby(self, game_id: str, browser: str, name: str) -> Room:
        defaults = {option.name: option.default for option in game_called(game_id).options}
        roster = lobby.join(Roster(new_room_id(), game_id, defaults, ()), browser, name)
        room = Room(self._store, StoredRoom(roster))
        async with room.changing():
            await room.commit(writes.add_room(roster))
        return self._keep(room)

    async def open_game(
        self,
        game_id: str,
        names: Sequence[str],
        options: Mapping[str, str],
        roles: Sequence[str] = (),
    ) -> tuple[Room, list[str]]:
        """A room whose game has started, and the token of each seat."""
        try:
            game = game_called(game_id)
            settled = game.check_setup(len(names), options)
            roles_called(game.roles, roles)
        except BadSetup as error:
            raise Invalid(str(error)) from error
        if roles and len(roles) != len(names):
            raise Invalid(f"Give one role for each of the {len(names)} players, or none at all.")
        roster = Roster(new_room_id(), game_id, settled, ())
        tokens = [new_secret() for _ in names]
        for seat, name in enumerate(names):
            role = roles[seat] if roles else lobby.free_role(roster)
            roster = seating.add_member(roster, name, seat=seat, token=tokens[seat], role=role)
        room = Room(self._store, StoredRoom(roster))
        async with room.changing():
            await room.commit(writes.add_room(roster), move=acting.deal(room))
        return self._keep(room), tokens

    async def play_again(self, room: Room, browser: str) -> str:
        """The id of a new lobby with the same people. Whoever asks first hosts it."""
        async with room.changing():
            roster = room.roster
            if roster.next_room:
                return roster.next_room
            if roster.status is not Status.FINISHED:
                raise NotNow("This game is not over yet.")
            if not seating.took_part(roster, browser):
                raise NotAllowed("Only someone who played can set up the next game.")
            host = seating.members_of(roster, browser)[0].number
            rematch = replace(roster, id=new_room_id(), host=host, status=Status.LOBBY)
            await room.commit(
                writes.add_room(rematch), roster=replace(roster, next_room=rematch.id)
            )
            return rematch.id

    async def rooms_of(self, browser: str) -> list[Listing]:
        try:
            return await self._store.read(queries.rooms_of, browser, LISTED_ROOMS)
        except StorageFailed as error:
            raise Unavailable from error

    async def check_database(self) -> None:
        try:
            await self._store.read(queries.ping)
        except StorageFailed as error:
            raise Unavailable from error

    async def sweep_for_ever(self) -> None:
        while True:
            await asyncio.sleep(IDLE_SECONDS / 5)
            self.sweep(unused_since=time.monotonic() - IDLE_SECONDS)

    def sweep(self, unused_since: float) -> None:
        for room_id, kept in list(self._open.items()):
            if kept.used_at <= unused_since and not (kept.room.busy or kept.driver.busy):
                del self._open[room_id]

    async def close(self) -> None:
        for kept in list(self._open.values()):
            await kept.driver.stop()
        await self._store.close()

    async def _load(self, room_id: str) -> None:
        if not is_room_id(room_id):
            raise NotFound(NO_SUCH_ROOM)
        try:
            stored = await self._store.read(queries.room, room_id, RECENT)
            # Someone else may have loaded it meanwhile, and theirs may have moved on.
            if stored and room_id not in self._open:
                self._keep(Room(self._store, stored))
        except StorageFailed as error:
            raise Unavailable from error
        except Exception as error:
            logger.exception("Room %s cannot be read", room_id)
            raise Broken(
                "This table's saved game cannot be read. The server's log says why."
            ) from error
        if not stored:
            raise NotFound(NO_SUCH_ROOM)

    def _keep(self, room: Room) -> Room:
        self._open[room.id] = _Open(room, Driver(room, self._bot_pace), time.monotonic())
        return room
