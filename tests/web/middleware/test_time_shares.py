"""Nothing is served without a turn, and slices are spaced by what they cost."""

import asyncio
import json
import re
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest
from starlette.routing import Mount, WebSocketRoute

from app.main import ROUTERS
from app.web.commands.base import Command
from app.web.middleware import throttle, time_shares
from app.web.middleware.throttle import route_group
from app.web.middleware.time_shares import (
    BURST_SECONDS,
    NONSTOP,
    PER_ADDRESS,
    PER_ROUTE,
    TimeShare,
    TimeShares,
    TimeSlices,
)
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
    for route in (*served.app.routes, *(route for each in ROUTERS for route in each.routes)):
        # An included router stands in the application's list without a path.
        if path := getattr(route, "path", None):
            path = re.sub(r"\{.*?\}", "x", path.replace("{room_id}", served.room_id))
            if isinstance(route, Mount):
                yield "GET", f"{path}/x"
            elif isinstance(route, WebSocketRoute):
                yield "SOCKET", path
            else:
                yield from ((method, path) for method in route.methods)


async def test_every_route_waits_for_its_turn(sqlite_url):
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


async def test_every_command_waits_for_its_turn(sqlite_url):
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


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=1000.0)
    clock.monotonic = clock.process_time = lambda: clock.now
    monkeypatch.setattr(time_shares, "time", clock)
    return clock


@pytest.mark.parametrize(
    ("requests", "cost", "part"),
    [(1, 0.01, 1 / 2), (2, 0.01, 1 / 4), (32, 0.01, 1 / 8), (1, 0.1, 1 / 8)],
)
async def test_many_or_dear_requests_get_a_smaller_part_of_the_time(clock, requests, cost, part):
    share, began, slices = TimeShare(PER_ROUTE), clock.now, 10_000
    share.requests = requests - 1
    for _ in range(slices):
        clock.now += share.delay + 1e-9
        await share.enter()
        clock.now += cost
        share.leave(cost)
    assert slices * cost / (clock.now - began + BURST_SECONDS) == pytest.approx(part, rel=0.01)


async def use(slices, clock, seconds):
    await slices.begin()
    clock.now += seconds
    slices.end()


async def test_a_flood_of_one_kind_leaves_the_rest_of_the_household_at_full_speed(clock):
    all_shares = TimeShares()
    flooded = all_shares.of(HOME, PER_ROUTE, "replay")
    flooded.requests = 31
    while not flooded.delay:
        await use(TimeSlices(all_shares, HOME, "replay"), clock, 0.01)
    assert (all_shares.of(HOME).delay, all_shares.of(HOME, PER_ROUTE, "socket").delay) == (
        0,
        0,
    )


async def test_spreading_a_flood_over_rooms_does_not_lift_the_limit(clock):
    all_shares = TimeShares()
    await use(TimeSlices(all_shares, NEIGHBOUR, "/rooms/theirs"), clock, 0.01)
    all_shares.of(HOME).requests = 31
    for room in range(101):
        await use(TimeSlices(all_shares, HOME, f"/rooms/{room}"), clock, 0.01)
    assert all_shares.of(HOME).delay > 0
    assert all_shares.of(NEIGHBOUR).delay == 0


async def test_an_address_that_has_the_server_to_itself_need_not_rest(clock):
    all_shares = TimeShares()
    await use(TimeSlices(all_shares, NEIGHBOUR, "/rooms/theirs"), clock, 0.01)
    clock.now += 60
    await use(TimeSlices(all_shares, NEIGHBOUR, "/healthz"), clock, 0.01)
    all_shares.of(HOME).requests = 1
    all_shares.of(HOME).leave(cost=1000)
    slices = TimeSlices(all_shares, HOME, "/rooms/ours")
    await asyncio.wait_for(slices.begin(), PATIENCE)
    slices.end()


@pytest.mark.parametrize(("other_room", "rests"), [("ours", False), ("another", True)])
async def test_a_queue_at_the_only_table_in_play_need_not_rest(clock, other_room, rests):
    all_shares = TimeShares()
    await use(TimeSlices(all_shares, HOME, f"/rooms/{other_room}/socket"), clock, 0.001)
    ahead = all_shares.of(HOME, PER_ROUTE, "/rooms/ours/replay")
    await ahead.enter()
    behind = asyncio.create_task(use(TimeSlices(all_shares, HOME, "/rooms/ours/replay"), clock, 0))
    await asyncio.sleep(0)
    ahead.leave(cost=1000)
    await asyncio.sleep(0.01)
    assert behind.done() != rests
    behind.cancel()


async def test_a_person_passes_a_program_of_the_same_address_that_never_pauses(clock):
    all_shares = TimeShares()
    await (program := all_shares.of(HOME, NONSTOP)).enter()
    slices = TimeSlices(all_shares, HOME, "/rooms/ours")
    await asyncio.wait_for(use(slices, clock, 0.001), PATIENCE)
    at_once_again = asyncio.create_task(use(slices, clock, 0.001))
    await asyncio.sleep(0)
    assert program.requests == 2
    program.leave(cost=0)
    await at_once_again


async def test_shares_are_forgotten_once_they_have_rested(clock):
    all_shares = TimeShares()
    for address in range(100):
        await use(TimeSlices(all_shares, str(address), "page"), clock, 0.001)
    clock.now += 60
    all_shares.of(HOME)
    assert len(all_shares) == 1


async def test_a_request_that_hangs_or_gives_up_does_not_block_the_next():
    all_shares = TimeShares()
    hanging, giving_up, following = (TimeSlices(all_shares, HOME, "page") for _ in range(3))
    await hanging.begin()
    with pytest.raises(TimeoutError):
        async with asyncio.timeout(0):
            await giving_up.begin()
    giving_up.end()
    await asyncio.wait_for(following.begin(), PATIENCE)
    following.end()
    hanging.end()
    assert (all_shares.of(HOME).requests, all_shares.of(HOME, PER_ROUTE, "page").requests) == (0, 0)


@pytest.mark.parametrize(
    ("route", "kind"),
    [
        ("/", "/"),
        ("*", "*"),
        ("/static/1/js/room.js", "/static"),
        ("/api/rooms", "/api/rooms"),
        ("/api/rooms/abc/actions", "/api/rooms/abc/actions"),
        ("/rooms/abc/replay/stage", "/rooms/abc/replay"),
        ("/rooms/abc/seat/secret", "/rooms/abc/seat"),
    ],
)
def test_the_kind_of_a_request(route, kind):
    assert route_group(route) == kind
