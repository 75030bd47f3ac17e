"""SQLite files: durable, private, and served by one process."""

import os
import sqlite3
import stat
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, StaticPool, create_engine, event


class Locked(Exception):
    """Another process holds the file."""


def open_live(url: URL) -> Engine:
    engine = create_engine(url, hide_parameters=True)

    @event.listens_for(engine, "do_connect")
    def create(*_: object) -> None:
        create_privately(file_of(engine))

    return _configured(engine, journal="WAL")


def open_scratch(file: Path | None = None) -> Engine:
    """With no file, SQLite uses one without a name, which not even a kill leaves behind."""
    engine = create_engine(
        "sqlite://",
        creator=lambda: sqlite3.connect(file or ""),
        poolclass=StaticPool,
        hide_parameters=True,
    )
    return _configured(engine, journal="MEMORY")


def _configured(engine: Engine, journal: str) -> Engine:
    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        # Left to itself, sqlite3 opens no transaction for SELECT or for DDL.
        connection.isolation_level = None
        connection.execute(f"PRAGMA journal_mode = {journal}")
        connection.execute("PRAGMA synchronous = FULL")
        # On macOS, a plain fsync leaves the data in the drive's cache.
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA foreign_keys = ON")
        # In KiB. Each commit empties the other connections' caches, and the system has its own.
        connection.execute("PRAGMA cache_size = -512")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        will_write = connection.get_execution_options().get("will_write")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if will_write else "BEGIN")

    return engine


def file_of(engine: Engine) -> Path:
    return Path(engine.url.database or "")


def create_privately(file: Path) -> None:
    """It will hold the seeds of running games. SQLite gives its log files the same mode."""
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with suppress(FileExistsError):
        file.touch(mode=0o600, exist_ok=False)
        if sys.platform != "win32" and os.geteuid() == 0:
            # After `sudo questroom restore`, the service that owns the folder must get in.
            folder = file.parent.stat()
            with suppress(PermissionError):
                os.chown(file, folder.st_uid, folder.st_gid)


def make_private(file: Path) -> None:
    """A file that is shared with a group alone was set so on purpose, and stays so."""
    for suffix in ("", "-wal", "-shm"):
        part = file.with_name(file.name + suffix)
        # It may be missing or someone else's, and some file systems have no modes.
        with suppress(OSError):
            if part.stat().st_mode & stat.S_IRWXO:
                part.chmod(0o600)


@contextmanager
def holding(lock_file: Path, wait_seconds: float = 0) -> Iterator[None]:
    """SQLite's own lock, so it works wherever the database does, and ends with the process."""
    with closing(sqlite3.connect(lock_file, timeout=wait_seconds)) as connection:
        try:
            connection.execute("PRAGMA journal_mode = MEMORY")
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise Locked from error
            raise
        yield
