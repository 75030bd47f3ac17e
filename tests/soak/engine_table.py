"""A game with a roster and standing orders, but no lock, thread or database."""

from dataclasses import replace

from sqlalchemy import create_engine

from app.engine import interventions
from app.engine.log import decode_log
from app.engine.match import Action, AnyMatch, AnyMove, Match
from app.engine.seats import Seat
from app.rooms.changes import stored_move
from app.rooms.people import seating
from app.rooms.people.table_settings import AnnouncedChange
from app.rooms.play import briefings, standing_orders
from app.rooms.room import Room
from app.storage.queries import StoredRoom
from app.storage.records import Roster, Status, StoredLog, StoredMove
from app.storage.store import Store
from app.text.messages import Text, Verbatim
from tests.soak.deal import Deal

MOVES_OF_STORY = 30

_UNUSED_STORE = Store(create_engine("sqlite://"))


class EngineTable:
    match: AnyMatch

    def __init__(self, deal: Deal) -> None:
        self.moves: list[StoredMove] = []
        self.roster = replace(deal.roster, status=Status.PLAYING)
        self._deal = deal
        self._present: frozenset[Seat] = frozenset()

    @property
    def room(self) -> Room:
        recent = self.moves[-MOVES_OF_STORY:]
        logs = tuple(StoredLog(move.number, move.log, move.seat, move.restores) for move in recent)
        return Room(_UNUSED_STORE, StoredRoom(self.roster, self.moves[-1], logs=logs))

    async def start(self) -> None:
        self._make(self._deal.set_up())

    async def act(self, action: Action, intent: Text | None = None) -> None:
        player = self.roster.players[action.offer.seat]
        if not player.bot:
            self._present = seating.seats_of(self.roster, player.person)
        self.roster, move = briefings.telling_intent(self.roster, self.match.act(action), intent)
        self._make(move)

    async def expire(self) -> None:
        self._make(self.match.expire())

    async def undo(self, seat: Seat) -> None:
        assert self.match.position.undo
        number = self.match.position.undo.moves[-1]
        told = decode_log(self.moves[number].log)
        self._make(self.match.take_back(self._after(number - 1), told))

    async def rewind(self, after_move: int) -> None:
        self._make(interventions.rewind(self.match, self._after(after_move), Verbatim("Rewind.")))

    async def revise(self, roster: Roster) -> None:
        self.roster = roster
        self._follow_orders()

    async def announce(self, change: AnnouncedChange) -> None:
        await self.revise(change.roster)

    async def reload(self) -> None:
        self.match, self._present = self._after(self.match.move), frozenset()

    def _after(self, number: int) -> AnyMatch:
        return Match.load(self._deal.game, self.moves[number].position, self.moves[number].format)

    def _make(self, move: AnyMove) -> None:
        move.rehearse()
        self._keep(move)
        self._follow_orders()

    def _follow_orders(self) -> None:
        for move in standing_orders.follow(self.roster, self.match, self._present):
            self._keep(move)
        self.roster = standing_orders.without_spent(self.roster, self.match)
        self.roster = briefings.without_lapsed(self.roster, self.match)
        if self.match.result:
            self.roster = replace(self.roster, status=Status.FINISHED)

    def _keep(self, move: AnyMove) -> None:
        self.moves.append(stored_move(move))
        self.match = move.after
