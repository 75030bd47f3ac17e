"""What the operator's commands share: saying clearly why one cannot run."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

import click
from alembic.util import CommandError
from pydantic import ValidationError
from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from app.settings import ENV_PREFIX, Settings
from app.storage.database import BadDatabaseUrl, NewerDatabase, open_database


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        faults = (f"{ENV_PREFIX}{str(f['loc'][0]).upper()}: {f['msg']}." for f in error.errors())
        raise click.ClickException(" ".join(faults)) from error


@contextmanager
def the_database(settings: Settings, failure: str) -> Iterator[Engine]:
    """`failure` begins the message, if anything goes wrong with it."""
    try:
        engine = open_database(settings.database_url)
        try:
            yield engine
        finally:
            engine.dispose()
    except BadDatabaseUrl as error:
        raise click.ClickException(f"{ENV_PREFIX}DATABASE_URL is not usable. {error}") from error
    except (DBAPIError, sqlite3.Error, OSError, CommandError, NewerDatabase) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise click.ClickException(f"{failure}: {cause}") from error
