"""All rooms: making new ones, and listing those of a person."""

from collections.abc import AsyncIterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from app import metrics
from app.engine.game import AnyGame
from app.engine.match import AnyMove
from app.engine.options import BadSetup
from app.engine.roles import roles_called
from app.games import GAMES
from app.rooms import first_games, room_list
from app.rooms.credentials import is_room_id, new_room_id, new_secret
from app.rooms.groups import ties
from app.rooms.history.past_moves import started
from app.rooms.join_codes import JoinCodes
from app.rooms.open_rooms import OpenRooms
from app.rooms.people import access, lobby, next_game, seating
from app.rooms.people.reading import ReadMarks
from app.rooms.people.table_settings import with_settings
from app.rooms.play import acting
from app.rooms.refusals import Invalid, NoSuchRoom, NotAllowed, NotNow, Unavailable, Unreadable
from app.rooms.retries import refuse_if_database_fails, retry_on_conflict
from app.rooms.room import Room
from app.storage import former_rooms, history, queries, writes
from app.storage.listening import NoticesLost
from app.storage.notices import Notice
from app.storage.queries import StoredRoom
from app.storage.records import Roster, Status, TableSettings
from app.storage.store import Store
from app.text.errors import quoted
from app.text.messages import Verbatim, commas, plural, say, sentences


def game_by_id(game_id: str) -> AnyGame:
    if game_id not in GAMES:
        raise Invalid(
            say(
                "There is no game {name}. Choose one of: {known}.",
                name=quoted(game_id),
                known=commas(map(Verbatim, GAMES)),
            )
        )
    return GAMES[game_id]


