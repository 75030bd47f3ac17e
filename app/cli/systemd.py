"""Finding the database of the systemd service in docs/hosting.md, for commands in a shell."""

import re
import shlex
from collections.abc import Iterator
from pathlib import Path

import click
from dotenv import dotenv_values

from app.settings import ENV_PREFIX, default_database_file

UNIT = Path("/etc/systemd/system/questroom.service")
VARIABLE = f"{ENV_PREFIX}DATABASE_URL"
# A relative path, ~, a variable or a %-specifier means something else to the service than to us.
_ABSOLUTE_ADDRESS = re.compile(r"postgres.*|sqlite:////[^~$%]*")


def database_url() -> str | None:
    """None where no service is installed."""
    if not UNIT.is_file():
        return None
    choose = f"Set {VARIABLE} to the database that you mean."
    try:
        address = _environment().get(VARIABLE)
    except (OSError, ValueError) as error:
        raise click.ClickException(
            f"The settings of {UNIT} cannot be read: {error}. Try sudo. {choose}"
        ) from error
    if not address or not _ABSOLUTE_ADDRESS.fullmatch(address):
        raise click.ClickException(f"{UNIT} does not name its database in full. {choose}")
    own_file = default_database_file()
    if own_file.exists() and address != f"sqlite:///{own_file}":
        raise click.ClickException(
            f"There are two databases here: the one that {UNIT} names, and {own_file}. {choose}"
        )
    return address


def _environment() -> dict[str, str | None]:
    """As in systemd.exec(5): later lines win, and files win over lines."""
    assigned: dict[str, str | None] = {}
    from_files: dict[str, str | None] = {}
    for key, value in _directives():
        if key == "Environment":
            for assignment in shlex.split(value.replace("%%", "%")):
                name, _, text = assignment.partition("=")
                assigned[name] = text
        elif key == "EnvironmentFile" and value:
            file, optional = Path(value.removeprefix("-")), value.startswith("-")
            if file.exists() or not optional:
                with file.open(encoding="utf-8") as lines:
                    from_files |= dotenv_values(stream=lines, interpolate=False)
    return assigned | from_files


def _directives() -> Iterator[tuple[str, str]]:
    overrides = sorted(UNIT.with_name(f"{UNIT.name}.d").glob("*.conf"))
    for file in (UNIT, *overrides):
        for line in file.read_text("utf-8").replace("\\\n", " ").splitlines():
            key, _, value = line.partition("=")
            yield key.strip(), value.strip()
