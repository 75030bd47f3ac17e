"""A busy server makes no full collection, so what comes and goes must be freed without one."""

import asyncio
import gc
import json
import socket
import weakref
from contextlib import asynccontextmanager

import pytest
import uvicorn
from websockets.asyncio.client import connect

from app.cli import gc_tuning, serve
from app.main import create_app
from app.settings import Settings
from tests.support.server import PATIENCE

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def no_automatic_collections():
    gc.disable()
    yield
    gc.enable()


@asynccontextmanager
async def running(database_url):
    """As `serve` sets it up, but in this process."""
    settings = Settings(database_url=database_url)
    protocol = serve._config(settings, workers=1).ws
    server = uvicorn.Server(uvicorn.Config(create_app(settings), ws=protocol, log_config=None))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        serving = asyncio.create_task(server.serve([listener]))
        await until(lambda: server.started)
        try:
            yield server, f"ws://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            await serving


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_a_room_and_its_sockets_are_freed_however_they_leave(sqlite_url):
    async with running(sqlite_url) as (server, address):
        directory = server.lifespan.state["services"].directory
        room, _ = await directory.open_game("cauldron-quest", ["Ann"], {})
        pages = [await connect(f"{address}/rooms/{room.id}/socket", proxy=None) for _ in range(4)]
        for page in pages:
            await page.send(json.dumps({"do": "act", "offer": "no such offer"}))
            while not (await page.recv()).startswith('{"refused"'):
                pass
        protocols = server.server_state.connections
        held = weakref.WeakSet([room, room.match, *room.listeners, *protocols])
        held.update(protocol.conn for protocol in protocols)
        assert len(held) == 2 + 3 * len(pages)
        assert directory.rooms_and_sockets() == 1 + len(pages)

        closing, cut_off, garbling, sent_away = pages
        await closing.close()
        cut_off.transport.abort()
        garbling.transport.write(b"\xff" * 20)
        await until(lambda: directory.rooms_and_sockets() == 2)
        room.close()
        del room
        await asyncio.gather(garbling.wait_closed(), sent_away.wait_closed())
        await until(lambda: directory.rooms_and_sockets() == 1)
        await directory.evict_idle(unused_since=float("inf"))
        await until(lambda: not held)


class Cycle:
    def __init__(self, blocks):
        self.itself = self
        self.filling = [object() for _ in range(blocks)]


def old_garbage(collector, blocks):
    cycle = Cycle(blocks)
    collector.collect_young()
    return weakref.ref(cycle)


def test_a_cycle_that_dies_young_needs_no_full_collection():
    garbage = weakref.ref(Cycle(1))
    gc_tuning.Collector().collect_young()
    assert garbage() is None


def test_old_garbage_is_collected_once_what_is_open_does_not_explain_it(monkeypatch):
    monkeypatch.setattr(gc_tuning, "BLOCKS_FOR_CACHES", 0)
    gc.collect(generation=1)
    collector = gc_tuning.Collector()
    garbage = old_garbage(collector, 50 * gc_tuning.BLOCKS_FOR_A_ROOM_OR_SOCKET)
    collector.collect_all_if_grown(rooms_and_sockets=100)
    assert garbage() is not None
    collector.collect_all_if_grown(rooms_and_sockets=10)
    assert garbage() is None


def test_a_little_old_garbage_waits_until_no_room_is_open():
    gc.collect(generation=1)
    collector = gc_tuning.Collector()
    garbage = old_garbage(collector, 2 * gc_tuning.BLOCKS_WHILE_EMPTY)
    collector.collect_all_if_grown(rooms_and_sockets=1)
    assert garbage() is not None
    collector.collect_all_if_grown(rooms_and_sockets=0)
    assert garbage() is None
