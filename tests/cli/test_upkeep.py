import os
import signal
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest

from app.storage import backups, sqlite
from tests.support.cli import refusal, succeeds
from tests.support.server import ROOT, Server, eventually

TABLES = ("rooms", "members", "moves", "chat")


def contents(file):
    with closing(sqlite3.connect(file)) as database:
        return {name: sorted(database.execute(f"SELECT * FROM {name}")) for name in TABLES}


@pytest.fixture
def filled(database_url, old_file):
    succeeds(database_url, "restore", old_file)
    return database_url


def test_a_backup_made_during_play_opens_on_the_other_kind_of_database(
    sqlite_url, postgres_url, tmp_path
):
    with Server(sqlite_url, tmp_path) as server:
        resting, busy = server.new_game(("Zoë", "Ben")), server.new_game(game="andor-family")
        seat, before = resting.play_until(lambda document: document["move"] == 35)
        saved = threading.Event()
        playing = threading.Thread(
            target=busy.play_until, args=[lambda document: saved.is_set() or document["result"]]
        )
        playing.start()
        assert "Saved 2 rooms" in succeeds(sqlite_url, "backup", tmp_path / "backup")
        saved.set()
        playing.join()
        assert "Stop every server" in refusal(
            sqlite_url, "restore", "--replace", tmp_path / "backup"
        )
    assert (tmp_path / "backup").stat().st_mode & 0o077 == 0

    assert "Restored 2 rooms" in succeeds(postgres_url, "restore", tmp_path / "backup")
    with Server(postgres_url, tmp_path) as server:
        assert resting.via(server).read(seat) == before
        assert resting.via(server).act(seat, before["actions"][0]["id"]).status_code == 200
        assert "All would play" in succeeds(postgres_url, "check")
        assert "Stop every server" in refusal(
            postgres_url, "restore", "--replace", tmp_path / "backup"
        )


def test_rooms_go_to_postgres_and_back_unchanged_in_any_time_zone(
    sqlite_url, postgres_url, old_file, tmp_path, monkeypatch
):
    monkeypatch.setenv("PGTZ", "Asia/Kathmandu")
    for url, name in [(sqlite_url, "direct"), (postgres_url, "round-trip")]:
        succeeds(url, "restore", old_file)
        succeeds(url, "backup", tmp_path / name)
    assert contents(tmp_path / "round-trip") == contents(tmp_path / "direct")
    assert contents(tmp_path / "direct")["moves"] == contents(old_file)["moves"]


def test_backup_and_check_leave_an_older_database_as_it_is(old_file, tmp_path, sql):
    url = f"sqlite:///{old_file.rename(tmp_path / 'old')}"
    succeeds(url, "backup", tmp_path / "backup")
    assert "All would play" in succeeds(url, "check")
    assert sql(url, "SELECT * FROM alembic_version") == [("0001",)]
    assert contents(tmp_path / "backup") == contents(tmp_path / "old")


def test_a_refused_restore_does_not_migrate_an_older_database(old_file, tmp_path, sql):
    url = f"sqlite:///{old_file.rename(tmp_path / 'old')}"
    succeeds(url, "backup", tmp_path / "backup")
    assert "not empty" in refusal(url, "restore", tmp_path / "backup")
    assert sql(url, "SELECT * FROM alembic_version") == [("0001",)]


def test_nothing_is_overwritten_unasked(filled, old_file, tmp_path, sql):
    notes = tmp_path / "notes"
    notes.write_text("mine")
    assert "--overwrite" in refusal(filled, "backup", notes)
    assert notes.read_text() == "mine"
    succeeds(filled, "backup", "--overwrite", notes)

    sql(filled, "UPDATE members SET name = 'Changed'")
    assert "--replace" in refusal(filled, "restore", notes)
    assert sql(filled, "SELECT DISTINCT name FROM members") == [("Changed",)]
    succeeds(filled, "restore", "--replace", notes)
    assert ("Zoë",) in sql(filled, "SELECT name FROM members")


def test_a_backup_names_a_missing_database_or_folder_and_spares_the_database(
    sqlite_url, old_file, tmp_path
):
    file = Path(sqlite_url.removeprefix("sqlite:///"))
    assert "there is no database at" in refusal(sqlite_url, "backup", tmp_path / "backup")
    assert not file.exists()
    succeeds(sqlite_url, "restore", old_file)
    assert "there is no folder" in refusal(sqlite_url, "backup", tmp_path / "nowhere" / "backup")
    assert "the database itself" in refusal(sqlite_url, "backup", "--overwrite", file)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda whole: b"", "not a Questroom backup"),
        (lambda whole: b"name,score\n" * 200, "not a whole Questroom backup"),
        (lambda whole: whole[: len(whole) // 2], "not a whole Questroom backup"),
        (lambda whole: whole[:-1], "cut short"),
        (lambda whole: whole.replace(b"0001", b"9999"), "newer version"),
    ],
)
def test_a_wrong_file_is_refused_and_replaces_nothing(sqlite_url, old_file, sql, spoil, cause):
    succeeds(sqlite_url, "restore", old_file)
    before = sql(sqlite_url, "SELECT * FROM moves")
    old_file.write_bytes(spoil(old_file.read_bytes()))
    assert cause in refusal(sqlite_url, "restore", "--replace", old_file)
    assert sql(sqlite_url, "SELECT * FROM moves") == before


