"""Game after game, until each has reached its aim."""

import signal
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

from app.games import GAMES
from tests.soak import failures
from tests.soak.deal import deal
from tests.soak.ledger import Ledger
from tests.soak.playing import Outcome, play

MOST_SAVED_OF_A_KIND = 5
MOST_CPU_SECONDS = 900
"""For one game. A rule or a bot that never returns must not hold up the run."""


def run(aims: Mapping[str, int], folder: Path) -> None:
    with closing(Ledger(folder)) as ledger:
        while game := _furthest_behind(aims, ledger):
            seed, began = ledger.take_seed(game), time.process_time()
            with _cpu_limit():
                outcome = play(deal(GAMES[game], seed))
            outcome.counts["CPU ms"] = round(1000 * (time.process_time() - began))
            _record(outcome, ledger, folder)


def _furthest_behind(aims: Mapping[str, int], ledger: Ledger) -> str | None:
    played = ledger.games_played()
    unfinished = [game for game, aim in aims.items() if played[game] < aim]
    return min(unfinished, key=lambda game: played[game] / aims[game], default=None)


def _record(outcome: Outcome, ledger: Ledger, folder: Path) -> None:
    game = outcome.deal.game.id
    kind = failures.kind_of(outcome.fault) if outcome.fault else None
    ledger.add(game, outcome.deal.seed, outcome.counts, kind)
    if kind:
        alike = next(each for each in ledger.failures() if (each.game, each.kind) == (game, kind))
        if alike.games <= MOST_SAVED_OF_A_KIND:
            failures.save(outcome, folder / "failures")


@contextmanager
def _cpu_limit() -> Iterator[None]:
    def interrupt(*_: object) -> None:
        raise TimeoutError(f"The game took over {MOST_CPU_SECONDS} seconds of CPU")

    before = signal.signal(signal.SIGVTALRM, interrupt)
    signal.setitimer(signal.ITIMER_VIRTUAL, MOST_CPU_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
