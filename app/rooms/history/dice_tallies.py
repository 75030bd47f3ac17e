"""How each die fell in a finished game."""

from collections.abc import Iterable

import msgspec

from app.engine.chance import Roll
from app.engine.fairness import Tally, Throw, Thrower, add_to_tally
from app.rooms import background
from app.rooms.history.finished_games import WholeGameWork
from app.rooms.retries import needing_the_database
from app.rooms.room import Room
from app.storage import history
from app.storage.records import Roster


class DiceTallies(WholeGameWork[Tally]):
    def __init__(self) -> None:
        super().__init__(most_kept=256)

    async def _work_out(self, room: Room, last: int) -> Tally:
        fallen: Tally = {}
        for batch in history.batches(last):
            async with self._one_batch():
                with needing_the_database():
                    rows = await room.store.read(history.rolls, room.id, batch)
                await background.run(
                    add_to_tally, fallen, room.game.dice, _throws(room.roster, rows)
                )
        return fallen


def _throws(roster: Roster, rows: Iterable[tuple[int, int | None, str]]) -> Iterable[Throw]:
    for move, seat, rolls in rows:
        thrower = None if seat is None else Thrower(seat, roster.players_at(move)[seat].label)
        yield Throw(thrower, msgspec.json.decode(rolls, type=list[Roll]))
