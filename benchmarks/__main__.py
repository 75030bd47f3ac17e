"""Runs the parts of the benchmark, and prints their figures."""

import json
import time
from collections.abc import Callable

import click

from app.games import GAMES
from benchmarks import (
    bots,
    browser,
    club,
    growth,
    idle,
    languages,
    profile,
    restart,
    scaling,
    shares,
    stored,
    throughput,
)
from benchmarks.parts import HEADLINE_GAME, Plan, Report

PARTS: dict[str, Callable[[Plan], Report]] = {
    "throughput": throughput.run,
    "profile": profile.run,
    "languages": languages.run,
    "scaling": scaling.run,
    "restart": restart.run,
    "club": club.run,
    "growth": growth.run,
    "idle": idle.run,
    "bots": bots.run,
    "shares": shares.run,
    "stored": stored.run,
    "browser": browser.run,
}


@click.command()
@click.option(
    "--quick",
    is_flag=True,
    help="One round at a smaller scale: by default only of throughput, and of Andor Family.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
@click.option(
    "--only", "parts", type=click.Choice(PARTS), multiple=True, help="Run this part. Repeatable."
)
@click.option(
    "--game", "games", type=click.Choice(GAMES), multiple=True, help="Play this game. Repeatable."
)
def bench(quick: bool, as_json: bool, parts: tuple[str, ...], games: tuple[str, ...]) -> None:
    """Measure the server's speed, memory and storage, on loopback."""
    plan = Plan(games or ([HEADLINE_GAME] if quick else list(GAMES)), quick)
    figures: dict[str, object] = {}
    for part in parts or (["throughput"] if quick else PARTS):
        began = time.monotonic()
        report = PARTS[part](plan)
        click.echo(f"{part} took {time.monotonic() - began:.0f} s", err=True)
        figures |= report.figures
        if not as_json:
            click.echo(report.markdown + "\n")
    if as_json:
        click.echo(json.dumps(figures))


if __name__ == "__main__":
    bench(prog_name="scripts/bench")
