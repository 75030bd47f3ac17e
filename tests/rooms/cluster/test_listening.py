"""Each directory is a server of its own, on one Postgres database."""

import asyncio
import threading
import time

import pytest

from app.rooms.directory import Directory
from app.rooms.people import handover
from app.rooms.play import automatic_moves
from app.storage import listening, queries
from app.storage.notices import Notice, Signal
from tests.rooms.helpers import Watcher, announce, play, started, until

pytestmark = pytest.mark.anyio


@pytest.fixture
async def servers(postgres_url, new_directory, monkeypatch):
    """Each keeps what it has `heard`. No heartbeat comes to make up for a lost notice."""
    on_notice = Directory._on_notice

    def record(directory, notice):
        directory.heard.append(notice)
        on_notice(directory, notice)

    monkeypatch.setattr(Directory, "_on_notice", record)
    monkeypatch.setattr(listening, "LISTEN_SECONDS", 20)
    servers = new_directory(postgres_url), new_directory(postgres_url)
    for server in servers:
        server.heard = []
        server.start(heartbeat=300, idle_seconds=300)
    return servers


async def heard_since(sender, hearer, mark):
    """Notices come in order, so one for everyone shows that nothing is still on its way."""
    last = Notice("", device=f"device {len(hearer.heard)}")
    await sender.tell_others(last)
    await until(lambda: last in hearer.heard)
    return {notice.room for notice in hearer.heard[mark:] if notice.head}


async def test_a_server_hears_of_a_room_only_while_it_holds_it(servers):
    one, other = servers
    here, there = await started(other), await started(one)
    await play(there, 1)
    assert await heard_since(one, other, 0) == {here.id}

    copy, mark = await other.find(there.id), len(other.heard)
    await play(there, 1)
    assert await heard_since(one, other, mark) == {there.id}
    await until(lambda: copy.head == there.head and not copy.busy)

    await other.evict_idle(unused_since=time.monotonic())
    # A LISTEN is waited for, and comes after the UNLISTEN.
    await other.find(here.id)
    mark = len(other.heard)
    await play(there, 1)
    assert await heard_since(one, other, mark) == set()


async def test_a_deleted_room_is_no_longer_listened_for(servers):
    one, other = servers
    room = await started(one)
    await other.find(room.id)
    await one.remove(room)
    await until(lambda: not other._subscription._holds)
    assert not one._subscription._holds


async def test_a_move_made_while_a_room_is_read_is_not_missed(servers, monkeypatch):
    one, other = servers
    room, read, loop = await started(one), queries.room, asyncio.get_running_loop()

    def read_then_move(*arguments):
        monkeypatch.setattr(queries, "room", read)
        stored = read(*arguments)
        asyncio.run_coroutine_threadsafe(play(room, 1), loop).result()
        return stored

    monkeypatch.setattr(queries, "room", read_then_move)
    assert (await other.find(room.id)).head.move == room.head.move == 1


async def test_a_move_made_before_a_late_listen_is_not_missed(servers, monkeypatch):
    one, other = servers
    room, tune, go_on = await started(one), listening._Listener.tune, threading.Event()
    monkeypatch.setattr(listening, "LISTEN_SECONDS", 0)
    monkeypatch.setattr(
        listening._Listener, "tune", lambda *args, **more: go_on.wait(20) and tune(*args, **more)
    )
    copy = await other.find(room.id)
    await play(room, 1)
    assert copy.head.move == 0
    go_on.set()
    await until(lambda: copy.head.move == 1)


async def test_a_signal_straight_after_opening_a_room_arrives(servers):
    one, other = servers
    room = await started(one)
    signals, watcher = [], Watcher(await other.find(room.id))
    watcher.signal = signals.append
    await room.broadcast(Signal("wave"))
    await until(lambda: signals == [Signal("wave")])


async def test_a_room_that_is_played_elsewhere_is_let_go_unless_a_page_is_open(servers):
    one, other = servers
    room = await started(one)
    copy = await other.find(room.id)
    watcher = Watcher(copy)
    other._open[room.id].used_at -= automatic_moves.WATCHED_SECONDS
    await play(room, 1)
    await watcher.until(lambda: copy.head == room.head)
    copy.listeners.clear()
    await play(room, 1)
    await until(lambda: not other._open and not other._subscription._holds)


async def test_the_server_that_a_rooms_pages_come_to_moves_its_bots_at_once(servers, monkeypatch):
    monkeypatch.setattr(automatic_moves, "STANDBY_SECONDS", 300)
    one, other = servers
    room = await started(one)
    await one._open[room.id].automatic_moves.stop()
    await announce(room, handover.to_bot, "ann", 0, {"ann"})
    copy = await other.find(room.id)
    await asyncio.sleep(0.05)
    assert copy.head.move == 0
    copy.add_listener(watcher := Watcher(copy, "ben"))
    await watcher.until(lambda: copy.head.move > 0)
