"""Saving a game that failed: a file that Questroom opens, and a report beside it."""

import tempfile
import traceback
from collections.abc import Iterator, Sequence
from pathlib import Path

from app.engine import interventions
from app.engine.match import Match
from app.engine.play import Result
from app.rooms.changes import stored_move
from app.rooms.history import game_file
from app.rooms.refusals import Invalid
from app.storage.records import StoredMove
from app.text.messages import Verbatim
from app.web import upload_check
from tests.soak.deal import Deal
from tests.soak.playing import Outcome

STOPPED = Result((), Verbatim("Stopped"), Verbatim("The soak found a fault here."))


def kind_of(fault: BaseException) -> str:
    """The same for all faults that are raised at one place."""
    while fault.__cause__:
        fault = fault.__cause__
    place = traceback.extract_tb(fault.__traceback__)[-1]
    return f"{type(fault).__name__} in {Path(place.filename).name}, {place.name}: {place.line}"


def save(outcome: Outcome, folder: Path) -> None:
    deal, moves = outcome.deal, outcome.moves
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{deal.game.id}-{deal.seed}.questroom"
    kept = _write_what_opens(path, deal, moves)
    lines = [
        f"Play it again: scripts/soak replay {deal.game.id} {deal.seed}",
        f"{len(deal.roster.players)} seats, with {deal.roster.options}",
        f"The game file holds {kept} of its {len(moves)} moves.",
        "".join(traceback.format_exception(outcome.fault)),
        f"The last position: {moves[-1].position.decode() if moves else 'none'}\n",
    ]
    path.with_suffix(".txt").write_text("\n\n".join(lines), "utf-8")


def _write_what_opens(path: Path, deal: Deal, moves: Sequence[StoredMove]) -> int:
    """Questroom opens no file with a move that it cannot draw, so such moves are left off."""
    for length in _ever_shorter(len(moves)):
        try:
            _write(path, deal, moves[:length])
            _check_as_an_upload(path)
        except (Invalid, ValueError):
            path.unlink(missing_ok=True)
        else:
            return length
    return 0


def _ever_shorter(length: int) -> Iterator[int]:
    left_off = 0
    while left_off < length:
        yield length - left_off
        left_off = 2 * left_off + 1


def _write(path: Path, deal: Deal, moves: Sequence[StoredMove]) -> None:
    """Only a game that is over opens, so this one is ended as a table that gives up would."""
    last = Match.load(deal.game, moves[-1].position, moves[-1].format)
    if not last.result:
        moves = [*moves, stored_move(interventions.end_early(last, interventions.GIVE_UP, STOPPED))]
    header = game_file.header_of(deal.roster, last.position.seed)
    with path.open("wb") as file, game_file.Writer(file, header) as writer:
        writer.add(moves)


def _check_as_an_upload(path: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        upload = Path(folder, "upload")
        upload.write_bytes(path.read_bytes())
        game = upload_check.split(upload)
        for batch in game.batches:
            upload_check.draw(game.roster, batch, game.last)
