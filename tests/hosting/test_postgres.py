"""Postgres as hosts really have it: frozen, pooled, or in another encoding."""

import re
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psycopg
import pytest
from sqlalchemy.exc import OperationalError

from app.storage import postgres
from app.storage.database import migrate, open_database
from tests.support.cli import refusal, succeeds
from tests.support.postgres import PGBOUNCER
from tests.support.server import Server, eventually

needs_pgbouncer = pytest.mark.skipif(not PGBOUNCER, reason="PgBouncer is not installed.")


def test_with_postgres_frozen_everyone_is_answered_and_nothing_refused_is_stored(
    cluster, tmp_path, sql
):
    with Server(cluster.url, tmp_path) as server, server.visitor() as ann, ExitStack() as pages:
        room_id = server.bot_table(ann, bots=0)
        player, *talkers = (pages.enter_context(ann.socket(room_id)) for _ in range(6))
        offer = re.search(r'data-action="(.+?)"', player.news())[1]
        # A socket is accepted before its room is read, so wait until each is fully open.
        assert all(talker.ask("ping") == {"done": "ping"} for talker in talkers)
        with cluster.frozen(), ThreadPoolExecutor(40) as pool:
            commands = [pool.submit(player.ask, "act", offer=offer)]
            commands += [pool.submit(talker.ask, "say", text="Frozen") for talker in talkers]
            # More than there are threads to read with.
            paths = ["/healthz", f"/rooms/{room_id}"] * 17
            assert {answer.status_code for answer in pool.map(server.http.get, paths)} == {503}
            for command in commands:
                assert "database is down" in command.result()["refused"]
        assert player.ask("act", offer=offer) == {"done": "act"}
        assert sql(cluster.url, "SELECT text FROM chat WHERE text = 'Frozen'") == []
        assert server.http.get("/healthz").status_code == 200
    assert "Traceback" not in server.log_file.read_text()


def test_with_postgres_frozen_the_server_still_stops(cluster, tmp_path):
    with Server(cluster.url, tmp_path) as server, server.visitor() as ann:
        room_id = server.bot_table(ann)
        with ann.socket(room_id) as socket, cluster.frozen():
            socket.raw.send('{"do": "say", "text": "Anyone?"}')
            server.stop()
    assert server.exit_code == -signal.SIGTERM


def test_silence_ends_a_statement_unless_it_is_known_to_be_slow(postgres_url, monkeypatch):
    monkeypatch.setattr(postgres, "ANSWER_SECONDS", 1)
    engine = open_database(postgres_url)
    with engine.begin() as connection:
        postgres.allow_slow_statements(connection)
        connection.exec_driver_sql("SELECT pg_sleep(1.3)")
    with pytest.raises(OperationalError, match="did not answer"), engine.begin() as connection:
        connection.exec_driver_sql("SELECT pg_sleep(10)")
    engine.dispose()


def test_what_the_address_sets_wins_over_our_defaults(postgres_url):
    own = "connect_timeout=30&keepalives_idle=60&options=-c%20lock_timeout%3D1s"
    engine = open_database(f"{postgres_url}{'&' if '?' in postgres_url else '?'}{own}")
    with engine.connect() as connection:
        used = connection.connection.driver_connection.info.get_parameters()
        assert connection.exec_driver_sql("SHOW lock_timeout").scalar() == "1s"
    engine.dispose()
    assert (used["connect_timeout"], used["keepalives_idle"]) == ("30", "60")
    assert used["keepalives_count"] == "3"


@needs_pgbouncer
def test_a_pooler_in_transaction_mode_is_refused_but_can_still_be_backed_up(
    cluster, old_file, tmp_path
):
    with cluster.pooler("transaction") as url:
        assert "pooler in transaction mode" in refusal(url, "serve", "--port", 0)
        for _ in range(2):
            succeeds(url, "restore", "--replace", old_file)
            assert "Saved 3 rooms" in succeeds(url, "backup", "--overwrite", tmp_path / "backup")


@needs_pgbouncer
def test_a_pooler_that_leaves_session_mode_fails_the_health_check(cluster, tmp_path):
    with cluster.pooler("session") as url, Server(url, tmp_path) as server:
        server.new_game()
        admin = psycopg.connect(url, dbname="pgbouncer", autocommit=True, prepare_threshold=None)
        with admin:
            admin.execute("SET pool_mode = 'transaction'")
            eventually(lambda: "transaction mode" in server.http.get("/healthz").text)
            assert server.http.get("/healthz").status_code == 503
            admin.execute("SET pool_mode = 'session'")
            eventually(lambda: server.http.get("/healthz").status_code == 200)


def database_in(cluster, encoding):
    with psycopg.connect(cluster.url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE other ENCODING {encoding} LOCALE 'C' TEMPLATE template0")
    return cluster.url.replace("/postgres?", "/other?")


def test_sql_ascii_keeps_any_name(cluster, tmp_path):
    url, names = database_in(cluster, "SQL_ASCII"), ["Łucja", "🎲" * 40]
    with Server(url, tmp_path) as server:
        room = server.new_game(names)
    with Server(url, tmp_path) as server:
        assert room.via(server).read()["players"] == names
    assert "All would play" in succeeds(url, "check")


def test_latin1_is_refused_and_its_games_can_be_moved_out(
    cluster, old_file, sqlite_url, tmp_path, monkeypatch, sql
):
    url = database_in(cluster, "LATIN1")
    assert "encoding is LATIN1" in refusal(url, "restore", old_file)
    with monkeypatch.context() as unchecked:
        unchecked.setattr(postgres, "require_fit_for_games", lambda _: None)
        migrate(engine := open_database(url))
        engine.dispose()
    sql(url, "INSERT INTO rooms VALUES ('Zoë', 'chess', '{}', 0, 'lobby', NULL, 0, now())")
    assert "encoding is LATIN1" in refusal(url, "serve", "--port", 0)
    succeeds(url, "backup", tmp_path / "backup")
    succeeds(sqlite_url, "restore", tmp_path / "backup")
    assert sql(sqlite_url, "SELECT id FROM rooms") == [("Zoë",)]


def test_a_read_only_database_is_refused(postgres_url, monkeypatch):
    monkeypatch.setenv("PGOPTIONS", "-c default_transaction_read_only=on")
    assert "read-only" in refusal(postgres_url, "serve", "--port", 0)
