import json
from contextlib import ExitStack
from itertools import count

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from app.web import rate_limits
from tests.support.server import Server

PASSWORD = "Schlüssel 🔑"
NEW_ROOM = {"game": "cauldron-quest", "players": ["Ann"], "password": PASSWORD}
_households = count(1)


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("guarded")
    settings = {"rate_limits": "on", "trusted_proxies": "127.0.0.1", "create_password": PASSWORD}
    with Server(f"sqlite:///{folder / 'db'}", folder, metrics="on", **settings) as running:
        yield running
    assert PASSWORD not in running.log_file.read_text()


@pytest.fixture
def home(guarded):
    """A client at an address that no other test has used."""
    forwarded = {"X-Forwarded-For": f"192.0.2.{next(_households)}"}
    with httpx.Client(base_url=guarded.url, headers=forwarded, trust_env=False) as http:
        yield http


def new_room(http):
    return http.post("/api/rooms", json=NEW_ROOM).raise_for_status().json()


def socket_from(address, server, room_id, cookie=""):
    headers = {"X-Forwarded-For": address, "Cookie": f"questroom={cookie}"}
    url = f"ws://127.0.0.1:{server.port}/rooms/{room_id}/socket"
    return connect(url, additional_headers=headers, proxy=None, max_queue=None)


def reason_for_closing(socket):
    with socket:
        reason = json.loads(socket.recv(20))["reason"]
        with pytest.raises(ConnectionClosed) as closed:
            socket.recv(20)
    return closed.value.rcvd.code, reason


def test_a_room_needs_the_password_in_the_api_and_on_the_page(home):
    for password, fault in [("", "A password is needed"), ("guess", "That password is wrong")]:
        refused = home.post("/api/rooms", json=NEW_ROOM | {"password": password})
        assert (refused.status_code, fault in refused.json()["detail"]) == (403, True)
    assert 'type="password"' in home.get("/").text
    form = {"game": "cauldron-quest", "name": "Ann"}
    refused = home.post("/rooms", data=form | {"password": "guess"})
    assert (refused.status_code, 'value="Ann"' in refused.text) == (403, True)
    assert "guess" not in refused.text
    assert home.post("/rooms", data=form | {"password": PASSWORD}).status_code == 303


def test_opening_a_game_file_needs_the_password_too(home):
    home.get("/")
    for path in ("/api/replays", "/replays"):
        for password, answer in [("guess", "password is wrong"), (PASSWORD, "file is empty")]:
            form = {"name": "Ann", "password": password}
            assert answer in home.post(path, files={"file": b""}, data=form, timeout=60).text


def test_downloads_are_limited(home):
    path = f"/api/rooms/{new_room(home)['id']}/file"
    assert [home.get(path).status_code for _ in range(61)] == [409] * 60 + [429]


def test_guessing_the_password_shuts_out_that_address_alone(guarded, home):
    guesses = [home.post("/api/rooms", json=NEW_ROOM | {"password": "x"}) for _ in range(31)]
    assert [guess.status_code for guess in guesses] == [403] * 30 + [429]
    assert guesses[-1].headers["Retry-After"] == "60"
    assert home.post("/api/rooms", json=NEW_ROOM).status_code == 429
    assert guarded.http.post("/api/rooms", json=NEW_ROOM).status_code == 201


def test_wrong_tokens_are_limited_but_a_right_one_still_works(home):
    room = new_room(home)
    path = f"/api/rooms/{room['id']}"
    tries = [home.get(path, headers={"Authorization": "Bearer no"}).status_code for _ in range(30)]
    assert tries == [401] * 30
    assert home.get(f"/rooms/{room['id']}/seat/no").status_code == 429
    right = {"Authorization": f"Bearer {room['seats'][0]['token']}"}
    assert home.get(path, headers=right).status_code == 200


