import gc
import sys
from contextlib import closing
from pathlib import Path

import click

from app.games import GAMES
from tests.soak import failures, report, running
from tests.soak.deal import deal
from tests.soak.ledger import Ledger
from tests.soak.playing import play

GAME = click.Choice(list(GAMES))

folder_option = click.option(
    "--folder",
    default=".soak",
    type=click.Path(file_okay=False, path_type=Path),
    help="It holds the run's counts, and the games that failed.",
)


@click.group(context_settings={"show_default": True})
def soak() -> None:
    """Play games by the thousand, and save each one that fails."""


@soak.command()
@click.option("--games", default=100, type=click.IntRange(0), help="The aim for each game.")
@click.option(
    "--aim", type=(GAME, click.IntRange(0)), multiple=True, metavar="GAME N", help="For one game."
)
@folder_option
def run(games: int, aim: tuple[tuple[str, int], ...], folder: Path) -> None:
    """Play until the folder has counted so many games. Several processes may share a folder."""
    gc.freeze()
    gc.set_threshold(50_000)
    running.run(dict.fromkeys(GAMES, games) | dict(aim), folder)
    _show(folder)


@soak.command()
@folder_option
def counts(folder: Path) -> None:
    """Show how far a run has come, and what has failed."""
    _show(folder)


@soak.command()
@click.argument("game", type=GAME)
@click.argument("seed", type=int)
@folder_option
def replay(game: str, seed: int, folder: Path) -> None:
    """Play one game again, without counting it. If it fails, save it."""
    outcome = play(deal(GAMES[game], seed))
    if outcome.fault:
        failures.save(outcome, folder / "failures")
        raise outcome.fault
    click.echo(f"It ended after {len(outcome.moves)} moves, without a fault.")


def _show(folder: Path) -> None:
    with closing(Ledger(folder)) as ledger:
        click.echo("\n".join(report.lines(ledger)))
        sys.exit(bool(ledger.failures()))


soak(prog_name="scripts/soak")
