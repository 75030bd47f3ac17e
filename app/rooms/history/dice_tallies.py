"""How each die fell in a finished game."""

from collections.abc import Iterable

import msgspec

from app.engine.chance import Roll
from app.engine.fairness import Tally, Throw, Thrower, add_to_tally
from app.rooms import background
from app.rooms.history.finished_game_cache import FinishedGameCache
from app.rooms.retries import refuse_if_database_fails
from app.rooms.room import Room
from app.storage import history
from app.storage.records import Roster


class DiceTallies(FinishedGameCache[Tally]):
    def __init__(self) -> None:
        super().__init__(most_kept=256)

    async def _compute(self, room: Room, last: int) -> Tally:
        tally: Tally = {}
        for batch in history.batches(last):
            async with self._one_batch():
                with refuse_if_database_fails():
                    rows = await room.store.read(history.rolls, room.id, batch)
                await background.run(
                    add_to_tally, tally, room.game.dice, _throws(room.roster, rows)
                )
        return tally


def _throws(roster: Roster, rows: Iterable[tuple[int, int | None, str]]) -> Iterable[Throw]:
    for move, seat, rolls in rows:
        thrower = None if seat is None else Thrower(seat, roster.players_at(move)[seat].label)
        yield Throw(thrower, msgspec.json.decode(rolls, type=list[Roll]))
