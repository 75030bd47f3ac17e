"""Running the server, and saying clearly why it cannot run."""

import logging
import socket

import click
import uvicorn
from alembic.util import CommandError
from pydantic import ValidationError
from sqlalchemy.exc import DBAPIError

from app.main import create_app
from app.settings import ENV_PREFIX, Settings
from app.storage.database import BadDatabaseUrl, describe, open_database

LARGEST_FRAME_BYTES = 256 * 1024
SHUTDOWN_SECONDS = 5


def serve(host: str, port: int) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    settings = _settings()
    try:
        app = create_app(settings)
    except BadDatabaseUrl as error:
        raise click.ClickException(f"{ENV_PREFIX}DATABASE_URL is not usable. {error}") from error
    except (DBAPIError, OSError, CommandError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise click.ClickException(f"The database cannot be opened: {cause}") from error

    config = uvicorn.Config(
        app,
        ws_max_size=LARGEST_FRAME_BYTES,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        # Below this level uvicorn logs paths, and a personal link is a path.
        log_level="warning",
        access_log=False,
    )
    listener = _listen(host, port)
    click.echo(f"Games are kept in {describe(open_database(settings.database_url))}")
    shown_host = f"[{host}]" if ":" in host else host
    click.echo(f"Questroom is at http://{shown_host}:{listener.getsockname()[1]}")
    if settings.public_url:
        click.echo(f"Friends are invited to {settings.public_url}")
    uvicorn.Server(config).run([listener])


def _settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        faults = (f"{ENV_PREFIX}{str(f['loc'][0]).upper()}: {f['msg']}." for f in error.errors())
        raise click.ClickException(" ".join(faults)) from error


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        raise click.ClickException(
            f"Cannot listen on {host} port {port}: {error.strerror}. Try another --port or --host."
        ) from error
