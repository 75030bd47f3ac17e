"""Nothing is served without a time slice."""

import asyncio
import json
import re
from contextlib import asynccontextmanager

import pytest
from starlette.routing import Mount, WebSocketRoute

from app.main import ROUTERS
from app.web.commands.base import Command
from app.web.middleware import throttle
from app.web.middleware.throttle import route_group
from app.web.middleware.time_shares import (
    PER_ADDRESS,
)
from app.web.routes.socket import ROUTE
from tests.support.in_process import HOME, Call, serving
from tests.support.server import PATIENCE

pytestmark = pytest.mark.anyio


NEIGHBOUR = "192.0.2.2"


@asynccontextmanager
async def all_places_taken(share):
    for _ in range(PER_ADDRESS.at_once):
        await share.enter()
    yield
    for _ in range(PER_ADDRESS.at_once):
        share.leave(cost=0)


async def one_waits_at(share):
    async with asyncio.timeout(PATIENCE):
        while share.requests <= PER_ADDRESS.at_once:  # noqa: ASYNC110
            await asyncio.sleep(0.001)


def every_route(served):
    for route in (ROUTE, *served.app.routes, *(route for each in ROUTERS for route in each.routes)):
        # An included router stands in the application's list without a path.
        if path := getattr(route, "path", None):
            path = re.sub(r"\{.*?\}", "x", path.replace("{room_id}", served.room_id))
            if isinstance(route, Mount):
                yield "GET", f"{path}/x"
            elif isinstance(route, WebSocketRoute):
                yield "SOCKET", path
            else:
                yield from ((method, path) for method in route.methods)


async def test_every_route_waits_for_a_time_slice(sqlite_url):
    async with serving(sqlite_url) as served:
        routes = {*every_route(served), ("GET", "/no/such/route")}
        assert {("POST", "/join"), ("GET", "/static/x/x"), ("GET", "/openapi.json")} < routes
        for method, path in sorted(routes):
            async with all_places_taken(share := served.shares.of(HOME)):
                call = Call(served, method, path)
                await one_waits_at(share)
                assert call.received.empty(), path
            assert (await call.next()).get("status", 101) not in (429, 500), path
            await call.finish()
            assert share.requests == 0, path


async def test_every_command_waits_for_a_time_slice(sqlite_url):
    frames = [json.dumps({"do": each.__struct_config__.tag}) for each in Command.__subclasses__()]
    assert '{"do": "act"}' in frames
    async with serving(sqlite_url) as served:
        socket = Call(served, "SOCKET", f"/rooms/{served.room_id}/socket")
        while "text" not in await socket.next():
            pass
        for frame in [*frames, "not a command"]:
            async with all_places_taken(share := served.shares.of(HOME)):
                socket.sent.put_nowait({"type": "websocket.receive", "text": frame})
                await one_waits_at(share)
                assert socket.received.empty(), frame
            assert await socket.reply()
        await socket.finish()


async def test_only_an_endless_queue_is_refused_and_only_at_its_own_address(
    sqlite_url, monkeypatch
):
    monkeypatch.setattr(throttle, "OPEN_FROM_AN_ADDRESS", 5)
    async with serving(sqlite_url) as served:
        async with all_places_taken(served.shares.of(HOME)):
            calls = [Call(served, "GET", "/api/games") for _ in range(6)]
            assert (await calls[5].next())["status"] == 429
            calls.append(Call(served, "GET", "/api/games", NEIGHBOUR))
            assert (await calls[6].next())["status"] == 200
        assert [(await call.next())["status"] for call in calls[:5]] == [200] * 5
        for call in calls:
            await call.finish()


@pytest.mark.parametrize(
    ("route", "group"),
    [
        ("/", "/"),
        ("*", "*"),
        ("/static/1/js/room.js", "/static"),
        ("/api/rooms", "/api/rooms"),
        ("/api/rooms/abc/actions", "/api/rooms/abc/actions"),
        ("/rooms/abc/replay/content", "/rooms/abc/replay"),
        ("/rooms/abc/seat/secret", "/rooms/abc/seat"),
    ],
)
def test_the_group_of_a_route(route, group):
    assert route_group(route) == group