@pytest.mark.parametrize(
    "command", ["serve --port 0", "check", "prune --yes --older-than 0 --unfinished"]
)
def test_a_database_from_a_newer_version_is_refused_untouched(filled, sql, command):
    sql(filled, "UPDATE alembic_version SET version_num = '9999'")
    before = sql(filled, "SELECT id FROM rooms")
    assert "newer version of Questroom (schema 9999)" in refusal(filled, *command.split())
    assert sql(filled, "SELECT id FROM rooms") == before
    assert sql(filled, "SELECT * FROM alembic_version") == [("9999",)]


def test_check_names_each_room_that_would_not_play(filled, sql):
    (newer,), (gameless,), *sound = sql(filled, "SELECT id FROM rooms")
    sql(filled, f"UPDATE moves SET format = 99 WHERE room_id = '{newer}'")
    sql(filled, f"UPDATE rooms SET game = 'chess' WHERE id = '{gameless}'")
    report = refusal(filled, "check")
    assert f"Room {newer} would not play: UnreadablePosition: It was saved in format 99" in report
    assert f"Room {gameless} would not play: LookupError: This version has no game" in report
    assert f"2 of {2 + len(sound)} rooms" in report


def test_prune_deletes_only_old_rooms_and_only_when_told(filled, sql):
    (finished,), (in_play,), (talkative,) = sql(filled, "SELECT id FROM rooms")
    long_ago = "'2001-01-01 00:00:00.000000'"
    for table in ("rooms", "moves", "chat"):
        sql(filled, f"UPDATE {table} SET created_at = {long_ago}")
    sql(filled, f"UPDATE chat SET created_at = CURRENT_TIMESTAMP WHERE room_id = '{talkative}'")
    sql(filled, f"UPDATE rooms SET status = 'finished' WHERE id != '{in_play}'")
    sql(filled, f"UPDATE rooms SET next_room = '{finished}' WHERE id = '{talkative}'")

    assert "1 room (1 finished)" in succeeds(filled, "prune", "--dry-run")
    refusal(filled, "prune", answer="n\n")
    refusal(filled, "prune", answer="")
    assert len(sql(filled, "SELECT id FROM rooms")) == 3

    assert "Deleted 1 room." in succeeds(filled, "prune", answer="y\n")
    assert "Deleted 1 room." in succeeds(filled, "prune", "--unfinished", "--yes")
    assert sql(filled, "SELECT id, next_room FROM rooms") == [(talkative, None)]
    assert sql(filled, "SELECT DISTINCT room_id FROM moves") == [(talkative,)]


def test_a_room_pruned_under_a_running_server_is_gone_there_too(sqlite_url, tmp_path):
    with Server(sqlite_url, tmp_path, heartbeat=0.1) as server:
        room = server.new_game()
        action = room.hint(0)
        succeeds(sqlite_url, "prune", "--older-than", 0, "--unfinished", "--yes")
        assert room.act(0, action).status_code == 404
        eventually(lambda: server.http.get(room.path).status_code == 404)


INTERRUPTED = """
import os, sys
from app.cli.main import questroom
from app.storage import backups

def copy_and_stop(source, target, copy=backups._copy_rows):
    copy(source, target)
    os.kill(os.getpid(), int(os.environ["STOP"]))

backups._copy_rows = copy_and_stop
questroom(sys.argv[1:])
"""


@pytest.fixture
def interrupt(sqlite_url, old_file, tmp_path):
    """Stops a command once it has copied the rows. Returns the files that it left."""
    succeeds(sqlite_url, "restore", old_file)

    def interrupt(how, *arguments):
        before = set(tmp_path.rglob("*"))
        own = {"QUESTROOM_DATABASE_URL": sqlite_url, "TMPDIR": tmp_path, "STOP": str(how.value)}
        command = [sys.executable, "-c", INTERRUPTED, *arguments]
        assert subprocess.run(command, cwd=ROOT, env=os.environ | own).returncode != 0
        left = set(tmp_path.rglob("*")) - before
        return [file for file in left if not file.name.startswith("questroom.sqlite3-")]

    return interrupt


def test_a_stopped_backup_leaves_nothing_and_spares_the_older_one(interrupt, tmp_path):
    (tmp_path / "backup").write_text("older")
    assert interrupt(signal.SIGTERM, "backup", "--overwrite", tmp_path / "backup") == []
    assert (tmp_path / "backup").read_text() == "older"


def test_a_killed_restore_or_check_leaves_nothing(interrupt, old_file):
    assert interrupt(signal.SIGKILL, "restore", "--replace", old_file) == []
    assert interrupt(signal.SIGKILL, "check") == []


def test_what_a_killed_backup_leaves_is_private_and_goes_with_the_next(
    interrupt, sqlite_url, tmp_path
):
    (left,) = interrupt(signal.SIGKILL, "backup", tmp_path / "friday")
    assert (left.name.startswith("."), left.stat().st_mode & 0o077) == (False, 0)
    assert "Questroom backup" in refusal(sqlite_url, "restore", "--replace", left)

    running = tmp_path / f"other{backups.UNFINISHED}"
    with sqlite.holding(running):
        succeeds(sqlite_url, "backup", tmp_path / "saturday")
    assert (left.exists(), running.exists()) == (False, True)
    with closing(sqlite3.connect(tmp_path / "saturday")) as backup:
        assert backup.execute("SELECT count(*) FROM rooms").fetchone() == (3,)
