"""Game files for download. Each is written once, a few moves at a time, to a temporary file."""

import asyncio
import logging
import tempfile
import time
import weakref
from collections import OrderedDict
from collections.abc import AsyncIterator
from functools import partial
from typing import NamedTuple

from app.engine.fairness import pledge_of
from app.rooms import game_file, heavy
from app.rooms.looking_back import started
from app.rooms.refusals import NotNow, Unavailable
from app.rooms.room import Room
from app.rooms.setbacks import needing_the_database, reading
from app.storage import history

logger = logging.getLogger(__name__)

FILES_KEPT = 8
CHUNK_BYTES = 256 * 1024


class Download:
    """Any number of visitors may read it at once. The file goes when the last has let go."""

    def __init__(self) -> None:
        self.file = tempfile.TemporaryFile()  # noqa: SIM115
        self.size = 0
        weakref.finalize(self, self.file.close)

    async def chunks(self) -> AsyncIterator[bytes]:
        for offset in range(0, self.size, CHUNK_BYTES):
            self.file.seek(offset)
            yield self.file.read(CHUNK_BYTES)


class _Edition(NamedTuple):
    room_id: str
    revision: int
    move: int


class Downloads:
    def __init__(self) -> None:
        self._kept: OrderedDict[_Edition, asyncio.Task[Download]] = OrderedDict()
        self._writing = asyncio.Lock()

    async def of(self, room: Room) -> Download:
        match = started(room)
        seed = pledge_of(match).seed
        if seed is None:
            raise NotNow("A game can be downloaded once it is over. Until then it holds secrets.")
        edition = _Edition(room.id, room.roster.revision, match.move)
        if edition not in self._kept:
            header = game_file.header_of(room.roster, seed)
            self._kept[edition] = asyncio.create_task(self._write(room, header, match.move))
            self._kept[edition].add_done_callback(partial(self._forget_if_failed, edition))
            if len(self._kept) > FILES_KEPT:
                self._kept.popitem(last=False)
        self._kept.move_to_end(edition)
        return await asyncio.shield(self._kept[edition])

    def _forget_if_failed(self, edition: _Edition, writing: asyncio.Task[Download]) -> None:
        if writing.cancelled() or writing.exception():
            self._kept.pop(edition, None)

    async def _write(self, room: Room, header: game_file.Header, last: int) -> Download:
        try:
            download = Download()
            with game_file.Writer(download.file, header) as writer:
                for first in range(0, last + 1, history.BATCH_MOVES):
                    await self._add(writer, room, first, min(first + history.BATCH_MOVES - 1, last))
            download.file.flush()
        except OSError as error:
            logger.error("A game file cannot be written to the temporary folder: %s", error)
            raise Unavailable from error
        download.size = download.file.tell()
        return download

    async def _add(self, writer: game_file.Writer, room: Room, first: int, last: int) -> None:
        async with self._writing:
            began = time.monotonic()
            with needing_the_database(), reading(room.id):
                packed = await room.store.read(history.moves_between, room.id, first, last)
                moves = await heavy.run(history.unpacked, packed)
            await heavy.run(writer.add, [move for move in moves if move.number >= first])
            # However many files are wanted, writing them takes half of the time at most.
            await asyncio.sleep(time.monotonic() - began)
