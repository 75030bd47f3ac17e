"""Opening the database for a command, and saying clearly why that fails."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

import click
import psycopg
from alembic.util import CommandError
from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from app.settings import ENV_PREFIX
from app.storage.addresses import BadDatabaseUrl
from app.storage.database import NewerDatabase, describe, open_database
from app.storage.postgres import UnfitDatabase

_DATABASE_FAULTS = (
    DBAPIError,
    sqlite3.Error,
    psycopg.Error,
    OSError,
    CommandError,
    NewerDatabase,
    UnfitDatabase,
)


@contextmanager
def opened_database(address: str, failure: str) -> Iterator[Engine]:
    """`failure` begins the message, if anything goes wrong with it."""
    try:
        engine = open_database(address, prepare=False)
    except (BadDatabaseUrl, OSError) as error:
        raise click.ClickException(f"{ENV_PREFIX}DATABASE_URL is not usable. {error}") from error
    try:
        yield engine
    except _DATABASE_FAULTS as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise click.ClickException(
            f"{failure}: {cause}\nThe database is {describe(engine)}"
        ) from error
    finally:
        engine.dispose()
