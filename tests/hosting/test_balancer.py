"""Real nginx with the file that Compose gives it."""

import json
import random
import threading
from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest

from app.main import ROUTERS
from tests.support.balancer import NGINX, Balancer, free_port
from tests.support.server import Server

pytestmark = pytest.mark.skipif(not NGINX, reason="nginx is not installed.")

ROOM_PATHS = sorted(
    {route.path for router in ROUTERS for route in router.routes if "{room_id}" in route.path}
)
ROOMS = ["".join(random.Random(seed).choices("abcdefgh23456789", k=16)) for seed in range(40)]


class Echo(BaseHTTPRequestHandler):
    """Stands in for a server, which dies in the middle of any POST."""

    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({"port": self.server.server_port, **self.headers}).encode())

    def do_POST(self):
        self.server.posts += 1

    def log_message(self, *_):
        pass


@contextmanager
def echo(port=0):
    with ThreadingHTTPServer(("127.0.0.1", port), Echo) as server:
        server.posts = 0
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server
        finally:
            server.shutdown()


@pytest.fixture
def servers():
    with ExitStack() as running:
        yield [running.enter_context(echo()) for _ in range(4)]


@contextmanager
def client_of(ports):
    with Balancer(ports) as nginx, httpx.Client(base_url=nginx.url, trust_env=False) as http:
        http.nginx = nginx
        yield http


def test_all_addresses_of_a_room_reach_one_server_and_other_requests_any(servers):
    ports = {server.server_port for server in servers}
    with client_of(ports) as http:
        for room in ROOMS[:3]:
            paths = [path.replace("{room_id}", room) for path in ROOM_PATHS]
            prefixed = [prefix + path for prefix in ("", "/games", "/rooms") for path in paths]
            assert len({http.get(path).json()["port"] for path in prefixed}) == 1
        assert len({http.get(f"/rooms/{room}").json()["port"] for room in ROOMS}) > 1
        assert {http.get("/api/games").json()["port"] for _ in ports} == ports
        assert len({http.get("/metrics").json()["port"] for _ in ports}) == 1


def test_while_a_server_is_away_only_its_rooms_move_and_no_link_is_logged(servers):
    with client_of(server.server_port for server in servers) as http:
        paths = [f"/rooms/{room}/seat/hush" for room in ROOMS]
        before = {path: http.get(path).json()["port"] for path in paths}
        stopped = next(server for server in servers if server.server_port in before.values())
        stopped.shutdown()
        stopped.server_close()
        moved = {path for path in paths if http.get(path).json()["port"] != before[path]}
        assert moved == {path for path in paths if before[path] == stopped.server_port}
        with echo(stopped.server_port):
            assert {path: http.get(path).json()["port"] for path in paths} == before
        assert "hush" not in http.nginx.log()


def test_a_post_goes_on_to_another_server_only_if_none_has_seen_it(servers):
    # The first request goes to the first server, where nothing listens.
    with client_of([free_port(), *(server.server_port for server in servers)]) as http:
        assert http.post("/api/rooms", content="{}").status_code == 502
    assert sum(server.posts for server in servers) == 1


def test_a_server_behind_it_has_sockets_its_own_limits_and_true_addresses(sqlite_url, tmp_path):
    settings = {"balancer": "localhost", "trusted_proxies": "127.0.0.2", "rate_limits": "on"}
    with (
        Server(sqlite_url, tmp_path, **settings) as server,
        client_of([server.port]) as http,
        server.visitor() as ann,
    ):
        with ann.socket(ann.open_table("Ann"), via=http.nginx, origin=http.nginx.url) as socket:
            assert socket.ask("ping") == {"done": "ping"}
        assert "at most 256 KB" in http.post("/api/rooms", content=bytes(300_000)).text

        def scheme_from(address):
            forged = {"X-Forwarded-Proto": "https", "X-Real-IP": "127.0.0.2"}
            body = {"game": "cauldron-quest", "players": ["Ann", "Ben"]}
            with httpx.Client(transport=httpx.HTTPTransport(local_address=address)) as client:
                created = client.post(f"{http.nginx.url}/api/rooms", json=body, headers=forged)
            return httpx.URL(created.json()["seats"][0]["url"]).scheme

        assert (scheme_from("127.0.0.2"), scheme_from("127.0.0.3")) == ("https", "http")
