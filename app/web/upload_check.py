"""Trying out a game file before it is stored.

A made-up position could keep a game's drawing code busy for ever, so this is done in a process
that can be ended. It goes in steps, so that a long game neither runs out of time or memory, nor
keeps other files waiting.
"""

import os
import pickle
import reprlib
import shutil
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import IO, TypeVar

import anyio
import anyio.to_process
from sqlalchemy import create_engine

from app.engine.options import BadSetup
from app.engine.roles import roles_called
from app.games import GAMES
from app.rooms import background
from app.rooms.credentials import new_room_id
from app.rooms.history import dice_audit, game_file, story
from app.rooms.history.game_file import FileMove, Header, damaged, newer
from app.rooms.history.past_moves import Moment, started
from app.rooms.people import seating
from app.rooms.people.table_settings import with_settings
from app.rooms.refusals import Invalid
from app.rooms.room import Room
from app.rooms.text_input import clean_name
from app.storage import history
from app.storage.queries import StoredRoom
from app.storage.records import FormerPlayer, Roster, Status, StoredLog, StoredMove
from app.storage.store import Store
from app.text.languages import ENGLISH
from app.web.render.painter import Painter
from app.web.routes.api_models import room_document
from app.web.screens import replay
from app.web.visitors import Site, Visitor

T = TypeVar("T")

SECONDS_FOR_A_STEP = 240
CPU_SECONDS_FOR_A_MOVE = 3
CPU_SECONDS_FOR_A_BATCH = 20
MOST_MEMORY = 2**30
WORKER_NICENESS = 5
"""Where it shares a core with the server, the server goes first."""
LARGEST_MOVE = 128 * 1024
LARGEST_DRAWING = 2**20

_ONE_AT_A_TIME = anyio.CapacityLimiter(1)
_ANYONE = Visitor(None, Site("http://localhost"))


@dataclass(frozen=True)
class Inspected:
    roster: Roster
    last: int
    batches: list[Path]
    """Files of our own making, each with a batch of packed moves."""

    async def moves(self) -> AsyncIterator[list[history.PackedMove]]:
        for batch in self.batches:
            yield await background.run(_load, batch)


@asynccontextmanager
async def inspect(upload: IO[bytes]) -> AsyncIterator[Inspected]:
    folder = Path(tempfile.mkdtemp(prefix="questroom-upload-"))
    try:
        copy = await background.run(_copy, upload, folder)
        game = await _in_the_worker(partial(split, copy))
        for batch in game.batches:
            await _in_the_worker(partial(draw, game.roster, batch, game.last))
        yield game
    finally:
        await background.run(shutil.rmtree, folder)


def split(path: Path) -> Inspected:
    """Checks all that needs no drawing, and leaves the moves in batches beside the file."""
    batches: list[Path] = []
    with path.open("rb") as file:
        header = game_file.read_header(file)
        roster = _roster(header)
        audited = dice_audit.checked(header, game_file.read_moves(file))
        moves = history.packed(_checked(move, roster) for move in audited)
        try:
            while batch := list(islice(moves, history.BATCH_MOVES)):
                batches.append(path.with_name(f"batch-{len(batches)}"))
                batches[-1].write_bytes(pickle.dumps(batch))
                last = batch[-1].move.number
        except dice_audit.Fault as fault:
            raise damaged(str(fault)) from fault
    return Inspected(roster, last, batches)


def draw(roster: Roster, batch: Path, last: int) -> None:
    # A room that is only looked at never uses its store.
    store = Store(create_engine("sqlite://"))
    began = time.process_time()
    framed: set[frozenset[str]] = set()
    for move in history.unpacked(_load(batch)):
        try:
            _show(store, roster, move, last, framed)
        except Exception as error:
            cause = f"{type(error).__name__}: {str(error)[:200]}"
            raise damaged(f"move {move.number} cannot be shown ({cause})") from error
        if time.process_time() - began > CPU_SECONDS_FOR_A_BATCH:
            raise TimeoutError


def _copy(upload: IO[bytes], folder: Path) -> Path:
    path = folder / "upload"
    with path.open("wb") as copy:
        shutil.copyfileobj(upload, copy)
    return path


