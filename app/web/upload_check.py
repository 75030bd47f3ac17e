"""Checking an uploaded game file before it is stored, by reading and drawing every move.

A made-up position could keep a game's drawing code busy for ever, so this is done in the worker
process. It goes in batches, so that a long game neither runs out of time or memory, nor keeps
other files waiting.
"""

import pickle
import shutil
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO

from sqlalchemy import create_engine

from app.rooms import background
from app.rooms.history import file_import, game_file
from app.rooms.history.past_moves import Moment, started
from app.rooms.refusals import Invalid
from app.rooms.room import Room
from app.storage import history
from app.storage.queries import StoredRoom
from app.storage.records import Roster, StoredLog, StoredMove
from app.storage.store import Store
from app.text.errors import ReadableError, quoted
from app.text.languages import ENGLISH
from app.text.messages import Text, Verbatim, say
from app.web import worker_process
from app.web.render.live_page import LivePage
from app.web.routes.api_models import room_document
from app.web.screens import replay
from app.web.visitors import Site, Visitor

CPU_SECONDS_FOR_A_MOVE = 3
CPU_SECONDS_FOR_A_BATCH = 20
LARGEST_DRAWING = 2**20
LONGEST_CAUSE = 200

_SPECTATOR = Visitor(None, Site("http://localhost"))


@dataclass(frozen=True)
class UploadedGame:
    roster: Roster
    last: int
    batches: list[Path]
    """Each is a pickled list of moves. We wrote these files, so they are safe to load."""

    async def moves(self) -> AsyncIterator[list[history.PackedMove]]:
        for batch in self.batches:
            yield await background.run(_load, batch)


@asynccontextmanager
async def checked(upload: IO[bytes]) -> AsyncIterator[UploadedGame]:
    """Its moves wait in a temporary folder until the block is left."""
    folder = Path(tempfile.mkdtemp(prefix="questroom-upload-"))
    try:
        yield await _check(await background.run(_copy, upload, folder))
    finally:
        await background.run(shutil.rmtree, folder)


async def _check(path: Path) -> UploadedGame:
    try:
        game = await worker_process.run(partial(split, path))
        for batch in game.batches:
            await worker_process.run(partial(draw, game.roster, batch, game.last))
    except worker_process.LimitExceeded as error:
        raise Invalid(say("This game file takes too much time or memory to check.")) from error
    return game


def split(path: Path) -> UploadedGame:
    """Checks all that needs no drawing, and leaves the moves in batches beside the file."""
    batches: list[Path] = []
    with path.open("rb") as file:
        header = game_file.read_header(file)
        roster = file_import.roster_of(header)
        moves = history.packed(file_import.moves_of(file, header, roster))
        while batch := list(islice(moves, history.BATCH_MOVES)):
            batches.append(path.with_name(f"batch-{len(batches)}"))
            batches[-1].write_bytes(pickle.dumps(batch))
            last = batch[-1].move.number
    return UploadedGame(roster, last, batches)


def draw(roster: Roster, batch: Path, last: int) -> None:
    # A room that is only drawn never uses its store.
    store = Store(create_engine("sqlite://"))
    began = time.process_time()
    layouts_drawn: set[frozenset[str]] = set()
    for move in history.unpacked(_load(batch)):
        try:
            _draw_move(store, roster, move, last, layouts_drawn)
        except Exception as error:
            fault = say(
                "move {move} cannot be shown ({cause})", move=move.number, cause=_cause_of(error)
            )
            raise game_file.damaged(fault) from error
        if time.process_time() - began > CPU_SECONDS_FOR_A_BATCH:
            raise TimeoutError


def _draw_move(
    store: Store, roster: Roster, move: StoredMove, last: int, layouts_drawn: set[frozenset[str]]
) -> None:
    """Draws all that the server will ever draw of this move."""
    began = time.process_time()
    room = Room(store, StoredRoom(roster, move, logs=(StoredLog(move.number, move.log),)))
    if (seats := started(room).position.seats) != len(roster.players):
        raise ReadableError(say("it has {seats} seats", seats=quoted(seats)))
    moment = Moment(room, last, over=True)
    content = replay.move_content(moment, _SPECTATOR)
    # The page around the regions is slow to draw, and depends only on which regions there are.
    if (layout := frozenset(content.regions)) not in layouts_drawn:
        replay.content_with(content, moment, _SPECTATOR)
        layouts_drawn.add(layout)
    html = "".join([*content.regions.values(), content.story, *content.caption])
    if move.number == last:
        html += LivePage(room, _SPECTATOR).content()
        room_document(room, frozenset(), ENGLISH).model_dump_json()
    if len(html) > LARGEST_DRAWING or time.process_time() - began > CPU_SECONDS_FOR_A_MOVE:
        raise ReadableError(say("it has too much to draw"))


def _cause_of(error: Exception) -> Text:
    if isinstance(error, ReadableError):
        return error.message
    return Verbatim(f"{type(error).__name__}: {str(error)[:LONGEST_CAUSE]}")


def _copy(upload: IO[bytes], folder: Path) -> Path:
    path = folder / "upload"
    with path.open("wb") as copy:
        shutil.copyfileobj(upload, copy)
    return path


def _load(batch: Path) -> list[history.PackedMove]:
    moves: list[history.PackedMove] = pickle.loads(batch.read_bytes())
    return moves
