"""What the soak does to a game, whether the engine alone holds it or a room does."""

from typing import Protocol

from app.engine.match import Action, AnyMatch
from app.engine.seats import Seat
from app.rooms.people.table_settings import AnnouncedChange
from app.rooms.room import Room
from app.storage.records import Roster, StoredMove
from app.text.messages import Text


class Table(Protocol):
    moves: list[StoredMove]
    """Every move so far, as it is stored."""

    @property
    def roster(self) -> Roster: ...

    @property
    def match(self) -> AnyMatch: ...

    @property
    def room(self) -> Room:
        """To draw pages from."""

    async def start(self) -> None: ...

    async def act(self, action: Action, intent: Text | None = None) -> None: ...

    async def expire(self) -> None: ...

    async def undo(self, seat: Seat) -> None: ...

    async def rewind(self, after_move: int) -> None: ...

    async def revise(self, roster: Roster) -> None: ...

    async def announce(self, change: AnnouncedChange) -> None: ...

    async def reload(self) -> None:
        """Forgets all but what is stored."""
