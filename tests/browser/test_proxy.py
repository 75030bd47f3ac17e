"""Play through nginx with TLS, and over plain HTTP as on a home network."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.playing import HOME_SERVER
from tests.support.balancer import free_port
from tests.support.nginx import nginx
from tests.support.server import Server


def play_two_moves(ann, ben, address):
    """Returns the invitation, having seen that nothing failed to load."""
    failures = []
    for screen in (ann, ben):
        screen.page.on("response", lambda got: got.status < 400 or failures.append(got.url))
    link = ann.host(SimpleNamespace(url=f"{address}/"), "cauldron-quest", "Ann")
    assert link.startswith(f"{address}/rooms/")
    ben.join(link, "Ben")
    ann.start_game()
    for move in (1, 2):
        ann.follow_the_hint()
        ben.await_move(move)
    ann.press("Rules")
    expect(ann.page.locator("#rules-text h1")).to_be_attached()
    assert failures == []
    return link


@pytest.mark.parametrize(("sub_path", "strips"), [("", False), ("/games", False), ("/games", True)])
def test_friends_play_through_nginx_with_tls(new_screen, sqlite_url, tmp_path, sub_path, strips):
    port = free_port()
    address = f"https://127.0.0.1:{port}{sub_path}"
    settings = {"public_url": address, "trusted_proxies": "127.0.0.1"}
    ann, ben = new_screen(), new_screen(phone=True)
    sockets = []
    ben.page.on("websocket", lambda socket: sockets.append(socket))
    with (
        Server(sqlite_url, tmp_path, **settings) as server,
        nginx(tmp_path, port, server, sub_path, strips),
    ):
        play_two_moves(ann, ben, address)
        (cookie,) = ann.page.context.cookies()
        assert (cookie["secure"], cookie["path"]) == (True, sub_path or "/")

        seat = server.new_game().created["seats"][0]
        assert seat["url"].startswith(f"{address}/rooms/")
        expect(new_screen().open(seat["url"]).page.locator("[data-action]").first).to_be_attached()
        ann.page.goto(f"{address}/docs")
        expect(ann.page.get_by_text("/api/games", exact=True)).to_be_visible()

        assert sockets[0].url.startswith(f"wss://127.0.0.1:{port}{sub_path}/rooms/")


def test_an_idle_socket_outlives_the_proxys_patience(new_screen, sqlite_url, tmp_path):
    port, screen, sockets = free_port(), new_screen(), []
    screen.page.on("websocket", lambda socket: sockets.append(socket))
    with (
        Server(sqlite_url, tmp_path, heartbeat=0.3) as server,
        nginx(tmp_path, port, server, idle_seconds=4),
    ):
        screen.open(f"https://127.0.0.1:{port}/rooms/{server.new_game().id}")
        # The page itself first pings after 10 seconds.
        screen.page.wait_for_timeout(5500)
        assert [socket.is_closed() for socket in sockets] == [False]


def test_friends_play_over_plain_http_on_a_home_network(new_screen, server):
    ann, ben = new_screen(), new_screen(phone=True)
    play_two_moves(ann, ben, f"http://{HOME_SERVER}:{server.port}")
    assert not ann.page.evaluate("isSecureContext")
