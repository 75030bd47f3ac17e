import asyncio
import re
import resource
from types import SimpleNamespace

import pytest
from selectolax.lexbor import LexborHTMLParser
from websockets.exceptions import ConnectionClosed, InvalidStatus

from app.rooms.turnstile import Turnstile
from app.storage.records import Roster
from app.text import pseudo
from app.web.routes import socket as room_socket
from app.web.visitors import Site, Visitor
from tests.support.server import Server, eventually


@pytest.fixture
def ann(server):
    with server.visitor() as visitor:
        yield visitor


@pytest.fixture
def ben(server):
    with server.visitor() as visitor:
        yield visitor


def first_action(html):
    return re.search(r'data-action="(.+?)"', html)[1]


def test_a_connect_paints_everything_and_a_move_only_what_changed(ann, ben):
    room_id = ann.open_table("Ann")
    with ann.socket(room_id) as host, ben.socket(room_id) as guest:
        assert 'id="content"' in guest.news()
        assert "1 guest" in host.news()
        guest.ask("join", name="Ben")
        assert "Ben" in host.news()
        host.ask("start")
        guest.news()
        assert host.ask("act", offer=first_action(host.news())) == {"done": "act"}
        update = guest.news()
    assert 'data-move="1"' in update
    assert 'id="content"' not in update
    assert 'id="region-recipe"' not in update


def test_others_see_who_goes_away(ann, ben):
    room_id = ann.open_table("Ann")
    with ann.socket(room_id) as host:
        with ben.socket(room_id) as guest:
            guest.ask("join", name="Ben")
            assert "Away" not in host.news()
        assert "Away" in host.raw.recv(20)


def test_a_spectator_chats_under_a_name_but_cannot_play_or_take_a_seat(ann, ben):
    room_id = ann.open_table("Ann")
    with ann.socket(room_id) as host, ben.socket(room_id) as spectator:
        assert "Only the host" in spectator.ask("start")["refused"]
        host.ask("start")
        assert "watching" in spectator.ask("act", offer=first_action(host.news()))["refused"]
        assert "already started" in spectator.ask("join", name="Ben")["refused"]
        assert "name cannot be blank" in spectator.ask("say", text="Hi")["refused"]
        spectator.ask("say", text="Hi", name="Ann")
        assert "Ann (2)" in host.news()
        assert "data-action" not in spectator.news()


@pytest.mark.parametrize(
    "frame",
    [
        "",
        "hello",
        "[]",
        '{"do": "fly"}',
        '{"do": "act"}',
        '{"do": "act", "offer": 3}',
        '{"do": "say", "text": "\\ud800"}',
        '{"do": "move-up", "member": "one"}',
        pytest.param('{"x": ' + "[" * 50_000, id="deep"),
        b"\xff\xfe",
    ],
)
def test_a_malformed_frame_is_refused_and_the_socket_lives_on(ann, frame):
    with ann.socket(ann.open_table("Ann")) as socket:
        socket.news()
        assert "not understood" in socket.send(frame)["refused"]
        assert socket.news() == ""


def test_a_socket_from_another_site_is_refused(ann):
    with (
        pytest.raises(InvalidStatus, match="403"),
        ann.socket(ann.open_table("Ann"), origin="https://example.org"),
    ):
        pass


def test_a_page_of_another_version_or_an_unknown_room_is_told_to_reload(ann):
    for room_id, query in [(ann.open_table("Ann"), "?version=old"), ("nothing", "")]:
        with ann.socket(room_id, query) as socket, pytest.raises(ConnectionClosed, match="4000"):
            socket.raw.recv(20)


def test_bots_play_a_game_out_and_play_again_keeps_the_company(server, ann, ben):
    room_id = ann.open_table("Ann")
    with ann.socket(room_id) as host, ben.socket(room_id) as spectator:
        for _ in range(2):
            host.ask("add-bot")
        host.ask("free-seat", member=0)
        assert "not over" in host.ask("play-again")["refused"]
        host.ask("start")
        while "Play again" not in host.raw.recv(20):
            pass
        assert "Only someone who played" in spectator.ask("play-again")["refused"]
        next_room = host.ask("play-again")["go"]
        assert host.ask("play-again")["go"] == next_room
        assert next_room in spectator.news()
    lobby = server.http.get(f"/api{next_room}").json()
    assert (lobby["status"], lobby["players"]) == ("lobby", ["Bramble", "Thistle"])


@pytest.mark.anyio
async def test_a_reader_that_falls_behind_is_dropped(monkeypatch):
    class Stalled:
        closed_with = None

        async def receive(self):
            await asyncio.Event().wait()

        async def send_text(self, _):
            for _ in range(room_socket.MOST_QUEUED_FRAMES + 1):
                connection.refresh()
            await asyncio.Event().wait()

        async def close(self, code):
            self.closed_with = code

    monkeypatch.setattr(room_socket.LivePage, "frame", lambda _: "a frame")
    dismissed = []
    room = SimpleNamespace(
        roster=Roster("room", "toy", {}, ()),
        game=None,
        add_listener=lambda _: None,
        remove_listener=dismissed.append,
    )
    stalled = Stalled()
    connection = room_socket.Connection(
        stalled,
        SimpleNamespace(
            room=room,
            seats=frozenset(),
            visitor=Visitor(None, Site("https://example.org")),
            services=SimpleNamespace(turnstile=Turnstile()),
        ),
    )
    await connection.serve()
    assert (stalled.closed_with, dismissed) == (1013, [connection])


def test_two_sockets_of_one_room_each_get_their_own_language(server, ann):
    paused = "{name} has paused the game. Any player can resume it."
    room_id = server.bot_table(ann, bots=0)
    with (
        server.visitor(pseudo.CODE) as foreigner,
        ann.socket(room_id) as english,
        foreigner.socket(room_id) as foreign,
    ):
        english.ask("pause", paused=True)
        for socket, written in [(english, str), (foreign, pseudo.accented)]:
            announced = LexborHTMLParser(socket.news()).css(".announced")
            assert announced[-1].text() == written("{name} pauses the game.").format(name="Ann")
            assert socket.ask("act", offer="")["refused"] == written(paused).format(name="Ann")


def test_an_alert_reaches_each_socket_in_its_own_language(sqlite_url, tmp_path):
    outage = "The server's database is down, or its disk is full."
    with (
        Server(sqlite_url, tmp_path, bot_pace=0.2) as server,
        server.visitor() as ann,
        server.visitor(pseudo.CODE) as foreigner,
    ):
        room_id = server.bot_table(ann, bots=2, host_plays=False)
        with ann.socket(room_id) as english, foreigner.socket(room_id) as foreign:
            assert english.news()
            assert foreign.news()
            _, highest = resource.prlimit(server.pid, resource.RLIMIT_FSIZE)
            resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (0, highest))
            for socket, written in [(english, str), (foreign, pseudo.accented)]:
                (alert,) = eventually(lambda socket=socket: socket.ask("ping") and socket.signals)
                assert alert["refused"].startswith(written(outage))
