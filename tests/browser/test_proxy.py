"""Play through nginx with TLS, and over plain HTTP as on a home network."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.playing import HOME_SERVER
from tests.support.nginx import free_port, nginx
from tests.support.server import Server


def play_two_moves(ann, ben, address):
    """Returns the invitation, having seen that nothing failed to load."""
    failures = []
    for screen in (ann, ben):
        screen.page.on("response", lambda got: got.status < 400 or failures.append(got.url))
    link = ann.host(SimpleNamespace(url=f"{address}/"), "cauldron-quest", "Ann")
    assert link.startswith(f"{address}/rooms/")
    ben.join(link, "Ben")
    ann.press("Start the game")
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
    settings = {"public_url": address, "trusted_proxies": "127.0.0.1", "heartbeat": 0.3}
    ann, ben = new_screen(), new_screen(phone=True)
    sockets = []
    ben.page.on("websocket", lambda socket: sockets.append(socket))
    with (
        Server(sqlite_url, tmp_path, **settings) as server,
        nginx(tmp_path, port, server, sub_path, strips, idle_seconds=2),
    ):
        play_two_moves(ann, ben, address)
        (cookie,) = ann.page.context.cookies()
        assert (cookie["secure"], cookie["path"]) == (True, sub_path or "/")

        seat = server.new_game().created["seats"][0]
        assert seat["url"].startswith(f"{address}/rooms/")
        expect(new_screen().open(seat["url"]).page.locator("[data-action]").first).to_be_attached()
        ann.page.goto(f"{address}/docs")
        expect(ann.page.get_by_text("/api/games", exact=True)).to_be_visible()

        # Longer than the proxy lets a silent connection live.
        ben.page.wait_for_timeout(2500)
        (socket,) = sockets
        assert socket.url.startswith(f"wss://127.0.0.1:{port}{sub_path}/rooms/")
        assert not socket.is_closed()


def test_friends_play_over_plain_http_on_a_home_network(new_screen, server):
    ann, ben = new_screen(), new_screen(phone=True)
    play_two_moves(ann, ben, f"http://{HOME_SERVER}:{server.port}")
    assert not ann.page.evaluate("isSecureContext")
