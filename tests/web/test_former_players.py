"""Each move keeps the name of who made it, whoever holds the seat later."""

import re

import httpx
import pytest
from selectolax.lexbor import LexborHTMLParser

from tests.support.game_files import unpacked, upload
from tests.support.released import KEYS, load_dump
from tests.support.server import Server, Visitor, with_plain_names


def names_in(html, selector):
    return {node.text() for node in LexborHTMLParser(html).css(f"{selector} bdi")}


def log_of(server, room_id):
    return server.http.get(f"/api/rooms/{room_id}").json()["log"]


@pytest.fixture(scope="module")
def handed_over(server):
    """Ben, Ann and then Cy, in Ben's seat, each play a turn. A bot has that seat at the end."""
    room = server.new_game(players=("Ann", "Ben"), first_seat=1)
    with server.visitor() as ann, server.visitor() as ben, server.visitor() as cy:
        for visitor, seat in zip((ann, ben), room.created["seats"], strict=True):
            visitor.http.get(seat["url"])
        _, bens = room.play_until(lambda document: document["waiting_for"] == [0])
        _, before = room.play_until(lambda document: document["waiting_for"] == [1])
        with ann.socket(room.id) as host, ben.socket(room.id) as own, cy.socket(room.id) as heir:
            own.ask("open-seat", member=1)
            heir.ask("take-seat", seat=1, name="Cy")
            assert log_of(server, room.id) == before["log"]
            while room.read()["waiting_for"] == [1]:
                heir.ask("act", offer=heir.ask("hint")["hint"])
            listed = host.ask("list-turns")["content"]
            summary = host.ask("sum-up", seen=0)["content"]
            host.ask("remove", member=1)
            heir.ask("resign", member=int(re.findall(r'id="actions-(\d+)', heir.news())[-1]))
            assert host.ask("propose", motion="give-up") == {"done": "propose"}
    assert room.read()["players"] == ["Ann", "Bramble"]
    return room, bens["move"], listed, summary


def check_names(server, room_id, bens_last):
    path = f"/rooms/{room_id}"
    rolls = [
        line["text"].split()[0] for line in log_of(server, room_id) if " rolls " in line["text"]
    ]
    assert list(dict.fromkeys(rolls)) == ["Ben", "Ann", "Cy"]
    assert names_in(server.http.get(path).text, "#story") == {"Ben", "Ann", "Cy"}
    replay = server.http.get(f"{path}/replay", params={"move": bens_last}).text
    assert (names_in(replay, "#story"), names_in(replay, ".players")) == ({"Ben"}, {"Ann", "Ben"})
    assert names_in(server.http.get(f"{path}/dice").text, "th") == {"Ben", "Ann", "Cy"}


def test_in_the_story_the_replay_and_the_dice(server, handed_over):
    room, bens_last, *_ = handed_over
    check_names(server, room.id, bens_last)


def test_in_the_turns_to_go_back_to_and_the_recap(handed_over):
    *_, listed, summary = handed_over
    listed = with_plain_names(listed)
    assert ("Ben rolls" in listed, "Cy rolls" in listed) == (True, True)
    assert names_in(summary, "p") == {"Ben", "Ann", "Cy"}


def test_in_the_file_and_the_room_that_is_made_of_it(server, handed_over):
    room, bens_last, *_ = handed_over
    file = server.http.get(f"{room.path}/file").content
    assert [former["name"] for former in unpacked(file)["former_players"]] == ["Ben", "Cy"]
    opened = upload(server, file).raise_for_status().json()["id"]
    check_names(server, opened, bens_last)
    assert unpacked(server.http.get(f"/api/rooms/{opened}/file").content) == unpacked(file)


def test_in_a_released_database_through_a_resignation_and_a_restart(tmp_path):
    url = load_dump("0003-played", tmp_path / "old.sqlite3")
    table = next(each for each in KEYS["tables"] if each["game"] == "cauldron-quest")
    path = f"/api/rooms/{table['room']}"
    with (
        Server(url, tmp_path, bot_pace=60) as server,
        httpx.Client(cookies={"questroom": table["cookies"][0]}) as http,
    ):
        before = server.http.get(path).json()
        assert any(before["players"][0] in line["text"] for line in before["log"])
        with Visitor(server, http).socket(table["room"]) as socket:
            assert socket.ask("resign", member=0) == {"done": "resign"}
        server.stop()
        server.start()
        after = server.http.get(path).json()
    assert after["players"][0] != before["players"][0]
    assert after["log"] == before["log"]