class Directory(OpenRooms):
    def __init__(self, store: Store, bot_pace: float) -> None:
        super().__init__(store, bot_pace)
        self.read_marks = ReadMarks(store)
        self.join_codes = JoinCodes(store)

    async def close(self) -> None:
        await self.read_marks.close()
        await super().close()

    async def find(self, room_id: str) -> Room:
        room = await super().find(room_id)
        await ties.refresh(room)
        return room

    async def open_lobby(self, game_id: str, person: str, name: str) -> Room:
        defaults = {option.name: option.default for option in game_by_id(game_id).options}
        roster = lobby.join(Roster(new_room_id(), game_id, defaults, ()), person, name)
        return await self.open_room(roster)

    async def open_room(self, roster: Roster, *also: writes.Write) -> Room:
        roster = await first_games.offered(self.store, roster)
        room = Room(self.store, StoredRoom(roster))
        async with self._listening(room.id), room.changing():
            await room.commit(writes.add_room(roster), *also)
            return self._created(room)

    async def open_tutorial(self, roster: Roster, setup: AnyMove) -> Room:
        """It does not count among the rooms that were created."""
        room = Room(self.store, StoredRoom(roster))
        async with self._listening(room.id), room.changing():
            await room.commit(writes.add_room(roster), move=setup)
            return self._add(room)

    async def open_game(
        self,
        game_id: str,
        names: Sequence[str],
        options: Mapping[str, str],
        roles: Sequence[str] = (),
        settings: TableSettings | None = None,
    ) -> tuple[Room, list[str]]:
        """A room whose game has started, and the token of each seat."""
        try:
            game = game_by_id(game_id)
            settled = game.check_setup(len(names), options)
            roles_called(game.roles, roles)
        except BadSetup as error:
            raise Invalid(error.message) from error
        if roles and len(roles) != len(names):
            raise Invalid(
                plural(
                    "Give one role for the {n} player, or none at all.",
                    "Give one role for each of the {n} players, or none at all.",
                    len(names),
                )
            )
        roster = Roster(new_room_id(), game_id, settled, (), settings=settings or TableSettings())
        tokens = [new_secret() for _ in names]
        for seat, name in enumerate(names):
            role = roles[seat] if roles else lobby.free_role(roster)
            roster = seating.add_member(roster, name, seat=seat, token=tokens[seat], role=role)
        room = Room(self.store, StoredRoom(roster))
        async with self._listening(room.id), room.changing():
            await room.commit(writes.add_room(roster), move=acting.set_up_game(room))
            return self._created(room), tokens

    async def open_finished(
        self, roster: Roster, batches: AsyncIterable[Sequence[history.PackedMove]]
    ) -> None:
        """A room for an uploaded game. It is stored in batches, so other rooms need not wait."""
        roster = with_settings(roster, from_file=True)
        # Until it is whole, it is in nobody's list of tables.
        unlisted = replace(roster, members=roster.players, host=0, status=Status.PLAYING)
        with refuse_if_database_fails():
            await self.store.commit(writes.add_room(unlisted))
            try:
                async for batch in batches:
                    await self.store.commit(history.add_moves(roster.id, batch))
                whole = replace(roster, revision=roster.revision + 1)
                await self.store.commit(writes.revise_room(whole))
            except BaseException:
                await self.store.commit(writes.delete_room(roster.id))
                raise
        metrics.ROOMS_CREATED.labels(roster.game).inc()

    @retry_on_conflict
    async def play_again(
        self, room: Room, person: str, game_id: str = "", same: bool = False
    ) -> str:
        """The id of a new lobby with the same people. Whoever asks first hosts it."""
        async with room.changing():
            roster = room.roster
            # The next one may have been deleted since.
            if roster.next_room and await self.store.read(former_rooms.latest, roster.next_room):
                return roster.next_room
            if roster.status is not Status.FINISHED:
                raise NotNow(say("This game is not over yet."))
            if not seating.took_part(roster, person):
                raise NotAllowed(say("Only someone who played can set up the next game."))
            host = seating.members_of(roster, person)[0].number
            game = game_by_id(game_id or roster.game)
            rematch = next_game.lobby_for_next_goal(roster, started(room), game, host, same)
            rematch = await first_games.offered(self.store, rematch)
            await room.commit(
                writes.add_room(rematch), roster=replace(roster, next_room=rematch.id)
            )
            return rematch.id

    async def latest(self, room_id: str) -> Room:
        """The newest game that followed this room's, or else itself. The room may be deleted."""
        if not is_room_id(room_id):
            raise NoSuchRoom
        with refuse_if_database_fails():
            last = await self.store.read(former_rooms.latest, room_id)
        if last is None:
            raise NoSuchRoom
        return await self.find(last)

    async def delete(self, room: Room, person: str) -> None:
        # The refusal below names the host, which a locked table tells no stranger.
        access.require_access(room.roster, person)
        if not seating.is_host(room.roster, person):
            host = seating.host_name(room.roster)
            raise NotAllowed(say("Only the host, {host}, can delete the table.", host=host))
        await self.remove(room)

    async def remove(self, room: Room) -> None:
        async with room.changing():
            earlier = await self.store.read(queries.room_before, room.id)
            await self.store.commit(former_rooms.delete_room(room.id), notice=Notice(room.id))
        await self._close_room(room)
        if earlier:
            with suppress(NoSuchRoom, Unreadable):
                before = await self.find(earlier)
                await before.revise(lambda roster: next_game.relinked_past(roster, room.roster))

    async def remove_by_id(self, room_id: str) -> None:
        """Also a room that is damaged."""
        try:
            await self.remove(await self.find(room_id))
        except Unreadable:
            with refuse_if_database_fails():
                earlier = await self.store.read(queries.room_before, room_id)
                deletion = former_rooms.delete_room(room_id)
                await self.store.commit(deletion, former_rooms.relink, notice=Notice(room_id))
            for changed in filter(None, (room_id, earlier)):
                self._on_notice(Notice(changed))

    async def tables_at_home(self, person: str) -> room_list.TableList:
        await self.read_marks.store_those_of(person)
        with refuse_if_database_fails():
            return await self.store.read(room_list.for_home, person)

    async def page_of_tables(self, person: str, number: int, hidden: bool) -> room_list.TableList:
        await self.read_marks.store_those_of(person)
        with refuse_if_database_fails():
            return await self.store.read(room_list.page_of, person, number, hidden)

    async def next_waiting(self, person: str, apart_from: str) -> Roster | None:
        with refuse_if_database_fails():
            return await self.store.read(room_list.next_waiting, person, apart_from)

    async def check_database(self) -> None:
        with refuse_if_database_fails():
            await self.store.read(queries.ping)
        if self.misses_notices:
            unfit = say("The server's database is not fit for play.")
            raise Unavailable(sentences(unfit, NoticesLost().message))

    def _created(self, room: Room) -> Room:
        metrics.ROOMS_CREATED.labels(room.game.id).inc()
        return self._add(room)
