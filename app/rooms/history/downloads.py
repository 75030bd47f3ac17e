"""Game files for download. Each is written once, a few moves at a time, to a temporary file."""

import logging
import tempfile
import weakref
from collections.abc import AsyncIterator

from app.engine.fairness import pledge_of
from app.rooms import background
from app.rooms.history import game_file
from app.rooms.history.finished_game_cache import FinishedGameCache
from app.rooms.history.past_moves import started
from app.rooms.refusals import NotNow, Unavailable
from app.rooms.retries import refuse_if_database_fails, refuse_if_unreadable
from app.rooms.room import Room
from app.storage import history
from app.storage.records import StoredMove
from app.text.messages import say

logger = logging.getLogger(__name__)

CHUNK_BYTES = 256 * 1024


class Download:
    """Any number of visitors may read it at once. The file is deleted with this object."""

    def __init__(self) -> None:
        self.file = tempfile.TemporaryFile()  # noqa: SIM115
        self.size = 0
        weakref.finalize(self, self.file.close)

    async def chunks(self) -> AsyncIterator[bytes]:
        for offset in range(0, self.size, CHUNK_BYTES):
            self.file.seek(offset)
            yield self.file.read(CHUNK_BYTES)


class Downloads(FinishedGameCache[Download]):
    def __init__(self) -> None:
        super().__init__(most_kept=8)

    async def _compute(self, room: Room, last: int) -> Download:
        match = started(room)
        seed = pledge_of(match).seed
        if seed is None or match.move != last:
            raise NotNow(
                say("A game can be downloaded once it is over. Until then it holds secrets.")
            )
        try:
            download = Download()
            with game_file.Writer(download.file, game_file.header_of(room.roster, seed)) as writer:
                for batch in history.batches(last):
                    async with self._one_batch():
                        await background.run(writer.add, await _moves(room, batch))
            download.file.flush()
        except OSError as error:
            logger.error("A game file cannot be written to the temporary folder: %s", error)
            raise Unavailable from error
        download.size = download.file.tell()
        return download


async def _moves(room: Room, numbers: range) -> list[StoredMove]:
    with refuse_if_database_fails(), refuse_if_unreadable(room.id):
        packed = await room.store.read(history.packed_moves, room.id, numbers)
        moves = await background.run(history.unpacked, packed)
    return [move for move in moves if move.number in numbers]
