"""Connections to Postgres, none of which waits for ever."""

import os
import time
from enum import IntEnum
from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen
from sqlalchemy import URL, Connection, Engine, create_engine, event

T = TypeVar("T")

ANSWER_SECONDS = 5
SLOW_ANSWER_SECONDS = 600

# Without these, a database that vanishes from the network holds a connection up for hours.
NETWORK_DEFAULTS = {
    "connect_timeout": ANSWER_SECONDS,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}
SESSION_DEFAULTS = {
    # A server that freezes in mid-commit must not keep its locks from the others.
    "idle_in_transaction_session_timeout": "20s",
    # Postgres would go on waiting after we hung up, and run out of connections.
    "lock_timeout": f"{ANSWER_SECONDS - 1}s",
}


class AdvisoryLock(IntEnum):
    """Postgres keeps these apart for each database."""

    MIGRATING = 0x5175_6573_7401
    SERVING = 0x5175_6573_7402


class UnfitDatabase(Exception):
    """It answers, but games could not be played on it."""


class TimedConnection(psycopg.Connection[Any]):
    """Hangs up on silence. Keepalives miss a frozen Postgres, since its kernel still answers."""

    answer_seconds: float = ANSWER_SECONDS

    def wait(self, gen: PQGen[T], *args: Any, **kwargs: Any) -> T:
        return super().wait(self._until_silent(gen), *args, **kwargs)

    def _until_silent(self, exchange: PQGen[T]) -> PQGen[T]:
        # psycopg resumes an exchange when its socket is ready, and ten times a second if it is not.
        heard_at = time.monotonic()
        try:
            wanted = next(exchange)
            while True:
                ready = yield wanted
                if ready:
                    heard_at = time.monotonic()
                elif time.monotonic() - heard_at > self.answer_seconds:
                    self.close()
                    raise psycopg.OperationalError(
                        f"Postgres did not answer for {self.answer_seconds} seconds."
                    )
                wanted = exchange.send(ready)
        except StopIteration as end:
            result: T = end.value
            return result


def open_postgres(url: URL, prepare: bool) -> Engine:
    engine = create_engine(
        url, connect_args=_connect_args(url), pool_pre_ping=True, hide_parameters=True
    )

    @event.listens_for(engine, "do_connect")
    def connect(_dialect: object, _record: object, args: Any, options: Any) -> TimedConnection:
        return TimedConnection.connect(*args, **options)

    @event.listens_for(engine, "connect")
    def configure(connection: TimedConnection, _record: object) -> None:
        for name, value in SESSION_DEFAULTS.items():
            unless_set = "SELECT set_config(%s, %s, false) WHERE current_setting(%s) = '0'"
            connection.execute(unless_set, [name, value, name])
        connection.commit()
        if not prepare:
            connection.prepare_threshold = None

    @event.listens_for(engine, "checkout")
    def expect_quick_answers(connection: TimedConnection, *_: object) -> None:
        connection.answer_seconds = ANSWER_SECONDS

    return engine


def _connect_args(url: URL) -> dict[str, object]:
    chosen = set(url.query)
    if os.getenv("PGCONNECT_TIMEOUT"):
        chosen.add("connect_timeout")
    arguments: dict[str, object] = {
        name: value for name, value in NETWORK_DEFAULTS.items() if name not in chosen
    }
    # The default is the database's own encoding, and with SQL_ASCII that gives bytes for text.
    arguments["client_encoding"] = "UTF8"
    if not url.password and "password" not in chosen and os.getenv("PGPASSWORD"):
        arguments["password"] = os.environ["PGPASSWORD"].strip("\r\n")
    return arguments


def allow_slow_statements(transaction: Connection) -> None:
    """For the rest of a transaction that migrates, restores or prunes. SQLite needs nothing."""
    connection = transaction.connection.driver_connection
    if isinstance(connection, TimedConnection):
        connection.answer_seconds = SLOW_ANSWER_SECONDS
        transaction.exec_driver_sql(f"SET LOCAL lock_timeout = '{SLOW_ANSWER_SECONDS}s'")


def require_fit_for_games(connection: Connection) -> None:
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    # SQL_ASCII keeps the bytes that it is given.
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise UnfitDatabase(
            f"Its encoding is {encoding}, which cannot hold every name and chat line. "
            "Make one with `createdb --encoding UTF8 --locale C --template template0 NAME`, "
            "and move any games there with `questroom backup` and `questroom restore`."
        )
    if connection.exec_driver_sql("SHOW transaction_read_only").scalar() == "on":
        raise UnfitDatabase("It is read-only or a standby, so no move could be stored.")
