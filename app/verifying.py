"""`questroom verify`."""

import re
from pathlib import Path

import click

from app.engine.fairness import fingerprint_of
from app.rooms import audit, game_file
from app.rooms.refusals import Invalid


def verify(path: Path, noted: str | None) -> None:
    if noted is not None:
        noted = "".join(noted.split()).lower()
        if not re.fullmatch("[0-9a-f]{64}", noted):
            raise click.UsageError("--fingerprint takes all 64 characters, of 0-9 and a-f.")
    try:
        file = game_file.read(path.read_bytes())
    except Invalid as refusal:
        raise click.ClickException(str(refusal)) from refusal
    fingerprint = fingerprint_of(file.seed)
    if noted and noted != fingerprint:
        raise _failed(f"the seed's fingerprint is {fingerprint}, not the one that you noted")
    if fault := audit.first_fault(file):
        raise _failed(fault)
    rolls = sum(len(move.rolls) for move in file.moves)
    click.echo(f"The seed matches the fingerprint {fingerprint}.")
    click.echo(
        f"All {rolls:,} rolls and draws in {len(file.moves) - 1:,} moves follow from it, "
        "with no gap or repeat."
    )
    if not noted:
        click.echo("Compare that fingerprint with the one from the start, or pass --fingerprint.")


def _failed(fault: str) -> click.ClickException:
    return click.ClickException(f"The check failed: {fault}.")