def test_a_full_room_turns_spectators_away_but_not_its_players(guarded, home):
    room = new_room(home)
    home.get(room["seats"][0]["url"], follow_redirects=True)
    with ExitStack() as open_pages:
        for _ in range(rate_limits.SOCKETS_IN_A_ROOM):
            open_pages.enter_context(socket_from("198.51.100.1", guarded, room["id"])).recv(20)
        code, reason = reason_for_closing(socket_from("198.51.100.2", guarded, room["id"]))
        assert (code, "100 pages have this table open" in reason) == (4001, True)
        with socket_from("198.51.100.2", guarded, room["id"], home.cookies["questroom"]) as player:
            assert "data-action" in player.recv(20)


def test_one_household_has_room_for_200_sockets_even_on_ipv6(guarded, home):
    rooms = [new_room(home)["id"] for _ in range(20)]
    with ExitStack() as open_pages:
        for number in range(rate_limits.SOCKETS_FROM_AN_ADDRESS):
            socket = socket_from(f"2001:db8::{number}", guarded, rooms[number % 20])
            open_pages.enter_context(socket).recv(20)
        code, reason = reason_for_closing(socket_from("2001:db8::ffff", guarded, rooms[0]))
        assert (code, "200 pages are open from your address" in reason) == (4001, True)
        with socket_from("2001:db8:1::1", guarded, rooms[0]) as neighbour:
            assert "content" in neighbour.recv(20)


def test_changing_cookies_does_not_lift_the_limit_on_chat(guarded, home):
    refusals = []
    for cookie in range(11):
        with socket_from("198.51.100.3", guarded, new_room(home)["id"], cookie) as socket:
            for _ in range(60):
                socket.send(json.dumps({"do": "say", "text": "Hi", "name": "Cy"}))
                reply = next(json.loads(frame) for frame in socket if frame.startswith("{"))
                refusals.append(reply.get("refused"))
    assert refusals[:600] == [None] * 600
    assert "600 messages from one address a minute" in refusals[600]


def test_starting_afresh_and_playing_again_count_as_new_rooms(guarded, home):
    for _ in range(60):
        room = new_room(home)
    with socket_from(home.headers["X-Forwarded-For"], guarded, room["id"], "ann") as socket:
        for command in ({"do": "propose", "motion": "restart"}, {"do": "play-again"}):
            socket.send(json.dumps(command))
            reply = next(json.loads(frame) for frame in socket if frame.startswith("{"))
            assert "60 new tables a minute" in reply["refused"]


def test_pointing_has_a_limit(guarded, home):
    room = new_room(home)
    with guarded.visitor() as ann:
        ann.http.get(room["seats"][0]["url"])
        with ann.socket(room["id"]) as socket:
            replies = [socket.ask("point", spot="wizard") for _ in range(41)]
    assert len(socket.signals) == 40
    assert "40 points and suggestions a minute" in replies[40]["refused"]


def test_reacting_has_a_limit(guarded, home):
    room = new_room(home)
    with guarded.visitor() as ann:
        ann.http.get(room["seats"][0]["url"])
        with ann.socket(room["id"]) as socket:
            replies = [socket.ask("react", reaction="laugh") for _ in range(21)]
    assert len(socket.signals) == 20
    assert "20 reactions a minute" in replies[20]["refused"]


def test_metrics_count_without_naming_anyone(guarded, home, server):
    room = new_room(home)
    report = guarded.http.get("/metrics").text
    assert 'questroom_rooms_created_total{game="cauldron-quest"}' in report
    assert "questroom_commit_seconds_count" in report
    assert room["id"] not in report
    assert server.http.get("/metrics").status_code == 404


def test_forwarded_headers_are_believed_only_from_a_configured_proxy(guarded, server):
    claims = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "example.org"}
    for asked, scheme in [(guarded, "https"), (server, "http")]:
        room = asked.http.post("/api/rooms", json=NEW_ROOM, headers=claims).json()
        assert room["url"].startswith(f"{scheme}://127.0.0.1:{asked.port}/")
