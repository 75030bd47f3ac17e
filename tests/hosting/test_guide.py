"""The systemd unit and the nginx site of docs/hosting.md, used as it says."""

import re
import ssl

import httpx
import pytest

from app.cli import systemd
from app.settings import default_database_file
from tests.support.balancer import free_port
from tests.support.cli import refusal, succeeds
from tests.support.nginx import nginx
from tests.support.server import ROOT, Server


@pytest.fixture
def unit(tmp_path, monkeypatch):
    guide = (ROOT / "docs" / "hosting.md").read_text("utf-8")
    assert f"`{systemd.UNIT}`" in guide
    text = re.search(r"```ini\n(.*?)```", guide, re.DOTALL)[1]
    unit = tmp_path / systemd.UNIT.name
    unit.write_text(text.replace("/var/lib/questroom", str(tmp_path / "state")))
    monkeypatch.setattr(systemd, "UNIT", unit)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "own"))
    return unit


def test_with_no_address_the_commands_act_on_the_services_database(unit, old_file, tmp_path):
    commands = [("restore", old_file), ("backup", tmp_path / "backup"), ("check",), ("prune",)]
    for command in commands:
        assert str(tmp_path / "state" / "questroom.sqlite3") in succeeds(None, *command)
    assert not (tmp_path / "own").exists()


def test_an_override_of_the_unit_counts(unit, old_file, tmp_path):
    (tmp_path / "secrets").write_text(f'QUESTROOM_DATABASE_URL="sqlite:///{tmp_path}/other.db"\n')
    (overrides := tmp_path / f"{unit.name}.d").mkdir()
    (overrides / "override.conf").write_text(f"[Service]\nEnvironmentFile={tmp_path}/secrets\n")
    assert str(tmp_path / "other.db") in succeeds(None, "restore", old_file)
    (tmp_path / "secrets").unlink()
    assert "cannot be read" in refusal(None, "check")


@pytest.mark.parametrize("path", ["games.db", "~/games.db", "%S/questroom/games.db"])
def test_a_path_that_only_the_service_can_work_out_is_refused(unit, path):
    unit.write_text(f"[Service]\nEnvironment=QUESTROOM_DATABASE_URL=sqlite:///{path}\n")
    assert "does not name its database in full" in refusal(None, "check")


def test_with_a_service_and_a_database_of_ones_own_the_host_must_choose(unit, old_file):
    own = f"sqlite:///{default_database_file()}"
    succeeds(own, "restore", old_file)
    assert "two databases" in refusal(None, "check")
    assert str(default_database_file()) in succeeds(own, "check")


def client_of(folder):
    trust = ssl.create_default_context(cafile=folder / "certificate.pem")
    return httpx.Client(verify=trust, trust_env=False)


def test_nginx_logs_no_personal_link_while_the_server_is_down(sqlite_url, tmp_path):
    port = free_port()
    with Server(sqlite_url, tmp_path, public_url=f"https://127.0.0.1:{port}") as server:
        seat = server.new_game().created["seats"][0]
    with nginx(tmp_path, port, server), client_of(tmp_path) as http:
        assert http.get(seat["url"], headers={"Referer": seat["url"]}).status_code == 502
    assert seat["url"].rpartition("/")[2] not in (tmp_path / "nginx.log").read_text()
