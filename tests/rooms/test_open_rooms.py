from dataclasses import replace

import pytest

from app.rooms import announcements, open_rooms
from app.rooms.people import table_settings
from app.rooms.play import acting
from app.rooms.refusals import NotNow
from tests.rooms.test_evening import started
from tests.rooms.watching import Watcher, id_of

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
    monkeypatch.setattr(open_rooms, "HEARTBEATS_WITHOUT_A_HOST", 1)
    damaged, sound = await started(directory), await started(directory)
    await damaged.revise(lambda roster: replace(roster, host=99))
    Watcher(damaged)
    ben = Watcher(sound)
    ben.browser = "ben"
    directory.start(heartbeat=0.01, idle_seconds=300)
    await ben.until(lambda: sound.chat)
    assert sound.chat[-1].text == "Ann is away, so Ben is host."


async def test_a_server_that_opens_a_room_late_learns_how_its_timer_stands(
    postgres_url, new_directory
):
    first, second = new_directory(postgres_url), new_directory(postgres_url)
    for directory in (first, second):
        directory.start(heartbeat=0.2, idle_seconds=300)
    room = await started(first)
    room.add_listener(Watcher(room, "ann"))
    await announcements.announce(room, lambda roster: table_settings.set_timer(roster, "ann", 3600))
    room.clock = replace(room.clock, ends_at=room.clock.ends_at - 3000)

    late = await second.find(room.id)
    late.add_listener(ben := Watcher(late, "ben"))
    await ben.until(lambda: late.clock.seconds_left < 700)
    assert late.clock.ends_at == pytest.approx(room.clock.ends_at, abs=20)
