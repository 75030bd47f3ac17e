"""Opening the database, and bringing its tables up to date."""

import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from app.paths import MIGRATIONS

CONNECT_TIMEOUT_SECONDS = 5


class BadDatabaseUrl(ValueError):
    def __init__(self) -> None:
        # The address itself may hold a password, so it is not repeated.
        super().__init__("Use sqlite:///path/to/file or postgresql://user:password@host/database.")


def open_database(address: str) -> Engine:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise BadDatabaseUrl from None
    backend = url.get_backend_name()
    if backend in ("postgresql", "postgres"):
        return create_engine(
            url.set(drivername="postgresql+psycopg"),
            connect_args={"connect_timeout": CONNECT_TIMEOUT_SECONDS},
            pool_pre_ping=True,
            hide_parameters=True,
        )
    if backend == "sqlite" and url.database and url.database != ":memory:":
        return _open_sqlite(url, Path(url.database))
    raise BadDatabaseUrl


def _open_sqlite(url: URL, file: Path) -> Engine:
    file.parent.mkdir(parents=True, exist_ok=True)
    engine = create_engine(url, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        # Left to itself, sqlite3 opens no transaction for SELECT or for DDL.
        connection.isolation_level = None
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA foreign_keys = ON")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    return engine


def migrate(engine: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")


def describe(engine: Engine) -> str:
    """Where the data is, without any password."""
    url = engine.url
    if url.get_backend_name() == "sqlite":
        return str(Path(url.database or "").resolve())
    return f"Postgres database {url.database} on {url.host or 'this machine'}"
