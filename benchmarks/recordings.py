"""Whole games that bots have played. Bots are slow, so each game is kept until the rules change."""

import hashlib
import pickle
import random
import shutil
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import chain, islice
from pathlib import Path

from app.engine import interventions
from app.engine.autoplay import as_the_bot, play_on
from app.engine.match import Action, AnyMatch, AnyMove, Match
from app.engine.play import Result
from app.games import GAMES
from app.rooms.changes import stored_move
from app.rooms.credentials import hashed, new_room_id
from app.rooms.people import lobby
from app.storage import history
from app.storage.records import Roster, Status
from app.text.messages import say
from benchmarks.parts import CACHE

SEATS = 4
MOST_MOVES = 20_000
APP = Path(__file__).parents[1] / "app"
ONLY_DRAWING = {"display", "display.py", "scenery", "scenery.py"}


@dataclass(frozen=True)
class Recording:
    game: str
    moves: Sequence[history.PackedMove]
    """As they are stored, from the setup on."""
    paused: frozenset[int]
    """After these moves a pause runs. Unless the next follows at once, the server makes its own."""

    @property
    def last(self) -> int:
        return len(self.moves) - 1

    def calm_point(self, latest: float) -> int:
        """The last move up to that one after which the table can wait, or else the first."""
        calm = [number for number in range(self.last + 1) if number not in self.paused]
        return max((number for number in calm if number <= latest), default=calm[0])


def cookie(room_id: str, seat: int) -> str:
    return f"{room_id}-{seat}"


def new_roster(game_id: str) -> Roster:
    """No two rooms have the same names, or they would share their renderings."""
    roster = Roster(new_room_id(), game_id, GAMES[game_id].check_setup(SEATS, {}), ())
    for seat in range(SEATS):
        roster = lobby.join(roster, hashed(cookie(roster.id, seat)), f"{roster.id[:6]} {seat}")
    return replace(roster, status=Status.PLAYING)


def whole_games(game_id: str, count: int) -> list[Recording]:
    """Each has a seed of its own."""
    files = [_folder(game_id) / f"{seed}.pickle" for seed in range(count)]
    if missing := [file for file in files if not file.exists()]:
        with ProcessPoolExecutor() as pool:
            list(pool.map(partial(_record_into, game_id), missing))
    return [pickle.loads(file.read_bytes()) for file in files]


def long_game(game_id: str, moves: int) -> Recording:
    """It goes back to its start whenever it would end, and is given up after that many moves."""
    file = _folder(game_id) / f"long-{moves}.pickle"
    if not file.exists():
        _save(_recording(game_id, _playing_for_long(game_id, moves)), file)
    recording: Recording = pickle.loads(file.read_bytes())
    return recording


def _playing_for_long(game_id: str, moves: int) -> Iterator[AnyMove]:
    setup = last = _setup(game_id, seed=0)
    yield setup
    while left := moves - 1 - last.after.move:
        for move in islice(play_on(last.after, _answering_every_pause, 0, MOST_MOVES), left):
            if move.after.result:
                last = interventions.rewind(last.after, setup.after, say("Once more."))
            else:
                last = move
            yield last
    given_up = Result((), say("Given up"), say("Enough."))
    yield interventions.end_early(last.after, interventions.GIVE_UP, given_up)


def _record_into(game_id: str, file: Path) -> None:
    _save(_record(game_id, int(file.stem)), file)


def _save(recording: Recording, file: Path) -> None:
    unfinished = file.with_suffix(".part")
    unfinished.write_bytes(pickle.dumps(recording))
    unfinished.replace(file)


def _record(game_id: str, seed: int) -> Recording:
    setup = _setup(game_id, seed)
    played = play_on(setup.after, _answering_every_pause, seed, MOST_MOVES)
    return _recording(game_id, chain([setup], played))


def _setup(game_id: str, seed: int) -> AnyMove:
    roles = [player.role for player in new_roster(game_id).players if player.role]
    return Match.start(GAMES[game_id], SEATS, {}, str(seed), roles)


def _recording(game_id: str, moves: Iterable[AnyMove]) -> Recording:
    stored, paused = [], set()
    for move in moves:
        stored.append(stored_move(move))
        if move.after.pause:
            paused.add(move.after.move)
    return Recording(game_id, list(history.packed(stored)), frozenset(paused))


def _answering_every_pause(match: AnyMatch, rng: random.Random) -> Action:
    """No socket can send an expiry, and waiting for one would measure the clock."""
    return as_the_bot(match, rng) or match.actions_of(frozenset(match.waiting_for))[0]


@cache
def _folder(game_id: str) -> Path:
    folder = CACHE / game_id / _digest_of_sources(game_id)
    if not folder.exists():
        shutil.rmtree(folder.parent, ignore_errors=True)
        folder.mkdir(parents=True)
    return folder


def _digest_of_sources(game_id: str) -> str:
    packages = (APP / "engine", APP / "games" / game_id.replace("-", "_"))
    sources = [file for package in packages for file in sorted(package.rglob("*"))]
    digest = hashlib.sha256()
    for file in (*sources, APP / "storage" / "keyframes.py", Path(__file__)):
        if file.suffix in (".py", ".json") and ONLY_DRAWING.isdisjoint(file.parts):
            digest.update(file.read_bytes())
    return digest.hexdigest()[:16]
