"""Starting and stopping a server, and what it leaves on the disk."""

import os
import signal
import socket
import stat

import pytest

from app.cli import serve
from tests.support.cli import refusal, run, succeeds
from tests.support.server import Server


def modes(folder):
    return {file.name: stat.S_IMODE(file.stat().st_mode) for file in folder.glob("*.sqlite3*")}


@pytest.fixture
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def test_a_second_server_on_an_sqlite_file_is_refused_until_the_first_is_gone(
    sqlite_url, tmp_path, monkeypatch
):
    monkeypatch.setattr(serve, "LOCK_WAIT_SECONDS", 0)
    (tmp_path / "link").symlink_to(tmp_path / "questroom.sqlite3")
    with Server(sqlite_url, tmp_path) as server:
        room = server.new_game()
        for url, port in [(sqlite_url, server.port), (f"sqlite:///{tmp_path}/link", 0)]:
            said = refusal(url, "serve", "--port", port)
            assert f"server is already using {tmp_path / 'questroom.sqlite3'}" in said
            assert "--port" not in said
        server.stop(signal.SIGKILL)
        server.start()
        assert room.read()["move"] == 0


def test_a_server_that_cannot_listen_does_not_migrate(old_file, tmp_path, sql):
    url = f"sqlite:///{old_file.rename(tmp_path / 'old')}"
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in refusal(url, "serve", "--port", taken.getsockname()[1])
    assert sql(url, "SELECT * FROM alembic_version") == [("0001",)]


@pytest.mark.parametrize(("host", "cause"), [("", "is empty"), ("127.0.0.1:8000", "--port")])
def test_a_host_that_is_no_address_is_named(sqlite_url, host, cause):
    result = run(sqlite_url, "serve", "--port", 0, "--host", host)
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_ctrl_c_is_a_clean_stop(sqlite_url, tmp_path):
    with Server(sqlite_url, tmp_path) as server:
        server.new_game()
        server.stop(signal.SIGINT)
    assert (server.exit_code, server.log_file.read_text()) == (0, "")


def test_small_frames_are_not_held_back():
    with serve._listen("127.0.0.1", 0) as listener:
        with socket.create_connection(listener.getsockname()):
            accepted, _ = listener.accept()
        with accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


@pytest.mark.usefixtures("usual_umask")
def test_only_its_owner_can_read_a_new_or_an_older_database(sqlite_url, tmp_path):
    with Server(sqlite_url, tmp_path) as server:
        server.new_game()
        private = {f"questroom.sqlite3{end}": 0o600 for end in ("", "-wal", "-shm", "-lock")}
        assert modes(tmp_path) == private
        server.stop(signal.SIGKILL)
        for end in ("", "-wal", "-shm"):
            (tmp_path / f"questroom.sqlite3{end}").chmod(0o644)
        server.start()
        server.new_game()
        assert modes(tmp_path) == private


@pytest.mark.usefixtures("usual_umask")
def test_a_restored_database_is_private(old_file, tmp_path):
    succeeds(f"sqlite:///{tmp_path}/new/games.sqlite3", "restore", old_file)
    assert modes(tmp_path / "new") == {"games.sqlite3": 0o600}