def _load(batch: Path) -> list[history.PackedMove]:
    moves: list[history.PackedMove] = pickle.loads(batch.read_bytes())
    return moves


async def _in_the_worker(step: Callable[[], T]) -> T:
    try:
        async with _ONE_AT_A_TIME:
            with anyio.fail_after(SECONDS_FOR_A_STEP):
                return await anyio.to_process.run_sync(_confined, step, cancellable=True)
    except (TimeoutError, MemoryError, anyio.BrokenWorkerProcess) as error:
        raise Invalid("This game file takes too much time or memory to check.") from error


def _confined(step: Callable[[], T]) -> T:
    _confine_this_process()
    return step()


@cache
def _confine_this_process() -> None:
    if sys.platform != "win32":
        os.nice(WORKER_NICENESS)
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))


def _roster(file: Header) -> Roster:
    if file.game not in GAMES:
        raise newer(f"this one has no game {reprlib.repr(file.game)}")
    game = GAMES[file.game]
    try:
        options = game.check_setup(len(file.players), file.options)
        if game.roles or any(player.role is not None for player in file.players):
            roles_called(game.roles, [player.role or "" for player in file.players])
        roster = Roster(new_room_id(), game.id, options, (), status=Status.FINISHED)
        for seat, player in enumerate(file.players):
            roster = seating.add_member(
                roster, player.name, seat=seat, bot=player.bot, role=player.role
            )
            if player.namesake != 1:
                named = replace(roster.members[-1], namesake=_namesake(player.namesake))
                roster = seating.with_members(roster, named)
        roster = with_settings(roster, former_players=_former_players(file))
    except (BadSetup, Invalid) as error:
        raise Invalid(f"This game file's players or options do not fit. {error}") from error
    return roster


def _former_players(file: Header) -> tuple[FormerPlayer, ...]:
    formers = file.former_players
    if len(formers) > story.MOST_FORMER_PLAYERS:
        raise Invalid(f"It has more than {story.MOST_FORMER_PLAYERS} former players.")
    if any(former.seat not in range(len(file.players)) for former in formers):
        raise Invalid("A former player held a seat that nobody has.")
    cleaned = (replace(x, name=clean_name(x.name), namesake=_namesake(x.namesake)) for x in formers)
    return tuple(sorted(cleaned, key=lambda former: former.last_move))


def _namesake(number: int) -> int:
    if not 1 <= number <= seating.MOST_MEMBERS:
        raise Invalid(f"A namesake is a number from 1 to {seating.MOST_MEMBERS}.")
    return number


def _checked(move: FileMove, roster: Roster) -> StoredMove:
    if move.format > GAMES[roster.game].codec.format:
        raise newer(f"move {move.number} is saved in format {move.format}")
    if move.seat is not None and move.seat >= len(roster.players):
        raise damaged(f"move {move.number} is made by a seat that nobody has")
    if move.restores is not None and move.restores >= move.number:
        raise damaged(f"move {move.number} goes back to a move that is not before it")
    if len(move.log) + len(move.position) > LARGEST_MOVE:
        raise damaged(f"move {move.number} is larger than {LARGEST_MOVE // 1024} KB")
    return move.stored()


def _show(
    store: Store, roster: Roster, move: StoredMove, last: int, framed: set[frozenset[str]]
) -> None:
    """Draws all that the server will ever draw of this move."""
    began = time.process_time()
    room = Room(store, StoredRoom(roster, move, logs=(StoredLog(move.number, move.log),)))
    if (seats := started(room).position.seats) != len(roster.players):
        raise ValueError(f"it has {seats} seats")
    moment = Moment(room, last, over=True)
    content = replay.move_content(moment, _ANYONE)
    # The frame takes most of the time, and needs nothing of a move but the names of its regions.
    if (names := frozenset(content.regions)) not in framed:
        replay.stage_with(content, moment, _ANYONE)
        framed.add(names)
    html = "".join([*content.regions.values(), content.story, *content.caption])
    if move.number == last:
        html += Painter(room, _ANYONE).stage()
        room_document(room, frozenset(), ENGLISH).model_dump_json()
    if len(html) > LARGEST_DRAWING or time.process_time() - began > CPU_SECONDS_FOR_A_MOVE:
        raise ValueError("it has too much to draw")
