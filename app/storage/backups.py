"""A backup is an SQLite database, so the migrations that upgrade a server upgrade it too."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import Connection, Engine, MetaData, delete, func, insert, select, text
from sqlalchemy.exc import OperationalError

from app.storage.database import (
    AdvisoryLock,
    for_reading_then_writing,
    for_snapshots,
    is_postgres,
    migrate,
    migrate_within,
    open_sqlite,
    revision_of,
)
from app.storage.tables import METADATA, PresenceRow, RoomRow

ROWS_AT_A_TIME = 2000
KEPT_TABLES = [
    table.name for table in METADATA.sorted_tables if table.name != PresenceRow.__tablename__
]

IN_USE = "a server is using the database. Stop every server first."


class Refused(Exception):
    """The message is the end of a sentence for the operator."""


def write_backup(source: Engine, file: Path) -> int:
    """Copies one moment of the database, in the schema that it has. Returns how many rooms."""
    require_existing(source)
    with _scratch_database(file.parent) as (scratch, path):
        with for_snapshots(source).begin() as reading:
            revision = revision_of(reading)
            if revision is None:
                raise Refused("Questroom has never used this database.")
            migrate(scratch, revision)
            with scratch.begin() as writing:
                _copy_rows(reading, writing)
                rooms = _count_rooms(writing)
        scratch.dispose()
        # It holds the seeds of running games. Until this rename, an older backup stays whole.
        path.chmod(0o600)
        path.replace(file)
    return rooms


def require_existing(engine: Engine) -> None:
    """Connecting would create an SQLite file."""
    if not is_postgres(engine) and not Path(engine.url.database or "").is_file():
        raise Refused(f"there is no database at {engine.url.database}.")


@contextmanager
def upgraded_copy(source: Engine) -> Iterator[Engine]:
    with _scratch_database() as (scratch, path):
        write_backup(source, path)
        migrate(scratch)
        yield scratch


def restore_backup(file: Path, target: Engine, replace: bool) -> int:
    """All of it or none. Returns how many rooms."""
    with _scratch_database() as (scratch, path):
        _copy_sound_file(file, path)
        with scratch.connect() as connection:
            if revision_of(connection) is None:
                raise Refused("the file is not a Questroom backup.")
        migrate(scratch)
        with scratch.begin() as reading, _alone_with(target, replace) as writing:
            if replace:
                writing.execute(delete(RoomRow))
            elif present := _count_rooms(writing):
                raise Refused(
                    f"the database is not empty. Rooms in it: {present}. "
                    "Add --replace to delete them, or restore into a new database."
                )
            _copy_rows(reading, writing)
            return _count_rooms(writing)


@contextmanager
def _scratch_database(beside: Path | None = None) -> Iterator[tuple[Engine, Path]]:
    with tempfile.TemporaryDirectory(prefix=".questroom-", dir=beside) as folder:
        path = Path(folder, "scratch.sqlite3")
        engine = open_sqlite(path, journal="DELETE")
        try:
            yield engine, path
        finally:
            engine.dispose()


def _copy_sound_file(file: Path, copy: Path) -> None:
    address = f"{file.resolve().as_uri()}?mode=ro"
    try:
        with closing(sqlite3.connect(address, uri=True)) as source:
            # SQLite reads a missing end of the last page as zeros, and does not complain.
            (page_size,) = source.execute("PRAGMA page_size").fetchone()
            verdict = source.execute("PRAGMA integrity_check").fetchone()
            if verdict != ("ok",) or file.stat().st_size % page_size:
                raise Refused("the file is damaged or cut short.")
            with closing(sqlite3.connect(copy)) as target:
                source.backup(target)
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError as error:
        raise Refused(f"the file is not a whole Questroom backup ({error}).") from error


@contextmanager
def _alone_with(target: Engine, needed: bool) -> Iterator[Connection]:
    """A running server would write the rooms that it has in memory over the restored ones."""
    target.dispose()
    with for_reading_then_writing(target).connect() as connection:
        if needed and not is_postgres(target):
            connection.connection.cursor().execute("PRAGMA locking_mode = EXCLUSIVE")
        try:
            transaction = connection.begin()
        except OperationalError as error:
            raise Refused(IN_USE) from error
        with transaction:
            if is_postgres(target):
                alone = func.pg_try_advisory_xact_lock(AdvisoryLock.SERVING.value)
                if needed and not connection.scalar(select(alone)):
                    raise Refused(IN_USE)
            # In this transaction, so that a refusal leaves a database to the version that made it.
            migrate_within(connection)
            if is_postgres(target):
                connection.execute(text("LOCK TABLE rooms IN EXCLUSIVE MODE"))
            yield connection


def _count_rooms(connection: Connection) -> int:
    return connection.scalar(select(func.count()).select_from(RoomRow)) or 0


def _copy_rows(source: Connection, target: Connection) -> None:
    # The tables as they are, which in an older schema is not as the code has them.
    origin, destination = MetaData(), MetaData()
    origin.reflect(source, only=lambda name, _: name in KEPT_TABLES)
    destination.reflect(target, only=lambda name, _: name in KEPT_TABLES)
    for table in origin.sorted_tables:
        rows = source.execute(select(table).execution_options(yield_per=ROWS_AT_A_TIME))
        for batch in rows.mappings().partitions():
            values = [{name: _in_utc(value) for name, value in row.items()} for row in batch]
            target.execute(insert(destination.tables[table.name]), values)


def _in_utc(value: object) -> object:
    """SQLite keeps no time zone, and Postgres answers in the session's."""
    if isinstance(value, datetime):
        return value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC)
    return value
