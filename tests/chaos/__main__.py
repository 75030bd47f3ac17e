import sys
import tempfile
from collections import Counter
from dataclasses import asdict
from pathlib import Path

import click

from tests.chaos import Plan, run
from tests.support.postgres import Cluster


@click.command(context_settings={"show_default": True})
@click.option("--servers", default=Plan.servers, type=click.IntRange(1, 8))
@click.option("--rooms", default=Plan.rooms, type=click.IntRange(1, 100))
@click.option("--slow-rooms", default=Plan.slow_rooms, type=click.IntRange(0, 100))
@click.option("--kills", default=Plan.kills, type=click.IntRange(0))
@click.option("--database-crashes", default=Plan.database_crashes, type=click.IntRange(0))
@click.option("--seed", default=Plan.seed)
def chaos(**plan):
    """Play on servers and a Postgres of its own while breaking them, then audit what was stored."""
    totals, faults = Counter(), []
    for spell in Plan(**plan).spells():
        with Cluster() as cluster, tempfile.TemporaryDirectory() as folder:
            report = run(spell, cluster, Path(folder))
        totals.update(asdict(report) | {"faults": len(report.faults)})
        faults += report.faults
        click.echo(
            f"Seed {spell.seed}: {spell.kills} kills, {report.stored_moves} moves, "
            f"{len(report.faults)} faults"
        )
    for name, value in (plan | totals).items():
        click.echo(f"{name.replace('_', ' '):<20}{value}")
    sys.exit("\n".join(faults) or None)


chaos(prog_name="scripts/chaos")
