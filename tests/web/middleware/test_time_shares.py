"""Time slices are spaced by what they cost."""

import asyncio
from types import SimpleNamespace

import pytest

from app.web.middleware import time_shares
from app.web.middleware.time_shares import (
    BURST_SECONDS,
    NONSTOP,
    PER_ROUTE,
    TimeShare,
    TimeShares,
    TimeSlices,
)
from tests.support.in_process import HOME
from tests.support.server import PATIENCE

pytestmark = pytest.mark.anyio

NEIGHBOUR = "192.0.2.2"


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
async def test_many_or_slow_requests_get_a_smaller_part_of_the_time(clock, requests, cost, part):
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


async def test_an_address_that_has_the_server_to_itself_is_not_delayed(clock):
    all_shares = TimeShares()
    await use(TimeSlices(all_shares, NEIGHBOUR, "/rooms/theirs"), clock, 0.01)
    clock.now += 60
    await use(TimeSlices(all_shares, NEIGHBOUR, "/healthz"), clock, 0.01)
    all_shares.of(HOME).requests = 1
    all_shares.of(HOME).leave(cost=1000)
    slices = TimeSlices(all_shares, HOME, "/rooms/ours")
    await asyncio.wait_for(slices.begin(), PATIENCE)
    slices.end()


@pytest.mark.parametrize(("other_room", "delayed"), [("ours", False), ("another", True)])
async def test_a_queue_at_the_only_table_in_play_is_not_delayed(clock, other_room, delayed):
    all_shares = TimeShares()
    await use(TimeSlices(all_shares, HOME, f"/rooms/{other_room}/socket"), clock, 0.001)
    ahead = all_shares.of(HOME, PER_ROUTE, "/rooms/ours/replay")
    await ahead.enter()
    behind = asyncio.create_task(use(TimeSlices(all_shares, HOME, "/rooms/ours/replay"), clock, 0))
    await asyncio.sleep(0)
    ahead.leave(cost=1000)
    await asyncio.sleep(0.01)
    assert behind.done() != delayed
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


async def test_shares_are_forgotten_once_they_are_unused(clock):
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
