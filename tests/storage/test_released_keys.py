"""Cookies, personal links and tokens from a release still open their seats."""

import httpx
import pytest

from tests.support.released import KEYS, load_dump
from tests.support.server import Server, Visitor

every_table = pytest.mark.parametrize("table", KEYS["tables"], ids=lambda table: table["game"])


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    with Server(load_dump("0003-played", folder / "old.sqlite3"), folder) as server:
        yield server


@every_table
def test_the_players_browsers_play_on(upgraded, table):
    replies = []
    for cookie in table["cookies"]:
        with (
            httpx.Client(cookies={"questroom": cookie}) as http,
            Visitor(upgraded, http).socket(table["room"]) as socket,
        ):
            if hint := socket.ask("hint").get("hint"):
                replies.append(socket.ask("act", offer=hint))
    assert {"done": "act"} in replies


@every_table
def test_a_personal_link_still_leads_to_its_seat(upgraded, table):
    with upgraded.visitor() as phone:
        page = phone.http.get(table["link"])
    assert page.status_code == 200
    assert "Zoë" in page.text


def test_a_token_still_reads_its_seat(upgraded):
    path = f"/api/rooms/{KEYS['api']['room']}"
    awaited = upgraded.http.get(path).json()["waiting_for"][0]
    headers = {"Authorization": f"Bearer {KEYS['api']['tokens'][awaited]}"}
    assert upgraded.http.get(path, headers=headers).json()["actions"]
