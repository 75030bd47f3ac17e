import asyncio
import time
from dataclasses import replace

import pytest

from app.rooms.people import (
    absences,
    announcements,
    table_settings,
)
from app.rooms.play import acting
from app.rooms.refusals import NotNow
from app.storage import queries
from tests.rooms.helpers import Watcher, id_of, started
from tests.support.text import english

pytestmark = pytest.mark.anyio


async def test_a_server_that_missed_the_notice_of_a_pause_takes_no_move(
    postgres_url, new_directory
):
    room = await started(new_directory(postgres_url))
    deaf = await new_directory(postgres_url).find(room.id)
    await announcements.announce(room, lambda roster: table_settings.pause(roster, "ben", True))
    with pytest.raises(NotNow, match="Ben has paused"):
        await acting.act(deaf, frozenset({0}), id_of(deaf, 0, "Vote"))


async def test_a_fault_in_one_room_does_not_keep_another_from_getting_a_host(
    directory, monkeypatch
):
    monkeypatch.setattr(absences, "HEARTBEATS_OF_GRACE", 1)
    damaged, sound = await started(directory), await started(directory)
    await damaged.revise(lambda roster: replace(roster, host=99))
    Watcher(damaged)
    ben = Watcher(sound)
    ben.person = "ben"
    directory.start(heartbeat=0.01, idle_seconds=300)
    await ben.until(lambda: sound.chat)
    assert english(sound.chat[-1].announcement) == "Ann is away, so Ben is host."


async def test_an_idle_room_leaves_memory_and_comes_back_whole(directory, room):
    await acting.act(room, frozenset({0}), id_of(room, 0, "Peek"))
    watcher = Watcher(room)
    await directory.evict_idle(unused_since=time.monotonic())
    assert await directory.find(room.id) is room

    room.listeners.remove(watcher)
    await directory.evict_idle(unused_since=time.monotonic())
    again = await directory.find(room.id)
    assert again is not room
    assert (again.roster, again.match.saved, list(again.story)) == (
        room.roster,
        room.match.saved,
        list(room.story),
    )


async def test_pages_that_come_together_share_one_read_even_if_the_first_leaves(
    room, new_directory, monkeypatch
):
    reads, read_room = [], queries.room
    monkeypatch.setattr(queries, "room", lambda *args: reads.append(args) or read_room(*args))
    restarted = new_directory()
    first, *others = (asyncio.create_task(restarted.find(room.id)) for _ in range(4))
    await asyncio.sleep(0)
    first.cancel()
    assert [found.roster for found in await asyncio.gather(*others)] == [room.roster] * 3
    assert len(reads) == 1
