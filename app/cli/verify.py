"""`questroom verify`."""

import io
import re
from pathlib import Path
from typing import IO

import click

from app.engine.fairness import fingerprint_of
from app.rooms.history import dice_audit, game_file
from app.rooms.refusals import Invalid


def verify(path: Path, noted: str | None) -> None:
    if noted is not None:
        noted = "".join(noted.split()).lower()
        if not re.fullmatch("[0-9a-f]{64}", noted):
            raise click.UsageError("--fingerprint takes all 64 characters, of 0-9 and a-f.")
    try:
        with path.open("rb") as file:
            # A pipe cannot be read twice.
            _check(file if file.seekable() else io.BytesIO(file.read()), noted)
    except Invalid as refusal:
        raise click.ClickException(str(refusal)) from refusal
    except dice_audit.Fault as fault:
        raise click.ClickException(f"The check failed: {fault}.") from fault


def _check(file: IO[bytes], noted: str | None) -> None:
    header = game_file.read_header(file)
    fingerprint = fingerprint_of(header.seed)
    if noted and noted != fingerprint:
        raise click.ClickException(
            f"The check failed: the seed's fingerprint is {fingerprint}, "
            "not the one that you noted."
        )
    rolls = last = 0
    for move in dice_audit.checked(header, game_file.read_moves(file)):
        rolls, last = rolls + len(move.rolls), move.number
    click.echo(f"The seed matches the fingerprint {fingerprint}.")
    click.echo(
        f"All {rolls:,} rolls and draws in {last:,} moves follow from it, with no gap or repeat."
    )
    if not noted:
        click.echo("Compare that fingerprint with the one from the start, or pass --fingerprint.")
