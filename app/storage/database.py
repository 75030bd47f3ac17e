"""Opening the database, and bringing its tables up to date."""

import sqlite3
from enum import IntEnum
from pathlib import Path

import psycopg
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError

from app.paths import MIGRATIONS

# Without these, a database that vanishes from the network holds a connection up for hours.
POSTGRES_PATIENCE = {
    "connect_timeout": 5,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}


class AdvisoryLock(IntEnum):
    """Postgres keeps these apart for each database."""

    MIGRATING = 0x5175_6573_7401
    SERVING = 0x5175_6573_7402


class BadDatabaseUrl(ValueError):
    def __init__(self) -> None:
        # The address itself may hold a password, so it is not repeated.
        super().__init__("Use sqlite:///path/to/file or postgresql://user:password@host/database.")


class NewerDatabase(Exception):
    def __init__(self, revision: str) -> None:
        super().__init__(
            f"It comes from a newer version of Questroom (schema {revision}), "
            "and was left untouched. Upgrade Questroom to open it."
        )


def open_database(address: str) -> Engine:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise BadDatabaseUrl from None
    backend = url.get_backend_name()
    if backend in ("postgresql", "postgres"):
        return _open_postgres(url)
    if backend == "sqlite" and url.database and url.database != ":memory:":
        return open_sqlite(Path(url.database), url)
    raise BadDatabaseUrl


def _open_postgres(url: URL) -> Engine:
    engine = create_engine(
        url.set(drivername="postgresql+psycopg"),
        connect_args=POSTGRES_PATIENCE,
        pool_pre_ping=True,
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: psycopg.Connection[object], _record: object) -> None:
        # A server that freezes in mid-commit must not keep its locks from the others.
        connection.execute("SET idle_in_transaction_session_timeout = '20s'")
        connection.commit()

    return engine


def open_sqlite(file: Path, url: URL | None = None, journal: str = "WAL") -> Engine:
    file.parent.mkdir(parents=True, exist_ok=True)
    engine = create_engine(url or URL.create("sqlite", database=str(file)), hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        # Left to itself, sqlite3 opens no transaction for SELECT or for DDL.
        connection.isolation_level = None
        connection.execute(f"PRAGMA journal_mode = {journal}")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA foreign_keys = ON")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        will_write = connection.get_execution_options().get("will_write")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if will_write else "BEGIN")

    return engine


def is_postgres(database: Engine | Connection) -> bool:
    return database.dialect.name == "postgresql"


def for_snapshots(engine: Engine) -> Engine:
    """All the reads of a transaction see one moment. In SQLite they always do."""
    if is_postgres(engine):
        return engine.execution_options(isolation_level="REPEATABLE READ")
    return engine


def for_reading_then_writing(engine: Engine) -> Engine:
    """SQLite waits for another writer only at the start of a transaction."""
    return engine.execution_options(will_write=True)


def describe(engine: Engine) -> str:
    """Where the data is, without any password."""
    url = engine.url
    if is_postgres(engine):
        return f"Postgres database {url.database} on {url.host or 'this machine'}"
    return str(Path(url.database or "").resolve())


def revision_of(connection: Connection) -> str | None:
    """None for a database that Questroom has never used."""
    revision = MigrationContext.configure(connection).get_current_revision()
    known = {script.revision for script in ScriptDirectory(MIGRATIONS).walk_revisions()}
    if revision is not None and revision not in known:
        raise NewerDatabase(revision)
    return revision


def migrate(engine: Engine, revision: str = "head") -> None:
    with for_reading_then_writing(engine).begin() as connection:
        migrate_within(connection, revision)


def migrate_within(transaction: Connection, revision: str = "head") -> None:
    """Of servers that start together, one migrates while the others wait."""
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    if is_postgres(transaction):
        transaction.execute(select(func.pg_advisory_xact_lock(AdvisoryLock.MIGRATING.value)))
    revision_of(transaction)
    config.attributes["connection"] = transaction
    command.upgrade(config, revision)
