"""The `questroom` command."""

import gc
import json
import sys
import traceback
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

import click

from app.cli.simulate import GameFailed, run_games
from app.engine.autoplay import POLICIES, bot_at
from app.engine.bots import Level
from app.engine.options import BadSetup
from app.games import GAMES

POSITIVE = click.IntRange(min=1)
DAYS = click.IntRange(0, 36_500)
OBJECTS_BETWEEN_COLLECTIONS = 100_000


@click.group(invoke_without_command=True, context_settings={"show_default": True})
@click.version_option(package_name="questroom")
@click.pass_context
def questroom(context: click.Context) -> None:
    """Play fantasy board games with faraway friends. With no command, it serves."""
    if context.invoked_subcommand is None:
        context.invoke(serve)


@questroom.command()
@click.option("--host", show_default="127.0.0.1", help="Use 0.0.0.0 to let other devices in.")
@click.option("--port", default=8000, type=click.IntRange(0, 65535))
@click.option("--workers", default=1, type=POSITIVE, help="More than 1 needs Postgres.")
@click.option("--lan", is_flag=True, help="Serve the home network, and show its address.")
def serve(host: str | None, port: int, workers: int, lan: bool) -> None:
    """Migrate the database, and serve."""
    # Starting makes many objects that stay, and looking for garbage among them only delays it.
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    # Ctrl-C is the usual way to stop, and no failure.
    with suppress(KeyboardInterrupt):
        # Imported here so that `simulate` and `--help` start without the web stack.
        from app.cli import serve

        serve.serve(host, port, workers, lan)


@questroom.command()
@click.option(
    "--state",
    type=click.Choice(["lobby", "playing", "finished", "stalled", "damaged"], case_sensitive=False),
)
@click.option("--game", type=click.Choice(list(GAMES), case_sensitive=False))
@click.option(
    "--older-than", "days", type=DAYS, metavar="DAYS", help="With no move or chat for this long."
)
@click.option("--limit", type=POSITIVE, help="Only this many.")
@click.option("--json", "as_json", is_flag=True, help="Print them as JSON.")
def rooms(
    state: str | None, game: str | None, days: int | None, limit: int | None, as_json: bool
) -> None:
    """List the rooms, newest first. It changes nothing, and is safe while serving."""
    from app.cli import rooms

    rooms.list_rooms(state, game, days, limit, as_json)


@questroom.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--overwrite", is_flag=True, help="Replace FILE if it exists.")
def backup(file: Path, overwrite: bool) -> None:
    """Save all rooms, groups and people to FILE. It is safe while serving."""
    from app.cli import upkeep

    upkeep.backup(file, overwrite)


@questroom.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--replace", is_flag=True, help="First delete all that is in the database.")
def restore(file: Path, replace: bool) -> None:
    """Put a backup into an empty database, SQLite or Postgres."""
    from app.cli import upkeep

    upkeep.restore(file, replace)


@questroom.command()
def check() -> None:
    """Name each room that would not play, and all that is damaged. It changes nothing."""
    from app.cli import upkeep

    upkeep.check()


@questroom.command()
@click.option(
    "--older-than",
    "days",
    default=365,
    type=DAYS,
    metavar="DAYS",
    help="With no move or chat for this long.",
)
@click.option(
    "--unfinished", is_flag=True, help="Games in play too, not only lobbies and ended ones."
)
@click.option("--groups", is_flag=True, help="Unused groups too, with their past games.")
@click.option("--dry-run", is_flag=True, help="Only count them.")
@click.option("--yes", is_flag=True, help="Delete without asking.")
def prune(days: int, unfinished: bool, groups: bool, dry_run: bool, yes: bool) -> None:
    """Delete old rooms, after asking."""
    from app.cli import upkeep

    upkeep.prune(days, unfinished, groups, dry_run, yes)


@questroom.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--fingerprint", help="The one that the table showed at the start.")
def verify(file: Path, fingerprint: str | None) -> None:
    """Check the dice of a downloaded game against its seed."""
    from app.cli import verify

    verify.verify(file, fingerprint)


@questroom.command()
@click.argument("game_id", metavar="GAME", type=click.Choice(list(GAMES)))
@click.option("--players", required=True, type=int)
@click.option("--games", required=True, type=POSITIVE)
@click.option("--policy", default="bot", type=click.Choice(list(POLICIES)))
@click.option(
    "--level",
    type=click.Choice([level.value for level in Level]),
    help="Of every bot in a competitive game. By default, normal.",
)
@click.option("--seed", default=0, help="The first game's seed. Each next game adds 1.")
@click.option("--option", "pairs", multiple=True, metavar="NAME=VALUE")
@click.option(
    "--max-moves", default=20_000, type=POSITIVE, help="A longer game is left unfinished."
)
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def simulate(
    game_id: str,
    players: int,
    games: int,
    policy: str,
    level: str | None,
    seed: int,
    pairs: tuple[str, ...],
    max_moves: int,
    as_json: bool,
) -> None:
    """Play games without a server, and print their figures."""
    game = GAMES[game_id]
    if level and (game.box.cooperative or policy != "bot"):
        raise click.UsageError("--level is only for the bots of a competitive game.")
    chooser = bot_at(Level(level)) if level else POLICIES[policy]
    try:
        options = game.check_setup(players, dict(map(_split_option, pairs)))
        hidden = not sys.stderr.isatty()
        with click.progressbar(range(seed, seed + games), file=sys.stderr, hidden=hidden) as seeds:
            report = run_games(game, players, options, chooser, seeds, max_moves)
    except BadSetup as error:
        raise click.UsageError(str(error)) from error
    except GameFailed as error:
        traceback.print_exception(error.__cause__)
        raise click.ClickException(str(error)) from error
    figures = {name: value for name, value in asdict(report).items() if value is not None}
    if as_json:
        click.echo(json.dumps(figures))
    else:
        for name, value in figures.items():
            click.echo(f"{name.replace('_', ' '):<17}{value}")


def _split_option(pair: str) -> tuple[str, str]:
    name, equals, value = pair.partition("=")
    if not equals:
        raise click.UsageError(f"--option takes NAME=VALUE, not {pair!r}.")
    return name, value
